"""A thing set down before someone, which is an offer of it."""

import re

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.casting import FRIENDS, HELD
from solo.language.grammar.nouns import resolve
from solo.language.grammar.phrases import Phrase
from solo.language.scene import BEINGS, Scene
from solo.language.tokens import Token

_RAISING = ("wave", "hold", "dangle", "raise", "lift")
_SETTING = frozenset(
    {"put", "set", "lay", "place", "drop", "dump", "slide", "push", "slap", "plonk", "plunk"}
    | {"toss", "throw", "slam", "leave", "stand", "spread", "shove", *_RAISING}
)
_TO_BE_SEEN = re.compile(r"\b(for (?!me|us)[\w ]+ to|(?<!\bi)(?<!\bwe) can) (see|read)\b")
_COUNTERS = ("bar", "counter")
_TABLES = ("desk", "table", "blotter")
_KIT = frozenset({"arm", "launcher", "light", "garment"})


def present(act: Act, scene: Scene) -> None:
    """Whoever does not want it only looks at it, so nothing is lost by taking it for a gift."""
    if act.verb == "let" and act.sense is Sense.SHOW and act.phrases[1:]:
        _let_see(act, scene)
    if act.verb not in _SETTING or not act.phrases or act.phrases[0].is_a("being", "body"):
        return
    company = scene.strangers()
    held = resolve(act.phrases[0], HELD, scene)
    tendered = act.phrases[0].is_a("money") and any(
        _is_a_counter(p, scene) for p in act.phrases[1:]
    )
    if company and tendered and not scene.scope.fighting:
        sum_named = " ".join(token.word for token in act.phrases[0].tokens)
        act.update(action=Action.GIVE, sense=Sense.GIVE, targets=(), tool=None)
        act.update(missing_target="", missing_tool=sum_named)
        return
    if not (company and held.is_a(Kind.CARRIED)) or act.action is Action.GIVE:
        return
    if (act.phrases[0].has("my") or act.verb in _RAISING) and scene.classes(held.refs[0]) & _KIT:
        return
    said = " ".join(token.word for token in act.clause.core)
    places = act.phrases[1:]
    near = any(mark in said for mark in (" in front of ", " before ", " nose", " feet", " lap"))
    near = near and not {"me", "my", "us"} & {token.word for token in act.clause.core[3:]}
    counter = any(_is_a_counter(phrase, scene) for phrase in places) and act.verb != "leave"
    counter = counter or said.endswith(" between us")
    near = near or any(place.has("his", "her") and place.after("on", "onto") for place in places)
    left_for = any(p.after("for") and (p.is_a("being") or p.has("her", "him")) for p in places)
    whom = _before_whom(act, scene) if near or left_for else ()
    displayed = _TO_BE_SEEN.search(said)
    if whom or displayed or (counter and not scene.scope.fighting):
        sense = Sense.SHOW if displayed or act.verb in _RAISING else Sense.GIVE
        act.update(action=Action.GIVE, sense=sense, targets=whom, tool=held.refs[0])
        act.update(missing_target="", missing_tool="")
        act.other_targets, act.other_tools, act.guessed = (), held.rivals, False


def _is_a_counter(phrase: Phrase, scene: Scene) -> bool:
    """A table is only a table, unless it is theirs or the hero is talking across it."""
    between = phrase.owned or phrase.after("across") or bool(scene.scope.listener)
    surfaces = _COUNTERS + _TABLES * between
    return phrase.after("on", "onto", "across", "over", "along") and phrase.head.base in surfaces


def _before_whom(act: Act, scene: Scene) -> tuple[Ref, ...]:
    for token in act.clause.core[act.clause.core.index(act.phrases[0].tokens[-1]) + 1 :]:
        if "being" in token.classes or token.word in ("him", "her", "his"):
            one = Token("him", 0, 0, "him", token.tag) if token.word == "his" else token
            if (found := resolve(Phrase([one]), FRIENDS, scene)).is_a(Kind.PERSON):
                return found.refs
    return ()


def _let_see(act: Act, scene: Scene) -> None:
    """In "let her see the ring", the one who sees comes first."""
    whom, what = resolve(act.phrases[0], FRIENDS, scene), resolve(act.phrases[-1], HELD, scene)
    if what.is_a(Kind.CARRIED):
        act.update(targets=whom.refs if whom.is_a(*BEINGS) else (), tool=what.refs[0])
        act.update(missing_target="", missing_tool="")
