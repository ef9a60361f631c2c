"""Who is spoken to, and what is said."""

from solo.engine.reading import Action, Kind, Ref, Sense
from solo.language.act import Act
from solo.language.grammar.clauses import Clause
from solo.language.grammar.nouns import Found, resolve
from solo.language.grammar.phrases import Phrase, phrase_end
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene, ref
from solo.language.talk.gists import parts_of
from solo.language.tokens import Tag, Token, span

_LISTENERS = (Kind.PERSON, Kind.FOE, Kind.THING, Kind.ITEM, Kind.SCENERY)
_ONE_WORD_SPEECHES = frozenset(
    {"hello", "hi", "goodbye", "goodnight", "bye", "farewell", "thanks", "sorry", "yes", "no"}
)
# What may come before the name of the one who is spoken to.
HAILS = _ONE_WORD_SPEECHES.union(
    ("hey", "so", "well", "good", "morning", "evening", "afternoon", "and", "oh", "okay", "now"),
    ("ok", "alright", "right", "listen", "but", "then"),
)
_ENDEARING = frozenset({"my", "dear", "old", "little", "the"})
_TITLES = dict.fromkeys(("madam", "maam", "miss", "missus", "lady", "lass"), "she")
_TITLES |= dict.fromkeys(("sir", "mister", "lad", "sonny"), "he")
_TOPIC_MARKS = ("about", "regarding", "concerning", "of", "on", "that", "for")


def address(act: Act, rest: list[Token], line: str, scene: Scene) -> None:
    """Split the words after a verb of speech into the listener and the topic."""
    says = act.verb in lexicon().sets["says"]
    listener = _listener(act, rest, says, scene)
    said = rest
    if listener:
        phrase, found = listener
        act.update(targets=found.refs)
        act.other_targets = found.rivals
        if not found.refs and phrase.tangible and phrase.head.tag == Tag.WORD:
            act.update(missing_target=span(line, phrase.content))
        first, last = rest.index(phrase.tokens[0]), rest.index(phrase.tokens[-1])
        said = rest[last + 1 :]
        before = rest[: max(first - 1, 0)]
        if not span(line, said) and (says or any(t.word in _TOPIC_MARKS for t in before)):
            said = before
    fixed = [phrase for phrase in act.phrases if phrase.idiom and not phrase.after("to", "up")]
    idiom = {token for phrase in fixed for token in phrase.tokens}
    if quoted := [token for token in rest if token.quoted]:
        said = quoted
    elif not says or any(token.word == "about" for token in said[:3]):
        said = _topic([token for token in said if token not in idiom])
    else:
        while said and (said[0].tag == Tag.COMMA or said[0].word in ("out", "like", "that")):
            said = said[1:]
    act.update(topic=span(line, said))
    if not listener and _describes_a_stranger(rest, scene):
        act.update(missing_target=span(line, rest[1:]), topic="")
    elif not listener:
        act.update(targets=vocative(rest if act.sense is Sense.GREET else said, scene).refs)


def _describes_a_stranger(rest: list[Token], scene: Scene) -> bool:
    """The "whoever is singing" that the hero means to talk to is no follower."""
    described = [token.word for token in rest[:2]] in (["to", "whoever"], ["with", "whoever"])
    return described and all("follower" in who.tags for who in scene.of_kind(*BEINGS))


def _topic(said: list[Token]) -> list[Token]:
    for at, token in enumerate(said):
        leads_in = at < 5 or said[at - 1].base in ("word", "question", "minute", "moment")
        if token.word in ("about", "regarding", "concerning") and leads_in:
            return said[at + 1 :]
    while said and (said[0].tag in (Tag.ADVERB, Tag.COMMA) or said[0].word in ("me", "us")):
        said = said[1:]
    if [token.word for token in said[:2]] == ["out", "that"]:
        return said[2:]
    if said and said[0].word in _TOPIC_MARKS:
        return said[1:]
    telling = any(t.tag in (Tag.WORD, Tag.SUBORDINATOR) and t.word != "of" for t in said)
    return said if telling else []


def _listener(act: Act, rest: list[Token], says: bool, scene: Scene) -> tuple[Phrase, Found] | None:
    if act.verb in ("promise", "swear") and [t.word for t in rest[1:2]] in (["will"], ["is"]):
        return None  # "I promise Mara will be safe" is not said to Mara
    options = []
    for phrase in act.phrases:
        if phrase.idiom or phrase.tokens[0] not in rest or phrase.after("out"):
            continue
        reported = phrase.tokens[0] is rest[0] and rest[0].word == "that" and rest[3:]
        if phrase.head.word in ("me", "us") or (reported and act.sense is Sense.TELL):
            continue
        before = rest[: rest.index(phrase.tokens[0])]
        if any(token.tag == Tag.COMMA for token in before):
            break
        if act.sense is Sense.TELL and [token.word for token in rest[:2]] == ["out", "that"]:
            break  # whoever is named in what is pointed out is not its hearer
        directed = phrase.after("to", "at", "with", "into")
        if directed or not (says or any(token.word in _TOPIC_MARKS[:3] for token in before)):
            options.append(_shorten(phrase, act.sense is Sense.ACCUSE))
    quotes = [at for at, token in enumerate(rest) if token.quoted]
    if quotes and [t.word for t in rest[quotes[-1] + 1 : quotes[-1] + 2]] in (["to"], ["at"]):
        start = quotes[-1] + 2
        if (end := phrase_end(rest, start)) > start:
            options.append(Phrase(rest[start:end], ("to",)))
    hostile = act.action is Action.PERSUADE or act.sense is Sense.INSULT
    kinds = (Kind.FOE, *_LISTENERS) if hostile and scene.scope.fighting else _LISTENERS
    found = [(phrase, resolve(phrase, kinds, scene)) for phrase in options]
    # Rosa is not the way to Rosa's diner.
    found = [(p, Found() if each.is_a(Kind.EXIT, Kind.PLACE) else each) for p, each in found]
    for phrase, each in found:
        if each.is_a(*BEINGS) or (phrase.is_a("being") and not phrase.has("myself")):
            return phrase, each
    for phrase, each in found[:1]:
        direct = not phrase.prepositions and act.sense is not Sense.LIE and not says
        stranger = phrase.tangible and not says and phrase.head.base not in lexicon().classes
        if (direct or phrase.after("to", "with", "into")) and (each.refs or stranger):
            return phrase, each
    return None


def _shorten(phrase: Phrase, accused: bool) -> Phrase:
    """Stop at the listener in "tell the guard everything is fine"."""
    words = phrase.tokens
    if [token.word for token in words[:2]] in (["her", "not"], ["her", "never"]):
        words[0].tag = Tag.PRONOUN
        return Phrase(words[:1], phrase.prepositions)
    for at, token in enumerate(words[:-1]):
        after = words[at + 1]
        person = "being" in token.classes and token.tag == Tag.WORD and not token.owner
        numbered = "number" in after.classes and after is words[-1] and not phrase.is_a("money")
        titled = after.word == "of" and not accused
        if person and not ("being" in after.classes or numbered or titled):
            return Phrase(words[: at + 1], phrase.prepositions)
    return phrase


def vocative(said: list[Token], scene: Scene) -> Found:
    """The listener whose name is set off from the speech: "Mara, who has it?"."""
    parts = parts_of(said) if scene.of_kind(*BEINGS) else []
    # In "Thanks, Ann. Bo, where is it?" the one who has to answer is named last.
    for part in reversed(parts):
        name = [token for token in part if token.word not in HAILS]
        if parts[1:] and len(name) == 1 and (titled := _by_title(name[0], scene)):
            return Found((titled,))
        if not (0 < len(name) < 4 and name[-1].base in scene.by_word) or name == said:
            continue
        hailed = len(name) < len(part)
        stray = [t for t in name if t.base not in scene.by_word and t.word not in _ENDEARING]
        verbs = any(
            lexicon().verb(token.word) or token.word in lexicon().grammar or token.word == "plus"
            for token in stray
        )
        set_off = parts[1:] or said[0].tag == Tag.COMMA
        alone = set_off and (hailed or not _is_echoed(part, said))
        called = (hailed or alone) and not verbs
        if called and (found := resolve(Phrase(name), _LISTENERS, scene)).is_a(*BEINGS):
            return found
    return Found()


def _by_title(token: Token, scene: Scene) -> Ref | None:
    """In mixed company, "madam" picks out the only woman."""
    beings = [who for who in scene.of_kind(*BEINGS) if "fallen" not in who.tags]
    if token.word not in _TITLES or token.base in scene.by_word or not beings[1:]:
        return None
    fitting = [w for w in beings if w.pronoun == _TITLES[token.word] and "follower" not in w.tags]
    return ref(fitting[0]) if len(fitting) == 1 else None


def _is_echoed(part: list[Token], said: list[Token]) -> bool:
    """Whether a name is a question by itself, as in "Mara? What has she done?"."""
    start, end = said.index(part[0]), said.index(part[-1]) + 1
    opens = not start or said[start - 1].tag == Tag.STOP
    asked = [token.word for token in said[end : end + 1]] == ["?"]
    return opens and asked and not any(token.word in ("you", "your") for token in said)


def close_quotations(tokens: list[Token]) -> None:
    """A stop inside the closing quote ends the sentence, unless "I say" follows.

    So does the "and" of "I say goodnight and walk home", where speech would otherwise run on.
    """
    for verb, word, joint in zip(tokens, tokens[1:], tokens[2:], strict=False):
        brief = word.word in _ONE_WORD_SPEECHES and verb.word == "say" and not word.quoted
        if brief and joint.word == "and":
            joint.become("then")
    for at, token in enumerate(tokens[:-2]):
        after = tokens[at + 1 : at + 3]
        if token.quoted and token.tag == Tag.STOP and not after[0].quoted:
            told = (lexicon().verb(after[1].word) or ("",))[0] in lexicon().sets["speech"]
            token.quoted = after[0].word != "i" or told


def spoken_line(clause: Clause, line: str, scene: Scene) -> Act:
    """Words said aloud with no verb of speech before them."""
    said = [token for token in clause.tokens if token.quoted] or clause.tokens
    exclaimed = line[said[-1].start : said[-1].end + 1].endswith("!")
    asking = (clause.asked and not exclaimed) or any(token.word == "?" for token in said)
    act = Act.of(clause, Action.TALK, Sense.ASK if asking else Sense.TELL)
    act.verb = "say"
    act.update(topic=span(line, said), targets=vocative(said, scene).refs)
    return act
