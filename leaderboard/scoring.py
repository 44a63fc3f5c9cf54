"""Which results count, and what each is worth on each board."""

from django.db.models import Case, F, IntegerField, QuerySet, When

from game.models import Result
from game.rules.finishes import Finish
from leaderboard.models import Category

# Whose results are shown. Guests' are kept until they sign up.
LISTED = {"is_guest": False, "is_bot": False, "off_boards": False, "is_active": True}
PLAYER_IS_LISTED = {f"player__{flag}": value for flag, value in LISTED.items()}

POINTS = F("row_points") + Case(
    When(place_ranked=True, then="place_points"), default=0, output_field=IntegerField()
)

# As SQL over a win: what it adds on each board of totals, and whether it counts there.
TOTALS = {
    Category.POINTS: ("points", "true"),
    Category.ROW1: ("1", '"row" = 1'),
    Category.ROW2: ("1", '"row" = 2'),
    Category.ROW3: ("1", '"row" = 3'),
    Category.FIRST: ("1", "place = 1 AND place_ranked"),
}
# The same for the Quickest board, which keeps a player's best.
TIME_MERIT = "-CAST(round(seconds * 1000) AS bigint)"
TIME_COUNTS = '"row" > 1 AND seconds IS NOT NULL AND time_ranked'


def counted_results() -> QuerySet[Result]:
    return Result.objects.filter(ranked=True, struck=False, finish=Finish.SOLVED)


def shown_value(board: Category, merit: int) -> float:
    return -merit / 1000 if board == Category.QUICKEST else merit
