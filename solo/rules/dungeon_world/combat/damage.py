"""Damage that the hero's side deals, through armor and tags."""

from collections.abc import Sequence

from solo.engine.abilities import Figure
from solo.engine.dice import Dice, Rolled
from solo.engine.events import Cue, Damage, cue
from solo.engine.ruleset import Attack
from solo.engine.state import Foe
from solo.engine.tags import NO_TAGS, Tags
from solo.engine.terms import Hindrance, Stance
from solo.engine.turn import Turn
from solo.gm import blows, foes
from solo.gm.nature import traits
from solo.rules.dungeon_world.character import figures, gear, known, mods
from solo.rules.dungeon_world.character.situations import Moment
from solo.rules.dungeon_world.combat import poisons
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import lasting, shapes
from solo.rules.dungeon_world.table import agrees, choose, said, title

# A forceful or messy blow has its full effect from this much damage.
TELLING_BLOW = 4
IGNORES_ARMOR = Tags.of(["ignores armor"])
MOST_BALANCE = 5
DAMAGE, HARM, PIERCING = Figure.DAMAGE, Figure.HARM, Figure.PIERCING


def through_armor(amount: int, working: str, armor: int, tags: Tags) -> tuple[int, str]:
    if armor and "ignores armor" in tags:
        armor, working = 0, f"{working}, ignores armor"
    elif armor:
        pierced = min(armor, tags["piercing"])
        working += f" −{armor} armor" + (f" +{pierced} piercing" if pierced else "")
        armor -= pierced
    return max(0, amount - armor), working


def armor_of(turn: Turn, foe: Foe) -> int:
    return max(0, turn.enemy(foe).armor + foe.extra_armor)


def _proper(turn: Turn, attack: Attack) -> bool:
    if attack.weapon is None:
        return shapes.has(turn, "fierce")
    uses = turn.rules.arms(turn.item(attack.weapon))
    hurled = attack.ranged and "melee" in uses and known.rank(turn, "strong_arm")
    suited = ("ranged" if attack.ranged else "melee") in uses or bool(hurled)
    return suited and gear.usable(turn, attack.weapon)


def deal_damage(turn: Turn, attack: Attack, extra: Dice | None = None, move: str = "") -> None:
    """One damage roll for all the targets, each behind its own armor."""
    item, first = turn.item(attack.weapon) if attack.weapon else None, attack.foes[0]
    proper = _proper(turn, attack)
    tags = gear.tags_of(turn, attack.weapon) if attack.weapon and proper else NO_TAGS
    if "stun" in tags.words:
        for foe in attack.foes:
            turn.tell("stun_foe", foe=turn.name(foe))
            foes.hinder(turn, foe, Hindrance.STUNNED, 2 if extra and extra.most > 0 else 1)
        return
    now = Moment(move, first, attack.weapon, attack.ranged)
    powers = known.powers(turn)
    if PIERCING in powers.mods and (piercing := mods.number(turn, PIERCING, now)):
        tags = Tags.of([*tags.written, f"{piercing} piercing"])
    die = item.damage if item and item.damage else figures.damage_die(turn, now)
    dice = die + Dice(bonus=tags["damage"]) if tags.numbers else die
    if extra:
        dice += extra
    if DAMAGE in powers.mods:
        dice += mods.dice(turn, DAMAGE, now)
    rolled = roll_damage(turn, dice, first)
    amount, working = max(0, rolled.total), turn.working(rolled)
    if not proper:
        turn.rule("Without a proper weapon, damage is halved.")
        amount, working = (amount + 1) // 2, f"half of {working}"
    amount, working = with_help(turn, first, amount, working)
    beast = shapes.worn(turn) if item is None else []
    for foe in attack.foes:
        armor = armor_of(turn, foe) + (foe.cover and attack.ranged)
        dealt, shown = through_armor(amount, working, armor, tags)
        blow = blows.portray(turn, attack, foe, dealt)
        if beast:
            blow = cue("dw.savage", blows.severity(foe, dealt), foe=turn.name(foe), shape=beast[0])
        gentle = attack.nonlethal or (item is None and not attack.ranged and not beast)
        fate = Stance.SUBDUED if gentle else Stance.DEAD
        wound(turn, foe, Damage(foe.id, dealt, rolled.faces, shown, cue=blow), fate)
        if foe.standing and dealt:
            _batter(turn, foe, dealt, tags)
            poisons.from_blade(turn, attack.weapon, foe)
    if powers.ranks.get("balance"):
        turn.hero.hold["balance"] = min(MOST_BALANCE, turn.hero.hold.get("balance", 0) + 1)


def roll_damage(turn: Turn, dice: Dice, foe: Foe) -> Rolled:
    """The hero's damage roll, with any boon, and any second chance at it."""
    if turn.hero.boons or turn.hero.ongoing:
        dice += mods.spend(turn, DAMAGE, foe) + _augment(turn)
    rolled = turn.roll(dice)
    if "serpents_tears" in foe.marks or "doomed" in foe.marks:
        turn.rule("Damage to this foe is rolled twice, and the better roll counts.")
        rolled = max(rolled, turn.roll(dice), key=lambda each: each.total)
    if (
        may_reroll(turn)
        and rolled.total * 2 <= dice.most
        and rolled.total - armor_of(turn, foe) < foe.health
        and agrees(
            turn,
            f"Your damage comes to {rolled.total}. Roll it again?",
            "Reroll (once a battle)",
            "Keep it",
        )
    ):
        turn.count("battle:reroll")
        rolled = turn.roll(dice)
    return rolled


def may_reroll(turn: Turn) -> bool:
    return "battle:reroll" not in turn.state.tally and bool(known.rank(turn, "reroll"))


def _augment(turn: Turn) -> Dice:
    spells = {id: spell for id, spell in known.ongoing_spells(turn) if spell.level}
    if not spells or not known.rank(turn, "augmentation"):
        return Dice()
    labels = {id: f"End {title(s.name)} for +{s.level} damage" for id, s in spells.items()}
    answer = choose(turn.ask, "Pour a spell into the blow?", {"no": "Keep your spells", **labels})
    if answer not in spells:
        return Dice()
    lasting.end(turn, answer)
    return Dice(bonus=spells[answer].level)


def with_help(turn: Turn, foe: Foe, amount: int, working: str) -> tuple[int, str]:
    """A warrior at the hero's side adds their skill, and a trained animal its ferocity."""
    if not turn.hero.followers:
        return amount, working
    helpers = []
    if (warrior := followers.best(turn, "warrior")) and warrior.order != "attack":
        helpers.append((warrior, warrior.skills["warrior"]))
    training = () if "person" in traits(turn, foe) else ("fight monsters",)
    if (animal := followers.animal(turn, *training)) and not animal.worn:
        helpers += [(animal, followers.animal_figure(turn, "ferocity"))] * (
            animal.order != "attack"
        )
    for helper, bonus in helpers:
        amount, working = amount + bonus, f"{working} +{bonus} {followers.name(turn, helper).text}"
    return amount, working


def wound(turn: Turn, foe: Foe, damage: Damage, fate: Stance = Stance.DEAD) -> None:
    turn.emit(damage)
    foe.health = max(0, foe.health - damage.amount)
    if damage.amount and foe.health and (lingering := mods.dice(turn, HARM)).most:
        more = turn.roll(lingering)
        fall = cue("harmed", "felled", foe=turn.name(foe)) if more.total >= foe.health else None
        turn.emit(Damage(foe.id, more.total, more.faces, str(more), cue=fall))
        foe.health = max(0, foe.health - more.total)
    if damage.amount and turn.hero.ongoing:
        lasting.foe_wounded(turn, foe)
    if not foe.health:
        foes.take_out(turn, foe, fate)
    elif damage.amount and "asleep" in foe.marks:
        foe.marks.remove("asleep")
        foe.stance = Stance.ALERT


def _batter(turn: Turn, foe: Foe, dealt: int, tags: Tags) -> None:
    meant = bool(turn.hero.plights) and said(turn, "grip", "hold", "free", "loose", "let go", "off")
    if "forceful" in tags.words or dealt >= TELLING_BLOW or meant:
        foes.release(turn, foe)
    if dealt < TELLING_BLOW:
        return
    if "forceful" in tags.words and "huge" not in turn.enemy(foe).tags:
        turn.tell("forceful", foe=turn.name(foe))
        foes.hinder(turn, foe, Hindrance.PRONE)
    if "messy" in tags.words and armor_of(turn, foe):
        foe.extra_armor -= 1
        turn.tell("messy", *sorted(traits(turn, foe)), foe=turn.name(foe))
        turn.changed("foe", foe.id, -1, f"{turn.name(foe).text}: −1 armor")


def harm(
    turn: Turn, foe: Foe, rolled: Rolled, amount: int, working: str, tags: Tags = NO_TAGS
) -> None:
    """Damage that is not a blow of the hero's weapon."""
    dealt, shown = through_armor(max(0, amount), working, armor_of(turn, foe), tags)
    wound(turn, foe, Damage(foe.id, dealt, rolled.faces, shown, cue=_harmed(turn, foe, dealt)))


def _harmed(turn: Turn, foe: Foe, amount: int) -> Cue:
    return cue("harmed", blows.severity(foe, amount), foe=turn.name(foe))


def hurt_foes(turn: Turn, victims: Sequence[Foe], dice: Dice) -> None:
    rolled = turn.roll(dice)
    amount = max(0, rolled.total)
    for foe in victims:
        fate = _harmed(turn, foe, amount)
        wound(turn, foe, Damage(foe.id, amount, rolled.faces, str(rolled), cue=fate))
