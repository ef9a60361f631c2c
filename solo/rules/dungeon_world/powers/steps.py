"""Carrying out the steps of a move or spell."""

from msgspec.structs import replace

from solo.acts.defending import slip_threat
from solo.engine.abilities import Fate, Figure, Pick, Step, Steps
from solo.engine.dice import Dice, Rolled
from solo.engine.ruleset import Attack
from solo.engine.state import Foe
from solo.engine.terms import NEAR, Plight, Stance
from solo.engine.turn import Option, Question, Turn
from solo.gm import changes, effects, foes, moves
from solo.rules.dungeon_world import sheet
from solo.rules.dungeon_world.character import known, mods
from solo.rules.dungeon_world.character.situations import holds
from solo.rules.dungeon_world.combat import damage, wounds
from solo.rules.dungeon_world.party import followers
from solo.rules.dungeon_world.powers import answers, lasting
from solo.rules.dungeon_world.powers.use import Use, fits
from solo.rules.dungeon_world.table import said, sentence

MARKS = {
    "bloodweed": "−1d4 damage",
    "diseased": "−1d4 damage",
    "serpents_tears": "damage rolled twice",
    "doomed": "damage rolled twice",
    "thrown_off": "−2 to its next damage",
    "disarmed": "disarmed",
    "distant": "driven back",
    "asleep": "asleep",
    "listening": "willing to listen",
}
CURES = ("all", "debility", *Plight, *sheet.DEBILITIES)


def run(turn: Turn, use: Use, steps: Steps) -> None:
    for step in steps:
        if turn.blacked_out or not all(holds(turn, word, use.moment) for word in step.during):
            continue
        targets = [foe for foe in use.foes if fits(turn, foe, step.only, step.never)]
        if (step.only or step.never) and not targets:
            continue
        if step.text:
            _say(turn, use, targets, turn.state.prose.pick(_wordings(use, step.text)))
        _on_foes(turn, use, step, [foe for foe in targets if not foes.impervious(turn, foe)])
        _on_friends(turn, use, step)
        _on_the_story(turn, use, step)


def _wordings(use: Use, texts: tuple[str, ...]) -> list[str]:
    """Those that speak of `{thing}` are for a spell that is put on one."""
    fitting = [text for text in texts if ("{thing}" in text) == bool(use.thing)] or texts
    return [text.replace("{thing}", use.thing or "it") for text in fitting]


def _say(turn: Turn, use: Use, targets: list[Foe], text: str) -> None:
    target = "you"
    if targets:
        target = foes.group_name(turn, targets).the
    elif whom := use.person or (use.ally and use.ally.id):
        target = turn.name(turn.scenario.people[whom]).the
    turn.tell("dw.effect", words=sentence(text.replace("{target}", target)))


def _amount(turn: Turn, use: Use, dice: Dice, foe: Foe | None = None) -> tuple[Rolled, int, str]:
    if use.maximized:
        dice = Dice(bonus=dice.most)
    dice += Dice(bonus=use.bonus)
    rolled = damage.roll_damage(turn, dice, foe) if foe else turn.roll(dice)
    working = f"twice {rolled}" if use.times > 1 else str(rolled)
    return rolled, rolled.total * use.times, working


def _on_foes(turn: Turn, use: Use, step: Step, targets: list[Foe]) -> None:
    targets = [foe for foe in targets if foe.standing]
    if not targets:
        return
    if step.strike is not None:
        turn.attacked = True
        attack = replace(use.attack or Attack([], None, ranged=False), foes=targets)
        damage.deal_damage(turn, attack, step.strike, use.id)
    if step.damage:
        turn.attacked = True
        rolled, amount, working = _amount(turn, use, step.damage, targets[0])
        for foe in targets:
            helped = damage.with_help(turn, foe, amount, working) if foe is targets[0] else None
            damage.harm(turn, foe, rolled, *(helped or (amount, working)), step.tags)
    for foe in targets:
        if foe.standing:
            _beset(turn, use, step, foe)


def _beset(turn: Turn, use: Use, step: Step, foe: Foe) -> None:
    name = turn.name(foe).text
    if step.hinder:
        foes.hinder(turn, foe, step.hinder, step.turns * use.times)
    if step.mark:
        _mark(turn, foe, step.mark)
        turn.changed("foe", foe.id, 1, f"{name}: {MARKS[step.mark]}")
    if step.armor and (step.armor > 0 or damage.armor_of(turn, foe)):
        foe.extra_armor += step.armor
        turn.changed("foe", foe.id, step.armor, f"{name}: {damage.armor_of(turn, foe)} armor")
    if step.fate is Fate.UNAWARE and foe.hostile:
        foe.stance, turn.state.threat = Stance.UNAWARE, None
        foes.release(turn, foe)
    elif step.fate and step.fate is not Fate.UNAWARE:
        foes.take_out(turn, foe, Stance(step.fate))
        if step.fate is Fate.FLED and use.spell:
            known.note_deed(turn, "terrified")


def _mark(turn: Turn, foe: Foe, mark: str) -> None:
    if mark == "disarmed":
        foe.disarmed = True
    elif mark == "distant":
        foe.yards = max(foe.yards, NEAR)
        foes.release(turn, foe)
    elif mark == "listening":
        turn.count(f"listening:{turn.state.scene}:{foe.enemy}")
    elif mark not in foe.marks:
        foe.marks.append(mark)


def _on_friends(turn: Turn, use: Use, step: Step) -> None:
    now = use.moment
    if step.regard and use.person:
        changes.regard(turn, use.person, step.regard)
    if step.heal:
        heal(turn, use, step.heal)
    for ailment in step.cure if use.ally is None else ():
        cure(turn, ailment)
    if step.hurt:
        rolled = turn.roll(step.hurt)
        wounds.take(turn, rolled, rolled.total, str(rolled), damage.IGNORES_ARMOR)
    if step.forward and use.ally:
        use.ally.forward = step.forward * use.times
        name = followers.name(turn, use.ally).the
        turn.changed("follower", use.ally.id, use.ally.forward, f"{name}: +1 forward")
    elif step.forward:
        changes.take_forward(turn, use.name, step.forward * use.times)
    if step.boon:
        amount = mods.dice_of(step.boon) + mods.dice(turn, Figure.BOON, now)
        against = use.foe if step.boon.to is Figure.DAMAGE else None
        mods.grant(turn, use.name, step.boon.to, sum([amount] * use.times, Dice()), against)
    if step.hold is not None:
        held = turn.roll(step.hold + mods.dice(turn, Figure.HOLD, now)).total
        lasting.gain_hold(turn, use.id, held * use.times)


def heal(turn: Turn, use: Use, dice: Dice) -> None:
    devoted = turn.hero.level if use.ally and known.rank(turn, "devoted_healer") else 0
    dice += mods.dice(turn, Figure.HEALING, use.moment) + Dice(bonus=devoted)
    rolled, amount, working = _amount(turn, use, dice)
    working *= bool(rolled.faces)
    if use.ally:
        followers.heal(turn, use.ally, amount, working)
    else:
        changes.heal(turn, amount, working)
    if use.ally or turn.fighting:
        known.note_deed(turn, "healed")
    if known.rank(turn, "invigorate"):
        mods.grant(turn, "Invigorate", Figure.DAMAGE, Dice(bonus=2))


def cure(turn: Turn, ailment: str) -> None:
    hero = turn.hero
    for plight in list(hero.plights):
        if ailment in (plight, "all") and plight is not Plight.DISARMED:
            changes.relieve(turn, plight)
    debilities = hero.debilities[:1] if ailment == "debility" else list(hero.debilities)
    for debility in debilities:
        if ailment in (debility, "debility", "all"):
            hero.debilities.remove(debility)
            turn.changed("debility", debility, -1, f"no longer {debility}")


def _on_the_story(turn: Turn, use: Use, step: Step) -> None:
    if step.reveal and answers.reveal(turn, step.reveal, use.person or use.foe):
        known.note_deed(turn, "divined" if "magic" in step.reveal else "learned")
    if step.summon:
        follower = followers.join(turn, step.summon, spell=use.id)
        follower.order = "attack"
        turn.changed("follower", follower.id, 1, f"{followers.name(turn, follower).a} joins you")
    if step.special:
        # The specials are built from steps themselves, and few games need any.
        from solo.rules.dungeon_world.powers.specials import SPECIALS

        SPECIALS[step.special](turn, use)
    if step.options:
        _choose(turn, use, step)
    effects.apply(turn, step.then)
    if step.deed:
        known.note_deed(turn, step.deed)
    if step.evade:
        slip_threat(turn)
    if step.trouble:
        trouble(turn, use.foe, f"{use.name} had its price")


def trouble(turn: Turn, foe: Foe | None, reason: str) -> None:
    """Unwelcome attention: whatever is in earshot notices, and the GM makes a soft move."""
    foes.noise(turn)
    moves.soft_move(turn, foe, reason, threatening=True)


def pick_several(turn: Turn, prompt: str, options: dict[str, Pick], count: int) -> list[str]:
    """Options that the line has already named are not asked about."""
    if count >= len(options):
        return list(options)
    chosen = [id for id, pick in options.items() if said(turn, *pick.say)][:count]
    while len(chosen) < count:
        left = [Option(id, p.text, p.say) for id, p in options.items() if id not in chosen]
        tail = f" ({count - len(chosen)} to choose)" * (count > 1)
        chosen.append(turn.ask(Question(prompt + tail, tuple(left))))
    return chosen


def _choose(turn: Turn, use: Use, step: Step) -> None:
    count = step.choose + mods.number(turn, Figure.CHOICES, use.moment)
    chosen = pick_several(turn, f"{use.name}: which?", step.options, count)
    if use.ability.lasts:
        turn.hero.picks[use.id] = chosen
    chord = use.id == "arcane_art" and known.rank(turn, "chord")
    for id in chosen:
        run(turn, replace(use, times=2) if chord and id == chosen[0] else use, step.options[id].do)
    for id, pick in step.options.items():
        if id not in chosen:
            run(turn, use, pick.otherwise)
