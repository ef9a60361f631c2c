"""One template to one sentence.

`{foe}` is a slot, and `{foe.a}`, `{foe.name}`, `{foe's}` and `{foe.they}` are its forms.
`[this|that]` is a choice, `{#rule}` expands another rule, and `~lunges` agrees with its subject.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache

from solo.engine.chance import Stream
from solo.engine.events import Slot
from solo.engine.names import Name

PRONOUNS = {
    "they": {"he": "he", "she": "she", "it": "it", "they": "they"},
    "them": {"he": "him", "she": "her", "it": "it", "they": "them"},
    "their": {"he": "his", "she": "her", "it": "its", "they": "their"},
    "themselves": {"he": "himself", "she": "herself", "it": "itself", "they": "themselves"},
}
FORMS = ("", ".a", ".name", "'s", *(f".{form}" for form in PRONOUNS))
MOST_NESTING = 8

SLOT = re.compile(r"\{(\w+)(\.\w+|'s)?\}")
RULE = re.compile(r"\{#([\w.]+)\}")
_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_PIECE = re.compile(rf"{SLOT.pattern}|~([a-z]+)")
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}


@cache
def slots_of(template: str) -> frozenset[str]:
    return frozenset(name for name, _ in SLOT.findall(template))


def resolve(template: str, stream: Stream, expand: Callable[[str], str]) -> str:
    """Make every choice and expand every rule, leaving the slots."""
    for _ in range(MOST_NESTING):
        before = template
        template = _CHOICE.sub(lambda found: stream.pick(found[1].split("|")), template)
        template = RULE.sub(lambda found: expand(found[1]), template[:2000])
        if template == before:
            break
    return template


def fill(template: str, slots: Mapping[str, Slot]) -> str:
    """Slots go in last and are never read again, so a name or a player's words stay text."""
    text, position = "", 0
    subject_plural: bool | None = None
    last_plural = False
    for piece in _PIECE.finditer(template):
        between, position = template[position : piece.start()], piece.end()
        text += between
        if verb := piece[3]:
            if between == " " or subject_plural is None:
                subject_plural = last_plural
            text += _bare(verb) if subject_plural else verb
            continue
        value, form = slots.get(piece[1], ""), piece[2] or ""
        if isinstance(value, Name):
            last_plural = value.pronoun == "they" if form == ".they" else value.plural
            subject_plural = last_plural if subject_plural is None else subject_plural
        words = _form(value, form)
        starts_sentence = re.search(r"(^|[.!?][\"”]? )$", text)
        text += words[:1].upper() + words[1:] if starts_sentence else words
    text = " ".join((text + template[position:]).split())
    return text[:1].upper() + text[1:]


def _form(value: Slot, form: str) -> str:
    if not isinstance(value, Name):
        return str(value)
    if form[1:] in PRONOUNS:
        return PRONOUNS[form[1:]][value.pronoun]
    if form == "'s":
        return value.the + ("'" if value.plural and value.text.endswith("s") else "'s")
    return {".a": value.a, ".name": value.text}.get(form, value.the)


def _bare(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[:-2] if re.search(r"(ch|sh|ss|x|zz)es$", verb) else verb.removesuffix("s")
