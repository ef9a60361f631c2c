"""Naming a culprit: "the butler did it", "it was Mara", "arrest the widow"."""

from collections.abc import Iterator

from solo.engine.reading import Action, Kind, Purport, Reading, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Clause
from solo.language.grammar.mood import Mood
from solo.language.grammar.nouns import Found, resolve
from solo.language.grammar.phrases import Phrase, phrase_end
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.talk.follow_ups import spoken_of
from solo.language.talk.gists import parts_of
from solo.language.talk.inquiry import sentences_of
from solo.language.talk.parlance import parlance
from solo.language.talk.purport import wording
from solo.language.talk.speech import spoken_line
from solo.language.talk.statements import has_company
from solo.language.tokens import Tag, Token, span

_SUSPECTS = (Kind.PERSON, Kind.FOE, Kind.THING, Kind.ITEM, Kind.CARRIED)
_POSTPONING = frozenset({"before", "until", "unless", "if", "whether", "without"})


def accuse(act: Act, line: str, scene: Scene) -> None:
    """Make an accusation of a remark, a report or an arrest that amounts to one."""
    clause = act.clause
    if act.sense is Sense.ACCUSE and _puts_it_off(act):
        act.reading = Reading(Action.NONE, Sense.CHATTER)
        return
    if act.sense is Sense.SUBDUE and act.verb in lexicon().sets["arrests"]:
        target = act.reading.target
        absent = not (target or scene.empty or scene.scope.fighting) and act.reading.missing_target
        if absent or (target and target.kind is Kind.PERSON and not scene.scope.fighting):
            act.update(action=Action.PERSUADE, sense=Sense.ACCUSE)
        return
    told = act.sense is Sense.TELL
    if (told or act.action is Action.NONE) and scene.scope.cast and _declares(clause.tokens):
        act.update(action=Action.PERSUADE, sense=Sense.ACCUSE)
        return
    idle = act.action is Action.NONE or _opens_with_a_name(clause, scene)
    if not (told or idle) or clause.asked or scene.scope.fighting:
        return
    if clause.lead.mood not in (Mood.ACT, Mood.REMARK):
        return
    claims = _claims(clause, act.reading.topic if told else "", line)
    suspect = next(filter(None, map(_suspect, claims)), None)
    if suspect is None:
        return
    hedged = not wording().hedges.isdisjoint(token.word for token in act.tokens)
    if hedged and has_company(scene) and suspect.head.word != "you":
        spoken = act.reading if told else spoken_line(clause, line, scene).reading
        act.reading, act.verb = spoken, act.verb if told else "say"
        act.update(purports=(Purport.SUSPICION,))
        return
    found = resolve(suspect, _SUSPECTS, scene)
    if not found.is_a(*BEINGS) and any((suspect.head.base,) in names(n) for n in scene.scope.cast):
        found = Found()  # the doctor is not the doctor's ticket
    # With no case to solve, "Mara stole it" is only news when Mara is not here.
    away = scene.scope.mystery and not found.is_a(*_SUSPECTS)
    if suspect.head.tag == Tag.PRONOUN:
        if suspect.head.word != "you" and _follows_a_name(clause, scene):
            return
        refs = _meant_by(suspect.head.word, act, scene)
        # Said aloud, "he did it" is of the one last spoken of, and never of the one who hears it.
        aloud = suspect.head.word != "you" and (told or bool(scene.scope.listener))
        if aloud and scene.scope.mystery and (meant := spoken_of(act, scene)):
            act.update(action=Action.PERSUADE, sense=Sense.ACCUSE, named=meant, topic="")
        elif aloud and len(scene.strangers()) < 2:
            return
        elif refs and refs[0].kind is Kind.PERSON:
            act.update(action=Action.PERSUADE, sense=Sense.ACCUSE, targets=refs, topic="")
    elif found.is_a(Kind.PERSON) or (away and _is_someone(suspect)):
        present = found.refs if found.is_a(Kind.PERSON) else ()
        missing = "" if present else span(line, suspect.content)
        act.update(action=Action.PERSUADE, sense=Sense.ACCUSE, topic="")
        act.update(targets=present, missing_target=missing, tool=None, missing_tool="")
        act.other_targets = found.rivals


def _follows_a_name(clause: Clause, scene: Scene) -> bool:
    """After "It was Mara", who is elsewhere, "she shot him" is no charge against anyone here."""
    earlier = (token for token in clause.line if token.start < clause.tokens[0].start)
    return any(t.base in scene.absent and t.base not in scene.by_word for t in earlier)


def _puts_it_off(act: Act) -> bool:
    """Nobody is named yet in "before I accuse anyone" or "if I blame the widow"."""
    said = [token.word for token in act.clause.line if token.start < act.clause.words[-1].end]
    at = next((at for at, word in enumerate(said) if word.startswith(act.verb[:5])), 0)
    return not _POSTPONING.isdisjoint(said[max(0, at - 4) : at])


def _meant_by(pronoun: str, act: Act, scene: Scene) -> tuple[Ref, ...]:
    if pronoun == "you":
        people = [ref(noun) for noun in scene.of_kind(Kind.PERSON)]
        spoken_to = [who for who in scene.recent if who in people]
        return act.reading.targets or tuple((spoken_to or people)[:1])
    word = {"he": "him", "she": "her"}.get(pronoun, pronoun)
    pointed = Phrase([Token(word, 0, 0, word, Tag.PRONOUN)])
    return resolve(pointed, _SUSPECTS, scene).refs if word in ("him", "her") else ()


def _opens_with_a_name(clause: Clause, scene: Scene) -> bool:
    """The "Doctor" of "Doctor Amory killed him" is no verb."""
    opening = tuple(token.base for token in clause.tokens[:2])
    return bool(opening[1:]) and any(opening in names(who) for who in scene.scope.cast)


def _declares(tokens: list[Token]) -> bool:
    return any(
        part[1:]
        and parlance().indictments.match([t.word for t in part], at)
        and _POSTPONING.isdisjoint(t.word for t in part[:at])
        for part in parts_of(tokens)
        for at in range(min(3, len(part)))
    )


def _claims(clause: Clause, topic: str, line: str) -> Iterator[list[Token]]:
    """Each run of words that states something, less any "I think"."""
    start = line.find(topic, clause.tokens[0].start) if topic else 0
    for sentence in sentences_of([token for token in clause.core if token.start >= start]):
        if any(token.word in ("?", "if", "whether", "unless") for token in sentence):
            continue
        for said in parts_of(sentence):
            while len(said) > 2 and said[0].word in (*lexicon().sets["claims"], "i", "and", "but"):
                said = said[1:]
            yield said


def _suspect(said: list[Token]) -> Phrase | None:
    words = [token.word for token in said]
    if words[0] == "suspect" and 1 < len(said) < 4:
        return Phrase(said[1:])
    if words[0] == "arrest" and 1 < len(said) < 5:
        return Phrase(said[1:])
    if (found := lexicon().charges.match(words, 0)) and words[found[1] :]:
        role, start = found
        end = (
            min(len(said), start + _subject_end(said[start:]))
            if said[start].quoted
            else phrase_end(said, start)
        )
        whole = end == len(said) or words[end] in ("who", "that", "all", "with", "in")
        if end < len(said) and words[end] in ("who", "that"):
            # "It's Mara who signs them" charges her with nothing.
            whole = bool(lexicon().charges.match(words, end + 1)) or words[0] != "it"
        if role == "before" and end > start and whole and words[start] not in ("not", "a", "an"):
            return Phrase(said[start:end])
    for at in range(1, min(_subject_end(said) + 1, len(said))):
        found = lexicon().charges.match(words, at)
        if found and found[0] == "after" and "not" not in words[: found[1] + 1]:
            return Phrase(said[:at])
        victim = said[at + 1 : at + 2] if words[at] == "shot" else []
        if victim and victim[0].tag == Tag.WORD and _is_someone(Phrase(victim)):
            return Phrase(said[:at])
    return None


def _subject_end(said: list[Token]) -> int:
    if said[0].tag == Tag.PRONOUN:
        return 1
    naming = (Tag.WORD, Tag.DETERMINER)
    return next((at for at, token in enumerate(said[:4]) if token.tag not in naming), 4)


def _is_someone(phrase: Phrase) -> bool:
    head = phrase.head
    stranger = head.word.isalpha() and not lexicon().is_english(head.word)
    return head.tag == Tag.WORD and (phrase.is_a("being") or stranger)
