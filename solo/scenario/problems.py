"""What is wrong with a scenario, and where."""

from collections.abc import Iterable

from msgspec import Struct

from solo.engine.errors import SoloError
from solo.engine.text import harmless

NO_INCLUDES = "to split a scenario, put its files in one folder and play the folder"


class Position(Struct, frozen=True, order=True):
    file: str
    line: int = 1
    column: int = 1


class Problem(Struct, frozen=True, order=True):
    position: Position
    message: str
    severity: str = "error"

    def __str__(self) -> str:
        at = self.position
        line = f"{at.file}:{at.line}:{at.column}: {self.severity}: {self.message}"
        return harmless(line).replace("\n", " ")


class ScenarioError(SoloError):
    """A scenario that cannot be played. `problems` lists the causes."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def refusal(position: Position, message: str) -> ScenarioError:
    return ScenarioError([Problem(position, message)])
