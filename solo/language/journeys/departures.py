"""Whether a line that was read as talk also takes the hero somewhere, now.

It does if some stretch of it, read alone, is a journey, and the going is the hero's own and
hangs on nothing: "Sit tight, I'm going back to the mill". The line is then cut in two.
"""

from collections.abc import Callable, Iterator
from itertools import dropwhile, pairwise

from solo.engine.reading import Action, Kind, Sense
from solo.language.act import SPEECH, Act
from solo.language.grammar.mood import Mood, read_lead
from solo.language.journeys.places import place_in, place_named
from solo.language.lexicon import lexicon
from solo.language.lines.habits import by_kind, stock, words_of
from solo.language.lines.steps import is_attempt, is_journey
from solo.language.prepare import prepare
from solo.language.scene import BEINGS, Scene
from solo.language.tokens import BREAKS, Tag, Token
from solo.language.words import Form

_MOST_TRIES = 3  # each is read afresh
_BARE = ("parting", "thither")
_JOINTS = ("so", "while")
_US = ("me", "us")
_GUIDED = "We go "
_FAVOURS = [[word, "you"] for word in ("can", "could", "would", "will")]
_HEARER = frozenset({"you", "your"})
_OTHERS = frozenset({"he", "she", "they"})
_WISHES = frozenset({"want", "need", "like", "wish", "hope", "plan", "intend", "try", "trying"})


def cut_at_departure(
    line: str, acts: list[Act], scene: Scene, read: Callable[[str], Act]
) -> list[str]:
    """What is said and done here, if anything, and then the journey. Empty if there is none."""
    if scene.scope.fighting or not scene.of_kind(Kind.EXIT):
        return []
    if made := next(filter(_goes, acts), None):
        return _first_stop(line, made, scene, read)
    typed = acts[0].clause.line or acts[0].tokens
    parting = by_kind(_BARE).search([token.word for token in typed])
    if not (parting or any(_is_a_way(token, scene) for token in typed)):
        return []
    words = _Line(line, prepare(line, scene), scene)
    scripted = any(act.reading.authored for act in acts)
    for _, (start, opening, at) in zip(range(_MOST_TRIES), words.goings(scripted), strict=False):
        end = words.end_of_deeds(at)
        journey = (opening + words.text(at, end)).rstrip(" ?,")
        if journey != line and _goes(act := read(journey)) and not (act.doubted or act.guessed):
            said = (words.text(0, start), words.text(end, len(words.tokens)))
            return [*(text for text in said if text and _is_worth_playing(read(text))), journey]
    return []


def _first_stop(line: str, made: Act, scene: Scene, read: Callable[[str], Act]) -> list[str]:
    """The two journeys of "The shop first. Then the dam", where only the second was seen."""
    earlier = line[: made.tokens[0].start]
    opening, stop, _ = earlier.partition(".")
    if not (stop and "first" in opening.lower() and "then" in line[len(opening) :].lower()):
        return []
    steps = cut_at_departure(opening, [act := read(opening)], scene, read)
    return [*steps, line[len(opening) + 1 :].strip()] if steps and not _goes(act) else []


def is_put_off(said: list[str]) -> bool:
    return bool(stock("presently").search(said)) or not words_of("some_day").isdisjoint(said)


def _goes(act: Act) -> bool:
    leaves = act.verb == "leave" and not act.phrases
    return is_journey(act) and (act.grounded or leaves)


def _is_worth_playing(act: Act) -> bool:
    """Whether the words beside a journey are more than a hail, a reason or a "come on"."""
    if all("being" in token.classes for token in act.clause.words) or act.action is Action.GO:
        return False
    if act.action is Action.NONE:
        return act.sense is Sense.UNKNOWN and act.clause.lead.subject and is_attempt(act)
    real = act.action in SPEECH or act.grounded or act.sense is Sense.GESTURE
    return bool(act.reading.authored) or (real and not act.doubted)


class _Line:
    def __init__(self, line: str, tokens: list[Token], scene: Scene) -> None:
        self.line, self.scene = line, scene
        self.tokens = _less_excuses(tokens)
        self.words = [token.word for token in self.tokens]
        cuts = [at for at, token in enumerate(self.tokens) if _is_a_joint(token)]
        cuts = [at for at in cuts if self.words[max(at - 1, 0) : at + 1] != ["go", "and"]]
        self.stretches = [
            (a + 1, b) for a, b in pairwise([-1, *cuts, len(self.words)]) if b > a + 1
        ]

    def text(self, start: int, end: int) -> str:
        kept = [at for at in range(start, end) if not _is_a_joint(self.tokens[at])]
        if not kept:
            return ""
        first, last = self.tokens[kept[0]], self.tokens[kept[-1]]
        stop = last.end + len(self.line[last.end :]) - len(self.line[last.end :].lstrip('?!."”'))
        return self.line[first.start - first.quoted : stop]

    def goings(self, scripted: bool) -> Iterator[tuple[int, str, int]]:
        """Where each likely stretch starts, the words that put it plainly, and where they end."""
        for start, end in self.stretches:
            stretch = self.tokens[start:end]
            if not scripted and (kind := self._parts(start, end)):
                yield start, f"I {self._whither(start, kind)}, ", end
            bound = any(_is_a_way(t, self.scene) for t in stretch) and not stretch[0].quoted
            if not bound:
                continue
            # An author may have written what a guide does when asked.
            found = (None if scripted else self._guided(start, end)) or self._own(start, end)
            found = found or self._in_turn(start, end)
            if found and self._is_now(start, asked=found[1] == _GUIDED):
                yield found

    def _parts(self, start: int, end: int) -> str:
        """The kind of the words, if the line closes with a bare "let's go" or the like."""
        kind, after = by_kind(_BARE).match(self.words, start) or ("", start)
        if after != end or self.tokens[start].quoted:
            return ""
        closes = self.end_of_deeds(start) <= end + 1 or not self.text(end, len(self.words))
        return kind * (closes and self._is_now(start))

    def _whither(self, at: int, kind: str) -> str:
        if place := place_in(self.tokens[:at], self.scene):
            return f"go to {self.scene.scope.places[place][0]}"
        return "leave" if kind == "parting" else "go there"

    def _in_turn(self, start: int, end: int) -> tuple[int, str, int] | None:
        """A sentence that is only a place and its turn: "Now the mill"."""
        opens = start - (self.words[start - 1] == "then") <= self._sentence(start)[0]
        if opens and end == start + 1 and self.words[start] in lexicon().sets["compass"]:
            return (start, "I go ", start) if "?" not in self.words else None
        turns = words_of("in_turn")
        settled = self.words[end - 2 : end] == ["it", "is"]
        name = [at for at in range(start, end - 2 * settled) if self.words[at] not in turns]
        marked = not turns.isdisjoint(self.words[max(start - 1, 0) : end])
        marked = marked or self.words[end : end + 4] in ([",", "now"], [",", "now", "."])
        first = self._sentence(start)[0]
        settled = settled or (self.words[first : first + 2] == ["come", "on"] and start > first)
        plain = all(self.tokens[at].tag in (Tag.WORD, Tag.DETERMINER) for at in name)
        if not ((settled or (opens and marked)) and plain and name and name[-1] - name[0] < 4):
            return None
        said = [self.tokens[at].base for at in name if self.tokens[at].tag == Tag.WORD]
        last = self.tokens[name[-1]]
        placed = place_named(said, self.scene) if "place" in last.classes or last.owner else None
        title = self.scene.scope.places[placed][0] if placed else ""
        return (start, f"I go to {title}, ", end) if placed else None

    def end_of_deeds(self, at: int) -> int:
        """Where the hero turns back to the company, as in "to the mill, Mara. Mind yourself"."""
        for start, end in (each for each in self.stretches if each[0] > at):
            hails = all(_is_present(token, self.scene) for token in self.tokens[start:end])
            if hails or not _HEARER.isdisjoint(self.words[start:end]):
                return start
        return len(self.words)

    def _sentence(self, at: int) -> tuple[int, int]:
        stops = [n for n, token in enumerate(self.tokens) if token.tag == Tag.STOP]
        start = max((n + 1 for n in stops if n < at), default=0)
        return start, min((n + 1 for n in stops if n >= at), default=len(self.words))

    def _is_now(self, at: int, asked: bool = False) -> bool:
        start, end = self._sentence(at)
        said = {token.word for token in self.tokens[start:end] if not token.quoted}
        later = is_put_off(self.words[at:end])
        waits = self.words[start : start + 2] in (["i", "wait"], ["we", "wait"])
        hangs = not (waits or said.isdisjoint(words_of("conditions")))
        return not (later or hangs or "?" in self.words[end if asked else at :])

    def _own(self, start: int, end: int) -> tuple[int, str, int] | None:
        if not _HEARER.isdisjoint(self.words[start + 1 : end]):
            return None
        if stay := stock("staying").match(self.words, start):
            return start, "I go to ", stay[1]
        lead = read_lead(self.tokens, self.words, start, self.scene)
        resolved = (stock("resolving").match(self.words, at) for at in range(start, start + 2))
        at = max((found[1] for found in resolved if found), default=0)
        declared = lead.subject and lead.mood is Mood.ACT
        own = bool(at) or (declared and _WISHES.isdisjoint(self.words[start : lead.at]))
        at = max(at, lead.at * (lead.mood is Mood.ACT))
        if not start <= at < end:
            return None
        if self.words[at] in words_of("heading"):
            hence = "so" in self.words[max(start - 1, 0) : start] or self._rallies(start)
            bound = self._leads_on(at, end) and not (own and self.words[at] == "on")
            return (start, "I go ", at) if bound and (own or hence) else None
        if own and declared and at == lead.at:
            return start, "", start
        verb = lexicon().verb(self.words[at])
        if not verb or verb[1] not in (Form.PLAIN, Form.ING):
            return None
        if verb[0] == "get" and self.words[at + 1 : at + 2] in (["along"], ["over"], ["back"]):
            verb = ("go", verb[1])
        follows = not lead.subject and verb[1] is Form.PLAIN and self._follows_on(start)
        return (start, f"I {verb[0]} ", at + 1) if own or follows else None

    def _rallies(self, at: int) -> bool:
        """Whether a follower has just been hailed, who goes nowhere without the hero."""
        hailed = self.scene.by_word.get(self.tokens[at - 2].base, ()) if at > 1 else ()
        return self.words[at - 1] == "," and any("follower" in who.tags for who in hailed)

    def _leads_on(self, at: int, end: int) -> bool:
        """Whether nothing but headings stands between here and where they lead."""
        rest = dropwhile(lambda word: word in words_of("heading"), self.words[at:end])
        link = next(rest, "to")
        return link in ("to", "into", "toward", "through", "the") or link in lexicon().directions

    def _follows_on(self, at: int) -> bool:
        """Whether a bare verb is one more deed of a hero who is telling what they say and do."""
        start = self._sentence(at)[0]
        lead = read_lead(self.tokens, self.words, start, self.scene)
        before = self.words[lead.at : at]
        verb = lexicon().verb(before[0]) if before else None
        reported = not _OTHERS.isdisjoint(before[2:]) and before[-2:] != [",", "and"]
        if not verb or lead.mood is not Mood.ACT or reported:
            return False
        speaks = verb[0] in lexicon().sets["speech"] and before[1:2] not in (["me"], ["us"])
        if not (speaks or (lead.subject and not lead.intent)) or not _HEARER.isdisjoint(before):
            return False
        if before[-1] == ",":
            return not speaks or not words_of("farewells").isdisjoint(before)
        # In "I tell him to drop it and go outside", the going is his.
        orders = {word for to, word in pairwise(before) if to == "to"}
        sent = self.scene.of_kind(Kind.FOE) or not orders.isdisjoint(words_of("readying"))
        return before[-2] == "," or before[-1] == "then" or not (speaks and orders and sent)

    def _guided(self, start: int, end: int) -> tuple[int, str, int] | None:
        for at in range(start, end):
            asked = stock("guiding").match(self.words, at)
            if not asked:
                continue
            # "Walk me through it" and "get me the key" ask for no escort.
            way = self.words[asked[1] : end]
            escorts = "to" in way[:3] or "into" in way[:3] or self.words[asked[1] - 1] not in _US
            if not (escorts and way and way[0] != "the" and self._leads_on(asked[1], end)):
                continue
            lead = read_lead(self.tokens, self.words, start, self.scene)
            asks = self.words[lead.at] in ("ask", "tell", "have", "let") and at - lead.at < 5
            polite = self.words[start:at] in _FAVOURS
            if polite or (lead.mood is Mood.ACT and (at == lead.at or asks)):
                return start, _GUIDED, asked[1]
        return None


def _is_present(token: Token, scene: Scene) -> bool:
    named = any(noun.kind in BEINGS for noun in scene.by_word.get(token.base, ()))
    return named or token.word in lexicon().sets["pet_names"]


def _is_a_way(token: Token, scene: Scene) -> bool:
    away = token.base in scene.absent and not _is_present(token, scene)
    steers = token.word in lexicon().directions or token.word == "back"
    return away or steers or not token.classes.isdisjoint(("place", "exit"))


def _is_a_joint(token: Token) -> bool:
    return not token.quoted and (token.tag in BREAKS or token.word in _JOINTS)


def _less_excuses(tokens: list[Token]) -> list[Token]:
    """The "if" of "if you'll excuse me" sets no condition."""
    words = [token.word for token in tokens]
    for at in range(len(words)):
        if found := stock("excuses").match(words, at):
            return tokens[:at] + tokens[found[1] :]
    return tokens
