"""Sentences with no quotation marks that are plainly said to someone in the scene."""

from solo.engine.reading import Action, Gist, Kind, Sense
from solo.language.act import ATTACKS, SPEECH, Act
from solo.language.grammar.clauses import Clause, Link
from solo.language.grammar.mood import Mood
from solo.language.lexicon import lexicon
from solo.language.scene import BEINGS, Scene
from solo.language.talk.addressing import is_for_their_ears
from solo.language.talk.demands import holds_out_money, is_an_order, is_an_ultimatum, retort_in
from solo.language.talk.foe_talk import is_a_claim
from solo.language.talk.gists import calls, hear
from solo.language.talk.inquiry import is_a_regret
from solo.language.talk.parlance import parlance
from solo.language.talk.speech import HAILS, spoken_line, vocative
from solo.language.talk.statements import (
    asks_a_witness,
    carries_on,
    has_aim,
    has_company,
    has_foes,
    is_for_the_gm,
    is_promised,
    is_stated,
    leads_into_speech,
)
from solo.language.tokens import Tag, Token, span

_COURTESIES = (Sense.GREET, Sense.THANK)
_OPENERS = (Gist.HELLO, Gist.THANKS, Gist.SORRY, Gist.COMFORT)
_SENSING = (Sense.LOOK, Sense.SEARCH, Sense.LISTEN, Sense.SMELL, Sense.ASSESS, Sense.RECALL)


def direct_speech(
    sentence: list[Clause], acts: list[Act], line: str, scene: Scene, talking: bool
) -> Act | None:
    """`talking` is whether the sentence before was such speech too."""
    first = sentence[0]
    you = any(token.word == "you" for token in first.core)
    aloud = is_for_their_ears(sentence, acts, talking, scene)
    ordered = has_foes(scene) and parlance().orders.match([t.word for t in first.words], 0)
    deed = len(sentence) == 1 and not (talking or aloud or ordered) and _is_a_deed(first, acts[0])
    if (
        deed
        and first.tokens[0].base not in scene.absent
        and not (
            scene.of_kind(*BEINGS)
            and (scene.scope.listener or not first.lead.subject or you or has_aim(first))
        )
    ):
        return None
    tokens = list(first.tokens)
    for clause in sentence[1:]:
        start = clause.tokens[0].start
        joints = [token for token in clause.line if tokens[-1].end <= token.start < start]
        # The "or" of an ultimatum is what keeps its blow from being struck.
        kept = [token for token in joints if token.word == "or" and clause.lead.subject]
        at = kept[0].start if kept else start
        tokens += [Token(",", at, at, ",", Tag.COMMA), *kept, *clause.tokens]
    if any(token.quoted for token in tokens):
        return None
    whole = Clause(tokens, first.lead, Link.SENTENCE, _asks(sentence), first.line)
    if any(act.sense is Sense.SURRENDER and act.clause.lead.subject for act in acts):
        return None
    if _asks_by_name(whole, scene):
        return spoken_line(whole, line, scene)
    if _hails_the_absent(whole, scene):
        act = spoken_line(whole, line, scene)
        act.update(missing_target=span(line, whole.tokens[:1]))
        return act
    if (_only_muses(whole, scene) and not aloud) or is_for_the_gm(whole.words, scene):
        return None
    if is_an_order(whole, line, talking, scene):
        act = spoken_line(whole, line, scene)
        pleads = "let" in (token.word for token in whole.words[:2])
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE if pleads else Sense.THREATEN)
        return act
    if is_a_claim(sentence, acts, scene):
        act = spoken_line(whole, line, scene)
        act.update(action=Action.PERSUADE, sense=Sense.CONVINCE)
        return act
    if _is_small_talk(whole, acts, scene):
        return spoken_line(whole, line, scene)
    if asks_a_witness(sentence, scene):
        return spoken_line(whole, line, scene)
    if holds_out_money(whole, scene):
        act = spoken_line(whole, line, scene)
        act.update(action=Action.PERSUADE, sense=Sense.BRIBE)
        return act
    if leads_into_speech(sentence, acts, scene) or (talking and is_promised(sentence, acts)):
        return spoken_line(whole, line, scene)
    if deed and not _is_addressed(sentence, acts, talking, scene):
        return spoken_line(whole, line, scene) if carries_on(sentence, acts, scene) else None
    if has_company(scene) and whole.words and (retort := retort_in(whole, line, scene)):
        return retort
    if talking and acts[0].sense is Sense.ACCUSE and not first.lead.subject:
        return spoken_line(whole, line, scene)
    if any(act.sense is Sense.ACCUSE or (act.reading.move and not aloud) for act in acts):
        return None
    if is_an_ultimatum(sentence, scene):
        act = spoken_line(whole, line, scene)
        said = [token.word for token in whole.words]
        demands = lexicon().demands.search(said) or any(c.link is Link.OR for c in sentence)
        demands = demands or any(each.action in ATTACKS for each in acts[1:])
        act.update(action=Action.PERSUADE, sense=Sense.THREATEN if demands else Sense.CONVINCE)
        return act
    hailed = aloud or _is_hailed(sentence, whole, acts, scene)
    if hailed or _is_addressed(sentence, acts, talking, scene):
        return spoken_line(whole, line, scene)
    idle = all(act.action is Action.NONE for act in acts)
    if idle and has_foes(scene) and lexicon().terms.search([t.word for t in whole.words]):
        return spoken_line(whole, line, scene)
    wordy = all(act.action in (Action.NONE, *SPEECH) for act in acts) and not first.lead.subject
    bids = wordy and any(token.word in ("me", "you") for token in whole.words)
    goes_on = talking and (idle or bids or first.lead.mood is Mood.REMARK)
    if goes_on or (idle and _is_for_a_listener(first, whole, scene)):
        return spoken_line(whole, line, scene)
    if has_company(scene) and _is_conversation(first, whole, acts):
        return spoken_line(whole, line, scene)
    stated = is_stated(sentence, acts, line, scene) or carries_on(sentence, acts, scene)
    return spoken_line(whole, line, scene) if stated else None


def _is_small_talk(whole: Clause, acts: list[Act], scene: Scene) -> bool:
    """Whether it is all a stock remark: "who are you?", "go on", "thanks, I'll be going"."""
    if not has_company(scene) or any(act.reading.move for act in acts):
        return False
    if whole.asked and all(calls(token, scene) for token in whole.words):
        return True  # "Doctor Amory?"
    heard = hear(whole.tokens, scene, guess=not any(map(_is_understood, acts)))
    if len(acts) == 1 and acts[0].sense in _COURTESIES:
        return heard.gist is Gist.INVITE  # "Welcome aboard"
    deeds = [act for act in acts if act.action not in (*SPEECH, Action.NONE)]
    if heard.gists[:1] == [Gist.MORE] and heard.gists[1:] and whole.asked:
        return True
    if heard.gists[:1] and heard.gists[0] in _OPENERS and heard.gists[1:]:
        # "Don't worry, I'll get him out" is a promise, and "Evening, I'm looking into it" no look.
        promised = heard.gists[0] is Gist.COMFORT and any(t.word == "will" for t in whole.words)
        real = [a for a in deeds if a.grounded or a.action in (*ATTACKS, Action.GO, Action.FLEE)]
        if promised or not (real or any(act.action is Action.PERSUADE for act in acts)):
            return not any(act.action is Action.TALK and act.clause.lead.subject for act in acts)
    if not heard.gists or None in heard.gists:
        return False
    if heard.gist is Gist.WAY and any(token.word == "my" for token in heard.rest):
        return False
    if any(act.action is Action.PERSUADE for act in acts) and heard.rest:
        return False
    walks = any(act.action is Action.GO and act.grounded and not act.verb for act in deeds)
    declared = any(act.clause.lead.subject and act.clause.lead.mood is Mood.ACT for act in deeds)
    return not walks and not (heard.rest and declared and heard.gist is not Gist.FAREWELL)


def _is_understood(act: Act) -> bool:
    """Whether the grammar has made a deed of it, or a report of speech, on good grounds."""
    lead = act.clause.lead
    if act.action is Action.NONE or lead.mood is not Mood.ACT or act.clause.asked:
        return False
    reported = lead.subject and act.action in SPEECH and not lead.intent
    return act.grounded or reported or bool(act.reading.authored)


def _only_muses(whole: Clause, scene: Scene) -> bool:
    """A hireling is always there, and answers only when spoken to."""
    beings = [noun for noun in scene.of_kind(*BEINGS) if "fallen" not in noun.tags]
    if not beings or scene.scope.subject or any("follower" not in noun.tags for noun in beings):
        return False
    return not any(t.word in ("you", "your") or calls(t, scene) for t in whole.words)


def _asks_by_name(whole: Clause, scene: Scene) -> bool:
    """With a name before it, "is there a way to climb in?" is a question, and no attempt."""
    said = [token.word for token in whole.words[1:3]]
    return whole.asked and said == ["is", "there"] and calls(whole.tokens[0], scene)


def _hails_the_absent(whole: Clause, scene: Scene) -> bool:
    """With Mara away, "Mara, keep quiet" is still no act of the hero's."""
    first, rest = whole.tokens[0], whole.tokens[1:]
    if scene.of_kind(Kind.PERSON) and any(t.word in ("he", "she", "him", "her") for t in rest):
        return False  # "Mara, where is she?"
    ordered = (
        not whole.asked
        and bool(rest[1:] and lexicon().verb(rest[1].word))
        and rest[1].word not in lexicon().sets["remarks"]
    )
    named = first.base in scene.absent and first.base not in scene.by_word
    return (
        named
        and bool(rest[1:])
        and rest[0].tag == Tag.COMMA
        and (ordered or all("follower" in who.tags for who in scene.of_kind(Kind.PERSON)))
    )


def _is_addressed(sentence: list[Clause], acts: list[Act], talking: bool, scene: Scene) -> bool:
    """Whether its words need a hearer: "get your coat", "follow me", "I'm here to help"."""
    if not scene.of_kind(*BEINGS) or any(a.action in SPEECH or a.reading.move for a in acts):
        return False
    first, said = sentence[0], [token.word for token in sentence[0].words]
    if any(token.word in ("you", "your") for clause in sentence for token in clause.core):
        blows = any(act.action in (*ATTACKS, Action.CAST) and act.grounded for act in acts)
        declared = first.lead.subject and any(act.action is not Action.NONE for act in acts)
        heard = has_company(scene) or (not blows and not declared and has_foes(scene))
        return heard and not any("rules" in token.classes for token in first.tokens)
    if not has_company(scene) or any(act.reading.authored for act in acts):
        return (
            talking
            and has_foes(scene)
            and not (first.lead.subject or acts[0].grounded or acts[0].action in ATTACKS)
        )
    exits = any(t.kind in (Kind.EXIT, Kind.PLACE) for act in acts for t in act.reading.targets)
    if parlance().overtures.match(said, 0):
        # "Wait here" is the hero's own act, unless more is said.
        return not exits and (said[1:] != ["here"] or len(sentence) > 1)
    if (
        sentence[-1].asked
        and said[:1] in (["wait"], ["hold"], ["hang"])
        and (sentence[1:] or said[2:])
    ):
        return True
    if first.lead.subject or exits or first.asked:
        return False
    if any(token.word == "me" for token in first.core):
        return acts[0].action in (Action.GO, Action.SNEAK, Action.NONE)
    return talking and not any(act.grounded or act.action is Action.GO for act in acts)


def _is_a_deed(clause: Clause, act: Act) -> bool:
    """Whether one unbroken clause handles, attacks or moves, and so cannot be talk."""
    if clause.asked or act.action in (*SPEECH, Action.NONE, Action.RECALL) or not act.grounded:
        return False
    if clause.lead.mood is Mood.REMARK:
        return False
    return not any(token.tag == Tag.COMMA or token.word == "me" for token in clause.tokens)


def _is_hailed(sentence: list[Clause], whole: Clause, acts: list[Act], scene: Scene) -> bool:
    """Whether someone is called by name: "Mara, open the door", "hang in there, kid"."""
    if not scene.of_kind(*BEINGS) or not any(token.tag == Tag.COMMA for token in whole.tokens):
        return False
    first, named = sentence[0], vocative(whole.tokens, scene)
    hail = next((t for t in whole.words if t.word not in HAILS), first.words[0])
    opens = hail.base in scene.by_word and len(sentence) > 1
    if named.is_a(Kind.PERSON) and opens:
        return True
    bare = not first.lead.subject and not any(act.reading.targets for act in acts)
    if bare and has_company(scene) and _has_pet_name(whole.tokens):
        return True
    if any(act.action in SPEECH or act.reading.authored for act in acts):
        return False
    if named.is_a(Kind.FOE) or not has_company(scene):
        # "attack, goblin" is a command, but "give it up, goblin" is not.
        return bool(lexicon().demands.search([t.word for t in whole.words])) and (
            bool(named.refs) or _names_midway(whole.tokens, scene)
        )
    own = first.lead.subject and acts[0].action is not Action.NONE
    listed = any(act.grounded and act.reading.targets != named.refs for act in acts)
    return not own and not listed and bool(named.refs)


def _set_off(tokens: list[Token]) -> list[Token]:
    """The words that stand alone between commas, or after a "hey"."""
    marks = [True, *(t.tag == Tag.COMMA or t.word == "hey" for t in tokens), True]
    alone = [token for at, token in enumerate(tokens) if marks[at] and marks[at + 2]]
    return alone if len(tokens) > 2 else []


def _names_midway(tokens: list[Token], scene: Scene) -> bool:
    return any("being" in t.classes and t.base in scene.by_word for t in _set_off(tokens))


def _has_pet_name(tokens: list[Token]) -> bool:
    return any(token.word in lexicon().sets["pet_names"] for token in _set_off(tokens))


def _is_conversation(first: Clause, whole: Clause, acts: list[Act]) -> bool:
    """Whether a sentence that touches nothing here makes more sense as talk."""
    if any(act.action in SPEECH or act.reading.authored for act in acts):
        return False
    if not first.asked and any(act.grounded for act in acts):
        return False
    if any("rules" in token.classes for token in whole.tokens if token.word != "turn"):
        return False
    if any(token.word in ("you", "your") for token in first.core):
        return not any(act.reading.targets or act.reading.tool for act in acts)
    if len(acts) > 1 and acts[-1].clause.asked and not first.lead.subject and not first.core[1:]:
        return not any(
            act.grounded and act.action is not Action.STUDY for act in acts
        )  # "Wait, …?"
    if not first.asked:
        return _is_statement(first, acts)
    said = " ".join(token.word for token in whole.words)
    own = any(words in f" {said} " for words in (" my ", " can i ", " do i ", " am i "))
    command = first.lead.mood is Mood.ACT and acts[0].verb == "".join(
        t.word for t in first.core[:1]
    )
    if own or command or first.lead.subject or any(act.reading.targets for act in acts):
        return False
    return len(whole.words) > 1 and not any(act.sense in _SENSING for act in acts)


def _is_statement(first: Clause, acts: list[Act]) -> bool:
    """Whether it tells the company what is so: "I'm a detective", "the boy is innocent"."""
    said = [token.word for token in first.words]
    if said[:3] == ["i", "am", "not"] and said[3:4] in (["a"], ["an"], ["much"], ["from"]):
        return True
    if any(act.sense is not Sense.CHATTER and act.sense is not Sense.UNKNOWN for act in acts):
        return False
    if len(said) < 3 or first.lead.intent or said[0] in lexicon().sets["asks"]:
        return False
    about_someone = said[:2] == ["my", "name"] or any("being" in t.classes for t in first.words[:2])
    return said[:2] == ["i", "am"] or (about_someone and not {"is", "was"}.isdisjoint(said[1:4]))


def _asks(sentence: list[Clause]) -> bool:
    # The "is" of "there is a way" asks nothing.
    plain = [c for c in sentence if not (c.lead.subject or c.tokens[0].word in ("there", "here"))]
    plain = [c for c in plain if not is_a_regret(c.core)]
    starts = [c.core[0].word for c in plain if c.core and c.lead.mood is not Mood.NEGATED]
    return sentence[0].asked or any(word in lexicon().sets["asks"] for word in starts)


def _is_for_a_listener(first: Clause, whole: Clause, scene: Scene) -> bool:
    words = whole.words
    if vocative(whole.tokens, scene).refs:
        return len(words) > 1
    if first.lead.mood is not Mood.REMARK or not _asks([first]) or len(words) < 3:
        return False
    if any("rules" in token.classes or token.word in ("i", "my") for token in words):
        return False
    if any(token.word in ("you", "your") for token in words):
        # "Can you repeat that?" is for the GM unless someone is there to hear it.
        asks_favour = words[0].word in ("can", "could", "would", "will")
        return (scene.empty and not asks_favour) or bool(scene.of_kind(*BEINGS))
    # Even a foe may be asked about someone who is not here.
    gossip = any("name" in token.classes for token in words) and bool(scene.of_kind(*BEINGS))
    return gossip or has_company(scene)


def holds_the_floor(act: Act, scene: Scene) -> bool:
    """Whether more speech is likely to follow the act."""
    courtesy = act.sense in _COURTESIES and not act.clause.lead.subject and has_company(scene)
    return courtesy or act.sense is Sense.ACCUSE


def join_speech(act: Act, more: Act, line: str) -> None:
    """Sentences spoken one after another are one speech."""
    act.tokens = act.tokens + more.tokens
    one, two = act.reading, more.reading
    act.update(purports=one.purports + two.purports)
    if two.action is Action.PERSUADE and one.sense not in (Sense.ACCUSE, Sense.BRIBE):
        act.update(action=two.action, sense=two.sense)
    unnamed = one.sense is not Sense.ACCUSE or not (one.missing_target or one.named)
    if two.sense is Sense.ACCUSE and unnamed:
        act.update(targets=two.targets, missing_target=two.missing_target, topic="")
        act.update(authored=two.authored, bidden="")
        return  # a charge outweighs the plea that leads up to it
    if one.sense is Sense.ACCUSE:
        return  # the reasons for a charge do not take its place
    act.update(topic=span(line, act.tokens), targets=one.targets or two.targets)
    if one.action is Action.TALK and (one.sense in _COURTESIES or two.sense is Sense.ASK):
        act.update(sense=two.sense)
    denied = any(token.word == "not" for token in act.clause.words)
    act.update(authored=(two.authored or one.authored) if denied else one.authored or two.authored)
