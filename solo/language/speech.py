"""Who is spoken to, and what is said."""

from solo.engine.reading import Action, Kind, Reading, Sense
from solo.language.act import Act
from solo.language.clauses import Clause, Link
from solo.language.lexicon import lexicon
from solo.language.mood import Mood
from solo.language.nouns import Found, resolve
from solo.language.phrases import Phrase, phrase_end
from solo.language.scene import BEINGS, Scene
from solo.language.tokens import PUNCTUATION, Tag, Token, span

_LISTENERS = (Kind.PERSON, Kind.FOE, Kind.THING, Kind.ITEM, Kind.SCENERY)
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
        if not found.refs and phrase.tangible and phrase.head.tag is Tag.WORD:
            act.update(missing_target=span(line, phrase.content))
        first, last = rest.index(phrase.tokens[0]), rest.index(phrase.tokens[-1])
        said = rest[last + 1 :]
        before = rest[: max(first - 1, 0)]
        if not span(line, said) and (says or any(t.word in _TOPIC_MARKS for t in before)):
            said = before
    idiom = {token for phrase in act.phrases if phrase.idiom for token in phrase.tokens}
    if quoted := [token for token in rest if token.quoted]:
        said = quoted
    elif not says or any(token.word == "about" for token in said[:3]):
        said = _topic([token for token in said if token not in idiom])
    else:
        while said and (said[0].tag is Tag.COMMA or said[0].word in ("out", "like", "that")):
            said = said[1:]
    act.update(topic=span(line, said))
    if not listener:
        act.update(targets=_vocative(rest if act.sense is Sense.GREET else said, scene).refs)


def _topic(said: list[Token]) -> list[Token]:
    for at, token in enumerate(said):
        if token.word in ("about", "regarding", "concerning") and at < 5:
            return said[at + 1 :]
    while said and said[0].tag in (Tag.ADVERB, Tag.COMMA):
        said = said[1:]
    if said and said[0].word in _TOPIC_MARKS:
        return said[1:]
    telling = any(t.tag in (Tag.WORD, Tag.SUBORDINATOR) and t.word != "of" for t in said)
    return said if telling else []


def _listener(act: Act, rest: list[Token], says: bool, scene: Scene) -> tuple[Phrase, Found] | None:
    options = []
    for phrase in act.phrases:
        if phrase.idiom or phrase.tokens[0] not in rest or phrase.after("out"):
            continue
        if phrase.head.word in ("me", "us"):
            continue
        before = rest[: rest.index(phrase.tokens[0])]
        if any(token.tag is Tag.COMMA for token in before):
            break
        directed = phrase.after("to", "at", "with")
        if directed or not (says or any(token.word in _TOPIC_MARKS[:3] for token in before)):
            options.append(_shorten(phrase))
    quotes = [at for at, token in enumerate(rest) if token.quoted]
    if quotes and [t.word for t in rest[quotes[-1] + 1 : quotes[-1] + 2]] in (["to"], ["at"]):
        start = quotes[-1] + 2
        if (end := phrase_end(rest, start)) > start:
            options.append(Phrase(rest[start:end], ("to",)))
    hostile = act.action is Action.PERSUADE or act.sense is Sense.INSULT
    kinds = (Kind.FOE, *_LISTENERS) if hostile and scene.scope.fighting else _LISTENERS
    found = [(phrase, resolve(phrase, kinds, scene)) for phrase in options]
    for phrase, each in found:
        if each.is_a(*BEINGS) or (phrase.is_a("being") and not phrase.has("myself")):
            return phrase, each
    for phrase, each in found[:1]:
        direct = not phrase.prepositions and act.sense is not Sense.LIE and not says
        stranger = phrase.tangible and not says and phrase.head.base not in lexicon().classes
        if (direct or phrase.after("to", "with")) and (each.refs or stranger):
            return phrase, each
    return None


def _shorten(phrase: Phrase) -> Phrase:
    """Stop at the listener in "tell the guard everything is fine"."""
    words = phrase.tokens
    for at, token in enumerate(words[:-1]):
        after = words[at + 1]
        person = "being" in token.classes and token.tag is Tag.WORD and not token.owner
        numbered = "number" in after.classes and after is words[-1] and not phrase.is_a("money")
        if person and not ("being" in after.classes or numbered) and after.word != "of":
            return Phrase(words[: at + 1], phrase.prepositions)
    return phrase


def _vocative(said: list[Token], scene: Scene) -> Found:
    """The listener named at either end of the speech: "Mara, who has it?"."""
    words = [token for token in said if token.tag is not Tag.STOP]
    commas = [at for at, token in enumerate(words) if token.tag is Tag.COMMA]
    for name in (words[: commas[0]], words[commas[-1] + 1 :]) if commas else ():
        name = [token for token in name if token.word not in ("hey", "so", "well")]
        verbs = [t for t in name if lexicon().verb(t.word) and t.base not in scene.by_word]
        known = 0 < len(name) < 4 and name[-1].base in scene.by_word and not verbs
        if known and (found := resolve(Phrase(name), _LISTENERS, scene)).is_a(*BEINGS):
            return found
    return Found()


def spoken_line(clause: Clause, line: str, scene: Scene) -> Act:
    """Words said aloud with no verb of speech before them."""
    said = [token for token in clause.tokens if token.quoted] or clause.tokens
    asking = clause.asked or any(token.word == "?" for token in said)
    act = Act.of(clause, Action.TALK, Sense.ASK if asking else Sense.TELL)
    act.verb = "say"
    act.update(topic=span(line, said), targets=_vocative(said, scene).refs)
    return act


def direct_speech(sentence: list[Clause], acts: list[Act], line: str, scene: Scene) -> Act | None:
    """A sentence with no quotation marks that is plainly said to someone in the scene."""
    first = sentence[0]
    tokens = list(first.tokens)
    for clause in sentence[1:]:
        tokens += [Token(",", clause.tokens[0].start, clause.tokens[0].start, ",", Tag.COMMA)]
        tokens += clause.tokens
    if any(token.quoted for token in tokens):
        return None
    if retort := _retort(Clause(tokens, first.lead, Link.SENTENCE), line, scene):
        return retort
    readings: list[Reading] = [act.reading for act in acts]
    named = _vocative(tokens, scene)
    # "Mara, open the door" is an order, but "goblin, with my sword" is not speech.
    hailed = named.is_a(Kind.PERSON) and first.words[0].base in scene.by_word and len(sentence) > 1
    if not hailed:
        if any(reading.action is not Action.NONE for reading in readings):
            return None
        if not _is_for_a_listener(first, tokens, bool(named.refs), scene):
            return None
    return spoken_line(Clause(tokens, first.lead, Link.SENTENCE, _asks(sentence)), line, scene)


def _retort(clause: Clause, line: str, scene: Scene) -> Act | None:
    """What would be table talk with nobody to hear it: "you're lying", "what about the key?"."""
    if not scene.of_kind(Kind.PERSON) or scene.scope.fighting:
        return None
    words = clause.words
    said = [token.word for token in words]
    if said[:2] in (["what", "about"], ["how", "about"]) and said[2:] and not clause.lead.subject:
        if lexicon().verb(said[2]) and words[2].base not in scene.words:
            return None
        act = Act.of(clause, Action.TALK, Sense.ASK, topic=span(line, words[2:]))
        act.verb = "ask"
        return act
    said = [t.word for t in words if "being" not in t.classes or t.base not in scene.by_word]
    while said and said[0] in lexicon().sets["asides"] and said[1:] != ["deal"]:
        said = said[1:]
    found = lexicon().retorts.match(said, 0)
    if not found or found[1] < len(said):
        return None
    act = spoken_line(clause, line, scene)
    if found[0] == Sense.CONVINCE:
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE, topic="")
    return act


def _asks(sentence: list[Clause]) -> bool:
    starts = [clause.core[0].word for clause in sentence if clause.core]
    return sentence[0].asked or any(word in lexicon().sets["asks"] for word in starts)


def _is_for_a_listener(first: Clause, tokens: list[Token], named: bool, scene: Scene) -> bool:
    words = [token for token in tokens if token.tag not in PUNCTUATION]
    if named:
        return len(words) > 1
    if first.lead.mood is not Mood.REMARK or not _asks([first]) or len(words) < 3:
        return False
    if any("rules" in token.classes or token.word == "i" for token in words):
        return False
    if any(token.word in ("you", "your") for token in words):
        # "Can you repeat that?" is for the GM unless someone is there to hear it.
        asks_favour = words[0].word in ("can", "could", "would", "will")
        return (scene.empty and not asks_favour) or bool(scene.of_kind(*BEINGS))
    return bool(scene.of_kind(Kind.PERSON)) and not scene.scope.fighting
