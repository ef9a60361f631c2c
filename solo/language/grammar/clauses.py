"""Cutting a line into clauses, with speech kept whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from solo.language.grammar.mood import Lead, Mood, read_lead
from solo.language.grammar.patterns import ranked
from solo.language.grammar.phrases import phrase_end
from solo.language.journeys.legs import LISTED, SEEKING, TRAVELS, Legs
from solo.language.lexicon import lexicon
from solo.language.lines.habits import words_of
from solo.language.scene import Scene, names
from solo.language.tokens import BREAKS, PUNCTUATION, Tag, Token
from solo.language.words import Form

_STAYING = frozenset({"stay", "wait", "remain", "keep", "hide", "watch", "guard"})
_SENDING = ("give", "throw", "toss", "hurl", "fling", "lob")
_LURING = {"distract", "draw", "lure"}
_LEAVE_TAKING = (["goodbye", "to"], ["goodnight", "to"], ["farewell", "to"])
_FIRING = ("again", "twice", "back", "at")
_VERBLESS = (Tag.PREPOSITION, Tag.DETERMINER)
_SAYINGS = {"word", "prayer", "goodbye", "farewell", "piece", "thank", "grace", "curse", "oath"}


class Link(Enum):
    """How a clause follows the one before."""

    SENTENCE = auto()
    THEN = auto()
    AND = auto()
    OR = auto()
    PURPOSE = auto()  # "use the key *to open* the door"


@dataclass(slots=True)
class Clause:
    tokens: list[Token]
    lead: Lead  # its position counts from the clause's first token
    link: Link
    asked: bool = False  # its sentence ends with a question mark
    line: Sequence[Token] = ()  # every word typed, in this clause or not
    core: list[Token] = field(init=False)  # from the verb on
    words: list[Token] = field(init=False)  # without the punctuation

    def __post_init__(self) -> None:
        self.core = self.tokens[self.lead.at :]
        self.words = [token for token in self.tokens if token.tag not in PUNCTUATION]


def clauses(tokens: list[Token], scene: Scene) -> list[Clause]:
    found = _Cutter(tokens, scene).cut()
    if found[1:] and lexicon().resolves.ends([token.word for token in found[-1].words]):
        # "I could ask her. Yes, I'll do that" is no longer idle.
        for clause in [each for each in found[:-1] if each.lead.mood is Mood.UNREAL][-1:]:
            clause.lead = clause.lead._replace(mood=Mood.ACT, intent=True)
    return found


class _Cutter:
    def __init__(self, tokens: list[Token], scene: Scene) -> None:
        self.tokens = tokens
        self.words = [token.word for token in tokens]
        self.scene = scene
        self.sets = lexicon().sets
        self.legs = Legs(tokens, self.words, scene)
        self._leads: dict[int, Lead] = {}

    def cut(self) -> list[Clause]:
        found: list[Clause] = []
        at, link = self._past_breaks(0, Link.SENTENCE)
        while at < len(self.tokens):
            lead = self._lead(at)
            end, purpose = self._end(at, lead)
            lead = lead._replace(at=min(lead.at, end) - at)
            if found:
                verb = "".join(self.words[at + lead.at : end][:1])
                before = self._continued(found, at)
                # The mood of quoted words is not the hero's.
                spoke = before.tokens[0].quoted and not before.tokens[-1].quoted
                earlier = Lead(subject=True) if spoke else before.lead
                lead = _inherit(lead, earlier, link, self.words[at - 1], verb)
                if link is Link.PURPOSE and verb == "see" and not self.scene.empty:
                    # To go "to see Mara" is a visit, where "I see Mara" only tells.
                    seen = self.tokens[at + 1 : min(at + 3, end)]
                    lead = lead._replace(intent=any("being" in token.classes for token in seen))
                if self.tokens[at].tag in _VERBLESS and not (lead.at or self.scene.empty):
                    lead = lead._replace(subject=False)
            stop = next((t for t in self.tokens[end - 1 :] if t.tag == Tag.STOP), None)
            asked = bool(stop and stop.word == "?")
            found.append(Clause(self.tokens[at:end], lead, link, asked, self.tokens))
            at, link = (end + 1, Link.PURPOSE) if purpose else self._past_breaks(end, Link.AND)
        return found

    def _continued(self, found: list[Clause], at: int) -> Clause:
        """The clause before, unless that is an aside: "I take it, it may help, and leave"."""
        last = found[-1]
        hedge = last.lead.mood is Mood.UNREAL and last.words[0].word == "if"
        aside = (hedge or last.lead.mood is Mood.REMARK) and last.link is Link.AND
        at -= self.words[at - 3 : at] == [",", "and", "then"]
        closed = "," in self.words[at - 2 : at]
        if not (aside and closed):
            return last
        resumes = self.words[at - 2 : at] == [",", "and"] and not self.scene.empty
        return found[-2] if found[-2].lead.subject or resumes else last

    def _lead(self, at: int) -> Lead:
        if at not in self._leads:
            self._leads[at] = read_lead(self.tokens, self.words, at, self.scene)
        return self._leads[at]

    def _past_breaks(self, at: int, link: Link) -> tuple[int, Link]:
        if at and self.tokens[at - 1].tag == Tag.STOP:
            link = Link.SENTENCE
        while at < len(self.tokens) and self.tokens[at].tag in BREAKS:
            if self.tokens[at].tag == Tag.STOP:
                link = Link.SENTENCE
            elif link is Link.AND:
                link = {"then": Link.THEN, "or": Link.OR}.get(self.words[at], link)
            at += 1
        return at, link

    def _end(self, start: int, lead: Lead) -> tuple[int, bool]:
        """Where the clause ends, and whether a clause of purpose follows."""
        tokens = self.tokens
        first = min(lead.at, len(tokens) - 1)
        if tokens[first].tag == Tag.STOP and not tokens[first].quoted:
            return max(first, start + 1), False
        verb = (lexicon().verb(self.words[first]) or ("",))[0]
        phrase = [verb, *self.words[first + 1 : first + 3]]
        purposive = lead.mood is Mood.ACT and lexicon().purposive.match(phrase, 0) is not None
        speaking = verb in self.sets["speech"] or self._quotes(first)
        speech = (speaking and verb in self.sets["says"]) or self._quotes(first)
        if speech and self._says_a_piece(first):
            speaking = speech = False
        for at in range(first + 1, len(tokens)):
            token = tokens[at]
            if token.quoted:
                continue
            if tokens[at - 1].quoted and not tokens[start].quoted and self._opens(at):
                return at, False
            if token.tag == Tag.STOP or self._narrates(at):
                return at, False
            if speaking and (token.tag == Tag.COMMA or token.word in self.sets["reports"]):
                speech = speech or self.words[at + 1 : at + 2] != ["and"]
            if speech and not any(t.quoted for t in tokens[first:at]):
                if self._resumes(first, at):
                    return at, False
            elif self._parts(verb, first, at):
                return at, False
            elif token.tag == Tag.SUBORDINATOR:
                purposive = False
            elif (
                token.word == "to"
                and self.words[at - 1] != "ready"
                and self._is_purpose(verb, at + 1)
                and (
                    purposive
                    or self._has_its_own_object(verb, at + 1)
                    or self.legs.is_an_errand(lead, verb, first, at)
                )
            ):
                return at, True
            elif self._restarts(at) or (token.word in ("i", "we") and self._is_fronted(lead, at)):
                return at, False
        return len(tokens), False

    def _parts(self, verb: str, first: int, at: int) -> bool:
        """Whether this word stands between two deeds."""
        if self.tokens[at].tag in BREAKS and (
            self._opens(at) or self.legs.goes_on(verb, first, at)
        ):
            return True
        if self.words[at] in SEEKING:
            return self.legs.seeks_on_arrival(verb, first, at)
        return self.words[at] == "so" and self._is_a_consequence(at)

    def _is_a_consequence(self, at: int) -> bool:
        """Whether a deed follows its reason: "it is dark so I light the lamp"."""
        said = self.words[at + 1 : at + 3]
        verb = lexicon().verb(said[1]) if said[1:] and said[0] in ("i", "we") else None
        plain = verb is not None and verb[1] is Form.PLAIN and not self.scene.empty
        return plain and said[1] not in self.sets["stative"] | {"have", "do", "get", "be"}

    def _says_a_piece(self, at: int) -> bool:
        """Whether what is said is only named: "I say a few words", "I say my goodbyes"."""
        after = self.tokens[at + 1 : at + 4]
        if after and after[0].word in ("and", "nothing") and not after[0].quoted:
            return True  # "I roar and charge"
        if [token.word for token in after[:2]] in _LEAVE_TAKING and not after[0].quoted:
            return not self.scene.empty
        named = any(token.base in _SAYINGS and not token.quoted for token in after)
        return named and after[0].word in ("a", "my", "some")

    def _narrates(self, at: int) -> bool:
        """Whether the hero's doing starts here, straight after a quoted sentence."""
        before = self.tokens[at - 1]
        if not before.quoted or before.tag not in PUNCTUATION:
            return False
        lead = self._lead(at)
        verb = lexicon().verb("".join(self.words[lead.at : lead.at + 1]))
        return lead.subject and verb is not None and verb[0] not in self.sets["speech"]

    def _quotes(self, at: int) -> bool:
        """Whether this is "go" or "like" in their spoken sense: "and I go, stop that"."""
        words = self.words[at : at + 3]
        if words[:2] == ["be", "like"] or (words[0] == "like" and self.words[at - 1] == "am"):
            return True
        spoken = words[:2] == ["go", ","] and at > 0 and len(words) == 3
        spoken = spoken and not (
            self.words[at - 1] == "keep" or self.words[at + 2].endswith(("ly", "ing"))
        )
        return spoken and words[2] not in ("and", "then", "i")

    def _resumes(self, first: int, at: int) -> bool:
        """Whether unquoted speech gives way to action again."""
        following = self.words[at : at + 2]
        if following == ["and", "then"] or following[0] == "then":
            return self._opens(at)
        if following[0] in ("and", ",") and self._ends_an_inquiry(first, at):
            return True
        if following[0] != "and" or not self._opens(at):
            return False
        if self._lead(at + 1).mood is not Mood.ACT:
            return False  # "tell him she is alive and I can save her"
        if self._walks_off(first, at) or self._goes_to_do(first, at):
            return True
        reported = not self.sets["reports"].isdisjoint(self.words[first:at])
        if reported and lexicon().is_participle("".join(following[1:])):
            return False  # "say that she is taking the money and leaving"
        said = self.tokens[:at]
        return following == ["and", "i"] or not any(
            t.tag == Tag.COMMA or t.word in self.sets["reports"] for t in said[-8:]
        )

    def _ends_an_inquiry(self, first: int, at: int) -> bool:
        """Whether a deed follows a reported question: "I ask who did it, and search the desk"."""
        said, start = self.words[first:at], self._past_breaks(at, Link.AND)[0]
        reported = said[0] == "ask" and not {"about", *self.sets["wonders"]}.isdisjoint(said)
        # In "ask if he would go and open it", the opening is his.
        if not reported or self.scene.empty or not words_of("requesting").isdisjoint(said):
            return False
        rest = self.words[start : start + 6]
        own = {"me", "us", "you", "your"}.isdisjoint(rest) and rest[:1] not in (["do"], ["have"])
        aimed = any(t.tag in (*_VERBLESS, Tag.PRONOUN) for t in self.tokens[start + 1 : start + 2])
        declared = self._is_verb(start, strict=True) and self._lead(start).mood is Mood.ACT
        return own and aimed and declared

    def _goes_to_do(self, first: int, at: int) -> bool:
        """Whether ", and go read it" is the hero's doing, after a speech that orders nothing."""
        errand = (
            self.words[at - 1 : at + 2] == [",", "and", "go"] and "to" not in self.words[first:at]
        )
        return errand and not self.scene.empty and self._is_verb(at + 2, strict=True)

    def _walks_off(self, first: int, at: int) -> bool:
        """Whether "and" ends a speech with the hero's going: "I say I am sorry and head out"."""
        if at + 1 == len(self.words):
            return False
        verb, said = lexicon().verb(self.words[at + 1]), self.words[first:at]
        rest = self.tokens[at + 2 : at + 9]
        if verb is None or verb[1] is not Form.PLAIN or self.scene.empty:
            return False
        frames = ranked(lexicon().verbs[verb[0]], rest)
        bound = any(t.classes & {"place", "exit"} or t.word in lexicon().directions for t in rest)
        bound = bound or any(token.word in ("to", "there") for token in rest[:2])
        travels = (frames and frames[0].entry.sense in TRAVELS) or self.legs.is_bound(at + 1)
        if not (travels and bound):
            return False
        # In "tell him to drop it and go outside", the going is his.
        ordered = any(
            said[n] == "to" and said[n - 1] != "not" and self._is_verb(first + n + 1, strict=True)
            for n in range(1, len(said))
        )
        # Nobody is told both to stay and to go.
        ordered = ordered and _STAYING.isdisjoint(said) and said[0] not in words_of("undertaking")
        ordered = ordered or ("will" in said and not any("exit" in t.classes for t in rest))
        return said[-1] == "," or not ordered

    def _restarts(self, at: int) -> bool:
        """A new declaration with no punctuation before it."""
        before = self.tokens[at - 1]
        if self.words[at] != "i" or before.word in self.sets["embeds"]:
            return False
        if before.tag == Tag.WORD and not before.classes & {"being", "direction"}:
            return False  # "a question I want to ask"
        return before.tag != Tag.SUBORDINATOR and self._lead(at).intent

    def _is_fronted(self, lead: Lead, end: int) -> bool:
        """Whether all so far is a phrase before the subject: "with my sword I strike"."""
        tags = [token.tag for token in self.tokens[lead.at : end]]
        if self.words[end + 1 : end + 3] in (["go"], ["go", "."]) and tags[0] == Tag.PREPOSITION:
            return False  # "in I go", "down the hatch we go"
        timed = self.words[lead.at] in self.sets["timing"] or self.words[lead.at - 1] == "once"
        if not lead.subject and timed and len(tags) > 1:
            # "when he turns I stab him"
            main = self._lead(end)
            verb = "".join(self.words[main.at : main.at + 1])
            embedded = tags[-1] in (Tag.SUBORDINATOR, Tag.CONJUNCTION)
            return main.mood is Mood.ACT and verb in lexicon().verbs and not embedded
        return not lead.subject and tags[0] == Tag.PREPOSITION and Tag.SUBORDINATOR not in tags

    def _opens(self, at: int) -> bool:
        """Whether a clause starts after this break, rather than one more noun in a list."""
        start, link = self._past_breaks(at, Link.AND)
        if start == len(self.tokens) or (link is not Link.AND and link is not Link.OR):
            return True
        lead = self._lead(start)
        if lead.at >= len(self.tokens):
            return lead.subject
        if self.words[at] in ("and", ",") and self._is_timed(start):
            return True
        if lead.subject or lead.intent or lead.mood in (Mood.REMARK, Mood.NEGATED):
            return not self._is_a_belonging(start)
        named = self.scene.moves.match(self.words, lead.at)
        if (named and named[1] > lead.at + 1) or self.legs.is_a_last_word(at, lead.at):
            return True
        if self.words[lead.at] in lexicon().directions and not lexicon().verb(self.words[lead.at]):
            return self.words[at - 1] in lexicon().directions
        return self._is_verb(lead.at, strict=False)

    def _is_timed(self, start: int) -> bool:
        """Whether a deed comes after its moment: "and once it has gone I light the lamp"."""
        moments = (
            ("once", "when", "at", "after", "as") if not self.scene.empty else ("once", "when")
        )
        if self.words[start - 1] != "and" or self.words[start] not in moments:
            return False
        ahead = range(start + 3, min(start + 10, len(self.words) - 1))
        own = (at for at in ahead if self.words[at] in ("i", "we"))
        return any(self._is_verb(at + 1, strict=True) for at in own)

    def _is_a_belonging(self, at: int) -> bool:
        """Whether "and his hat" is one more object, as "and his hat falls" is not."""
        if self.words[at - 1] != "and" or self.words[at] not in ("his", "her", "its", "their"):
            return False
        end = phrase_end(self.tokens, at)
        closed = end == len(self.tokens) or self.tokens[end].tag in (*BREAKS, Tag.STOP)
        return closed and (end == at + 2 or not lexicon().verb(self.words[end - 1]))

    def _is_purpose(self, verb: str, at: int) -> bool:
        idiom = verb in ("go", "head") and self.words[at : at + 1] in (["bed"], ["sleep"])
        return not idiom and self._is_verb(at, strict=True)

    def _has_its_own_object(self, verb: str, at: int) -> bool:
        """Nothing is thrown or given to the "cut" of "to cut the rope"."""
        after = self.tokens[at + 1 : at + 2]
        follows = any(
            token.tag in (Tag.DETERMINER, Tag.PRONOUN) or token.word == "if" for token in after
        )
        causes = self.words[at] in self.sets["governs"] | _LURING  # "to make him turn" is a ruse
        return follows and verb in _SENDING and not (causes or self.scene.empty)

    def _is_verb(self, at: int, strict: bool) -> bool:
        while strict and at < len(self.tokens) and self.tokens[at].tag == Tag.ADVERB:
            at += 1
        if at >= len(self.tokens):
            return False
        token = self.tokens[at]
        after = self.tokens[at + 1] if at + 1 < len(self.tokens) else None
        takes_object = after is not None and after.tag in (Tag.DETERMINER, Tag.PRONOUN)
        verb = lexicon().verb(token.word)
        if token.tag != Tag.WORD and (strict or verb is None):
            return False
        if "spell" in token.classes:
            return True
        if verb is None and after and after.word in ("it", "them", "him") and not token.owner:
            return token.word != "of" and not self.scene.empty  # "and pole it across"
        if not strict and (self.legs.is_bound(at) or (verb and self.legs.goes_in_at(at))):
            return True  # "and squelch on into the orchard"
        if verb is None:
            return takes_object and token.classes <= {"notion"} and token.word != "of"
        if token.owner or verb[1] is Form.THIRD or (strict and verb[1] is not Form.PLAIN):
            return False
        if takes_object or (token.word == "fire" and after and after.word in _FIRING):
            return True
        if after and after.owner and token.word in ("last", "next"):
            return False  # "turn to last night's entry"
        if not ranked(lexicon().verbs[verb[0]], self.tokens[at + 1 : at + 8]):
            return False  # "long" is a verb only in "long rest"
        if not strict and self.legs.has_a_particle(at):
            return True  # "and fire off a shot" lists no fire
        if after and any(
            (token.base, after.base) == name[:2]
            for noun in self.scene.by_word.get(token.base, ())
            for name in names(noun)
        ):
            return False
        if after and not strict and self.legs.leads_off(token, after):
            return True
        before = self.tokens[max(at - 2, 0)]
        if not strict and before.word in lexicon().verbs and not before.classes:
            return True  # no list of nouns has begun in "draw and fire"
        aimed = "being" in before.classes or (
            token.word == "fire" and not before.classes & {"light"}
        )
        if (
            not strict
            and aimed
            and "being" not in token.classes
            and token.base not in self.scene.by_word
        ):
            return True  # nor in "aim at the thug and fire"
        nouns = LISTED | {"exit", "thing", "place"} if strict else LISTED
        return not token.classes & nouns or (after is not None and after.tag == Tag.WORD)


def _inherit(lead: Lead, before: Lead, link: Link, joiner: str, verb: str) -> Lead:
    """A clause with no subject shares the mood of the one it continues."""
    if lead.mood in (Mood.REMARK, Mood.NEGATED) or link is Link.SENTENCE:
        return lead
    if lead.subject:
        # "put" and "hit" have no past of their own, so they keep the tense they follow.
        past = before.mood is Mood.PAST and not lead.intent and verb in lexicon().sets["tenseless"]
        return lead._replace(mood=Mood.PAST) if past else lead
    mood: Mood = lead.mood
    if before.mood is Mood.NEGATED:
        mood = Mood.NEGATED if joiner in ("or", "nor", "and", "to") else mood
    elif before.mood is Mood.REMARK:
        mood = Mood.REMARK if joiner != "," else mood
    elif before.mood is not Mood.ACT:
        mood = before.mood
    return lead._replace(mood=mood, subject=before.subject)
