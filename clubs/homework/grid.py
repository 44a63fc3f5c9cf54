"""What the owner is told of homework: how each member did on each word."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Q
from django.utils.translation import gettext, pgettext

from clubs.homework.attempts import open_boards
from clubs.homework.models import Homework
from clubs.models import Member
from core.sentences import Plural
from core.spreadsheets import csv_text
from game.rules.board import ROWS
from game.words.packs.models import Entry

# One who has missed this share of the words that they played is shown as needing help.
_NEEDS_HELP = 1 / 3


class Cell(NamedTuple):
    """A finished board. `row` is None for a miss."""

    row: int | None
    late: bool


CELLS = [Cell(row, late) for row in (None, *range(1, ROWS + 1)) for late in (False, True)]


@dataclass
class Line:
    """`asked` is false for the owner, and for one who joined when the homework was over."""

    member: Member
    asked: bool
    cells: list[Cell | None]
    has_guessed: bool = False
    # The positions of the boards that were played with a token.
    by_token: list[int] = field(default_factory=list)

    @cached_property
    def done(self) -> int:
        return len(self.cells) - self.cells.count(None)

    @cached_property
    def missed(self) -> list[int]:
        return [position for position, cell in enumerate(self.cells) if cell and not cell.row]

    @cached_property
    def late(self) -> list[int]:
        return [position for position, cell in enumerate(self.cells) if cell and cell.late]

    @property
    def by_hand(self) -> list[Cell | None]:
        """A program's board says nothing of how hard its word is."""
        if not self.by_token:
            return self.cells
        return [None if position in self.by_token else cell for position, cell in enumerate(self.cells)]

    @property
    def solved(self) -> int:
        return self.done - len(self.missed)

    @property
    def begun(self) -> bool:
        """A card's tap opens a board by itself, so that alone isn't beginning."""
        return self.has_guessed or self.done > 0

    @property
    def ended(self) -> bool:
        return self.done == len(self.cells)

    @property
    def needs_help(self) -> bool:
        return not self.member.is_owner and len(self.missed) >= _NEEDS_HELP * self.done > 0


@dataclass(frozen=True)
class WordFigures:
    entry: Entry
    tried: int
    solved: int
    mean_row: float | None


@dataclass(frozen=True)
class Grid:
    """Lines are by name. The owner's is last, only if they have played, and counts in no figure."""

    homework: Homework
    lines: list[Line]

    @cached_property
    def pupils(self) -> list[Line]:
        return [line for line in self.lines if not line.member.is_owner]

    @cached_property
    def words(self) -> list[WordFigures]:
        columns = zip(self.homework.pack.entries, *(line.by_hand for line in self.pupils), strict=True)
        return [_figures(entry, cells) for entry, *cells in columns]

    @property
    def hardest_first(self) -> list[WordFigures]:
        tried = (word for word in self.words if word.tried)
        return sorted(tried, key=lambda word: (word.solved / word.tried, -word.tried, -(word.mean_row or 0)))

    @property
    def needing_help(self) -> list[Line]:
        lines = (line for line in self.pupils if line.needs_help)
        return sorted(lines, key=lambda line: (-len(line.missed), line.solved))


def grid_of(homework: Homework) -> Grid:
    lines = {
        member.pk: Line(member, homework.is_asked_of(member), [None] * homework.count)
        for member in sorted(homework.club.places(), key=lambda member: (member.is_owner, member.name_key))
    }
    # The database compares the times, since reading 100,000 of them would take most of the work.
    after = ExpressionWrapper(Q(finished_at__gte=homework.deadline), BooleanField())
    finished = homework.attempts.filter(finished_at__isnull=False)
    cells = {tuple(cell): cell for cell in CELLS}
    columns = "member", "position", "row", after, "by_token"
    for member_id, position, row, late, by_token in finished.values_list(*columns):
        if line := lines.get(member_id):
            line.cells[position] = cells[row, late and line.asked]
            if by_token:
                line.by_token.append(position)
    in_play = open_boards().filter(attempt__homework=homework, attempt__finished_at=None)
    for member_id, guesses in in_play.values_list("attempt__member", "guesses"):
        if guesses and (line := lines.get(member_id)):
            line.has_guessed = True
    return Grid(homework, [line for line in lines.values() if line.done or not line.member.is_owner])


def state_of(line: Line) -> str:
    if line.member.is_owner:
        return gettext("Owner")
    if line.ended:
        return pgettext("homework", "Done late") if line.late else pgettext("homework", "Done")
    if line.begun:
        return pgettext("homework", "Begun")
    return pgettext("homework", "Not begun") if line.asked else pgettext("homework", "Joined later")


def noting_tokens(note: str, line: Line) -> str:
    if not line.by_token:
        return note
    tokens = Plural("{count} word with a token", "{count} words with a token", count=len(line.by_token))
    return f"{note} · {tokens}" if note else str(tokens)


def as_csv(grid: Grid) -> str:
    """A line for each member, and a column for each word: the row that solved it, or X."""
    return csv_text(_csv_rows(grid))


def _csv_rows(grid: Grid) -> Iterator[list[object]]:
    yield [
        pgettext("a player's", "Name"),
        gettext("Homework"),
        pgettext("over a count of words", "Solved"),
        pgettext("over a count of words", "Tried"),
        pgettext("over a count of words", "Played late"),
        *(entry.spelling for entry in grid.homework.pack.entries),
    ]
    for line in grid.lines:
        cells = (cell and (cell.row or "X") for cell in line.cells)
        state = noting_tokens(state_of(line), line)
        yield [line.member.name, state, line.solved, line.done, len(line.late), *cells]


def _figures(entry: Entry, cells: Sequence[Cell | None]) -> WordFigures:
    rows = Counter(cell.row for cell in cells if cell)
    tried, solved = rows.total(), rows.total() - rows[None]
    mean_row = round(sum(row * times for row, times in rows.items() if row) / solved, 1) if solved else None
    return WordFigures(entry, tried, solved, mean_row)
