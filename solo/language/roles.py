"""Which object is the target, which the tool, and what is only the topic."""

from collections.abc import Iterable

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.lexicon import lexicon
from solo.language.nouns import Found, Kinds, resolve
from solo.language.phrases import Phrase
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.speech import address
from solo.language.tokens import Tag, Token, span

_FOES = (Kind.FOE, Kind.PERSON, Kind.THING, Kind.ITEM, Kind.EXIT, Kind.SCENERY)
_FRIENDS = (Kind.PERSON, Kind.FOE, Kind.THING, Kind.ITEM, Kind.EXIT, Kind.SCENERY)
_HELD = (Kind.CARRIED, Kind.ITEM, Kind.THING, Kind.SCENERY)
_LOOSE = (Kind.ITEM, Kind.THING, Kind.CARRIED, Kind.FOE, Kind.PERSON, Kind.SCENERY, Kind.EXIT)
_FIXED = (Kind.THING, Kind.ITEM, Kind.CARRIED, Kind.FOE, Kind.PERSON, Kind.EXIT, Kind.SCENERY)
_WAYS = (Kind.EXIT, Kind.PLACE, Kind.THING, Kind.PERSON, Kind.FOE, Kind.ITEM, Kind.SCENERY)
_PURSUED = (Kind.FOE, Kind.PERSON, Kind.THING, Kind.EXIT, Kind.PLACE, Kind.ITEM, Kind.SCENERY)

_TARGETS: dict[Sense, Kinds] = {
    **dict.fromkeys((Sense.CONSUME, Sense.EQUIP, Sense.STOW, Sense.RELOAD, Sense.UNJAM), _HELD),
    **dict.fromkeys((Sense.DROP, Sense.USE), _HELD),
    **dict.fromkeys((Sense.TAKE, Sense.BUY, Sense.STEAL), _LOOSE),
    **dict.fromkeys((Sense.GUARD, Sense.HEAL, Sense.GIVE, Sense.SHOW, Sense.SELL), _FRIENDS),
    **dict.fromkeys((Sense.PARRY, Sense.DODGE, Sense.LOOT, Sense.CAST, Sense.TOPPLE), _FOES),
    **dict.fromkeys((Sense.TAIL, Sense.ASSESS, Sense.WITHDRAW), _PURSUED),
    **dict.fromkeys((Sense.GO, Sense.BACK, Sense.FLEE, Sense.CREEP, Sense.APPROACH), _WAYS),
    **dict.fromkeys((Sense.CLIMB, Sense.JUMP, Sense.SWIM), (Kind.EXIT, *_FIXED)),
}
_TRAVELS = (
    Sense.GO,
    Sense.BACK,
    Sense.APPROACH,
    Sense.FLEE,
    Sense.CREEP,
    Sense.CLIMB,
    Sense.JUMP,
    Sense.SWIM,
)
_HANDED = (Sense.GIVE, Sense.SHOW, Sense.SELL, Sense.PUT, Sense.THROW, Sense.BLIND, Sense.TOPPLE)
_WITH = ("with", "using")
_EXCEPT = ("but", "except")


def cast_roles(act: Act, rest: list[Token], line: str, scene: Scene) -> None:
    """Fill in the act's objects from `rest`, the words after its verb."""
    roles = _Roles(act, line, scene)
    if act.action in SPEECH:
        address(act, rest, line, scene)
        if act.sense in (Sense.BRIBE, Sense.THREATEN, Sense.DISTRACT):
            roles.instrument()
            if act.reading.tool and act.reading.topic.lower().startswith(_WITH):
                act.update(topic="")
    elif act.sense in _TRAVELS:
        roles.travel(rest)
    elif act.sense in _HANDED:
        roles.handing()
    elif act.action in ATTACKS:
        roles.attack()
    elif act.action is Action.CAST:
        roles.spell()
    elif act.action in (Action.STUDY, Action.RECALL):
        roles.inquiry(rest)
    elif act.sense is not Sense.DEFY:
        roles.handling()


class _Roles:
    def __init__(self, act: Act, line: str, scene: Scene) -> None:
        self.act, self.line, self.scene = act, line, scene
        self.left = list(act.phrases)
        self.kinds = _TARGETS.get(act.sense, _FOES if act.action in ATTACKS else _FIXED)

    def attack(self) -> None:
        act = self.act
        for phrase in self.left:
            found = resolve(phrase, _HELD, self.scene)
            held = found.is_a(Kind.CARRIED) and bool(phrase.content)
            swung = bool(phrase.content) or phrase is not act.phrases[-1] or phrase.after(*_WITH)
            armed = phrase.is_a("weapon") and swung and not (phrase.idiom or phrase.after("at"))
            theirs = phrase.owned or (act.sense is Sense.DISARM and not phrase.after(*_WITH))
            if phrase.is_a("missile") and not phrase.is_a("thrown"):
                # Arrows and bullets stand for whatever shoots them.
                self.left = [other for other in self.left if other is not phrase]
            elif phrase.is_a("body") and phrase.has("my"):
                self.left = [other for other in self.left if other is not phrase]
                if phrase.after(*_WITH) and act.sense in (Sense.ATTACK, Sense.STRIKE):
                    act.update(sense=Sense.PUNCH)
            elif (held or armed) and not theirs and not act.reading.tool:
                self.tool([phrase])
        if not self.act.reading.tool and not self.act.reading.missing_tool:
            self.instrument()
        # "in a wide arc" is how the blow falls, not what it falls on.
        flourishes = [p for p in self.left if p.after("in", "with") and not p.is_a("being", "body")]
        self.target([p for p in self.left if p not in flourishes], beings_first=True)
        if self.act.sense is Sense.SHOVE:
            self.tool([phrase for phrase in self.left if phrase.prepositions], _FIXED)

    def handing(self) -> None:
        """Acts with a thing that moves and somewhere that it goes."""
        act = self.act
        direct = [p for p in self.left if not p.prepositions or p is self.left[0]]
        if len(direct) == 1 and act.action is Action.GIVE:
            direct = self._two_objects(direct[0])
        aimed = ("at", "to", "into", "onto", "toward", "towards")
        if direct and direct[0].after(*aimed):
            direct = []
        receiver = bool(direct) and direct[0].is_a("being", "body") and act.sense is not Sense.PUT
        if receiver and (len(direct) > 1 or act.action is Action.GIVE) and not self._sent():
            self.target(direct[:1])
            self.tool([p for p in self.left if p in direct or p.after(*_WITH)])
        elif receiver and act.sense in (Sense.BLIND, Sense.TOPPLE):
            self.target(direct[:1])
            self.instrument()
        elif act.sense is Sense.TOPPLE and not any(p.is_a("being") for p in self.left[1:]):
            self.kinds = _FIXED
            self.target(self.left)
        else:
            self.tool(direct[:1], _FIXED if act.sense is Sense.TOPPLE else _HELD)
            self.left = [phrase for phrase in self.left if phrase not in direct]
            self.target(self.left, beings_first=act.sense is not Sense.PUT)
        if act.sense is Sense.PUT and not (act.reading.targets or act.reading.missing_target):
            put = act.reading
            act.update(sense=Sense.DROP, targets=(put.tool,) if put.tool else (), tool=None)
            act.update(missing_target=put.missing_tool, missing_tool="")
            act.other_targets, act.other_tools = act.other_tools, ()

    def _sent(self) -> bool:
        return any(phrase.after("to") and phrase.is_a("being") for phrase in self.left[1:])

    def _two_objects(self, phrase: Phrase) -> list[Phrase]:
        """Part "guard key" and "her gold", unless the thing goes "to" someone."""
        words = phrase.tokens
        cuts = [n for n in range(1, len(words)) if "being" in words[n - 1].classes]
        if not cuts or words[cuts[-1] - 1].owner or "being" in words[-1].classes or self._sent():
            return [phrase]
        parts = [Phrase(words[: cuts[-1]]), Phrase(words[cuts[-1] :])]
        self.left = parts + self.left[1:]
        return parts

    def spell(self) -> None:
        spells = [
            phrase for phrase in self.left if any("spell" in t.classes for t in phrase.tokens)
        ]
        named = spells or [
            p for p in self.left[:1] if self.act.verb == "cast" and not p.prepositions
        ]
        for phrase in named[:1]:
            words = [token for token in phrase.tokens if token.base not in ("spell", "cantrip")]
            ends = [n + 1 for n, token in enumerate(words) if "spell" in token.classes]
            cut = ends[-1] if ends else len(words)
            self.left.remove(phrase)
            if words[cut:]:
                self.left.insert(0, Phrase(words[cut:]))
            if words:
                self._spell_named(words[:cut])
        if not named:
            known = [n for n in self.scene.by_word.get(self.act.verb, ()) if n.kind is Kind.SPELL]
            self.act.update(tool=ref(known[0]) if known else None)
        self.target([p for p in self.left if not p.is_a("magic")], beings_first=True)

    def _spell_named(self, words: list[Token]) -> None:
        said = {token.base for token in words if token.tag is Tag.WORD}
        fits = {
            ref(noun): max(len(said & set(name)) / len(said | set(name)) for name in names(noun))
            for noun in self.scene.of_kind(Kind.SPELL)
            if any(said & set(name) - {"of"} for name in names(noun))
        }
        best = tuple(spell for spell, fit in fits.items() if fit == max(fits.values()))
        if best:
            self.act.update(tool=best[0])
            self.act.other_tools = best[:4] if len(best) > 1 else ()
        elif said:
            self.act.update(missing_tool=self._text(Phrase(words)))

    def inquiry(self, rest: list[Token]) -> None:
        act = self.act
        marks = ("about", "of", "on", "regarding") if act.action is Action.RECALL else ("for",)
        cuts = [at for at, token in enumerate(rest) if token.word in marks]
        sought = [phrase for phrase in self.left if phrase.after("for")]
        if act.verb in lexicon().sets["seeks"] and self.left and not self.left[0].prepositions:
            sought = self.left[:1]
        sought = [phrase for phrase in sought if not phrase.is_a("time")]
        if act.action is Action.RECALL:
            act.update(topic=span(self.line, rest[cuts[0] + 1 :] if cuts else rest))
            topical = [p for p in self.left if not cuts or p.tokens[0].start > rest[cuts[0]].start]
            self.kinds = (*_FOES, Kind.CARRIED, Kind.PLACE, Kind.SPELL)
            self.target(topical, report=False)
            return
        if sought:
            act.update(topic=span(self.line, sought[0].tokens))
        elif asked := [at for at, t in enumerate(rest) if t.word in lexicon().sets["wonders"]]:
            act.update(topic=span(self.line, rest[asked[0] :]))
        self.left = [phrase for phrase in self.left if phrase not in sought]
        self.instrument()
        if act.verb != "look" or self.left or not self._direction(rest, only_exits=True):
            self.target(self.left)

    def travel(self, rest: list[Token]) -> None:
        act = self.act
        self.left = [phrase for phrase in self.left if not phrase.after("from", "with", "using")]
        if act.sense in (Sense.CLIMB, Sense.JUMP, Sense.SWIM):
            self.left = list(act.phrases)
            self.instrument()
        if act.sense is Sense.APPROACH and any(p.is_a("being", "thing") for p in self.left):
            self.kinds = _PURSUED
        found = [resolve(phrase, self.kinds, self.scene) for phrase in self.left]
        if not any(f.is_a(Kind.EXIT, Kind.PLACE) for f in found):
            plain = not any(f.refs for f in found) and not any(p.tangible for p in self.left)
            if self._direction(
                rest, only_exits=not plain, prepositions=not any(f.refs for f in found)
            ):
                return
        ways = [p for p, f in zip(self.left, found, strict=True) if f.is_a(Kind.EXIT, Kind.PLACE)]
        self.target(ways or self.left)
        if act.sense is Sense.BACK and not (act.reading.targets or act.reading.missing_target):
            if Ref(Kind.EXIT, "back") in self.scene.nouns:
                act.update(sense=Sense.GO, targets=(Ref(Kind.EXIT, "back"),))
        elif act.sense is Sense.BACK:
            act.update(sense=Sense.GO)

    def _direction(self, rest: list[Token], only_exits: bool, prepositions: bool = True) -> bool:
        """Take a direction as the target, if the words give one."""
        act, directions = self.act, lexicon().directions
        main = rest[: next((n for n, t in enumerate(rest) if t.tag is Tag.SUBORDINATOR), None)]
        said = [token.word for token in main]
        if act.verb in lexicon().sets["directed"]:
            said.append(act.verb)
        for at, word in enumerate(said):
            pair = directions.get(word + "".join(said[at + 1 : at + 2]))
            direction = pair or directions.get(word)
            particle = word in lexicon().tags
            if direction is None or (particle and not prepositions):
                continue
            if word in ("in", "out", "right") and at + 1 < len(main) and act.sense is not Sense.GO:
                continue
            exits = self.scene.of_kind(Kind.EXIT)
            way = [n for n in exits if directions.get(n.id.replace("_", "")) == direction] or [
                n for n in exits if {(direction,), (word,)} & set(names(n))
            ]
            if way:
                act.update(targets=(ref(way[0]),))
                act.update(
                    sense=Sense.GO if act.sense in (Sense.BACK, Sense.APPROACH) else act.sense
                )
                return True
            walking = act.action is Action.GO and act.sense is not Sense.APPROACH
            if word in ("enter", "exit", "leave"):
                continue
            if not only_exits and (not particle or walking):
                if act.sense is Sense.BACK and particle:
                    continue
                act.update(missing_target=direction)
                act.update(sense=Sense.GO if act.action is Action.GO else act.sense)
                return True
        return False

    def handling(self) -> None:
        act = self.act
        applied = [p for p in self.left[1:] if (p.prepositions and p.tangible) or p.is_a("being")]
        first = self.left[0] if self.left else None
        if first and applied and not first.prepositions and not first.idiom:
            fitted = act.sense in (Sense.USE, Sense.TIE) and not first.is_a("being")
            if fitted or (act.sense is Sense.HEAL and first.is_a("remedy", "food")):
                self.kinds = _FRIENDS if act.sense is Sense.HEAL else _FIXED
                self.tool([first])
                self.target(self.left)
                return
        if act.sense in (Sense.HEAL, Sense.GUARD, Sense.PARRY):
            self.tool([p for p in self.left if p.is_a("remedy", "carried") or p.after(*_WITH)])
            self.left = [p for p in self.left if not (p.has("my") and p.is_a("weapon", "garment"))]
        elif act.action not in (Action.TAKE, Action.DROP):
            self.instrument()
        if act.action in (Action.TAKE, Action.DROP) and act.sense is not Sense.LOOT:
            direct = [p for p in self.left if p.prepositions == self.left[0].prepositions]
            self.target(direct)
            self._leave_out()
            self._destination()
        else:
            self.target(
                self.left, report=act.action not in (Action.WAIT, Action.REST, Action.EVADE)
            )

    def _destination(self) -> None:
        """Dropping a thing into something is putting it there."""
        dropped = self.act.reading.targets
        if self.act.sense is not Sense.DROP or len(dropped) != 1:
            return
        for phrase in self.left:
            found = resolve(phrase, _FIXED, self.scene)
            if phrase.prepositions and found.is_a(Kind.THING, Kind.EXIT):
                self.act.update(sense=Sense.PUT, targets=found.refs, tool=dropped[0])
                self.act.other_tools, self.act.other_targets = self.act.other_targets, found.rivals
                return

    def _leave_out(self) -> None:
        spared = [p for p in self.left if p.after(*_EXCEPT)]
        refs = {r for phrase in spared for r in resolve(phrase, self.kinds, self.scene).refs}
        self.act.update(targets=tuple(r for r in self.act.reading.targets if r not in refs))

    def instrument(self) -> None:
        stats = lexicon().stat_names
        using = [p for p in self.left if p.after(*_WITH) and not stats.match([p.head.word], 0)]
        self.tool([phrase for phrase in using if not phrase.is_a("being")])
        self.left = [phrase for phrase in self.left if phrase not in using or phrase.is_a("being")]

    def tool(self, phrases: Iterable[Phrase], kinds: Kinds = _HELD) -> None:
        for phrase in phrases:
            found = resolve(phrase, kinds, self.scene)
            if found.refs and not found.is_a(Kind.SELF):
                self.act.update(tool=found.refs[0], missing_tool="")
                self.act.other_tools = found.rivals
            elif phrase.tangible:
                self.act.update(missing_tool=self._text(phrase))
            else:
                continue
            self.left = [other for other in self.left if other is not phrase]
            return

    def target(
        self, phrases: list[Phrase], beings_first: bool = False, report: bool = True
    ) -> None:
        """The first phrase that names something is the target, with any listed after it."""
        found = [(phrase, resolve(phrase, self.kinds, self.scene)) for phrase in phrases]
        named = [pair for pair in found if pair[1].refs or (report and pair[0].tangible)]
        if beings_first:
            named = [pair for pair in named if not pair[1].is_a(Kind.SELF)] or named
            named.sort(key=lambda pair: not (pair[1].is_a(*BEINGS) or pair[0].is_a("being")))
        if not named:
            return
        first = named[0][1]
        chosen: list[tuple[Phrase, Found]] = [named[0]]
        chosen += [pair for pair in named[1:] if pair[0].listed]
        refs = tuple(dict.fromkeys(r for _, each in chosen for r in each.refs))
        missing = next((self._text(p) for p, each in chosen if not each.refs), "")
        self.act.update(targets=refs, missing_target=missing)
        self.act.other_targets = first.rivals or next((f.rivals for _, f in chosen if f.rivals), ())
        self.left = [other for other in self.left if all(other is not p for p, _ in chosen)]

    def _text(self, phrase: Phrase) -> str:
        words = phrase.tokens
        while len(words) > 1 and words[0].word in lexicon().sets["articles"] | {"some", "her"}:
            words = words[1:]
        return span(self.line, words)
