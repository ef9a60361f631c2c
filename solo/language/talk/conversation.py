"""Who is being spoken to and what about, given what was said last."""

from solo.engine.reading import Action, Gist, Kind, Noun, Purport, Ref, Sense
from solo.language.act import SPEECH, Act
from solo.language.lexicon import lexicon
from solo.language.scene import PORTABLE, Scene, names
from solo.language.talk.foe_talk import question_a_foe
from solo.language.talk.follow_ups import THEMED, ask_the_way, follow_up, pronoun_in
from solo.language.talk.for_the_gm import query
from solo.language.talk.gists import calls, overhear, parts_of
from solo.language.talk.inquiry import inquiry, is_question, match_for, questions_in, sentences_of
from solo.language.talk.matter import matter_of
from solo.language.talk.pertinence import asks_nothing, foreseen
from solo.language.talk.purport import note_purports
from solo.language.talk.relevance import ENOUGH, LOOSE, PLAIN, Match
from solo.language.talk.topics import words_in, words_of
from solo.language.tokens import bases

_INQUIRIES = (None, Gist.WAY, Gist.MORE, Gist.WHY, *THEMED)
# How much better another must know, to answer for whoever has the floor.
_FLOOR = 1.8
_POINTING = ("that", "this", "these", "those", "it")
_OTHERS = frozenset({"he", "she", "him", "her", "his", "say", "said", "mean"})
_HAILING = ("talk to", "speak to", "talk with")
_VOWS = ("promise", "assure", "reassure", "swear", "vow")


def company(scene: Scene) -> list[str]:
    """Who might answer: whoever spoke last, then strangers, then the hero's own followers."""
    people = [noun for noun in scene.of_kind(Kind.PERSON) if noun.id in scene.scope.topics]
    lately = next((thing.id for thing in scene.recent if thing.kind is Kind.PERSON), None)
    # Someone whom this very line has turned to has the floor.
    turned = lately if scene.recent[:1] != list(scene.scope.recent[:1]) else None
    first = turned if turned and scene.recent[0].id == turned else scene.scope.listener
    people.sort(key=lambda n: (n.id != first, "follower" in n.tags, n.id != lately))
    return [noun.id for noun in people]


def raise_subject(act: Act, scene: Scene) -> None:
    """Fill in who answers, and which of their topics is meant."""
    note_purports(act, scene)
    reading = act.reading
    if reading.gist is Gist.WAY:
        ask_the_way(act, scene)
    if all("follower" in who.tags for who in scene.of_kind(Kind.PERSON)) and not reading.targets:
        _hail_the_scenery(act, scene)
    if act.action in SPEECH and question_a_foe(act, scene):
        return
    if act.action not in (*SPEECH, Action.GIVE) or not (present := company(scene)):
        return
    things = (reading.tool, *reading.targets)
    shown = [scene.nouns[t] for t in things if t in scene.nouns and t.kind in PORTABLE]
    # A weapon on show is the means of a threat, and not its subject.
    text = reading.topic or " ".join(n.name for n in shown if act.sense is not Sense.THREATEN)
    if act.action is Action.TALK and (absent := _absent_listener(text, scene)):
        act.update(named=absent.id, missing_target=text.partition(",")[0], targets=())
        return
    if (act.sense is Sense.BRIBE or _pays(act)) and _is_only_a_sum(text):
        text = _paid_for(act)
    text += _pointed_at(text, scene)
    named = [thing.id for thing in reading.targets if thing.kind is Kind.PERSON]
    listeners = [who for who in named if who in present] or ([] if named else present)
    sought = act.sense is Sense.GREET and reading.missing_target
    if not named and (sought or _hails_a_hireling(text, present, scene)):
        return
    if not named:
        listeners = _likeliest(listeners, text, scene)
    least = LOOSE if act.sense is Sense.TELL else ENOUGH
    if act.sense in (Sense.GREET, Sense.THANK) and "about" not in (t.word for t in act.tokens):
        bare = act.verb == "wish" or all(calls(t, scene) for t in overhear(text, scene)[0])
        text = "" if bare else text
    if act.sense is Sense.TELL and _leads_up(act):
        least = PLAIN
        if act.verb == "say" and act.tokens[0].word == "i" and not reading.gist and listeners:
            act.update(subjects={listeners[0]: ""})  # the hero is only thinking aloud
            return
    if reading.gist not in _INQUIRIES and Purport.INQUIRY not in reading.purports:
        stock = not words_of(overhear(text, scene)[1].rest).content
        least = 2 * PLAIN if stock or reading.gist is Gist.FAREWELL else PLAIN
    if reading.gist is Gist.FAREWELL and text.lower().startswith("we "):
        least = LOOSE  # "we have to go" may include the one who hears it
    as_said = {who: match for who in listeners if (match := match_for(text, who, scene))}
    certain = {who: match for who, match in as_said.items() if match.certain}
    if reading.gist is Gist.INVITE and not (certain and scene.scope.listener):
        whom = "us" if "us" in bases(text) else "me"
        text, least = f"will you come with {whom}", PLAIN
        hirelings = [who for who in listeners if "for_hire" in scene.tags(Ref(Kind.PERSON, who))]
        listeners = listeners if scene.scope.subject else hirelings or listeners
        if not any(match_for(text, who, scene) for who in listeners):
            text = "will you come with me"
    if not named and _is_an_aside(act, present[0], scene):
        return
    wordy = reading.gist in (Gist.INVITE, Gist.COMFORT) or bool(overhear(text, scene)[1].rest)
    wordy = wordy and reading.gist is not Gist.FAREWELL
    found = ((who, match_for(text, who, scene)) for who in listeners)
    matches = {who: m for who, m in found if m and (m.score >= least or (m.certain and wordy))}
    if matches and act.sense is Sense.ASK and reading.gist is None:
        matches = _better_than_the_gm(matches, text)
    if act.action is Action.TALK and asks_nothing(reading, scene):
        topics = scene.scope.topics
        hearers = () if Purport.SUSPICION in reading.purports else listeners
        # To mention the wheel in a promise is not to ask after it.
        matches = {w: m for w, m in matches.items() if m.certain and w in hearers and not m.named}
        matches |= {who: m for who in hearers if (m := foreseen(text, topics[who], scene))}
    elif act.sense is Sense.TELL and act.verb == "say" and not is_question(act.tokens):
        # A remark asks for nothing, so a topic that is merely near it is a change of subject.
        matches = {who: m for who, m in matches.items() if m.named or not m.left}
    if not listeners or not (matches or named or _is_for_people(listeners[0], act, scene)):
        return
    who = _who_answers(text, listeners, matches, scene)
    act.update(subjects={who: matches[who].topic if who in matches else ""})
    if act.action is not Action.TALK:
        _soften_or_sweeten(act, who, scene)
    if act.action is Action.TALK:
        follow_up(act, who, matches.get(who), scene)
    if act.action is Action.TALK and not (act.reading.move or asks_nothing(reading, scene)):
        _answer_each(act, text, who, scene)
    elif act.action is Action.PERSUADE and not act.reading.move:
        _answer_beside_a_plea(act, text, who, scene)


def _better_than_the_gm(matches: dict[str, Match], text: str) -> dict[str, Match]:
    """The GM has a fair answer to "what time is it?", and a good one if it is about the hero."""
    least = PLAIN if {"i", "we"}.isdisjoint(bases(text)) else 2 * PLAIN
    strong = {who: match for who, match in matches.items() if match.score >= least or match.certain}
    return strong if strong != matches and query(text) else matches


def _answer_beside_a_plea(act: Act, text: str, who: str, scene: Scene) -> None:
    """What is no secret is told for the asking, however the plea goes."""
    free = {each.id for each in scene.scope.topics[who] if not each.secret}
    asked = dict.fromkeys(part.topic for part in questions_in(text, who, scene))
    others = (topic for topic in asked if topic in free and topic != act.reading.subjects[who])
    act.update(earlier_subjects=tuple(others))


def _answer_each(act: Act, text: str, who: str, scene: Scene) -> None:
    """Of several questions in one speech, none goes by without a word."""
    parts = questions_in(text, who, scene)
    topics = list(dict.fromkeys(part.topic for part in parts if part.topic))
    if topics[1:]:
        # Beside news, an old answer is only noise.
        told = {each.id for each in scene.scope.topics[who] if each.told}
        topics = [topic for topic in topics if topic not in told] or topics
        act.update(earlier_subjects=tuple(topics[:-1]), subjects={who: topics[-1]}, matter="")
        act.update(gist=act.reading.gist if act.reading.about else None)
    elif topics and not act.reading.about:
        restated = parts[1:] and parts[-1] is parts[-2]
        if restated or not act.reading.subjects.get(who):
            act.update(subjects={who: topics[0]}, gist=None, referral=None)
        answer = next(each.answer for each in scene.scope.topics[who] if each.id == topics[0])
        said = set(words_in(answer).run)
        unknown = [word for part in parts if said.isdisjoint(part.unknown) for word in part.unknown]
        if act.reading.subjects[who] == topics[0]:
            pronoun = scene.nouns[Ref(Kind.PERSON, who)].pronoun
            rest = "the rest" if unknown else ""
            act.update(matter=matter_of(text, unknown, pronoun) or rest)


def _leads_up(act: Act) -> bool:
    """In "I've been shot. Patch me up", the news is only the reason for what follows."""
    later = [t for t in act.clause.line if act.tokens and t.start >= act.tokens[-1].end]
    return bool(later[2:]) and not is_question(act.tokens)


def _hail_the_scenery(act: Act, scene: Scene) -> None:
    """With nobody about, words go to whatever the author lets the hero talk to."""
    if act.action is not Action.TALK or act.reading.authored or scene.of_kind(Kind.FOE):
        return
    meant = {token.base for token in act.tokens}
    for thing in scene.recent[:2]:
        meant.update(
            name[-1] for name in (names(scene.nouns[thing]) if thing in scene.nouns else ())
        )
    for key, phrases in scene.scope.phrases.items():
        talks = (bases(phrase) for phrase in phrases if phrase.startswith(_HAILING))
        if any(words[-1] in meant for words in talks):
            act.update(authored=key)
            return


def _hails_a_hireling(text: str, present: list[str], scene: Scene) -> bool:
    """Whether it opens with "come on Hob," to someone who has no topics."""
    first, *rest = parts_of(overhear(text, scene)[0]) or [[]]
    hailed = scene.by_word.get(first[-1].base, ()) if rest and len(first) < 4 else ()
    return any("follower" in who.tags and who.id not in present for who in hailed)


def _likeliest(present: list[str], text: str, scene: Scene) -> list[str]:
    """Unless called by name or included in a "we", a follower leaves others to answer."""
    others = [who for who in present if "follower" not in scene.tags(Ref(Kind.PERSON, who))]
    said = {token.word for token in overhear(text, scene)[0]}
    stances = {tag for foe in scene.of_kind(Kind.FOE) for tag in foe.tags}
    if scene.scope.listener in others or (others and scene.scope.question):
        return others
    if not said.isdisjoint(("we", "us", "our")):
        return present
    if scene.scope.listener in present and "surrendered" not in stances:
        return present
    facing = not stances.isdisjoint(("surrendered", "calm", "alert"))
    return others if facing or (others and (not text or "you" in said)) else present


def _absent_listener(text: str, scene: Scene) -> Noun | None:
    """Whom "Mara, I am sorry for your loss" is meant for, with Mara somewhere else."""
    first = next(iter(sentences_of(overhear(text, scene)[0])), [])
    name, *rest = parts_of(first) or [[]]
    said = {token.word for part in rest for token in part}
    put = said & {"you", "your"} or (rest and len(rest[0]) > 2 and is_question(rest[0]))
    if not put or said & _OTHERS or all(calls(t, scene) for t in name):
        return None
    called = tuple(token.base for token in name)
    return next((who for who in scene.scope.cast if called in names(who)), None)


def _pointed_at(text: str, scene: Scene) -> str:
    """The name of what "is that you?" means, just after a look at a photograph."""
    parts = parts_of(overhear(text, scene)[0])
    pointed = [
        part[-1]
        for at, part in enumerate(parts)
        for ending in [[token.word for token in part[-2:]]]
        if ending == ["story", "there"] or any(word in _POINTING for word in ending)
        # After a whole clause, "it" is something in that clause.
        if not (part[-1].word == "it" and any(before[4:] for before in parts[:at]))
    ]
    latest = (scene.nouns.get(thing) for thing in (*scene.recent[:1], *scene.scope.recent[:1]))
    thing = next((n for n in latest if n and n.kind in (Kind.THING, *PORTABLE)), None)
    # The "this" of "at this hour" has a noun of its own.
    meant = (thing in scene.by_word.get(t.base, ()) or not words_of([t]).content for t in pointed)
    return f" {thing.name}" if thing and any(meant) else ""


def _is_an_aside(act: Act, who: str, scene: Scene) -> bool:
    """A hireling is always there, and does not hold forth at every remark."""
    hired = "follower" in scene.tags(Ref(Kind.PERSON, who)) and not scene.scope.subject
    direct = any(token.word in ("you", "your", "we", "us") for token in act.tokens)
    parts = parts_of(act.tokens)
    direct &= not any(part[0].base in scene.absent and not part[1:] for part in parts)
    return hired and act.sense is Sense.TELL and act.verb == "say" and not direct


def _soften_or_sweeten(act: Act, who: str, scene: Scene) -> None:
    """A promise that asks for nothing is only a kindness, and paying someone is a bribe."""
    said = {token.word for token in act.tokens}
    kept = [each for each in scene.scope.topics[who] if each.secret and not each.told]
    asks = said & {"if", "exchange", "return", "tell", "talk"} or any(s.evaded for s in kept)
    vows = act.verb in _VOWS and act.sense in (Sense.CONVINCE, Sense.CALM) and not asks
    if act.reading.subjects[who] and Purport.QUESTION in act.reading.purports and vows:
        act.update(action=Action.TALK, sense=Sense.ASK, gist=None)
    elif vows or (act.sense is Sense.CALM and not kept and not scene.of_kind(Kind.FOE)):
        act.update(action=Action.TALK, sense=Sense.TELL, gist=Gist.COMFORT)
    person = Ref(Kind.PERSON, who)
    paid = (act.sense is Sense.BRIBE or _pays(act)) and not any(each.evaded for each in kept)
    if paid and "for_hire" in scene.tags(person) and "recruit" in scene.scope.moves:
        act.update(action=Action.TALK, sense=Sense.TELL, move="recruit", targets=(person,))
    elif kept and _pays(act):
        act.update(action=Action.PERSUADE, sense=Sense.BRIBE, targets=(Ref(Kind.PERSON, who),))


def _pays(act: Act) -> bool:
    """Whether it hands over money, as "I slide a ten across the counter" does."""
    reading = act.reading
    if act.action is not Action.GIVE or reading.tool:
        return False
    counted = any("number" in token.classes and token.word != "one" for token in act.tokens)
    return act.verb == "pay" or (counted and not (reading.missing_tool or reading.missing_target))


def _is_only_a_sum(text: str) -> bool:
    sums = lexicon().numbers.keys() | {"a", "an"}
    return all(word in sums or "money" in lexicon().classes.get(word, ()) for word in bases(text))


def _paid_for(act: Act) -> str:
    said = [token.word for token in act.tokens]
    at = next((at for at, word in enumerate(said) if word in ("for", "about")), len(said))
    return " ".join(said[at + 1 :])


def _who_answers(text: str, listeners: list[str], matches: dict[str, Match], scene: Scene) -> str:
    """Whoever has the floor keeps it, unless another knows much better."""
    first = listeners[0]
    if not listeners[1:] or not matches:
        return first
    asked, talking = inquiry(text, first, scene), first == scene.scope.listener
    own = scene.nouns[Ref(Kind.PERSON, first)].pronoun
    # Nobody is called "him" to his face.
    of_them = pronoun_in(asked.tokens) == own and not any(
        scene.nouns[Ref(Kind.PERSON, other)].pronoun == own for other in listeners[1:]
    )
    edge = 1 / _FLOOR if of_them else _FLOOR if talking else 1.2
    best = max(matches, key=lambda who: matches[who].score * (edge if who == first else 1))
    # A question to "you" is not for another to answer, unless it is plainly their affair.
    direct = not {"you", "your"}.isdisjoint(asked.words.run)
    keeps = talking and not of_them and matches[best].score < (1.5 * PLAIN if direct else LOOSE)
    return first if keeps else best


def _is_for_people(who: str, act: Act, scene: Scene) -> bool:
    if _pays(act) and not any(thing.kind is Kind.FOE for thing in act.reading.targets):
        return True
    if act.reading.targets or (act.action is not Action.TALK and who != scene.scope.listener):
        return False
    return not (scene.standing and "follower" in scene.tags(Ref(Kind.PERSON, who)))
