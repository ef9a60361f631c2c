"""Rolling up an MSPE character, unaided or by asking the player."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from solo.engine.chance import Stream
from solo.engine.definitions import HeroSheet, Item, Scenario
from solo.engine.dice import signed
from solo.engine.turn import Option, Question
from solo.rules.mspe import reference, sheet
from solo.rules.mspe.fighter import arms
from solo.scenario.stock import STOCK_PREFIX

REST = Option("rest", "Choose the rest for me", ("auto", "quick", "finish"))
BACK = Option("back", "Back")
SUGGESTED = 6
SKILL_KINDS = {
    "fighting": "Fighting skills",
    "physical": "Physical skills",
    "social": "Social skills",
    "trade": "Tricks of the trade",
    "learning": "Book learning",
}
SHELVES = {"guns": "Guns and explosives", "arms": "Hand weapons", "kit": "Armor and equipment"}


def roll_attributes(stream: Stream) -> dict[str, int]:
    def roller(count: int, sides: int) -> list[int]:
        return [stream.below(sides) + 1 for _ in range(count)]

    return {attribute: sheet.roll_attribute(roller) for attribute in sheet.ATTRIBUTES}


def suggest_skills(
    scenario: Scenario, iq: int, known: dict[str, int], wanted: Sequence[str]
) -> list[str]:
    """What can be bought, best first: the wanted skills a level of each in turn, then others."""
    offered = sheet.affordable(scenario, iq, known)
    choices = dict.fromkeys([*(id for id in wanted if id in offered), *offered])
    return sorted(choices, key=lambda id: (id not in wanted, known.get(id, 0)))


def buy_skills(scenario: Scenario, iq: int, wanted: Sequence[str]) -> dict[str, int]:
    known: dict[str, int] = {}
    while choices := suggest_skills(scenario, iq, known, wanted):
        known[choices[0]] = known.get(choices[0], 0) + 1
    return known


class Interview:
    """Guided creation. Once the player hands over, every question takes its first answer."""

    def __init__(self, scenario: Scenario, ask: Callable[[Question], str], stream: Stream) -> None:
        self._scenario, self._ask, self._stream = scenario, ask, stream
        self._handed_over = False

    def hero(self) -> HeroSheet:
        models = {id: self._scenario.heroes[STOCK_PREFIX + id] for id in sheet.PROFESSIONS}
        options = [Option(id, f"{sheet.label(id)}: {m.text}") for id, m in models.items()]
        model = models[self._choose("What is your profession?", options)]
        stats = self._attributes(model)
        skills = self._skills(stats["int"], list(model.skills))
        gear, coins = self._gear(model)
        return replace(model, stats=stats, skills=skills, gear=gear, coins=coins)

    def _choose(self, prompt: str, options: Sequence[Option]) -> str:
        if not self._handed_over:
            answer = self._ask(Question(prompt, (*options, REST)))
            if answer != REST.id:
                return answer
            self._handed_over = True
        return options[0].id

    def _attributes(self, model: HeroSheet) -> dict[str, int]:
        left = sheet.figure(self._scenario, "rerolls")
        while True:
            stats = roll_attributes(self._stream)
            rolled = f"{reference.attribute_line(stats)} (adds {signed(sheet.combat_adds(stats))})"
            options = [
                Option("keep", "Keep them", ("yes",)),
                *[Option("again", f"Roll again ({left} left)", ("reroll", "no"))] * bool(left),
                Option("usual", f"Take the usual: {reference.attribute_line(model.stats)}"),
            ]
            answer = self._choose(f"You rolled {rolled}.", options)
            if answer != "again":
                return stats if answer == "keep" else dict(model.stats)
            left -= 1

    def _skills(self, iq: int, wanted: list[str]) -> dict[str, int]:
        scenario, skills = self._scenario, sheet.skills()
        known: dict[str, int] = {}
        while choices := suggest_skills(scenario, iq, known, wanted):
            prices = sheet.affordable(scenario, iq, known)
            offers = {id: _skill_option(id, known.get(id, 0) + 1, prices[id]) for id in choices}
            kinds = {skills[id].kind for id in choices}
            so_far = ", ".join(f"{sheet.label(id)} {level}" for id, level in known.items())
            prompt = f"You have {so_far}. " * bool(known)
            prompt += f"Skill points left: {sheet.points_left(scenario, iq, known)}. Buy which?"
            lists = [Option(id, f"{name}...") for id, name in SKILL_KINDS.items() if id in kinds]
            answer = self._choose(prompt, [*list(offers.values())[:SUGGESTED], *lists])
            if answer in SKILL_KINDS:
                alike = [offer for id, offer in offers.items() if skills[id].kind == answer]
                answer = self._choose(prompt, [*alike, BACK])
            if answer in offers:
                known[answer] = known.get(answer, 0) + 1
        return known

    def _gear(self, model: HeroSheet) -> tuple[tuple[str, ...], int]:
        items, usual = self._scenario.items, model.gear or ()
        budget = model.coins + sum(items[id].price or 0 for id in usual)
        kit = ", ".join(items[id].name for id in usual)
        options = [
            Option("usual", f"The usual: {kit} and {model.coins} dollars"),
            Option("shop", f"Spend {budget} dollars yourself", ("buy",)),
        ]
        if self._choose("What do you carry?", options) == "usual":
            return usual, model.coins
        gear, coins = self._shop(budget)
        for id in usual if self._handed_over else ():
            if id not in gear and (price := items[id].price or 0) <= coins:
                gear, coins = [*gear, id], coins - price
        return tuple(gear), coins

    def _shop(self, coins: int) -> tuple[list[str], int]:
        # A scenario may have taken a stock id for something of its own.
        wares: dict[str, Item] = {
            STOCK_PREFIX * (id in self._scenario.items) + id: item
            for id, item in reference.stock_of("items").items()
        }
        gear: list[str] = []
        while within := {id: item for id, item in wares.items() if (item.price or 0) <= coins}:
            stocked = {_shelf(item) for item in within.values()}
            shelves = [Option(id, f"{name}...") for id, name in SHELVES.items() if id in stocked]
            done = Option("done", "That is all", ("enough", "nothing"))
            prompt = f"You have {', '.join(wares[id].name for id in gear)}. " * bool(gear)
            prompt += f"Dollars left: {coins}. Buy what?"
            shelf = self._choose(prompt, [done, *shelves] if gear else [*shelves, done])
            if shelf == done.id or self._handed_over:
                break
            goods = [
                Option(id, f"{item.name}: {reference.item_figures(item)}", (item.name,))
                for id, item in within.items()
                if _shelf(item) == shelf
            ]
            if (id := self._choose(prompt, [*goods, BACK])) in wares and not self._handed_over:
                gear.append(id)
                coins -= wares[id].price or 0
        return gear, coins


def _skill_option(id: str, level: int, price: int) -> Option:
    name = sheet.label(id)
    return Option(id, f"{name} {level}, for {price}: {sheet.skills()[id].text}", (name,))


def _shelf(item: Item) -> str:
    if "melee" in arms(item):
        return "arms"
    return "guns" if arms(item) or "ammo" in item.tags else "kit"
