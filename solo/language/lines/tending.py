"""First aid that is put as a word to someone: "hold still while I bandage you"."""

from solo.engine.reading import Action, Kind, Noun
from solo.language.lexicon import lexicon
from solo.language.scene import Scene
from solo.language.tokens import Token, tokenize


def as_first_aid(line: str, scene: Scene) -> str:
    """The line with the deed as the hero's own, and its patient named."""
    tokens = tokenize(line) if " you" in line or " me" in line else []
    for at in range(2, len(tokens) - 1):
        first, second, verb, patient = tokens[at - 2 : at + 2]
        if patient.word not in ("you", "me") or verb.quoted or not _heals(verb.word):
            continue
        if (first.word, second.word) == ("while", "i") and (who := _named(tokens[:at], scene)):
            before, after = line[: first.start].rstrip(", "), line[patient.end :]
            return f"{before}. I {verb.word} {who.name}{after}"
        # A hireling has to be ordered, but anyone else only lends a hand.
        helper = _named([second], scene) if first.word in ("have", "let") else None
        if helper and patient.word == "me" and "follower" not in helper.tags:
            return line[: first.start] + line[verb.start :]
    return line


def _heals(verb: str) -> bool:
    entries = lexicon().verbs.get(verb, ())
    return any(entry.action is Action.HEAL and not entry.pattern for entry in entries)


def _named(tokens: list[Token], scene: Scene) -> Noun | None:
    nouns = (noun for token in tokens for noun in scene.by_word.get(token.base, ()))
    return next((noun for noun in nouns if noun.kind is Kind.PERSON), None)
