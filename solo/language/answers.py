"""Free words as the answer to a question."""

from dataclasses import replace

from solo.engine.reading import Action, Gist, Sense
from solo.language.leanings import by_meaning, by_stand_in, cue_words, polarise, spared
from solo.language.lexicon import lexicon
from solo.language.lines.habits import stock
from solo.language.matching import Table, counts, likeness, mended
from solo.language.phrasebook import phrasebook
from solo.language.reader import read
from solo.language.talk.parlance import parlance
from solo.language.tokens import BREAKS, MAX_LINE, Tag, Token, bases, check_length, tokenize

_DECLINING = frozenset({"no", "not", "nothing", "never", "nobody", "neither", "better"})
_POLITE = (("i",), ("we",), ("not",), ("about",))  # "can I pay?", "why not?"
_LEADING = ("i", "oh", "actually", "well")
_DECISIVE = (Action.MELEE, Action.RANGED, Action.CAST, Action.STUDY, Action.TALK, Action.USE)


def choose(line: str, options: Table, forced: bool = False) -> str | None:
    """Which option a line answers, given id to label and cues. None if it is no answer.

    When the choice is `forced`, the line can be nothing else, so a looser likeness will do.
    """
    check_length(line)
    words = lexicon()
    tokens = mended(line, options, words.answers.words() | set(words.ordinals))
    said = [token.word for token in tokens if token.tag == Tag.WORD]
    typed = bases(" ".join(said))
    for key in options:
        if line.strip() == key or (typed and typed == bases(key)):
            return key
    if (place := _place(said)) is not None:
        return (
            list(options)[place - 1 if place > 0 else -1]
            if 0 < abs(place) <= len(options)
            else None
        )
    for key, texts in options.items():
        if typed and typed in map(bases, texts):
            return key
    if forced:
        return by_stand_in(tokens, options) or _loosely(line, tokens, options)
    if len(options) > 1 and (plain := _heartily(tokens, options) or spared(tokens, options)):
        return plain
    wanted, refused = polarise(_reworded(tokens, options))
    scores = {key: _support(wanted, refused, key, options) for key in options}
    ranking = sorted(options, key=lambda key: -scores[key])
    if ranking and scores[ranking[0]] > 0:
        clear = len(ranking) == 1 or scores[ranking[0]] > scores[ranking[1]]
        return (
            ranking[0] if clear and not _is_other_act(line, wanted, ranking[0], options) else None
        )
    if len(options) == 2 and scores[ranking[1]] < 0 == scores[ranking[0]]:
        return ranking[0]
    return _yes_or_no(said, options) or _holding_off(said, options)


def _heartily(tokens: list[Token], options: Table) -> str | None:
    """A yes in an idiom, which may be full of negatives: "no problem", "never been surer"."""
    words = [token.word for token in tokens if token.tag not in BREAKS]
    found = (stock("assenting").match(words, at) for at in range(min(len(words), 3)))
    brief = any(each and len(words) - each[1] < 4 for each in found)
    if not brief or len(options) != 2 or any(token.word in ("but", "?") for token in tokens):
        return None
    if words[0] in ("no", "not") and tokens[1].tag in BREAKS:
        return None
    return _yes_or_no(["yes"], options) if _yes_or_no(["no"], options) else None


def _loosely(line: str, tokens: list[Token], options: Table) -> str | None:
    """By likeness of meaning, unless the line is plainly some other deed."""
    key = by_meaning(tokens, options) if len(options) > 1 else None
    if key is None:
        return None
    reading = read(line)[0]
    thing = bases(reading.missing_target)[-1:]
    aimed = bool(thing) and not by_meaning([t for t in tokens if t.base == thing[0]], options)
    foe = bool(thing) and "being" in lexicon().classes.get(thing[0], ())
    busy = reading.action in (*_DECISIVE, Action.GO) and reading.sure
    if busy and (aimed or (foe and reading.action is not Action.TALK)):
        return None
    # To mention Mara is not to "Accuse Mara".
    named = _names_in(options[key][0])
    return by_meaning([token for token in tokens if token.base not in named], options)


def _reworded(tokens: list[Token], options: Table) -> list[Token]:
    """Put the options' own words for a paraphrase, and for a number that they give in figures."""
    cues = {word for texts in options.values() for text in texts for word in bases(text)}
    said, reworded, at = [token.word for token in tokens], [], 0
    while at < len(tokens):
        figure = str(lexicon().numbers.get(said[at], ""))
        word, end = parlance().paraphrases.match(said, at) or (figure, at + 1)
        if (base := lexicon().singular(word)) in cues:
            reworded.append(replace(tokens[at], word=word, base=base))
            at = end
        else:
            reworded.append(tokens[at])
            at += 1
    return reworded


def _holding_off(said: list[str], options: Table) -> str | None:
    """A bare "not yet" or "never mind" picks the one option that does nothing."""
    fit = phrasebook().gists.match(tuple(said))
    if not ((fit and fit.gist is Gist.NO) or lexicon().retractions.search(said)):
        return None
    idle = [
        key
        for key, texts in options.items()
        if texts and _DECLINING.intersection(bases(texts[0])[:2])
    ]
    return idle[0] if len(idle) == 1 else None


def _place(said: list[str]) -> int | None:
    """The number in "2", "option two" or "I'll take the second one"."""
    words = lexicon()
    rest = [word for word in said if counts(word) and word not in words.sets["choosing"]]
    if len(rest) == 2 and rest[1] == "one":
        rest.pop()
    if len(rest) != 1 or "not" in said:
        rest = [word for word in said if word in words.ordinals] if not rest else []
    if not rest or "not" in said:
        return None
    if rest[0].isdecimal():
        return int(rest[0][:6])
    if rest[0] == "one" and len(said) > 1 and said[-2] in words.ordinals:
        return words.ordinals[said[-2]]
    return words.ordinals.get(rest[0]) or words.numbers.get(rest[0])


def _support(wanted: list[str], refused: list[str], key: str, options: Table) -> float:
    """Each word counts for less the more options share it."""
    texts = (key, *options[key])
    score = 0.0
    plain, denied = cue_words(texts)
    for words, sign in ((wanted, 1), (refused, -1)):
        for word in dict.fromkeys(filter(counts, words)):
            fit = max((likeness(word, cue) for cue in plain), default=0.0)
            fit = fit or -max((likeness(word, cue) for cue in denied), default=0.0)
            sharing = sum(word in cue_words((k, *t))[0] for k, t in options.items())
            fit /= 2 if word in lexicon().sets["choosing"] else 1  # the "go" of "the rope can go"
            score += sign * fit * (1.25 if word in bases(key) else 1) / max(sharing, 1)
    text = f" {' '.join(wanted)} "
    return score + sum(len(bases(t)) > 1 and f" {' '.join(bases(t))} " in text for t in texts)


def _is_other_act(line: str, wanted: list[str], key: str, options: Table) -> bool:
    """Whether the line declares an act of its own and only brushes against the option."""
    cues = cue_words((key, *options[key]))[0]
    words = [w for w in wanted if counts(w) and w not in lexicon().sets["choosing"]]
    stray = [word for word in words if not any(likeness(word, cue) for cue in cues)]
    if stray and _only_brushes(wanted, stray, key, options):
        return True
    readings = read(line)
    reading = next((each for each in readings if each.action is Action.GO), readings[0])
    if reading.action is Action.NONE or not reading.sure:
        return False
    same_act = any(read(text[:MAX_LINE])[0].action is reading.action for text in options[key])
    # "press the button" is no way to say "press the attack", nor "open the safe" to play it safe.
    thing = bases(reading.missing_target or reading.missing_tool)[-1:]
    classes = lexicon().classes.get(thing[0], set()) if thing else set()
    if thing and thing[0] in stray:
        return len(words) - len(stray) < 2 and not (same_act and "being" in classes)
    if reading.action is Action.GO and not same_act and stray[1:] and len(words) - len(stray) < 2:
        return True  # "I run back for the umbrella" does not pick "Use the umbrella"
    if reading.action is Action.GIVE and not same_act and stray:
        return "money" not in {name for word in words for name in lexicon().classes.get(word, ())}
    if same_act or reading.sense in (Sense.USE, Sense.GESTURE):
        return False
    if thing and classes - {"abstract", "being"}:
        return reading.action is not Action.TAKE or "up" in wanted or bool(stray)
    return bool(stray) and len(words) - len(stray) < 2 and reading.action in _DECISIVE


def _only_brushes(wanted: list[str], stray: list[str], key: str, options: Table) -> bool:
    """Whether all that it shares with the option is a name, or a verb with another object."""
    known, cues = lexicon(), cue_words((key, *options[key]))[0]
    shared = {word for word in wanted if counts(word) and any(likeness(word, cue) for cue in cues)}
    # "I go and see Mara" does not pick "Accuse Mara", though "Mara" would pick her from a list.
    named = {each: _names_in(texts[0]) for each, texts in options.items() if texts}
    if shared <= named.get(key, set()) and sum(map(bool, named.values())) < 2:
        return True
    if "instead" in wanted and "being" in {c for w in stray for c in known.classes.get(w, ())}:
        return True
    if shared <= known.sets["choosing"]:
        return True
    kinds = {kind for word in stray for kind in known.classes.get(word, ())}
    return len(shared) < 2 and bool(known.verb(min(shared))) and "portal" in kinds


def _names_in(label: str) -> set[str]:
    return {base for word in label.split()[1:] if word.istitle() for base in bases(word)}


def _yes_or_no(said: list[str], options: Table) -> str | None:
    answers = lexicon().answers
    found = answers.match(said, 0) or answers.match([w for w in said if w not in _LEADING], 0)
    if found is None or found[0] == "unsure" or len(said) - found[1] > 3:
        return None
    if len(said) > found[1] + 1 and read(" ".join(said))[0].action is not Action.NONE:
        return None
    leanings = {
        key: next((hit[0] for t in (key, *texts) if (hit := answers.match(bases(t), 0))), None)
        for key, texts in options.items()
    }
    agreeing = [key for key, leaning in leanings.items() if leaning == found[0]]
    unmarked = [key for key, leaning in leanings.items() if leaning is None]
    if agreeing:
        return agreeing[0] if len(agreeing) == 1 else None
    if len(unmarked) == 1 and (len(options) == 2 or found[0] == "yes"):
        return unmarked[0]
    return None


def choose_several(line: str, options: Table) -> list[str]:
    """The options of "1 and 3" or "the first, then the last": two or more, or else none."""
    tokens, pieces, start = tokenize(line), [], 0
    if all(token.word.isdecimal() for token in tokens):
        pieces = [token.word for token in tokens]
    else:
        for token in tokens:
            if token.tag in BREAKS or token.word in ("and", "then", "plus"):
                pieces.append(line[start : token.start])
                start = token.end
        pieces.append(line[start:])
    picks = [choose(piece, options) for piece in pieces if piece.strip()]
    chosen = list(dict.fromkeys(pick for pick in picks if pick))
    return chosen if len(chosen) == len(picks) > 1 else []


def says_more(line: str, cues: tuple[str, ...]) -> bool:
    """Whether a line is a question or an act of its own, which only happens to name an option."""
    known = cue_words(cues)[0]
    words = [w for w in bases(line) if counts(w) and w not in lexicon().sets["choosing"]]
    stray = [word for word in words if not any(likeness(word, cue) for cue in known)]
    reading, *later = read(line)
    opening = bases(line)[:2]
    asking = (
        "?" in line
        and opening[1:] != ()
        and opening[0] in lexicon().sets["asks"]
        and opening[1:] not in _POLITE
    )
    return asking or len(stray) > 2 or bool(stray and (later or reading.topic or "?" in line))
