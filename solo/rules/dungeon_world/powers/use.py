"""One use of a move or spell, and whom it falls on."""

from msgspec import Struct

from solo.acts.stunts import is_loose
from solo.acts.targets import any_prop, likeliest_foe, name_for, named_foes, refs
from solo.engine.abilities import Ability, Aim, Figure
from solo.engine.definitions import Thing
from solo.engine.reading import Kind
from solo.engine.ruleset import Attack
from solo.engine.state import Foe, Follower
from solo.engine.terms import NEAR_LIMIT, Stance
from solo.engine.turn import Refusal, Turn
from solo.engine.world import World
from solo.gm import foes
from solo.rules.dungeon_world.character.situations import Moment, lacking, nature
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.table import refuse, said, title


class Use(Struct):
    id: str
    ability: Ability
    foes: list[Foe] = []
    person: str | None = None
    ally: Follower | None = None  # with none, what helps an ally helps the hero
    attack: Attack | None = None
    prop: tuple[str, Thing] | None = None  # scenery that it brings down, instead of hitting a foe
    thing: str = ""  # the name of what a harmless spell is put on
    spell: bool = False
    times: int = 1
    maximized: bool = False
    bonus: int = 0  # added to its damage or healing

    @property
    def name(self) -> str:
        return title(self.ability.name)

    @property
    def foe(self) -> Foe | None:
        return self.foes[0] if self.foes else None

    @property
    def moment(self) -> Moment:
        weapon = self.attack.weapon if self.attack else None
        return Moment(self.id, self.foe, weapon, other=self.ally is not None)


def fits(world: World, foe: Foe, only: tuple[str, ...], never: tuple[str, ...]) -> bool:
    if not only and not never:
        return True
    kind = nature(world, foe)
    return kind.isdisjoint(never) and (not only or not kind.isdisjoint(only))


def suitable(world: World, ability: Ability) -> list[Foe]:
    """The foes that it could be used on, which never include an impervious one."""
    return [
        foe
        for foe in world.place.foes
        if (foe.stance is Stance.DEAD if ability.target is Aim.CORPSE else foe.standing)
        and fits(world, foe, ability.only, ability.never)
        and not (foe.standing and foes.impervious(world, foe))
    ]


def once_key(world: World, id: str) -> str:
    return f"used:{world.state.scene}:{id}"


def hindrance(world: World, use: Use) -> str | None:
    """Why it cannot be used now, if it cannot."""
    ability = use.ability
    if need := lacking(world, ability.needs, use.moment):
        return f"{use.name} needs {need}."
    if not world.allows(ability.when):
        return f"{use.name} will not work as things stand."
    if ability.once and once_key(world, use.id) in world.state.tally:
        return f"{use.name} has given all that it will in this place."
    if ability.spend and not world.hero.hold.get(ability.spend):
        return f"{use.name} needs hold from {title(ability.spend)}."
    return None


def aim(turn: Turn, id: str, ability: Ability, spell: bool = False) -> Use:
    """The use that the line asks for. Raises Refusal if it cannot be made."""
    use = Use(id, ability, spell=spell, thing=_put_on(turn, ability) if spell else "")
    if "foes" in ability.needs and not turn.hostiles:
        over = "".join(f" over {name_for(turn, ref).the}" for ref in turn.reading.targets[:1])
        raise refuse(f"You say the words{over}, but {use.name} has power only against foes.")
    if ability.target is Aim.ALLY:
        use.ally = followers.named(turn) or _spoken_of(turn)
        if use.ally is None and refs(turn.reading, Kind.PERSON, Kind.FOE) and not said(turn, "us"):
            who = name_for(turn, refs(turn.reading, Kind.PERSON, Kind.FOE)[0]).the
            raise refuse(f"{use.name} reaches only you and those who follow you, and not {who}.")
        if use.ally is None and not turn.reading.targets and said(turn, "on him", "on her"):
            raise refuse(f"{use.name} reaches only you and those who follow you.")
        patient = use.ally or turn.hero
        only_heals = all(step.heal and not step.cure for step in (*ability.do, *ability.success))
        if only_heals and patient.health == patient.max_health and not ability.partial:
            raise refuse(f"There is no wound there for {use.name} to mend.")
    elif ability.target is not Aim.NONE and not use.thing:
        _aim_at_others(turn, use)
    elif spell and ability.lasts and (other := _cast_on(turn)):
        _bestow(turn, use, other)
    if why := hindrance(turn, use):
        raise refuse(why)
    if _passes_over(turn, use):
        turn.note(f"({use.name} takes one at a time.)")
    return use


def _passes_over(turn: Turn, use: Use) -> bool:
    """Whether the line names more targets than it can take."""
    if use.ability.rule == "unseen":
        return said(turn, "us", "everyone", "ourselves")
    named = len(refs(turn.reading, Kind.FOE, Kind.PERSON))
    named += use.ally is not None and said(turn, "myself", "us", "and me")
    return named > 1 and use.ability.target in (Aim.FOE, Aim.ANYONE, Aim.ALLY) and not use.prop


def _put_on(turn: Turn, spell: Ability) -> str:
    """The thing that a spell is cast on, if it is a spell that can be."""
    things = refs(turn.reading, Kind.THING, Kind.ITEM, Kind.SCENERY, Kind.CARRIED)
    name = name_for(turn, things[0]).the if things else ""
    if things and things[0].kind is Kind.CARRIED:
        name = f"your {name_for(turn, things[0]).text}"
    elif things and any(mod.to is Figure.LOAD for mod in spell.mods):
        raise refuse(
            f"{title(spell.name)} only carries what you hand it, and cannot see to {name}."
        )
    if spell.target is Aim.NONE:
        people = refs(turn.reading, Kind.PERSON) * (spell.rule != "unseen")
        return name or (name_for(turn, people[0]).the if people else "")
    if spell.level or spell.target is not Aim.ANYONE or refs(turn.reading, Kind.FOE, Kind.PERSON):
        return ""
    # A cantrip's trick needs no audience.
    alone = not (turn.people or turn.hostiles)
    return name or ("you" if alone or said(turn, "myself", "my clothes") else "")


def _cast_on(turn: Turn) -> str | None:
    """Whoever a spell is put on, if that is not the caster."""
    people = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    people += [follower.id] if (follower := _spoken_of(turn)) else []
    shared = said(turn, "us", "our", "me", "my", "myself", "while", "behind")
    return people[0] if people and not shared else None


def _bestow(turn: Turn, use: Use, person: str) -> None:
    """A blessing takes in a follower too, and Invisibility may be put on one instead."""
    who = turn.name(turn.scenario.people[person]).the
    use.ally = followers.named(turn) or _spoken_of(turn)
    if use.ally is None and (use.ability.rule == "unseen" or use.ability.mods):
        raise refuse(f"{use.name} reaches only you and those who follow you, and not {who}.")


def _spoken_of(turn: Turn) -> Follower | None:
    """The follower of "to put some fire into Hob's next blow"."""
    if said(turn, "me", "myself", "own", "while", "behind"):
        return None
    return next(
        (f for f in followers.living(turn) if said(turn, followers.person(turn, f).name)), None
    )


def _aim_at_others(turn: Turn, use: Use) -> None:
    ability, named = use.ability, named_foes(turn)
    people = [ref.id for ref in refs(turn.reading, Kind.PERSON)]
    if ability.target is Aim.ANYONE and not named:
        company = [follower.id for follower in turn.hero.followers]
        strangers = [id for id in turn.people if id not in company and not turn.hostiles]
        if people or strangers:
            use.person = (people or strangers)[0]
            return
    elif people and not named:
        raise refuse(f"{use.name} is for foes. To make one of someone, attack them.")
    if turn.reading.missing_target and not turn.reading.targets and not turn.place.foes:
        raise Refusal("absent", what=turn.reading.missing_target)
    candidates = suitable(turn, ability)
    chosen = [foe for foe in named if foe in candidates]
    if named and not chosen:
        shrug = turn.enemy(named[0]).impervious.render(turn) * foes.impervious(turn, named[0])
        raise refuse(shrug or f"{use.name} would do nothing to {turn.name(named[0]).the}.")
    if ability.target is not Aim.CORPSE and not chosen:
        candidates = [foe for foe in candidates if foe.hostile or foe.stance is Stance.HELPLESS]
    things = refs(turn.reading, Kind.THING, Kind.ITEM, Kind.SCENERY)
    blasted = use.spell and turn.reading.target in things and any(s.damage for s in ability.do)
    if blasted and candidates and (prop := any_prop(turn)) and is_loose(turn, *prop):
        use.prop = prop
    elif things and (blasted or not candidates):
        thing = name_for(turn, things[0]).the
        raise refuse(f"{use.name} only takes hold on a foe, and would leave {thing} unmarked.")
    if not candidates:
        only = " It troubles only the undead." * (ability.only == ("undead",))
        raise refuse(f"There is nothing here for {use.name} to work on.{only}")
    likeliest = likeliest_foe(turn)
    first = chosen[0] if chosen else likeliest if likeliest in candidates else candidates[0]
    assert first
    use.foes = [first]
    if ability.target is Aim.FOES:
        reach = max(first.yards, NEAR_LIMIT)
        use.foes += [f for f in candidates if f is not first and f.hostile and f.yards <= reach]
