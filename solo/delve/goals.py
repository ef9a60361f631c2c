"""What the hero came to do, and the way home once it is done."""

from solo.delve import notation
from solo.delve.draft import ENDING, Draft, key
from solo.delve.notation import either, line, phrases, the
from solo.delve.tables import Recover, Rescue, Slay, Wreck, common


def build(draft: Draft) -> None:
    theme, goal = draft.theme, draft.goal
    match goal:
        case Slay():
            done = f"defeated {notation.id_of(draft.villain.name)}"
        case Recover():
            done = _recover(draft, goal)
        case Rescue():
            done = _rescue(draft, goal)
        case Wreck():
            done = _wreck(draft, goal)
    draft.sections["goals"] |= {"errand": goal.journal, "leave": line("leave_goal")}
    finished = [
        {"achieve": "errand"},
        {"goal": "leave"},
        line("leave", way=the(theme.bolthole.name)),
    ]
    draft.triggers.append({"if": done, "do": finished})
    draft.hints.insert(0, {"if": done, "text": line("hint_leave")})
    draft.furnish(theme.lair, theme.bolthole, tags=["fixed"])
    for room, aliases in ((theme.entrance, []), (theme.lair, notation.words(theme.bolthole.name))):
        draft.scene(room)["exits"]["out"] = {
            "to": ENDING,
            "aliases": [*aliases, *common().outward],
            "if": done,
            "else": line("not_done", errand=goal.journal),
            "do": [{"achieve": "leave"}],
        }
    bolthole = theme.bolthole
    say = [*notation.words(bolthole.say), *phrases("board", bolthole.name)]
    ride = {
        "say": notation.unclaimed(say, set()),
        "if": f"clear and {done}",
        "else": either(done, line("not_while_watched"), line("not_done", errand=goal.journal)),
        "do": [{"achieve": "leave"}, {"goto": ENDING}],
    }
    draft.add(theme.lair, "actions", ride)
    draft.scenes[ENDING] = {"title": "Daylight", "text": goal.won, "ending": "win"}
    draft.hint(f"visited {key(theme.lair)}", "hint_errand", errand=goal.journal)


def kind(draft: Draft) -> str:
    return str(draft.goal.__struct_config__.tag)


def subject(draft: Draft) -> tuple[str, str]:
    """The label of what the errand is about, and what the denizen says of it."""
    match goal := draft.goal:
        case Slay():
            return "", draft.villain.gossip
        case Recover():
            return goal.name, goal.gossip
        case Rescue():
            return goal.captive.name, goal.gossip
        case Wreck():
            return goal.target.name, goal.gossip


def _recover(draft: Draft, goal: Recover) -> str:
    id = draft.item(goal.name, goal.text)
    draft.sections["enemies"][notation.id_of(draft.villain.name)]["gear"] = [id]
    draft.add(draft.theme.lair, "first", line("prize_seen", it=the(goal.name)))
    return f"has {id}"


def _rescue(draft: Draft, goal: Rescue) -> str:
    lair, captive, freed = draft.theme.lair, goal.captive, draft.flag("freed")
    id, (bonds, text), subjects = (
        notation.id_of(captive.name),
        *goal.bonds.items(),
        common().subjects,
    )
    draft.scene(lair)["text"] += either(f"not {freed}", f" {captive.seen}")
    draft.scene(lair)["things"] |= notation.things({bonds: either(freed, line("bonds_off"), text)})
    draft.add(lair, "people", id)
    draft.add(lair, "first", goal.greeting)
    ready = either(freed, line("captive_ready"), line("captive_waits"))
    # A full name is most of a phrase, so any remark that held it would be taken for the deed.
    short_name = notation.words(captive.name)[1]
    free = {
        "say": [*notation.words(goal.say), *phrases("free", short_name, bonds=the(bonds))],
        "if": f"clear and not {freed}",
        "else": either(freed, line("captive_ready"), line("not_while_watched")),
        "obvious": True,
        "do": [goal.freed, {"set": freed}],
    }
    story = [*subjects["self"], *notation.words(draft.villain.name), *subjects["villain"]]
    wellbeing = [*subjects["health"], *subjects["needs"]]
    draft.sections["people"][id] = notation.named(
        f"{captive.name}, captive, prisoner",
        captive.text,
        pronoun=captive.pronoun,
        attitude="friendly",
        greeting=ready,
        shrug=ready,
        want=ready,
        topics={
            "story": {"say": notation.unclaimed(story, set()), "text": goal.story},
            "health": {"say": wellbeing, "text": f"{line('captive_well')} {ready}"},
            "leaving": {"say": [*subjects["leaving"], *subjects["exit"]], "text": ready},
            **notation.topics(goal.answers),
        },
        actions=[free],
    )
    return freed


def _wreck(draft: Draft, goal: Wreck) -> str:
    lair, target, wrecked = draft.theme.lair, goal.target, draft.flag("wrecked")
    draft.scene(lair)["text"] += " " + either(wrecked, goal.remains, target.seen)
    thing = notation.named(target.name, either(wrecked, goal.remains, target.text), tags=["fixed"])
    draft.scene(lair)["things"][notation.id_of(target.name)] = thing
    wreck = {
        "say": [*notation.words(goal.say), *phrases("wreck", target.name)],
        "if": f"clear and not {wrecked}",
        "else": either(wrecked, goal.remains, line("not_while_watched")),
        "obvious": True,
        "do": [goal.wrecked, {"set": wrecked}],
    }
    draft.add(lair, "actions", wreck)
    return wrecked
