"""A line that disowns the one before: "no, I meant to brace it", "I didn't want to buy that"."""

import re
from typing import NamedTuple

from solo.engine.reading import Scope
from solo.language.lexicon import lexicon
from solo.language.lines.ellipsis import done_instead_to

_CORRECTION = re.compile(
    r"""(?P<protest>(?:(?:no|nope|wait|hang\ on|hold\ on|oops|but|hey|gm)\b[,.!:]*\ )*)
    (?:(?P<disowned>that(?:'s\ not|\ is\ not|\ isn't|\ wasn't|\ was\ not)\ what\ I\ \w+(?:\ for)?
        | I\ (?:didn't|did\ not|never)\ (?:meant?|want(?:ed)?|intend(?:ed)?)
            \ to\ (?P<denied>[^,.!;]+)
        | I\ (?:didn't|did\ not|wasn't|was\ not)\ [^,.!;]+(?=[,.!;]+\ I\ (?:only\ |just\ )?meant)
        | I\ (?:only|just)\ [^,.!;]+[,.;]\ I\ (?:didn't|did\ not|never)\ (?P<undone>[^,.!;]+)
    )(?:[,.!;:]+\ ?|$))?
    (?P<meant>I\ (?:only\ |just\ )?meant(?P<deed>\ to|\ (?:that\ )?(?:I|we)\b)?[,:]?\ )?
    (?P<rest>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_UNDO = re.compile(r"[.!,;] (please )?undo (that|it|this)(,? please)?[.!]?$", re.IGNORECASE)
_TO_SOMEONE = re.compile(r"""["“]|\byour?\b""", re.IGNORECASE)


class Correction(NamedTuple):
    denied: str  # the deed that was not meant, if the line names it
    meant: str  # the line to play in its place
    firm: bool  # whether it is more than a regret that the hero might feel


def _found(line: str) -> re.Match[str] | None:
    found = _CORRECTION.fullmatch(line.replace("’", "'"))
    if found is None or _TO_SOMEONE.search(line):
        return None
    # A bare "I meant to ask" is only an afterthought.
    insists = found["meant"] and (found["protest"] or not found["deed"])
    return found if found["disowned"] or insists else None


def may_correct(line: str) -> bool:
    """A quick test, since the scene as it was is costly to bring back."""
    return bool(_found(line) or _UNDO.search(line))


def correction(line: str, last_line: str, scope: Scope) -> Correction | None:
    """`scope` is the scene as the last line found it."""
    if _UNDO.search(line):
        return Correction("", "", firm=True)
    if (found := _found(line)) is None:
        return None
    denied, meant = found["denied"] or found["undone"] or "", found["rest"]
    if found["meant"]:
        word, _, more = meant.partition(" ")
        verb = lexicon().verb(word.lower().strip(".!")) if found["deed"] else None
        meant = f"I {verb[0]} {more}".strip() if verb else done_instead_to(meant, last_line, scope)
        if not meant:
            return None
    firm = bool(found["protest"] or found["meant"] or not denied)
    return Correction("" if denied.lower() in ("do that", "do it") else denied, meant, firm)
