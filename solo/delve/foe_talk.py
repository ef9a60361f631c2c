"""What the foes know: a named one answers for itself, and the rest repeat what they have heard."""

from solo.delve import denizen, goals, notation
from solo.delve.draft import Draft
from solo.delve.notation import either, line, phrases, the, words
from solo.delve.tables import Yaml, common

# By the kind of goal, the phrases that ask the final foe to give it up.
_DEMANDS = {"recover": "claim", "rescue": "ransom"}


def build(draft: Draft) -> None:
    theme, villain, enemies = draft.theme, draft.villain, draft.sections["enemies"]
    final, keeper = notation.id_of(villain.name), notation.id_of(theme.keeper.name)
    withheld = villain.withholds.get(goals.kind(draft))
    own = villain.answers | {"motive": villain.says} | ({"errand": withheld} if withheld else {})
    enemies[final]["topics"] = _topics(draft, own)
    if withheld and (kind := _DEMANDS.get(goals.kind(draft))):
        say = phrases(kind, goals.subject(draft)[0], foe=the(villain.name))
        demand = {"say": say, "if": f"not clear and not defeated {final}", "do": [withheld]}
        draft.add(theme.lair, "actions", demand)
    told = _topics(draft, theme.keeper.answers | {"edge": theme.keeper.confession})
    enemies[keeper]["topics"] = told
    # The confession names a room, and the next question is how to get there.
    if (post := draft.leads["key"]) is not draft.side:
        room = the(draft.side.title)
        way = denizen.directions(draft, draft.side, post, theme.keeper.directions)
        say = [room, f"the way to {room}", f"where {room} is"]
        told["edge_room"] = {"say": say, "if": f"defeated {keeper}", "text": way}
    heard = {
        "villain": either(f"defeated {final}", line("heard_fallen"), villain.reason),
        "key": either(f"defeated {keeper}", line("heard_dropped"), line("heard_key")),
        "way": line("heard_way", door=the(theme.lair.way), room=the(theme.gate.title)),
        "self": line("heard_self"),
        "motive": villain.reason,
        "errand": line("heard_errand", door=the(theme.lair.way)),
        "traps": line("heard_traps"),
        "secret": line("heard_secret"),
        "edge": line("heard_edge"),
    }
    draft.sections["hearsay"] = hearsay = _topics(draft, heard | theme.hearsay)
    hearsay["key"]["say"] += words(theme.keeper.name)[:1]
    for topics in (told, hearsay):
        topics["way"]["say"] += notation.about("whereabouts", villain.name)
        topics["edge"]["say"] += notation.about("fears", villain.name)
        topics["edge"] |= {"secret": True, "do": [{"clue": "edge"}]}


def _topics(draft: Draft, answers: dict[str, str]) -> Yaml:
    theme, subjects = draft.theme, common().subjects | common().foe_subjects
    errand, _ = goals.subject(draft)
    labels = {
        "villain": draft.villain.name,
        "key": theme.door.key,
        "way": f"{theme.lair.way}, {theme.lair.title}",
        "errand": errand,
        "edge": draft.villain.edge.name,
        "place": theme.title,
        "denizen": ", ".join(words(theme.denizen.name)[:2]),
    }
    topics: Yaml = {}
    taken: set[str] = set()
    for subject, text in answers.items():
        own = words(labels[subject]) if labels.get(subject) else []
        say = [*own, *subjects.get(subject, [] if own else words(subject))]
        topics[notation.id_of(subject)] = {"say": notation.unclaimed(say, taken), "text": text}
    return topics
