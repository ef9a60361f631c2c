"""Tags on items, creatures and scenery: `precise`, `2 piercing`, `+1 armor`."""

import re
from collections.abc import Iterable

from msgspec import Struct

_NUMBERED = re.compile(r"([+-]?)\s*(\d{1,6})\s*([a-z].*)|([a-z].*?)\s+([+-]?)(\d{1,6})", re.ASCII)
_SPELLINGS = {"armour": "armor", "use": "uses", "coin": "coins", "ignore": "ignores"}


class Tags(Struct, frozen=True):
    written: tuple[str, ...] = ()
    words: frozenset[str] = frozenset()
    numbers: dict[str, int] = {}

    @classmethod
    def of(cls, written: Iterable[str]) -> "Tags":
        parts = (part.split() for tag in written for part in tag.lower().split(","))
        tags = tuple(" ".join(part) for part in parts if part)
        words: list[str] = []
        numbers: dict[str, int] = {}
        for tag in tags:
            numbered = _NUMBERED.fullmatch(tag.replace("−", "-"))
            name = (numbered[3] or numbered[4]) if numbered else tag
            word = " ".join(_SPELLINGS.get(part, part) for part in re.split(r"[\s_-]+", name))
            if numbered:
                sign = numbered[1] or numbered[5] or ""
                # "+1 armor" stacks, where plain "1 armor" does not.
                word = "+armor" if word == "armor" and sign else word
                numbers[word] = numbers.get(word, 0) + int(sign + (numbered[2] or numbered[6]))
            words.append(word)
        return cls(tags, frozenset(words), numbers)

    def __contains__(self, word: str) -> bool:
        return word in self.words

    def __getitem__(self, word: str) -> int:
        return self.numbers.get(word, 0)

    def any(self, *words: str) -> bool:
        return not self.words.isdisjoint(words)


NO_TAGS = Tags()
BRUISING = Tags.of(["unarmed"])
