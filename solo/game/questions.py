"""Reading a line as the answer to an open question, and carrying the play on from it."""

import re
from itertools import islice

from msgspec.structs import replace

from solo import language
from solo.engine.reading import Action, Sense
from solo.engine.reply import Line, Reply, Style
from solo.engine.turn import Question
from solo.store.records import Play

# Parts the picks of one line, which answer this question and those that follow it.
_BETWEEN = "\n"
# These agree when they stand alone, but before a sentence they only clear the throat.
_FILLER = re.compile("ok|okay|fine|right|alright|all right|very well", re.IGNORECASE)
_JOINT = re.compile(r"[.,;!]?\s+(?:and )?then,?\s+|[.!;]\s+|,\s+(?:but |and )?", re.IGNORECASE)
_CONFIRMING = re.compile(
    r"((that|it)['’]?s |that is |quite )?(right|it|correct|exactly|precisely|indeed|the one"
    r"|what i (meant|said)|i (do|did|am)|it is|please|uh.huh)\W*",
    re.IGNORECASE,
)
_GIVING_UP = re.compile(r"(never mind|forget|to hell with|hang|damn) (the|my) ", re.IGNORECASE)
_REASON = re.compile(r"(i|we)(['’]m|['’]re| am| are| was| were) .*\bany(way|how)\b", re.IGNORECASE)
_SUBJECT = re.compile(r"\b(i|we|let'?s)\b", re.IGNORECASE)
_BOTH = re.compile(r"(\w+ ){0,2}(both|each)( of (them|those))?(,? please)?\W*", re.IGNORECASE)
_PAUSE = re.compile(r"(?i)\W*(hold on|hang on|wait|one moment|just a moment|before (i|we))\b")
_NOT_YET = re.compile(r"(?i)(not|nothing|nobody|no one) yet")


def exact_answer(question: Question, line: str) -> str | None:
    """An answer so plain that it comes before any command of the same name."""
    if question.dice:
        return None if line[:1].isalpha() else worded_answer(question, line)
    said = line.casefold()
    return next(
        (o.id for o in question.options if line == o.id or said == o.label.casefold()), None
    )


def worded_answer(question: Question, line: str) -> str | None:
    if question.dice:
        return " ".join(map(str, question.faces(line) or ())) or None
    options = {o.id: (o.label, *o.words) for o in question.options}
    if _BOTH.fullmatch(line) and [*options] == ["reading_1", "reading_2"]:
        return _BETWEEN.join(options)
    several = not question.optional and not question.authored and len(options) > 2
    if several and (picks := language.choose_several(line, options)):
        return _BETWEEN.join(picks)
    if _PAUSE.match(line) and "?" not in line and (later := deferral(question)):
        return later
    if "no" in options and len(options) == 2 and _CONFIRMING.fullmatch(line):
        return next(id for id in options if id != "no")
    if spared := _GIVING_UP.match(line):
        lost = language.choose(line[spared.end() :], options)
        if lost and options[lost][0].startswith(("Lose", "Part with")):
            return lost
    answer = language.choose(line, options)
    if not (answer or question.optional or "?" in line):
        answer, loose = _verdict(line, options), not question.authored or len(options) == 2
        answer = answer or (language.choose(line, options, True) if loose else None)
    wary = question.optional or ("?" in line and not any("?" in o.label for o in question.options))
    if answer and wary and language.says_more(line, (answer, *options[answer])):
        return None
    return answer


def answer_and_more(question: Question, line: str) -> tuple[str, str] | None:
    """The answer and what follows it, in "No, not yet. How long have we got?"."""
    options = {o.id: (o.label, *o.words) for o in question.options}
    joints = sorted(islice(_JOINT.finditer(line), 4), key=lambda joint: joint[0].strip() == ",")
    for joint in joints if options else ():
        first, rest = line[: joint.start()], line[joint.end() :]
        if joint[0].strip() == ", and" and first.startswith("I ") and not _SUBJECT.search(rest):
            rest = f"I {rest}"
        if "?" in first or _FILLER.fullmatch(first) or not rest:
            continue
        in_turn = "then" in joint[0].lower() or first.isdecimal()
        if question.optional and not in_turn:
            continue
        answer = worded_answer(question, first.strip('"“”'))
        if not answer or language.choose_several(line, options):
            continue
        # After a rule's choice, more words are likelier to colour it than to be a new turn.
        if in_turn or "?" in rest or (question.authored and _is_new_deed(rest, joint[0], options)):
            return answer, '"' * (rest.count('"') % 2) + rest
    return None


def _is_new_deed(text: str, joint: str, options: dict[str, tuple[str, ...]]) -> bool:
    if _REASON.match(text):
        return False
    # A sentence with no subject is the hero's too, unless it is said to someone.
    own = "," not in joint and not re.search(r"\b(your?|me|us)\b", text, re.IGNORECASE)
    if not (_SUBJECT.search(text) or (own and len(text.split()) > 3)) or language.choose(
        text, options
    ):
        return False
    return any(
        each.action is not Action.NONE and each.sense is not Sense.GESTURE
        for each in language.read(text)
        if each.action is not Action.TALK or each.missing_target
    )


def _verdict(line: str, options: dict[str, tuple[str, ...]]) -> str | None:
    """The answer in "Yes. Get your coat", where the rest is only said in passing."""
    pieces = [piece.strip() for piece in re.split(r"[,.!;]", line.strip('"“”')) if piece.strip()]
    if len(options) != 2 or not pieces[1:] or re.search(r"\b(but|instead)\b", line, re.IGNORECASE):
        return None
    brief = [p for p in pieces[:3] if len(p.split()) < 4 and not _FILLER.fullmatch(p)]
    # "On second thoughts" does not count to two.
    answers = {language.choose(piece, options) for piece in brief if "thought" not in piece}
    answers.discard(None)
    return answers.pop() if len(answers) == 1 else None


def deferral(question: Question) -> str | None:
    """An author's "Not yet", which a player may pass over to ask something first."""
    idle = [
        option.id
        for option in question.options
        if any(_NOT_YET.match(words) for words in (option.label, *option.words))
    ]
    return idle[0] if idle else None


def how_to_answer(question: Question) -> str:
    if question.dice:
        count, sides = question.dice
        return f"Type {count} number{'s' * (count > 1)} from 1 to {sides}."
    return "There is a choice to make first. Answer with its number, or in your own words."


def answered(play: Play, answer: str) -> Play | None:
    """The play to run next, or None if the player meant none of the readings offered."""
    assert play.question
    if not play.rivals:
        return replace(play, answers=[*play.answers, *answer.split(_BETWEEN)])
    ids = [option.id for option in play.question.options]
    picks = [ids.index(each) for each in answer.split(_BETWEEN)]
    if max(picks) >= len(play.rivals):
        return None
    return replace(play, readings=[*play.readings, *(play.rivals[at] for at in picks)])


def abandoned(play: Play) -> Play:
    """The acts that came before a question about what was meant."""
    return replace(play, readings=play.readings if play.rivals else play.readings[:-1], pending=[])


def without_question(reply: Reply) -> list[Line]:
    styles = [line.style for line in reply.lines]
    return reply.lines[: styles.index(Style.QUESTION)] if Style.QUESTION in styles else reply.lines
