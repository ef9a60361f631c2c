"""Naming a culprit: "the butler did it", "it was Mara", "arrest the widow"."""

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import Act
from solo.language.clauses import Clause
from solo.language.lexicon import lexicon
from solo.language.mood import Mood
from solo.language.nouns import Found, resolve
from solo.language.phrases import Phrase, phrase_end
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.tokens import PUNCTUATION, Tag, Token, span

_SUSPECTS = (Kind.PERSON, Kind.FOE, Kind.THING, Kind.ITEM, Kind.CARRIED)


def accuse(act: Act, line: str, scene: Scene) -> None:
    """Make an accusation of a remark, a report or an arrest that amounts to one."""
    clause = act.clause
    if act.sense is Sense.SUBDUE and act.verb in lexicon().sets["arrests"]:
        target = act.reading.target
        absent = not (target or scene.empty or scene.scope.fighting) and act.reading.missing_target
        if absent or (target and target.kind is Kind.PERSON and not scene.scope.fighting):
            act.update(action=Action.PERSUADE, sense=Sense.ACCUSE)
        return
    said = " ".join(token.word for token in clause.tokens)
    if act.sense is Sense.TELL and any(words in said for words in ("i accuse", "i am accusing")):
        act.update(action=Action.PERSUADE, sense=Sense.ACCUSE)
        return
    told = act.sense is Sense.TELL
    if not (told or act.action is Action.NONE) or clause.asked or scene.scope.fighting:
        return
    if clause.lead.mood not in (Mood.ACT, Mood.REMARK):
        return
    suspect = _suspect(_claim(clause, act.reading.topic if told else "", line))
    if suspect is None:
        return
    found = resolve(suspect, _SUSPECTS, scene)
    if not found.is_a(*BEINGS) and any((suspect.head.base,) in names(n) for n in scene.scope.cast):
        found = Found()  # the doctor is not the doctor's ticket
    if suspect.head.tag == Tag.PRONOUN:
        refs = _meant_by(suspect.head.word, act, scene)
        if refs and refs[0].kind is Kind.PERSON:
            act.update(action=Action.PERSUADE, sense=Sense.ACCUSE, targets=refs, topic="")
    elif found.is_a(Kind.PERSON) or (not found.is_a(*_SUSPECTS) and _is_someone(suspect)):
        present = found.refs if found.is_a(Kind.PERSON) else ()
        missing = "" if present else span(line, suspect.content)
        act.update(action=Action.PERSUADE, sense=Sense.ACCUSE, topic="")
        act.update(targets=present, missing_target=missing, tool=None, missing_tool="")
        act.other_targets = found.rivals


def _meant_by(pronoun: str, act: Act, scene: Scene) -> tuple[Ref, ...]:
    if pronoun == "you":
        people = [ref(noun) for noun in scene.of_kind(Kind.PERSON)]
        spoken_to = [who for who in scene.recent if who in people]
        return act.reading.targets or tuple((spoken_to or people)[:1])
    word = {"he": "him", "she": "her"}.get(pronoun, pronoun)
    pointed = Phrase([Token(word, 0, 0, word, Tag.PRONOUN)])
    return resolve(pointed, _SUSPECTS, scene).refs if word in ("him", "her") else ()


def _claim(clause: Clause, topic: str, line: str) -> list[Token]:
    """The words that state something, less any "I think"."""
    start = line.find(topic, clause.tokens[0].start) if topic else 0
    said = [t for t in clause.core if t.tag not in PUNCTUATION and t.start >= start]
    commas = [token.start for token in clause.core[:3] if token.tag == Tag.COMMA]
    said = [token for token in said if not commas or token.start > commas[0]]  # "Mara, you did it"
    while len(said) > 2 and said[0].word in lexicon().sets["claims"]:
        said = said[1:]
    return said


def _suspect(said: list[Token]) -> Phrase | None:
    words = [token.word for token in said]
    if found := lexicon().charges.match(words, 0):
        role, start = found
        end = phrase_end(said, start)
        whole = end == len(said) or words[end] in ("who", "that", "all", "with", "in")
        if role == "before" and end > start and whole and words[start] not in ("not", "a", "an"):
            return Phrase(said[start:end])
    for at in range(1, min(phrase_end(said, 0) + 1, len(said))):
        found = lexicon().charges.match(words, at)
        if found and found[0] == "after" and "not" not in words[: found[1] + 1]:
            return Phrase(said[:at])
    return None


def _is_someone(phrase: Phrase) -> bool:
    head = phrase.head
    stranger = head.word.isalpha() and not lexicon().is_english(head.word)
    return head.tag == Tag.WORD and (phrase.is_a("being") or stranger)
