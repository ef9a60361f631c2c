"""Spout Lore and Discern Realities."""

from solo.acts.targets import definition_of, named_foes, refs
from solo.engine.definitions import Enemy, Named
from solo.engine.events import Modifier
from solo.engine.reading import Kind
from solo.engine.terms import Outcome
from solo.engine.turn import Turn
from solo.gm import changes, moves, oracle
from solo.gm.nature import traits
from solo.rules.dungeon_world.character import known
from solo.rules.dungeon_world.party import assistance
from solo.rules.dungeon_world.powers import answers, making
from solo.rules.dungeon_world.rolls import last_total, roll
from solo.rules.dungeon_world.sheet import DATA
from solo.rules.dungeon_world.table import agrees, choose, mentions, refuse, said, sentence
from solo.scenario.stock import entries

# What "any question at all" adds to the six.
_FURTHER = {
    "weakness": "Where is my foe weak?",
    "beyond": "What waits in the next places?",
    "way": "What should I do next?",
}


def ask_questions(turn: Turn, count: int, about: answers.Subject, any_at_all: bool = False) -> None:
    left = answers.QUESTIONS | (_FURTHER if any_at_all else {})
    for number in range(min(count, len(left))):
        asked = [id for id, words in left.items() if said(turn, words)]
        asked += ["danger"] * ("danger" in left and said(turn, "trap", "danger", "ambush"))
        tail = f" ({count - number} left)" * (count > 1)
        offered = left | {"enough": "Nothing more"} if number else left
        topic = asked[0] if asked else choose(turn.ask, f"What do you ask?{tail}", offered)
        if topic == "enough":
            return
        turn.note(left.pop(topic))
        if answers.reveal(turn, (topic,), about):
            known.note_deed(turn, "learned")


def _subject(turn: Turn) -> answers.Subject:
    people = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    return next(iter(named_foes(turn)), None) or next(iter(people), None)


def discerned(turn: Turn) -> str:
    return f"discerned:{turn.state.scene}:{turn.fighting}"


def discern_realities(turn: Turn) -> bool:
    """A situation or person yields to study once. After that it is only a look."""
    about = _subject(turn)
    key = f"discerned:{about}" if isinstance(about, str) else discerned(turn)
    if key in turn.state.tally:
        if turn.reading.move:
            raise refuse("You have read all that you can here, until things change.")
        return False
    foe = next(iter(named_foes(turn)), None)
    outcome = roll(
        turn, "discern_realities", "wis", foe, assistance.bonuses(turn, "discern_realities")
    )
    total = last_total(turn)
    turn.count(key)
    if outcome is Outcome.FAILURE:
        turn.tell("fails", "study")
        moves.answer_miss(turn, foe)
        return True
    # Reading a fight is how one sees a blow coming.
    turn.threat_answered = turn.state.threat is not None and outcome is Outcome.SUCCESS
    any_at_all = total >= 12 and bool(known.rank(turn, "highly_logical"))
    ask_questions(turn, 3 if outcome is Outcome.SUCCESS else 1, about, any_at_all)
    changes.take_forward(turn, "insight", 1)
    making.follow(turn, "discern_realities", foe, total)
    return True


def _recalled(turn: Turn) -> Named | None:
    """What the line asks about, whether or not it is here."""
    reading, scenario = turn.reading, turn.scenario
    if reading.target and (found := definition_of(turn, reading.target)):
        return found
    own: list[Named] = [*scenario.people.values(), *scenario.enemies.values()]
    for each in (*own, *scenario.items.values()):
        if mentions(reading.topic, (each.name, *each.aliases)):
            return each
    beasts = [id for id in entries(DATA, "enemies") if mentions(reading.topic, [id])]
    return scenario.enemies[max(beasts, key=len)] if beasts else None


def spout_lore(turn: Turn) -> bool:
    reading, tally = turn.reading, turn.state.tally
    subject = _recalled(turn)
    if not (subject or reading.topic or reading.move):
        return False
    name = subject.name if subject else turn.state.scene
    if f"lore:{name}" in tally:
        turn.free = True
        _interesting(turn, subject, again=True)
        return True
    # A night's sleep, or another place, may jog the memory.
    attempt = f"racked:{name}:{turn.state.scene}:{tally.get('camps', 0)}"
    if attempt in tally:
        raise refuse("You have racked your brains over that. Sleep on it, or try somewhere else.")
    foe = next(iter(named_foes(turn)), None)
    fresh = f"lesson:lore:{name}" not in tally and f"lesson:lore:{turn.state.scene}" not in tally
    outcome = roll(turn, "spout_lore", "int", foe, _books(turn), teaches=fresh)
    total = last_total(turn)
    if outcome is Outcome.FAILURE:
        for key in (attempt, f"lesson:lore:{name}", f"lesson:lore:{turn.state.scene}"):
            turn.count(key)
        turn.tell("dw.lore.fails")
        moves.answer_miss(turn, foe)
        return True
    turn.count(f"lore:{name}")
    _interesting(turn, subject)
    if outcome is Outcome.SUCCESS:
        _useful(turn, subject)
        changes.take_forward(turn, "lore", 1, foe)
    making.follow(turn, "spout_lore", foe, total)
    return True


def _books(turn: Turn) -> list[Modifier]:
    books = turn.carried_with("books")
    if not books or turn.fighting or turn.forecasting:
        return []
    if not said(turn, "book") and not agrees(turn, "Look it up?", "Use a book: +1", "From memory"):
        return []
    changes.spend_use(turn, books[0])
    return [Modifier("books", 1)]


def _interesting(turn: Turn, subject: Named | None, again: bool = False) -> None:
    # The scene's lore answers for the place, and not for something else that stands in it.
    about = subject or (None if refs(turn.reading, Kind.SCENERY) else turn.scene)
    if about and (lore := about.lore):
        turn.say(lore)
        if not again:
            known.note_deed(turn, "learned")
    elif isinstance(subject, Enemy) and subject.instinct:
        instinct = subject.instinct.lower().removeprefix("to ").rstrip(".")
        turn.tell("recall.instinct", foe=turn.name(subject), instinct=instinct)
    elif subject and subject.text:
        turn.say(subject.text)
    elif foes := named_foes(turn):
        turn.tell("dw.lore.creature", *sorted(traits(turn, foes[0])), foe=turn.name(foes[0]))
    elif again:
        turn.tell("recall.nothing")
    else:
        turn.tell("dw.lore.hearsay", theme=turn.state.oracle.pick(oracle.data().tables["theme"]))


def _useful(turn: Turn, subject: Named | None) -> None:
    if about := _subject(turn):
        answers.reveal(turn, ("weakness",), about)
    elif isinstance(subject, Enemy):
        damage = answers.damage_in_words(subject.damage)
        figures = f"{subject.hp} HP, {subject.armor} armor and {damage}"
        turn.tell("dw.answer", words=sentence(f"expect {figures} from {turn.name(subject).a}."))
    else:
        answers.reveal(turn, ("useful", "traps"))
