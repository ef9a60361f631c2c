"""What an unanswered question was about, in words that the GM can say back."""

from collections.abc import Collection, Iterator

from solo.language.lexicon import lexicon
from solo.language.phrasebook import phrasebook, root
from solo.language.talk.inquiry import sentences_of
from solo.language.tokens import PUNCTUATION, Token, tokenize
from solo.language.words import Form

LONGEST = 4
_OWNERS = {"he": "his", "she": "her", "it": "its", "they": "their"}
_POSSESSIVES = ("my", "your", "his", "her", "their", "our")
_OPENS = frozenset(
    {"the", "a", "an", "any", "some", "that", "this", "those", "these", *_POSSESSIVES}
)
_AUXILIARIES = ("do", "does", "did", "will", "would", "can", "could")
_NOT_THINGS = frozenset({"one", "ones", "else", "question", "idea", "lot", "bit", "chance", "own"})


def matter_of(text: str, unknown: Collection[str], pronoun: str) -> str:
    """The last noun phrase with an unknown root in it. `pronoun` is that of whoever is asked."""
    tokens = tokenize(text)
    found = [
        phrase
        for sentence in sentences_of(tokens)
        for phrase in _noun_phrases(sentence, text)
        if any(root(token.word) in unknown for token in phrase)
    ]
    if not found:
        # The "music" of "do you like music?" has no article to mark it.
        last = [token for token in tokens if token.tag not in PUNCTUATION][2:][-1:]
        bare = (t for t in last if _is_noun(t) and not lexicon().verb(t.word))
        return next((t.word for t in bare if root(t.word) in unknown and _is_thing(t)), "")
    names = [phrase for phrase in found if _is_name(phrase[0], text)]
    if names[1:]:
        said = [text[name[0].start : name[-1].end] for name in names[:LONGEST]]
        return f"{', '.join(said[:-1])} or {said[-1]}"
    first, *rest = (names or found)[-1]
    turned = {"my": "your", "our": "your", "your": _OWNERS.get(pronoun, "their"), "this": "that"}
    opening = turned.get(first.word, first.word) if first.word in _OPENS else ""
    own = rest if opening else [first, *rest]
    opening = "" if own is rest and _is_name(own[0], text) and opening == "that" else opening
    return f"{opening} {text[own[0].start : own[-1].end]}".strip()


def _noun_phrases(sentence: list[Token], text: str) -> Iterator[list[Token]]:
    at = 0
    while at < len(sentence):
        token = sentence[at]
        named = at > 0 and _is_name(token, text)
        bare = at > 0 and sentence[at - 1].word in ("about", "of") and _is_noun(token)
        end = at + 1
        if named or bare or token.word in _OPENS or token.owner:
            while end < min(len(sentence), at + LONGEST) and _goes_on(sentence, at, end, text):
                end += 1
            if (named or bare or end > at + 1) and sentence[end - 1].word not in _NOT_THINGS:
                yield sentence[at:end]
        at = end


def _goes_on(sentence: list[Token], start: int, at: int, text: str) -> bool:
    token, before = sentence[at], sentence[at - 1]
    if _is_name(before, text) and not before.owner:
        return _is_name(token, text)
    if not _is_noun(token):
        return False
    if before.owner or before.word in _OPENS:
        pointed = before.word in ("that", "this", "her")  # "does that help?", "is that normal?"
        return not pointed or _is_thing(token) or _is_name(token, text)
    if _is_name(token, text):
        return False
    # Only a describing word or a noun can come before the head: not so in "the doctor gamble".
    verb = lexicon().verb(token.word)
    after = [each.word for each in sentence[at + 1 : at + 2] if each.tag not in PUNCTUATION]
    if verb and not after and sentence[0].word == "what" and sentence[1].word == "is":
        return verb[1] is Form.PLAIN  # the "is" leaves no room for another verb
    if verb and not after and start and sentence[start - 1].word in _AUXILIARIES:
        return False  # "does the engine run?"
    phrasal = after in (["off"], ["out"], ["up"], ["down"])
    if verb and (verb[1] in (Form.ING, Form.PAST) or phrasal or not _is_thing(token)):
        return False
    return before.word == before.base and (_is_thing(token) or not _is_thing(before))


def _is_noun(token: Token) -> bool:
    words = lexicon()
    closed = token.word in words.tags or token.word in words.sets["empty"]
    idle = token.word in phrasebook().idle and not _is_thing(token)
    return token.tag not in PUNCTUATION and not (closed or idle or token.word.endswith("ly"))


def _is_thing(token: Token) -> bool:
    return token.base in lexicon().classes or token.base in lexicon().everyday


def _is_name(token: Token, text: str) -> bool:
    return text[token.start].isupper() and _is_noun(token) and token.word not in _OPENS
