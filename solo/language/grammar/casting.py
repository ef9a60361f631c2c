"""Filling one role of an act from its noun phrases."""

from collections.abc import Iterable

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import ATTACKS, Act
from solo.language.grammar.nouns import Found, Kinds, resolve
from solo.language.grammar.phrases import Phrase
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene
from solo.language.tokens import span

FOES = (Kind.FOE, Kind.PERSON, Kind.THING, Kind.ITEM, Kind.EXIT, Kind.SCENERY)
FRIENDS = (Kind.PERSON, Kind.FOE, Kind.THING, Kind.ITEM, Kind.EXIT, Kind.SCENERY)
HELD = (Kind.CARRIED, Kind.ITEM, Kind.THING, Kind.SCENERY)
_LOOSE = (Kind.ITEM, Kind.THING, Kind.CARRIED, Kind.FOE, Kind.PERSON, Kind.SCENERY, Kind.EXIT)
FIXED = (Kind.THING, Kind.ITEM, Kind.CARRIED, Kind.FOE, Kind.PERSON, Kind.EXIT, Kind.SCENERY)
_WAYS = (Kind.EXIT, Kind.PLACE, Kind.THING, Kind.PERSON, Kind.FOE, Kind.ITEM, Kind.SCENERY)
PURSUED = (Kind.FOE, Kind.PERSON, Kind.THING, Kind.EXIT, Kind.PLACE, Kind.ITEM, Kind.SCENERY)

_TARGETS: dict[Sense, Kinds] = {
    **dict.fromkeys((Sense.CONSUME, Sense.EQUIP, Sense.STOW, Sense.RELOAD, Sense.UNJAM), HELD),
    **dict.fromkeys((Sense.DROP, Sense.USE), HELD),
    **dict.fromkeys((Sense.TAKE, Sense.BUY, Sense.STEAL), _LOOSE),
    **dict.fromkeys((Sense.GUARD, Sense.HEAL, Sense.GIVE, Sense.SHOW, Sense.SELL), FRIENDS),
    **dict.fromkeys((Sense.PARRY, Sense.DODGE, Sense.LOOT, Sense.CAST, Sense.TOPPLE), FOES),
    **dict.fromkeys((Sense.TAIL, Sense.ASSESS, Sense.WITHDRAW), PURSUED),
    **dict.fromkeys((Sense.GO, Sense.BACK, Sense.FLEE, Sense.CREEP, Sense.APPROACH), _WAYS),
    **dict.fromkeys((Sense.CLIMB, Sense.JUMP, Sense.SWIM), (Kind.EXIT, *FIXED)),
}
# In "grab myself an apple" and "wave my arms at the moth" the hero is not the object.
_OUTWARD = (Action.TAKE, Action.USE, Action.GIVE, Action.REST, Action.NONE)
WITH = ("with", "using")


class Casting:
    """An act's noun phrases, handed out to its roles one by one."""

    def __init__(self, act: Act, line: str, scene: Scene) -> None:
        self.act, self.line, self.scene = act, line, scene
        self.left = list(act.phrases)
        self.kinds = _TARGETS.get(act.sense, FOES if act.action in ATTACKS else FIXED)

    def instrument(self) -> None:
        stats = lexicon().stat_names
        using = [p for p in self.left if p.after(*WITH) and not stats.match([p.head.word], 0)]
        forcing = self.act.verb == "take" and self.act.action is Action.EXERT
        if forcing and any(phrase.after("to") for phrase in self.left[1:2]):
            using.append(self.left[0])  # "take my axe to the door"
        self.tool([phrase for phrase in using if not phrase.is_a("being")])
        self.left = [phrase for phrase in self.left if phrase not in using or phrase.is_a("being")]

    def tool(self, phrases: Iterable[Phrase], kinds: Kinds = HELD) -> None:
        for phrase in phrases:
            found = resolve(phrase, kinds, self.scene)
            if found.refs and not found.is_a(Kind.SELF):
                self.act.update(tool=found.refs[0], missing_tool="")
                self.act.other_tools = found.rivals
            elif phrase.tangible:
                self.act.update(missing_tool=self.text(phrase))
            else:
                continue
            self.left = [other for other in self.left if other is not phrase]
            return

    def target(
        self, phrases: list[Phrase], beings_first: bool = False, report: bool = True
    ) -> None:
        """The first phrase that names something is the target, with any listed after it."""
        found = [(phrase, resolve(phrase, self.kinds, self.scene)) for phrase in phrases]
        named = [pair for pair in found if pair[1].refs or (report and self._missed(pair[0]))]
        if beings_first or self.act.action in _OUTWARD:
            named = [pair for pair in named if not pair[1].is_a(Kind.SELF)] or named
        if beings_first:
            named.sort(key=lambda pair: not (pair[1].is_a(*BEINGS) or pair[0].is_a("being")))
        if not named:
            return
        first = named[0][1]
        chosen: list[tuple[Phrase, Found]] = [named[0]]
        chosen += [pair for pair in named[1:] if pair[0].listed]
        refs = tuple(dict.fromkeys(r for _, each in chosen for r in each.refs))
        missing = next((self.text(p) for p, each in chosen if not each.refs), "")
        self.act.update(targets=refs, missing_target=missing)
        self.act.other_targets = first.rivals or next((f.rivals for _, f in chosen if f.rivals), ())
        self.left = [other for other in self.left if all(other is not p for p, _ in chosen)]

    def _missed(self, phrase: Phrase) -> bool:
        """Whether to tell the player that it is not here: "the false beard", "locker twelve"."""
        if phrase.tangible or phrase.idiom or self.scene.empty:
            return phrase.tangible
        loose = self.act.sense is Sense.TAKE and phrase.is_a("body") and phrase.has("the")
        return loose or (phrase.is_a("number") and "container" in phrase.tokens[0].classes)

    def text(self, phrase: Phrase) -> str:
        words = phrase.tokens
        while len(words) > 1 and words[0].word in lexicon().sets["articles"] | {
            "some",
            "her",
            "of",
        }:
            words = words[1:]
        return span(self.line, words)
