"""The jobs that an act's words do, by which different verbs come to the same thing."""

from functools import cache, lru_cache

from solo.engine.datafile import parse_tree
from solo.engine.reading import Action, Sense
from solo.language.act import NOTICING, Act
from solo.language.lexicon import DATA, lexicon
from solo.language.phrasebook import root
from solo.language.tokens import Tag, Token

ANY_VERB = "*"
_VAGUE = {"look", "ask", "talk", "see", "check", "can", "will", "want", "need"}
_OBJECTS = (Tag.DETERMINER, Tag.PRONOUN)
_PRESSING = (Sense.TOUCH, Sense.PUSH, Sense.KNOCK)
_NONE: frozenset[str] = frozenset()


@cache
def _table() -> dict[str, dict[str, set[str]]]:
    """Each verb's jobs, by the particle that they need, if any."""
    table: dict[str, dict[str, set[str]]] = {}
    for job, text in parse_tree((DATA / "jobs.yaml").read_bytes()).items():
        for verb, *particle in map(str.split, text.split(",")):
            table.setdefault(root(verb), {}).setdefault("".join(particle), set()).add(job)
    return table


@lru_cache(maxsize=1024)
def jobs_of(act: Act) -> frozenset[str]:
    """What its verb does, and any deed named as a noun, as in "give the cow a pat"."""
    core = [token for token in act.clause.core if not token.quoted]
    if not core or (core[0].tag != Tag.WORD and (not act.verb or act.action is Action.NONE)):
        return _NONE
    after = {
        token.word for token, following in _pairs(core[1:]) if not _qualifies(token, following)
    }
    jobs = _jobs(root(act.verb or core[0].word), after)
    for particle in after.intersection(_table()[ANY_VERB]):
        jobs |= _table()[ANY_VERB][particle]
    if core[0].word in (*lexicon().sets["supports"], "say", "strike", "bang", "offer", "murmur"):
        for phrase in act.phrases:
            counted = phrase.has("a", "an", "best") or "number" in phrase.tokens[0].classes
            if counted and set(phrase.prepositions) <= {"up", "out"} and not phrase.is_a("object"):
                jobs |= _jobs(root(phrase.head.base), set())
    if act.reading.tool and act.sense in _PRESSING:
        jobs.add("probe")  # a touch with a stick is a poke
    doing = act.action not in NOTICING and act.verb not in ("say", "ask", "wonder", "think")
    for to, verb, after_it in zip(core, core[1:], core[2:], strict=False) if doing else ():
        # "I clap my hands to scare the birds"
        if to.word == "to" and verb.word in lexicon().verbs and after_it.tag in _OBJECTS:
            jobs |= _table().get(root(verb.word), {}).get("", set())
    return frozenset(jobs)


def jobs_in(verb: str, words: frozenset[str]) -> frozenset[str]:
    """What a verb does among these words, in whatever order they come."""
    results = (jobs for word, jobs in _table()[ANY_VERB].items() if word in words)
    return frozenset(_jobs(root(verb), set(words)).union(*results))


@lru_cache(maxsize=4096)
def kindred(word: str) -> frozenset[str]:
    return frozenset(map(root, lexicon().alike(word)))


def same_job(act: Act, other: Act) -> bool:
    return root(act.verb) in kindred(other.verb) or not jobs_of(act).isdisjoint(jobs_of(other))


def _pairs(tokens: list[Token]) -> list[tuple[Token, Token | None]]:
    return list(zip(tokens, [*tokens[1:], None], strict=False))


def _qualifies(token: Token, following: Token | None) -> bool:
    """Whether it is the "loose" of "the loose brick", and so no result."""
    return token.tag == Tag.WORD and following is not None and following.tag == Tag.WORD


def _jobs(verb: str, after: set[str]) -> set[str]:
    """A particle changes the job: "turn down" is not "turn"."""
    own = _table().get(verb, {})
    phrasal = [own[particle] for particle in after if particle in own]
    if phrasal:
        return set().union(*phrasal)
    # A verb with a meaning of its own is a job by itself.
    return {*own.get("", ()), *[f"to {verb}"] * (verb not in _empty_verbs())}


@cache
def _empty_verbs() -> frozenset[str]:
    sets = lexicon().sets
    return frozenset(map(root, sets["light"] | sets["general_verbs"] | sets["says"] | _VAGUE))
