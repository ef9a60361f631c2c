"""The hero and the foes seen alike, since MSPE's combat treats them alike."""

from collections.abc import Mapping

from msgspec import Struct

from solo.engine.definitions import Item
from solo.engine.dice import Dice, Pool
from solo.engine.events import Modifier
from solo.engine.state import Foe, Gear
from solo.engine.world import World
from solo.rules.mspe import sheet


def arms(item: Item) -> frozenset[str]:
    if item.damage is None:
        return frozenset()
    if "firearm" in item.tags or item.shots:
        return frozenset({"ranged", "firearm"})
    if "explosive" in item.tags:
        return frozenset({"ranged", "thrown"})
    return frozenset({"melee", "ranged", "thrown"} if "thrown" in item.tags else {"melee"})


class Fighter(Struct, frozen=True):
    world: World
    stats: Mapping[str, int]
    skills: Mapping[str, int]
    gear: list[Gear]
    foe: Foe | None = None

    @classmethod
    def hero(cls, world: World) -> "Fighter":
        return cls(world, world.hero.stats, world.hero.skills, world.hero.gear)

    @classmethod
    def of(cls, world: World, foe: Foe) -> "Fighter":
        enemy = world.enemy(foe)
        return cls(world, enemy.stats, enemy.skills, foe.gear, foe)

    def stat(self, attribute: str) -> Modifier:
        return Modifier(attribute.upper(), self.stats.get(attribute, sheet.AVERAGE))

    def skill(self, *ids: str | None) -> list[Modifier]:
        known = [id for id in dict.fromkeys(ids) if id and self.skills.get(id)]
        return [Modifier(sheet.label(id), self.skills[id]) for id in known]

    def best(self, use: str) -> Gear | None:
        suited = [gear for gear in self.gear if use in arms(self.world.item(gear))]
        return max(suited, key=lambda g: (self.world.item(g).damage or Dice()).most, default=None)

    def armor(self, *, hand_to_hand: bool) -> int:
        tags = [self.world.item(gear).tags for gear in self.gear if not gear.stowed]
        worn = max((each["armor"] for each in tags), default=0) + sum(t["+armor"] for t in tags)
        if self.foe:
            worn += self.world.enemy(self.foe).armor + self.foe.extra_armor
        trained = sum(level for id, level in self.skills.items() if sheet.skills()[id].protects)
        return max(worn, trained * hand_to_hand)

    def unarmed_with(self, weapon: Gear | None) -> bool:
        """Whether blows with this only bruise."""
        if weapon and "melee" in arms(item := self.world.item(weapon)):
            return "stun" in item.tags
        return not (self.foe and self.world.enemy(self.foe).damage)

    def style(self, weapon: Gear | None) -> tuple[Dice, str | None]:
        """The dice and the skill for fighting with this, or with bare hands if it is no use."""
        item = self.world.item(weapon) if weapon else None
        if item and item.damage and "melee" in arms(item):
            return item.damage, item.skill
        if self.foe and (natural := self.world.enemy(self.foe).damage):
            return natural, None
        dice = {
            id: sheet.figure(self.world.scenario, f"{id or 'fists'}_dice")
            for id in ("martial_arts", "brawling", "")
            if not id or self.skills.get(id)
        }
        best = max(dice, key=lambda id: 3.5 * dice[id] + self.skills.get(id, 0))
        return Dice((Pool(dice[best], 6),)), best or None

    def hand_to_hand(self, weapon: Gear | None) -> tuple[Dice, list[Modifier]]:
        dice, skill = self.style(weapon)
        modifiers = [Modifier("weapon", dice.bonus)] * bool(dice.bonus) + self.skill(skill)
        if adds := sheet.combat_adds(self.stats):
            modifiers.append(Modifier("adds", adds))
        if self.foe and self.foe.enraged:
            modifiers.append(Modifier("enraged", sheet.figure(self.world.scenario, "enraged_adds")))
        return Dice(dice.pools), modifiers
