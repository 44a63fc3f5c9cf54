"""How many boards were played, and on which rows they were solved."""

from dataclasses import dataclass, field

from game.rules.board import ROWS


@dataclass
class Totals:
    played: int = 0
    distribution: list[int] = field(default_factory=lambda: [0] * ROWS)

    def add(self, row: int | None) -> None:
        self.played += 1
        if row:
            self.distribution[row - 1] += 1

    @property
    def won(self) -> int:
        return sum(self.distribution)

    @property
    def most_solves(self) -> int:
        return max(self.distribution)

    @property
    def win_percent(self) -> int:
        """Rounded, but never to 100 with a loss or to 0 with a win."""
        if self.won in (0, self.played):
            return 100 * bool(self.won)
        return min(max(int(100 * self.won / self.played + 0.5), 1), 99)

    @property
    def mean_row(self) -> float | None:
        rows = sum(row * count for row, count in enumerate(self.distribution, 1))
        return round(rows / self.won, 2) if self.won else None
