"""The prose grammar: rules of templates, each filed under the tags that it needs."""

import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solo.engine.chance import Stream
from solo.engine.datafile import parse_data
from solo.engine.definitions import Scenario
from solo.engine.errors import did_you_mean
from solo.engine.events import Cue
from solo.engine.names import Name
from solo.engine.ruleset import Flaw
from solo.narration import templates

TRIES = 12
FIGHT = "fight"  # in the record of what has been said, the turn on which this fight began
# How much likelier a template is for each tag that it matches.
FIT = 3


class Template(NamedTuple):
    needs: frozenset[str]
    shuns: frozenset[str]
    text: str


Rules = dict[str, list[Template]]


def rules_of(headings: Mapping[str, tuple[str, ...]]) -> Rules:
    """A heading is a rule's name and then its tags, such as `hit.heavy blunt !mindless`."""
    rules: Rules = {}
    for heading, texts in headings.items():
        rule, *tags = heading.split() or [""]
        needs = frozenset(tag for tag in tags if not tag.startswith("!"))
        shuns = frozenset(tag[1:] for tag in tags if tag.startswith("!"))
        rules.setdefault(rule, []).extend(Template(needs, shuns, text) for text in texts)
    return rules


@cache
def stock_rules() -> Rules:
    rules: Rules = {}
    for file in sorted((Path(__file__).parent / "data").glob("*.yaml")):
        headings = parse_data(file.read_bytes(), dict[str, str | list[str]])
        texts = {key: (v,) if isinstance(v, str) else tuple(v) for key, v in headings.items()}
        for rule, found in rules_of(texts).items():
            rules.setdefault(rule, []).extend(found)
    return rules


def flaws(scenario: Scenario) -> Iterator[Flaw]:
    """Faults in a scenario's own prose."""
    own = rules_of({**scenario.prose, **scenario.replace_prose})
    called = {
        rule for found in own.values() for t in found for rule in templates.RULE.findall(t.text)
    }
    for section in ("prose", "replace_prose"):
        for heading, texts in getattr(scenario, section).items():
            stock, rule = stock_rules(), (heading.split() or [""])[0]
            if rule not in stock and rule not in called:
                yield (section, heading), f"unknown prose rule '{rule}'{did_you_mean(rule, stock)}"
                continue
            slots = {slot for t in stock.get(rule, ()) for slot in templates.slots_of(t.text)}
            for index, text in enumerate(texts):
                for fault in _faults(text, slots if rule in stock else None, {*stock, *own}):
                    yield (section, heading, str(index)), fault


def _faults(text: str, slots: set[str] | None, rules: set[str]) -> Iterator[str]:
    for name, form in templates.SLOT.findall(text):
        if slots is not None and name not in (*slots, "hero"):
            yield f"this rule has no slot '{name}'{did_you_mean(name, [*slots, 'hero'])}"
        if form not in templates.FORMS:
            yield f"unknown form '{form}'{did_you_mean(form, templates.FORMS[1:])}"
    for rule in templates.RULE.findall(text):
        if rule not in rules:
            yield f"unknown prose rule '{rule}'{did_you_mean(rule, rules)}"


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):x}"


class Grammar:
    def __init__(self, scenario: Scenario, genre: str) -> None:
        self._added = rules_of(scenario.prose)
        self._replaced = rules_of(scenario.replace_prose)
        self._genre = genre

    def eligible(self, cue: Cue, rule: str | None = None) -> list[Template]:
        rule, tags = rule or cue.rule, {*cue.tags, self._genre}

        def fitting(rules: Rules) -> list[Template]:
            return [
                template
                for template in rules.get(rule, ())
                if template.needs <= tags
                and template.shuns.isdisjoint(tags)
                and templates.slots_of(template.text) <= cue.slots.keys()
            ]

        return (fitting(self._replaced) or fitting(stock_rules())) + fitting(self._added)

    def plain(self, cue: Cue, stream: Stream) -> str:
        """The closest fit, for a refusal or a glance, where exactness beats variety."""
        if cue.words:
            return cue.words
        found = self.eligible(cue)
        best = max((len(template.needs) for template in found), default=0)
        closest = [template for template in found if len(template.needs) == best]
        return self._render(stream.pick(closest), cue, stream) if closest else ""

    def fresh(self, cue: Cue, stream: Stream, said: dict[str, int], turn: int) -> str:
        """A line that is not among those `said`, if there is one; it is added to them."""
        found = self.eligible(cue)
        text = cue.words
        if found and (not text or checksum(text) in said):
            for attempt in range(TRIES * len(found)):
                unused = [each for each in found if checksum(each.text) + "t" not in said]
                pool = unused if unused and attempt < TRIES else found
                template = stream.weighted(pool, [FIT ** len(each.needs) for each in pool])
                text = self._render(template, cue, stream)
                if checksum(text) not in said:
                    break
            said[checksum(template.text) + "t"] = turn
        if said.get(checksum(text), -1) >= said.get(FIGHT, turn + 1) and cue.rule != "again":
            return self._again(text, cue, stream, said, turn)
        said[checksum(text)] = turn
        return text

    def _again(self, text: str, cue: Cue, stream: Stream, said: dict[str, int], turn: int) -> str:
        """Own up to a line that has run out of other wordings: "Once more, the ogre ..."."""
        proper = [
            slot.text for slot in cue.slots.values() if isinstance(slot, Name) and not slot.article
        ]
        keeps_capital = text.startswith(tuple(name for name in proper if name[:1].isupper()))
        line = text if keeps_capital else text[:1].lower() + text[1:]
        return self.fresh(Cue("again", {"line": line}), stream, said, turn)

    def _render(self, template: Template, cue: Cue, stream: Stream) -> str:
        def expand(rule: str) -> str:
            found = self.eligible(cue, rule)
            return (
                stream.weighted(found, [FIT ** len(t.needs) for t in found]).text if found else ""
            )

        return templates.fill(templates.resolve(template.text, stream, expand), cue.slots)
