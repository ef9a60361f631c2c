"""Carrying out authors' effects, and whatever those set off in turn."""

from solo.engine import effects as fx
from solo.engine.names import counted
from solo.engine.reading import Kind, Ref
from solo.engine.state import Foe
from solo.engine.terms import CORNERED, DISARMED, HELD, HOSTILE, PRONE, STUNNED, Plight, Stance
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.gm import changes, foes, fronts
from solo.gm.description import describe, what_next

MOST_DEPTH = 40
MOST_EFFECTS = 5000


def apply(turn: Turn, effects: fx.Effects) -> None:
    turn.effect_depth += 1
    for effect in effects:
        turn.effects_run += 1
        if turn.effect_depth > MOST_DEPTH or turn.effects_run > MOST_EFFECTS:
            raise Refusal("endless_effects", scene=turn.state.scene)
        _apply(turn, effect)
    turn.effect_depth -= 1


def enter(turn: Turn, scene_id: str) -> None:
    state, hero = turn.state, turn.hero
    if turn.place.visited:
        if turn.place.contested:
            _settle_foes(turn)
        state.previous = state.scene
    for foe in turn.place.foes:
        foe.hindrances.clear()
    for plight in (HELD, CORNERED, PRONE, DISARMED) if hero.plights else ():
        hero.plights.pop(plight, None)
    if hero.forward:
        hero.forward = [edge for edge in hero.forward if edge.foe is None]
    turn.move_to(scene_id)
    state.threat, state.idle, hero.cover = None, 0, None
    state.mentioned.clear()
    place, scene = turn.place, turn.scene
    first, place.visited = not place.visited, True
    if first and state.alarm:
        foes.alert(turn, place)
    turn.arrived, turn.engaged = True, None
    turn.surprised |= bool(place.foes and turn.hostiles)
    describe(turn)
    if not scene.ending:
        turn.rules.arrive(turn)
    if scene.first or scene.enter:
        apply(turn, scene.first + scene.enter if first else scene.enter)
    if scene.ending and state.scene == scene_id:
        raise changes.end(turn, scene.ending)


def settle(turn: Turn) -> None:
    """Run whatever the turn has made due: defeats, a cleared scene, triggers and portents."""
    while True:
        place = turn.place
        if place.contested:
            # Mostly nobody has left the fight, and there is nothing to do.
            steady = bool(place.foes)
            for foe in place.foes:
                if foe.stance not in HOSTILE or foe.beaten:
                    steady = False
            if not steady:
                _settle_foes(turn)
        scripted = turn.scenario.triggers or turn.scenario.fronts
        if not scripted or (due := _next_trigger(turn) or fronts.next_due(turn)) is None:
            return
        apply(turn, due)


def _next_trigger(turn: Turn) -> fx.Effects | None:
    for trigger in turn.scenario.triggers:
        key = f"trigger:{trigger.when.source}"
        if key not in turn.state.tally and trigger.when.holds(turn):
            turn.count(key)
            turn.surprised = True
            alike = [t for t in turn.scenario.triggers if t.when.source == trigger.when.source]
            return tuple(effect for twin in alike for effect in twin.do)
    return None


def _settle_foes(turn: Turn) -> None:
    place, scene = turn.place, turn.scene
    for foe in list(place.foes):
        if not (foe.beaten or foe.hostile or foe.stance is Stance.HELPLESS):
            foe.beaten = True
            turn.state.defeated[foe.enemy] = turn.state.defeated.get(foe.enemy, 0) + 1
            if foe.gear:
                _shed_gear(turn, foe)
            turn.rules.overcome(turn, foe)
            apply(turn, turn.enemy(foe).defeated)
    place.foes = [foe for foe in place.foes if foe.stance is not Stance.FLED]
    if place.contested and all(foe.beaten for foe in place.foes):
        place.contested = False
        _catch_breath(turn)
        if scene.cleared and not turn.count(f"cleared:{turn.state.scene}"):
            apply(turn, scene.cleared)
        elif not turn.arrived:
            turn.tell("fight_over", *["peaceful"] * any(foe.standing for foe in place.foes))
        if place is turn.place and not turn.arrived and not turn.hostiles:
            what_next(turn)


def _catch_breath(turn: Turn) -> None:
    """With the fight over there is time to get up and clear one's head, unless a trap did it."""
    hero = turn.hero
    hero.cover = None
    hero.plights.pop(DISARMED, None)
    passing = [p for p in (PRONE, STUNNED, CORNERED) if hero.plights.get(p)]
    if passing:
        turn.tell("pick_up")
    for plight in passing:
        changes.relieve(turn, plight)


def _shed_gear(turn: Turn, foe: Foe) -> None:
    # Even a foe that runs leaves what it carried, since the story may need it.
    keeps_arms = foe.stance in (Stance.CALM, Stance.FLED)
    shed = [gear for gear in foe.gear if not (keeps_arms and turn.rules.arms(turn.item(gear)))]
    if shed:
        foe.gear = [gear for gear in foe.gear if gear not in shed]
        turn.place.items += shed
        yielded = ["yielded"] * (foe.stance in (Stance.CALM, Stance.SURRENDERED))
        turn.tell(
            "spoils", *yielded, foe=turn.name(foe), items=counted([turn.name(g) for g in shed])
        )


def _apply(turn: Turn, effect: fx.Effect) -> None:
    state, scenario = turn.state, turn.scenario
    match effect:
        case fx.Say(text):
            turn.say(text)
        case fx.If(when, then, otherwise):
            apply(turn, then if when.holds(turn) else otherwise)
        case fx.Ask():
            _ask(turn, effect)
        case fx.Draw(table):
            apply(turn, state.gm.pick(scenario.tables[table]))
        case fx.Set(flag, to):
            state.flags[flag] = int(to)
        case fx.Unset(flag):
            state.flags[flag] = 0
        case fx.Add(flag, by):
            state.flags[flag] = turn.fact("", flag) + by
        case fx.Goto(scene):
            turn.surprised = True
            enter(turn, scene)
        case fx.End(ending):
            raise changes.end(turn, ending)
        case fx.Time(minutes):
            fronts.pass_time(turn, minutes)
        case fx.Advance(front):
            fronts.hasten(turn, front)
        case fx.Noise(everywhere):
            foes.noise(turn, everywhere)
        case fx.Send(person, to):
            state.whereabouts[person] = to
            if to == state.scene and not turn.acquaintance(person).met:
                # A newcomer, and not an old companion, is the one that the next words are for.
                state.mentioned = [Ref(Kind.PERSON, person)]
        case fx.Regard(person, by):
            changes.regard(turn, person, by)
        case fx.Clue(clue) if clue not in state.clues:
            state.clues.append(clue)
            turn.changed("clue", clue, 1, f"Clue: {scenario.clues[clue].render(turn)}")
        case fx.Goal(goal) if goal not in state.goals:
            state.goals[goal] = False
            turn.changed("goal", goal, 0, f"Goal: {scenario.goals[goal].render(turn)}")
        case fx.Achieve(goal) if not state.goals.get(goal):
            state.goals[goal] = True
            turn.changed("goal", goal, 1, f"Done: {scenario.goals[goal].render(turn)}")
        case fx.Spawn() | fx.Remove() | fx.Wound() | fx.Calm() | fx.Threaten():
            _apply_to_foes(turn, effect)
        case _:
            _apply_to_hero(turn, effect)


def _apply_to_hero(turn: Turn, effect: fx.Effect) -> None:
    match effect:
        case fx.Give(item):
            if lying := [gear for gear in turn.place.items if gear.id == item]:
                changes.discard(turn.place.items, lying[0])
            stacks = turn.scenario.items[item].uses or turn.scenario.items[item].heals
            if stacks or not turn.carried(item):
                changes.gain(turn, turn.new_gear(item))
        case fx.Take(item):
            if gear := turn.carried(item):
                changes.lose(turn, gear)
            else:
                turn.place.items = [gear for gear in turn.place.items if gear.id != item]
        case fx.Place(item):
            turn.place.items.append(gear := turn.new_gear(item))
            turn.changed("found", item, 1, f"here: {turn.name(gear).text}")
        case fx.Coins(amount):
            changes.pay(turn, -amount)
        case fx.Hurt(dice, tags):
            turn.rules.hurt_hero(turn, dice, tags)
        case fx.Heal(dice):
            rolled = turn.roll(dice)
            changes.heal(turn, rolled.total, str(rolled) if dice.pools else "")
        case fx.Afflict(Plight.DISARMED):
            if weapon := turn.carried(turn.hero.wielding):
                changes.disarm(turn, weapon)
        case fx.Afflict(plight):
            changes.afflict(turn, plight)
        case fx.Cure(plight):
            changes.relieve(turn, plight)
        case fx.Debility(name):
            changes.debilitate(turn, name)
        case fx.Forward(amount):
            changes.take_forward(turn, "forward", amount)
        case fx.Xp(amount):
            changes.gain_xp(turn, amount)


def _apply_to_foes(
    turn: Turn, effect: fx.Spawn | fx.Remove | fx.Wound | fx.Calm | fx.Threaten
) -> None:
    elsewhere = effect.scene if isinstance(effect, fx.Spawn | fx.Remove) else None
    place = turn.place_of(elsewhere or turn.state.scene)
    named = [foe for foe in place.foes if foe.enemy == effect.enemy and foe.standing]
    match effect:
        case fx.Spawn(enemy, state, range, count):
            added = turn.muster(place, fx.Placement(enemy, state, range, count=count))
            if added and place is turn.place:
                turn.surprised = True
                # They appear now and act later, as they do when a scene is entered.
                turn.arrived |= len(added) == len(turn.hostiles)
                names = counted([turn.species(foe) for foe in added])
                turn.changed(
                    "foe", enemy, len(added), f"{names}, {turn.rules.distance(range.yards)}"
                )
        case fx.Remove():
            for foe in named:
                foes.release(turn, foe)
            place.foes = [foe for foe in place.foes if foe.enemy != effect.enemy]
            place.contested &= bool(place.foes)  # foes that were taken away were not beaten
        case fx.Wound(_, dice) if named:
            turn.rules.hurt_foes(turn, named, dice)
        case fx.Calm():
            for foe in named:
                foes.take_out(turn, foe, Stance.CALM)
        case fx.Threaten():
            turn.menace = next((foe for foe in named if foe.hostile), None)


def _ask(turn: Turn, ask: fx.Ask) -> None:
    offered = {id: choice for id, choice in ask.options.items() if turn.allows(choice.when)}
    options = tuple(Option(id, (c.say or (id,))[0], c.say[1:]) for id, c in offered.items())
    if options:
        apply(
            turn, offered[turn.ask(Question(ask.question.render(turn), options, authored=True))].do
        )
