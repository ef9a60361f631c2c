"""What one clause does: its verb's best pattern, weighed against its mood and the scene."""

from solo.engine.reading import Action, Kind, Reading, Sense
from solo.language.act import Act
from solo.language.clauses import Clause, Link
from solo.language.lexicon import Entry, lexicon
from solo.language.mood import Mood
from solo.language.patterns import Frame, Match, ranked
from solo.language.phrases import phrases
from solo.language.plausible import reconsider
from solo.language.roles import cast_roles
from solo.language.scene import BEINGS, Scene, names, ref
from solo.language.speech import spoken_line
from solo.language.tokens import PUNCTUATION, Tag, Token
from solo.language.words import Form

_NOTICING = (Action.STUDY, Action.RECALL)


def understand(clause: Clause, line: str, scene: Scene) -> Act:
    for token in clause.tokens:
        if token.word == "it":
            token.classes = scene.classify_it()
    mood = clause.lead.mood
    if mood is Mood.NEGATED:
        return Act.of(clause, Action.NONE, Sense.NEGATION)
    if act := _bare_exit(clause, scene):
        return act
    if mood is Mood.UNREAL or not clause.core:
        return Act.of(clause, Action.NONE, Sense.CHATTER)
    if clause.core[0].quoted:
        return spoken_line(clause, line, scene)
    if mood is Mood.REMARK:
        asked = _verbless(lexicon().questions, clause, line, scene)
        return asked or Act.of(clause, Action.NONE, Sense.CHATTER)
    act = (
        _named_move(clause, line, scene)
        or _named_spell(clause, line, scene)
        or _by_verb(clause, line, scene)
        or _verbless(lexicon().fragments, clause, line, scene)
        or _bare_noun(clause, line, scene)
        or _unknown(clause, line, scene)
    )
    return act if _is_declared(act, scene) else Act.of(clause, Action.NONE, Sense.CHATTER)


def _is_declared(act: Act, scene: Scene) -> bool:
    """Whether the clause does the thing, rather than asks about it or tells of it."""
    lead, sets = act.clause.lead, lexicon().sets
    if lead.mood is Mood.QUERY:
        return act.action in _NOTICING and act.verb in sets["noticing"] | sets["stative"]
    if lead.mood is Mood.PAST:
        if not lead.subject:
            return act.action is not Action.NONE
        # Some players narrate in the past tense, so offer the act when the scene allows it.
        targets = act.reading.targets
        act.doubted = bool(targets) and "fallen" not in scene.tags(targets[0])
        return act.doubted and not any(t.word in sets["bygone"] for t in act.tokens)
    if lead.subject and _is_habit(act):
        return False
    if act.verb in sets["stative"] and lead.subject and not lead.intent:
        following = act.clause.core[1:2]
        asks = bool(following) and following[0].word in ("if", "whether", "what", "who")
        return asks and act.verb == "see"
    return True


def _is_habit(act: Act) -> bool:
    """Whether the clause tells of some other time: "I always knock", "I'll ask him later"."""
    if act.action in (Action.WAIT, Action.REST) or (act.reading.topic and act.verb != "talk"):
        act_words = act.tokens[: act.clause.lead.at]
    else:
        act_words = _main_part(act.tokens)
    said = [token.word for token in act_words]
    lead, first = act.clause.lead, act.phrases[:1]
    if act.verb in lexicon().sets["states"] and not lead.intent and not act.grounded and first:
        # "I wear armor" says what is so, where "I wear the armor" does something.
        definite = (
            first[0].has("the", "my", "this", "that", "it", "him", "her", "them")
            or first[0].prepositions
        )
        if not definite and act.clause.core[0].word == act.verb:
            return True
    kept = any(before in ("for", "until") for before in said[-2:-1])
    return bool(lexicon().habits.search(said)) and not kept


def _bare_exit(clause: Clause, scene: Scene) -> Act | None:
    """A clause that is only a direction or the name of a way out."""
    words = [token for token in clause.words if token.word not in ("the", "please", "then", "to")]
    said = tuple(token.base for token in words)
    if clause.lead.subject or not 0 < len(said) < 5:
        return None
    exits = [noun for noun in scene.of_kind(Kind.EXIT) if said in names(noun)]
    exits.sort(key=lambda noun: said != names(noun)[-1])
    direction = lexicon().directions.get("".join(token.word for token in words))
    if exits and not direction:
        return Act.of(clause, Action.GO, Sense.GO, targets=(ref(exits[0]),))
    if direction or said == ("back",):
        act = Act.of(clause, Action.GO, Sense.GO if direction else Sense.BACK)
        cast_roles(act, words, "", scene)
        return act
    return None


def _plain(action: Action, sense: Sense) -> Frame:
    return Frame(Entry(action, sense, "", guess=False), Match(0, ()))


def _framed(
    clause: Clause, frame: Frame, verb: str, rest: list[Token], line: str, scene: Scene
) -> Act:
    act = Act.of(clause, frame.entry.action, frame.entry.sense)
    act.verb, act.guessed = verb, frame.entry.guess
    main = _main_part(rest)
    act.phrases = phrases(main, set(frame.match.idiom))
    if act.action is not Action.NONE:
        cast_roles(act, rest, line, scene)
        reconsider(act, scene)
    return act


def _main_part(tokens: list[Token]) -> list[Token]:
    """The words before any subordinate clause, with the word that begins it."""
    for at, token in enumerate(tokens):
        compares = token.word == "as" and [t.tag for t in tokens[at + 1 : at + 2]] == [Tag.ADVERB]
        if token.tag is Tag.SUBORDINATOR and not compares:
            return tokens[: at + 1]
        if token.quoted:
            return tokens[:at]
    return tokens


def _by_verb(clause: Clause, line: str, scene: Scene) -> Act | None:
    first, *rest = clause.core
    verb = lexicon().verb(first.word)
    if verb is None or first.owner:
        return None
    if verb[1] is Form.THIRD and (first.classes or clause.lead.subject):
        return None
    frames = _frames(verb[0], rest)
    if clause.lead.mood is Mood.QUERY and verb[0] in lexicon().sets["stative"]:
        frames = [frame for frame in frames if frame.entry.action in _NOTICING]
    if not frames:
        return None
    act = _framed(clause, frames[0], verb[0], rest, line, scene)
    act.vague = frames[0].match.score <= 0 and verb[0] in lexicon().sets["light"]
    dice_talk = act.action is Action.NONE and (act.names("rules") or frames[0].match.score <= 0)
    gained = verb[0] == "get" and not clause.lead.intent and clause.lead.subject
    open_to_clues = (act.vague or (dice_talk and clause.lead.intent)) and not (
        act.grounded or gained
    )
    if open_to_clues and (clued := _by_clue(clause, verb[0], rest, line, scene)):
        return clued
    if act.vague and not act.grounded:
        act.guessed = act.guessed or _smells_of_idiom(act, _main_part(rest))
    if verb[0] == "say" and clause.lead.intent and _is_opinion(act, rest):
        act.guessed = True
    tied = [frame for frame in frames[1:] if frame.match.score == frames[0].match.score]
    if act.guessed:
        rivals = [_framed(clause, frame, verb[0], rest, line, scene) for frame in tied]
        act.other_acts = [r.reading for r in rivals if r.action not in (act.action, Action.NONE)]
    return act


def _frames(verb: str, rest: list[Token]) -> list[Frame]:
    words = lexicon()
    set_off = bool(rest) and (rest[0].tag is Tag.COMMA or rest[0].quoted)
    if verb == "go" and any(token.tag is Tag.PREPOSITION for token in rest[1:2]):
        set_off = rest[0].quoted
    if set_off and verb in words.sets["says"] and verb != "be":
        # What follows is speech, whatever its words.
        return ranked(words.verbs["say" if verb in ("go", "cry", "like") else verb], [])
    start = next((at for at, token in enumerate(rest) if token.tag is not Tag.COMMA), 0)
    return ranked(words.verbs[verb], _main_part(rest[start:]))


def _by_clue(clause: Clause, verb: str, rest: list[Token], line: str, scene: Scene) -> Act | None:
    """When the verb says little, the words around it may still give the act away."""
    lead = clause.lead
    if lead.mood is not Mood.ACT or (verb in ("be", "have") and not lead.intent):
        return None
    frames = ranked(lexicon().clues, _main_part(rest))
    if verb in ("go", "come", "run", "move"):
        frames = [frame for frame in frames if frame.entry.action in (Action.CAST, Action.SNEAK)]
    return _framed(clause, frames[0], verb, rest, line, scene) if frames else None


def _is_opinion(act: Act, rest: list[Token]) -> bool:
    """Whether "I'll say ..." may be the player's own view, spoken to nobody in the story."""
    words = [token.word for token in rest if token.tag is not Tag.COMMA]
    if act.names("being") and words[:1] == ["to"]:
        return False
    spoken = any(token.quoted for token in rest) or "you" in words or "your" in words
    return not spoken and (
        words[:1] in (["if"], ["that"]) or not {"is", "was"}.isdisjoint(words[:5])
    )


def _smells_of_idiom(act: Act, rest: list[Token]) -> bool:
    """Whether a light verb has company that its literal sense does not explain."""
    if act.action not in (Action.TAKE, Action.GIVE, Action.DROP, Action.USE):
        return False
    words = [token for token in rest if token.tag not in (*PUNCTUATION, Tag.ADVERB)]
    if words and Tag.PREPOSITION in (words[0].tag, words[-1].tag):
        return True
    things = [phrase for phrase in act.phrases if not phrase.prepositions]
    if not things:
        return False
    if act.action is Action.GIVE:
        return len(things) > 1 and things[1].has("a", "an") and not things[1].is_a("object")
    thing = things[0]
    if act.action is Action.TAKE and act.clause.lead.subject and not thing.is_a("object"):
        # "take a guess", "get it over to him"
        sent = any(phrase.after("to", "over", "into") for phrase in act.phrases)
        if sent or thing.has("a", "an") or (act.verb == "get" and not thing.has("the", "it")):
            return True
    return thing.is_a("being", "abstract", "time", "body")


def _verbless(entries: list[Entry], clause: Clause, line: str, scene: Scene) -> Act | None:
    """Questions to the GM, and fragments such as "sword to the face"."""
    core = clause.core
    frames = ranked(entries, core)
    if clause.lead.subject and not clause.lead.intent:
        frames = [frame for frame in frames if frame.entry.action is Action.FLEE]
    if not frames:
        return None
    spelt = set(frames[0].match.idiom)
    asking = clause.lead.mood is Mood.REMARK
    rest = [token for token in core if token.tag is Tag.PREPOSITION or token not in spelt]
    if asking:
        rest = [token for token in rest if token.tag is not Tag.SUBORDINATOR]
    return _framed(clause, frames[0], "", rest, line, scene)


def _named_move(clause: Clause, line: str, scene: Scene) -> Act | None:
    words = lexicon()
    core = [token for token in clause.core if token.word not in words.sets["articles"]]
    said = [token.base for token in core]
    if not said:
        return None
    called = said[0] in words.sets["calls_move"]
    starts = (0, 1, 2) if called and said[1:2] in (["for"], ["to"]) else (0, 1)[: 1 + called]
    for start in starts:
        # "luck save", "dex saving roll"
        stat = words.stat_names.match(said, start)
        found = scene.moves.match(said, start) or words.moves.match(said, start)
        if stat and said[stat[1] : stat[1] + 1] in (["save"], ["saving"], ["sr"], ["roll"]):
            found = words.moves.match(said, stat[1]) or ("defy_danger", stat[1] + 1)
        if found is None or (start and said[0] == "make" and clause.lead.mood is Mood.QUERY):
            continue
        move, end = found
        own = _by_verb(clause, line, scene) if move not in words.move_acts else None
        if own and own.action is not Action.NONE and not start:
            own.update(move=move)
            return own
        action, sense = words.move_acts.get(move, (Action.USE, Sense.USE))
        frame = _plain(action, sense)
        rest = clause.core[clause.core.index(core[end - 1]) + 1 :]
        act = _framed(clause, frame, "", rest, line, scene)
        act.update(move=move)
        return act
    return None


def _named_spell(clause: Clause, line: str, scene: Scene) -> Act | None:
    """A spell's name used as the verb: "magic missile the ogre"."""
    core = clause.core
    if "spell" not in core[0].classes:
        return None
    one_word = len(core) == 1 or "spell" not in core[1].classes
    if one_word and lexicon().verb(core[0].word):
        return None
    return _framed(clause, _plain(Action.CAST, Sense.CAST), "cast", core, line, scene)


def _bare_noun(clause: Clause, line: str, scene: Scene) -> Act | None:
    """A thing's name alone is a look at it."""
    words = [token for token in clause.words if token.word != "the"]
    alone = clause.link is Link.SENTENCE and not line[clause.tokens[-1].end :].strip(" .!?")
    if not alone or not all(t.base in scene.by_word for t in words):
        return None
    act = _framed(clause, _plain(Action.STUDY, Sense.EXAMINE), "examine", words, line, scene)
    if act.reading.target and act.reading.target.kind is Kind.FOE and scene.scope.fighting:
        act.guessed = True
        act.other_acts = [Reading(Action.MELEE, Sense.ATTACK, targets=act.reading.targets)]
    return act if act.reading.targets else None


def _unknown(clause: Clause, line: str, scene: Scene) -> Act:
    first, *rest = clause.core
    hailed = clause.tokens[clause.lead.at - 1].tag is Tag.COMMA
    if scene.empty and clause.lead.subject and "name" in first.classes and not hailed:
        # A proper name where the verb belongs is some power called by its title.
        return _framed(clause, _plain(Action.CAST, Sense.CAST), "cast", clause.core, line, scene)
    acting = clause.lead.subject or (bool(rest) and rest[0].tag is not Tag.WORD)
    if (
        acting
        and first.tag is Tag.WORD
        and (clued := _by_clue(clause, first.word, rest, line, scene))
    ):
        return clued
    stated = clause.lead.subject and (first.tag is not Tag.WORD or not clause.lead.intent)
    about_play = any("rules" in token.classes for token in clause.core)
    asides = all(t.word in lexicon().sets["asides"] or t.tag in PUNCTUATION for t in clause.core)
    described = any(token.word in ("is", "are", "was", "were") for token in rest[:4])
    chatter = about_play or asides or described or (stated and first.tag is not Tag.WORD)
    act = Act.of(clause, Action.NONE, Sense.CHATTER if chatter else Sense.UNKNOWN)
    act.verb, act.phrases = first.word, phrases(_main_part(rest), set())
    if not chatter and not any(noun.kind in BEINGS for noun in scene.by_word.get(first.base, ())):
        cast_roles(act, rest, line, scene)
    return act
