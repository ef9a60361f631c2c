"""Turning the tables' shorthand into the keys of a scenario."""

import re
from collections.abc import Iterable

from solo.delve.tables import Deeds, Things, Yaml, common


def words(label: str) -> list[str]:
    """The name and aliases in "name, alias (tag tag)"."""
    return [word.strip() for word in label.partition(" (")[0].split(",")]


def name(label: str) -> str:
    return words(label)[0]


def id_of(label: str) -> str:
    bare = name(label).lower().removeprefix("the ").replace("'", "")
    return re.sub(r"\W+", "_", bare)


def the(label: str) -> str:
    """A name as it stands within a sentence."""
    text = name(label)
    if text.lower().startswith("the "):
        return f"t{text[1:]}"
    return text if text[0].isupper() else f"the {text}"


def a(label: str) -> str:
    return f"{'an' if label[0] in 'aeiou' else 'a'} {name(label)}"


def unclaimed(phrases: Iterable[str], taken: set[str]) -> list[str]:
    """Those not yet taken, which it then takes. Case and articles make no difference."""
    free = []
    for phrase in phrases:
        if id_of(phrase) not in taken:
            taken.add(id_of(phrase))
            free.append(phrase)
    return free


def named(label: str, text: str, **more: object) -> Yaml:
    first, *aliases = words(label)
    tags = label.partition(" (")[2].removesuffix(")").split()
    aliases = unclaimed(aliases, {id_of(first)})
    keys = {"name": first, "aliases": aliases, "text": text, "tags": tags, **more}
    return {key: value for key, value in keys.items() if value}


def things(table: Things) -> Yaml:
    return {id_of(label): named(label, text) for label, text in table.items()}


def actions(deeds: Deeds, at_leisure: bool) -> list[Yaml]:
    # With no `else`, the same words in a fight are free to be a stunt.
    guard = {"if": "clear"} if at_leisure else {}
    return [
        {"say": words(say), **guard, **({"do": [result]} if isinstance(result, str) else result)}
        for say, result in deeds.items()
    ]


def topics(answers: dict[str, str]) -> Yaml:
    """Answers by a subject in common.yaml, or else by "phrase, phrase"."""
    return {
        id_of(subject): {"say": common().subjects.get(subject) or words(subject), "text": text}
        for subject, text in answers.items()
    }


def phrases(kind: str, label: str = "", **others: str) -> list[str]:
    """The usual ways to say something, about the thing with that label."""
    return [each.format(it=label and the(label), **others) for each in common().phrases[kind]]


def about(kind: str, label: str) -> list[str]:
    """The phrases of a kind, for each of a foe's two commonest names."""
    first, *aliases = words(label)
    # A name of one word, such as Mother, is not repeated among its aliases.
    names = (aliases if " " in first else [first, *aliases])[:2]
    return [phrase for name in names for phrase in phrases(kind, name)]


def line(id: str, **names: str) -> str:
    return common().lines[id].format(**names)


def either(condition: str, then: str, otherwise: str = "") -> str:
    return f"{{if {condition}}}{then}{'{else}' * bool(otherwise)}{otherwise}{{end}}"


def by_number(text: str, count: int) -> str:
    return re.sub(r"<(.*?)\|(.*?)>", r"\1" if count == 1 else r"\2", text)
