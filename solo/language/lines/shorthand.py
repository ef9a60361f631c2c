"""Deeds that are only noted down, or wondered about: "quick look at the map", "the rope, then"."""

import re

from solo.engine.reading import Kind
from solo.language.scene import Scene, names
from solo.language.tokens import bases

_OPENS = r"(?:^|(?<=[.!] ))"
_GLANCE = re.compile(
    rf"(?:{_OPENS}|(?<=, ))(?:a |one )?(?:quick|last|closer) (?:look|glance|peek)"
    r"(?= (?:at|in|under)\b)",
    re.IGNORECASE,
)
_CHOICE = re.compile(rf"{_OPENS}(?P<things>[\w' -]+?),? (?:then|please|it is)(?=\.|$)", re.I)
_LEAD = re.compile(rf"{_OPENS}lead (?:on|the way), (?P<name>\w+)(?=[.!]?$)", re.IGNORECASE)
_TURNING = re.compile(
    r"\bturn to (?P<name>[A-Z]\w+) and (?P<verb>ask|tell) (?:him |her )?(?![\"“])"
)
_GOT_IT = re.compile(r"^got (it|them|those|you|'em)[.!] (?=\S)", re.IGNORECASE)
_ONE_MORE = re.compile(r"\b(ask [A-Z]\w+) ([^\",.]+),? and ((?:wh\w+|how) [^\",.]+ about )")
_DUCKING = re.compile(r"\bduck (in(?:to| through) [^.,\"]+?) to (look|search|find)\b")
_FIT = re.compile(
    r"(?:maybe|perhaps|(?:let's |i )?(?:see|wonder|check) if|does|will|would) "
    r"(?P<key>(?:my|the|this|that) (?:[\w-]+ )?key) (?:fits?|opens?) (?:one of |in )?"
    r"(?P<lock>[\w' -]+)[?.]?",
    re.IGNORECASE,
)


def in_full(line: str, scene: Scene) -> str:
    if (fit := _FIT.fullmatch(line)) and "key" in scene.by_word:
        return f"I unlock {fit['lock']} with {fit['key']}"
    line = _ONE_MORE.sub(r"\1 \2. I \1 \3", _GOT_IT.sub("", line))
    line = _DUCKING.sub(r"go \1 and \2", line)
    line = _TURNING.sub(r"\g<verb> \g<name> ", line)
    line = _LEAD.sub(lambda found: _led(found, scene), line)
    return _CHOICE.sub(lambda found: _chosen(found, scene), _GLANCE.sub("I look", line))


def _led(found: re.Match[str], scene: Scene) -> str:
    """A follower goes nowhere without the hero."""
    hailed = scene.by_word.get(found["name"].lower(), ())
    return "We go on" if any("follower" in who.tags for who in hailed) else found[0]


def _chosen(found: re.Match[str], scene: Scene) -> str:
    """What lies here is taken, and a remedy is used."""
    listed = [bases(name) for name in found["things"].split(" and ")]
    lying = {name for noun in scene.of_kind(Kind.ITEM) for name in names(noun)}
    if lying.issuperset(listed):
        return f"I take {found['things']}"
    carried = scene.of_kind(Kind.CARRIED)
    remedies = {name for noun in carried if "healing" in noun.tags for name in names(noun)}
    return f"I use {found['things']}" if remedies.issuperset(listed) else found[0]
