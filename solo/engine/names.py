"""Names with the grammar that prose needs: article, number and pronoun."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

_UNCOUNTED = re.compile(
    r"(mail|armou?r|gear|water|powder|^plate|(full|half)[ -]plate|\b(ammo|ammunition|wine|oil|bread"
    r"|gold|silver|money|cash|straw|sand|rubble|chalk|salt|evidence|film|food|leather|antitoxin"
    r"|whiske?y|dynamite))$"
)
_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"(?!uni[^dmn]|us[eu]|uti|ur[ai]|eu|ewe|on(c?e)\b)[aeiou]|h(our|onest|onou?r|eir)|8|1[18](?!\d)"
)
# Where the words that only describe a name's head begin: "coil of rope", "man-at-arms".
_TAIL = re.compile(r"[ -](?:of|in|with|from|the|at|on)[ -]|,| \(")
_PLURAL = re.compile(
    r"(?<!chao)(?<!canva)(?<!atla)(?<!\blen)(?<=[^siu'])s$"
    r"|(?<!\bo)(?<!speci)(?<!abdo)men$|\b(teeth|feet|mice|lice|geese|people|children)$"
)
_PLURAL_ENDINGS = (
    (r"\b(larv|pup|alg)a$", r"\1ae"),
    (r"(?<=sheep)$|(?<=fish)$|(?<=folk)$|(?<=dead)$|(?<=deer)$|(?<=swine)$", ""),
    (r"(?<=child)$", "ren"),
    (r"(?<=\b[ml])ouse$", "ice"),
    (r"(?<=\bt)ooth$", "eeth"),
    (r"(?<!hu)(?<!sha)(?<!talis)(?<!cai)man$", "men"),
    (r"(?<=l)f$|(?<=ar)f$|(?<=thie)f$|(?<=lea)f$|(?<=loa)f$|(?<=i)fe$", "ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=[sxz])$|(?<=[cs]h)$", "es"),
)
_SHE = re.compile(r"(woman|lady|queen|witch|hag|widow|girl|maid|mother|sister|wife|[tr]ress)$")
_HE = re.compile(r"((?<!hu)man|lord|king|knight|boy|father|brother|husband|prince|duke)$")
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


class Name(Struct, frozen=True):
    text: str
    article: str = "a"  # the indefinite one; empty for a proper name
    plural: bool = False
    pronoun: str = "it"

    @property
    def the(self) -> str:
        return f"the {self.text}" if self.article else self.text

    @property
    def a(self) -> str:
        return f"{self.article} {self.text}".lstrip()


@lru_cache(maxsize=4096)
def name_of(
    text: str, article: str | None = None, pronoun: str | None = None, person: bool = False
) -> Name:
    """Work out whatever grammar the author left unsaid."""
    first, _, rest = text.partition(" ")
    if article is None and rest and first in ("the", "a", "an", "some"):
        text, article = rest, first
    head = _TAIL.split(text.lower())[0]
    proper = article in ("", "none") or (article is None and text[:1].isupper())
    plural = not proper and bool(_PLURAL.search(head))
    if proper:
        article = ""
    elif article is None:
        several = plural or _UNCOUNTED.search(head)
        article = "some" if several else "an" if _SOUNDS_LIKE_A_VOWEL.match(head) else "a"
    if pronoun is None:
        gendered = "she" if _SHE.search(head) else "he" if _HE.search(head) else "they"
        pronoun = "they" if plural else gendered if person else "it"
    return Name(text, article, plural, pronoun)


def plural_of(text: str) -> str:
    head = _TAIL.split(text)[0]
    tail = text[len(head) :]
    for ending, plural in _PLURAL_ENDINGS:
        if re.search(ending, head):
            return re.sub(ending, plural, head, count=1) + tail
    return f"{head}s{tail}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if words[1:] else "".join(words)


def counted(names: Sequence[Name], definite: bool = False) -> str:
    """Such as "three goblins and an ogre", or "the goblins and the ogre"."""
    parts = []
    for name in dict.fromkeys(names):
        count = names.count(name)
        if definite:
            parts.append(name.the if count == 1 or name.plural else f"the {plural_of(name.text)}")
        elif count == 1:
            parts.append(name.a)
        elif name.plural or name.article == "some":
            parts.append(f"{name.a} ({count})")
        else:
            parts.append(f"{NUMBERS[count - 1] if count <= 10 else count} {plural_of(name.text)}")
    return listed(parts)


_HUMAN = re.compile(
    r"\b(\w*man|knight|guard|sentry|soldier|bandit|brigand|thug|thief|pirate|cultist|priest(ess)?"
    r"|acolyte|wizard|witch|sorcere(r|ss)|captain|mercenary|assassin|duell?ist|smuggler)$"
)


@lru_cache(maxsize=4096)
def sounds_human(name: str) -> bool:
    return name[:1].isupper() or bool(_HUMAN.search(name))
