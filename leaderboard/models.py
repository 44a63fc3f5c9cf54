"""All of this is derived from results, and `rebuild_leaderboards` makes it again."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import models, transaction
from django.utils.translation import gettext_lazy

from accounts.models import Player
from game.model_fields import LanguageField
from game.models import Result
from leaderboard.periods import Period
from leaderboard.ratings import models as ratings  # noqa: F401  Django looks for an app's models here.


class Category(models.TextChoices):
    """The six boards of each period, length and language."""

    POINTS = "points", gettext_lazy("Points")
    ROW1 = "row1", gettext_lazy("Row 1")
    ROW2 = "row2", gettext_lazy("Row 2")
    ROW3 = "row3", gettext_lazy("Row 3")
    FIRST = "first", gettext_lazy("First to solve")
    QUICKEST = "quickest", gettext_lazy("Quickest")


class Standing(models.Model):
    """One player's entry on one board."""

    # No constraint: a deleted player's standings stay, unseen, until the roll-up takes them off the tallies.
    player = models.ForeignKey(
        Player, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+"
    )
    period = models.CharField(max_length=5, choices=Period)
    start = models.DateField()
    length = models.PositiveSmallIntegerField()
    language = LanguageField()
    board = models.CharField(max_length=8, choices=Category)
    merit = models.BigIntegerField(help_text="Higher is better: a total, or minus a time in milliseconds")
    reached_at = models.DateTimeField()

    class Meta:
        # Dates and numbers come before text: PostgreSQL then adds a row in three quarters of the time.
        indexes = [
            models.Index(
                fields=["start", "length", "language", "board", "period", "-merit", "reached_at", "player"],
                name="standings_in_order",
            )
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "start", "length", "language", "board", "period"],
                name="one_standing_a_board",
            )
        ]

    def __str__(self) -> str:
        return f"{self.board}, {self.period} of {self.start}: {self.merit}"


class Tally(models.Model):
    """How many players have this many points, so that a rank needs no count of everyone ahead."""

    period = models.CharField(max_length=5, choices=Period)
    start = models.DateField()
    length = models.PositiveSmallIntegerField()
    language = LanguageField()
    points = models.IntegerField()
    players = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["period", "start", "length", "language", "points"], name="one_tally_a_total"
            )
        ]

    def __str__(self) -> str:
        return f"{self.players} on {self.points} points"


class Recount(models.Model):
    """Work for the roll-up, written in the transaction that causes it.

    Nothing here is unique or a foreign key, so adding a row never waits for another transaction.
    """

    player_id = models.BigIntegerField()
    moment = models.DateTimeField(null=True, help_text="Count the day that holds it; if null, every day")

    def __str__(self) -> str:
        return f"player {self.player_id}, {self.moment or 'every day'}"


class JobLock(models.Model):
    """A row for each job, locked by whoever changes what that job writes."""

    ROLL_UP, RATINGS = 1, 2

    time_zone = models.CharField(max_length=64, help_text="The zone by which results were put in days")

    def __str__(self) -> str:
        return f"job {self.pk}"

    @classmethod
    @contextmanager
    def held(cls, job: int) -> Iterator["JobLock"]:
        with transaction.atomic():
            yield cls.objects.select_for_update().get_or_create(pk=job)[0]


class RankedWin(Result):
    """Results as staff see them, to strike them from the boards."""

    class Meta:
        proxy = True
