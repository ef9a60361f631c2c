"""Rolling up an MSPE character."""

from solo.engine.chance import Stream
from solo.engine.definitions import Scenario
from solo.rules.mspe import sheet


def roll_attributes(stream: Stream) -> dict[str, int]:
    def roller(count: int, sides: int) -> list[int]:
        return [stream.below(sides) + 1 for _ in range(count)]

    return {attribute: sheet.roll_attribute(roller) for attribute in sheet.ATTRIBUTES}


def buy_skills(scenario: Scenario, iq: int, wanted: list[str]) -> dict[str, int]:
    """Spend Intelligence on the wanted skills, a level of each in turn, and then on any others."""
    known: dict[str, int] = {}
    while offered := list(sheet.affordable(scenario, iq, known)):
        choices = [skill for skill in wanted if skill in offered] or offered
        skill = min(choices, key=lambda skill: known.get(skill, 0))
        known[skill] = known.get(skill, 0) + 1
    return known
