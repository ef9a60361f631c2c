"""Where the replay viewer is in a game, and the ways of moving through it."""

from solo.game.chronicle import Chronicle, Moment

SPEEDS = (0.5, 1, 2, 4, 8, 16)
LETTERS_A_SECOND = 45


class Reel:
    def __init__(self, chronicle: Chronicle) -> None:
        self.chronicle = chronicle
        self.moments = chronicle.moments
        self.arrivals = chronicle.arrivals()
        self.last = len(self.moments) - 1
        self.index = 0
        self.playing = False
        self.speed: float = 1
        self.sought = ""
        self.remark = ""

    @property
    def moment(self) -> Moment:
        return self.moments[self.index]

    @property
    def seconds_to_read(self) -> float:
        return min(1 + len(self.moment.text()) / LETTERS_A_SECOND, 12)

    def go(self, index: int) -> None:
        self.index = max(0, min(index, self.last))

    def step(self, by: int) -> None:
        if not 0 <= self.index + by <= self.last:
            self.remark = "That is the last turn." if by > 0 else "This is the beginning."
        self.go(self.index + by)

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))]
        self.remark = f"Autoplay speed ×{self.speed:g}."

    def next_scene(self, by: int) -> None:
        onward = [index for index in self.arrivals[::by] if (index - self.index) * by > 0]
        self.go(onward[0] if onward else self.last * (by > 0))

    def jump(self, where: str) -> None:
        """To a turn by its number, or to the next arrival in a scene by part of its name."""
        number = where.lower().removeprefix("turn ")
        if number.isascii() and number.isdigit() and len(number) < 10:
            turn = int(number)
            if turn > self.chronicle.turns:
                self.remark = f"The game has only {self.chronicle.turns} turns."
            self.go(sum(moment.turn < turn for moment in self.moments))
            return
        arrivals, name = set(self.arrivals), where.casefold()
        for index in self._around(1):
            moment = self.moments[index]
            if (
                index in arrivals
                and name in f"{moment.scene}\n{moment.last.state.scene}".casefold()
            ):
                self.go(index)
                return
        self.remark = f"No scene is called '{where}'. Press s for the list."

    def search(self, words: str, by: int = 1) -> None:
        self.sought = words
        if not words:
            self.remark = "Press / to search."
            return
        wanted = words.casefold()
        found = [n for n in self._around(by) if wanted in self.moments[n].text().casefold()]
        if not found:
            self.remark = f"'{words}' is not in this game."
            return
        self.go(found[0])
        place = sorted(found).index(found[0]) + 1
        self.remark = f"'{words}': {place} of {len(found)}. n for the next, N for the one before."

    def _around(self, by: int) -> list[int]:
        """Every moment, beginning beside this one and ending on it."""
        count = len(self.moments)
        return [(self.index + by * step) % count for step in range(1, count + 1)]
