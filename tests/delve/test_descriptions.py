"""Whatever a description points at has a text of its own."""

import re

import pytest

from solo.acts import authored
from solo.delve import notation, open_delve
from solo.engine.effects import Say
from solo.engine.reading import Kind, Ref
from solo.engine.world import World
from solo.game import setup
from solo.game.scope import read_line
from tests.delve.drafts import THEMES, covering

# An article, and the words from there to the end of its noun phrase.
PHRASE = re.compile(
    r"\b(?:an?|the|its|his|their|one|each|every|some|two|three|four|six|seven|forty) "
    r"(?=((?:(?!(?:an?|the|in|on|at|to|with|and|that|from|by|is|are|has|have|as)\b)"
    r"[\w'-]+ ?){1,4}))",
    re.I,
)
# These follow an article without pointing at anything.
FIGURES = {"north", "east", "south", "west", "great many", "of", "only", "but", "nearest"}


def scenes(theme):
    for draft in covering(theme):
        loaded = open_delve(draft.seed)
        for id in draft.rooms:
            yield World(loaded.scenario, loaded.rules, setup.new_state(loaded, scene=id))


def descriptions(theme):
    seen = set()
    for world in scenes(theme):
        for sentence in re.split(r"(?<=\.) ", world.scene.text.render(world)):
            if sentence not in seen:
                seen.add(sentence)
                yield world, sentence


def shows_its_text(world, reading):
    """A trap or a clue is examined by an action, which begins with the thing's own text."""
    if reading.authored:
        effects = authored.in_reach(world)[reading.authored].do[:1]
        texts = [thing.text.render(world) for thing in world.things.values()]
        return any(isinstance(e, Say) and e.text.render(world) in texts for e in effects)
    return reading.target and reading.target.kind in (Kind.THING, Kind.PERSON)


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)
def test_everything_pointed_at_can_be_examined(theme):
    unanswered, examined = [], 0
    for world, sentence in descriptions(theme):
        people = [world.scenario.people[id] for id in world.people]
        known = [*world.things.values(), *people]
        nouns = {name.lower().split()[-1] for each in known for name in (each.name, *each.aliases)}
        for phrase in PHRASE.findall(sentence):
            words = phrase.lower().replace("'s", "").split()
            noun = next((word for word in reversed(words) if word in nouns), None)
            if noun is None:
                if not any(phrase.startswith(figure) for figure in FIGURES):
                    unanswered.append((world.state.scene, phrase))
                continue
            examined += 1
            reading, _ = read_line(world, f"examine the {noun}")
            for each in reading.rivals or [reading]:
                if not shows_its_text(world, each):
                    unanswered.append((world.state.scene, noun, each.authored or each.target))
        assert all(each.text for each in known)
    assert not unanswered, "\n".join(map(str, unanswered))
    assert examined > 50


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)
def test_each_way_can_be_taken_by_its_name(theme):
    astray = set()
    for world in scenes(theme):
        for word, exit in world.exits.items():
            reading, _ = read_line(world, line := f"go through the {exit.aliases[0]}")
            if word != "out" and (reading.authored or reading.target != Ref(Kind.EXIT, word)):
                astray.add((world.state.scene, line, reading.authored or reading.target))
    assert not astray, "\n".join(map(str, astray))


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)
def test_a_description_names_its_subject_in_its_first_sentence(theme):
    fixed = (theme.entrance, theme.refuge, theme.gate, theme.lair, theme.vault)
    texts = [*theme.fabric.items(), *theme.shortcuts.items()]
    texts += [(each.name, each.text) for each in (theme.secret, theme.bolthole)]
    for room in (*fixed, *theme.chambers, *theme.traps):
        texts += [*room.things.items(), (room.way, room.peer)]
    nameless = []
    for label, text in texts:
        first = re.split(r"(?<=[.!?])”? ", text)[0].lower()
        nouns = [name.lower().split()[-1].removesuffix("s") for name in notation.words(label)]
        if not re.search(rf"\b({'|'.join(nouns)})", first):
            nameless.append(text)
    assert nameless == []


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.title)
def test_a_key_and_its_lock_point_at_each_other(theme):
    chest, lock = next(iter(theme.vault.things.items()))
    assert notation.name(chest).split()[-1] in theme.chest.key_text.lower()
    assert any(name in theme.chest.key_text.lower() for name in notation.words(theme.secret.name))
    assert notation.name(theme.chest.key) in lock
    assert notation.name(theme.lair.way).split()[-1] in theme.door.key_text.lower()
    assert any(word in theme.lair.peer for word in notation.name(theme.door.key).split())
