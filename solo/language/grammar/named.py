"""Acts called by name: an exit, a move, a spell or a thing."""

from solo.engine.reading import Action, Kind, Reading, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.frames import by_verb, framed, plain
from solo.language.grammar.mood import Mood
from solo.language.grammar.roles import cast_roles
from solo.language.lexicon import lexicon
from solo.language.scene import Scene, names, ref
from solo.language.tokens import bases


def bare_exit(clause: Clause, scene: Scene) -> Act | None:
    """A clause that is only a direction or the name of a way out."""
    words = [token for token in clause.words if token.word not in ("the", "please", "then", "to")]
    said = tuple(token.base for token in words)
    if clause.lead.subject or not 0 < len(said) < 5:
        return None
    after = [token.word for token in clause.line if token.start >= words[-1].end]
    someone = said[-1] in scene.absent or "being" in lexicon().classes.get(said[-1], ())
    if someone and after[:1] == [","] and after[-1] == "?":
        return None  # "Doctor, is it bad?" calls to her, and goes nowhere
    exits = [noun for noun in scene.of_kind(Kind.EXIT) if said in names(noun)]
    exits.sort(key=lambda noun: said != names(noun)[-1])
    direction = lexicon().directions.get("".join(token.word for token in words))
    if exits and not direction:
        return Act.of(clause, Action.GO, Sense.GO, targets=(ref(exits[0]),))
    if direction or said == ("back",):
        act = Act.of(clause, Action.GO, Sense.GO if direction else Sense.BACK)
        cast_roles(act, words, "", scene)
        return act
    return None


def named_move(clause: Clause, line: str, scene: Scene) -> Act | None:
    words = lexicon()
    core = [token for token in clause.core if token.word not in words.sets["articles"]]
    said = [token.base for token in core]
    if not said:
        return None
    called = said[0] in words.sets["calls_move"]
    starts = (0, 1, 2) if called and said[1:2] in (["for"], ["to"]) else (0, 1)[: 1 + called]
    for start in starts:
        # "luck save", "dex saving roll"
        stat = words.stat_names.match(said, start)
        found = scene.moves.match(said, start) or words.moves.match(said, start)
        found = found or scene.moves.match([*said[:start], *_plainly(said[start:])], start)
        found = found or _skill_roll(said, start, scene)
        if stat and words.sets["saves"].intersection(said[stat[1] : stat[1] + 1]):
            found = words.moves.match(said, stat[1]) or ("defy_danger", stat[1] + 1)
        if found is None or (start and said[0] == "make" and clause.lead.mood is Mood.QUERY):
            continue
        move, end = found
        own = by_verb(clause, line, scene) if move not in words.move_acts else None
        if own and own.action is Action.GO and own.grounded and own.verb == "follow":
            return own  # "follow the tracks north" goes north
        if own and own.action not in (Action.NONE, Action.GO) and not start:
            own.update(move=move)
            own.guessed = False
            return own
        action, sense = words.move_acts.get(move, (Action.USE, Sense.USE))
        frame = plain(action, sense)
        rest = clause.core[clause.core.index(core[end - 1]) + 1 :]
        act = framed(clause, frame, "", rest, line, scene)
        act.update(move=move)
        return act
    return None


def _plainly(said: list[str]) -> list[str]:
    """With "mauling" as "maul"."""
    verb = lexicon().verb(said[0]) if said and said[0].endswith("ing") else None
    return [verb[0], *said[1:]] if verb else []


def _skill_roll(said: list[str], start: int, scene: Scene) -> tuple[str, int] | None:
    """A roll asked for by its skill: "observation roll", "roll observation"."""
    for name in map(bases, scene.scope.skills) if len(said) < 8 else ():
        end = start + len(name)
        if tuple(said[start:end]) == name:
            if lexicon().sets["saves"].intersection(said[end : end + 1]):
                return "defy_danger", end + 1
            if start and said[0] == "roll":
                return "defy_danger", end
    return None


def named_spell(clause: Clause, line: str, scene: Scene) -> Act | None:
    """A spell's name used as the verb: "magic missile the ogre"."""
    core = clause.core
    if "spell" not in core[0].classes:
        return None
    one_word = len(core) == 1 or "spell" not in core[1].classes
    if one_word and lexicon().verb(core[0].word):
        return None
    return framed(clause, plain(Action.CAST, Sense.CAST), "cast", core, line, scene)


def bare_noun(clause: Clause, line: str, scene: Scene) -> Act | None:
    """A thing's name alone is a look at it."""
    words = [token for token in clause.words if token.word != "the"]
    alone = clause.link is Link.SENTENCE and not line[clause.tokens[-1].end :].strip(" .!?")
    if not alone or not all(t.base in scene.by_word for t in words):
        return None
    act = framed(clause, plain(Action.STUDY, Sense.EXAMINE), "examine", words, line, scene)
    if act.reading.target and act.reading.target.kind is Kind.FOE and scene.scope.fighting:
        act.guessed = True
        act.other_acts = [Reading(Action.MELEE, Sense.ATTACK, targets=act.reading.targets)]
    if scene.scope.fighting and "healing" in scene.tags(act.reading.target):
        act.update(action=Action.USE, sense=Sense.CONSUME)
    return act if act.reading.targets else None
