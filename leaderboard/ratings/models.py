from django.db import models

from accounts.models import Player
from leaderboard.ratings.rules import ROUNDS_TO_SETTLE, Skill

IS_RATED = models.Q(rounds__isnull=False)


class Rating(models.Model):
    """Where the log has brought an account. It outlives the account, so that a replay comes out the same."""

    player = models.OneToOneField(Player, models.SET_NULL, null=True, related_name="rating")
    struck = models.BooleanField(default=False, help_text="A copy of the player's `off_boards`")

    # These repeat the latest rated board.
    value = models.IntegerField(default=Skill().value)
    rounds = models.PositiveIntegerField(default=0)
    last_rated_at = models.DateTimeField(null=True)

    has_solved = models.BooleanField(default=False, help_text="In a rated round")
    rivals = models.PositiveSmallIntegerField(default=0, help_text="Counted as far as the rating board needs")

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["last_rated_at"], name="ratings_by_last_round")]

    def __str__(self) -> str:
        return f"{self.value}{'?' if self.provisional else ''}"

    @property
    def provisional(self) -> bool:
        return self.rounds < ROUNDS_TO_SETTLE


class LoggedRound(models.Model):
    """Every VS round has one, even with no board to rate. So has a duel, under its pace-setter's game."""

    id = models.UUIDField(primary_key=True, help_text="The `game_id` of its results")
    had_guest = models.BooleanField(default=False)
    earlier_rules = models.BooleanField(default=False, help_text="Anyone could gain, and every rival counted")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.pk)


class LoggedBoard(models.Model):
    """One account's part in a round. The log is these, in the order of `ended_at`."""

    class Verdict(models.TextChoices):
        WAITING = "waiting"
        RATED = "rated"
        STRUCK = "struck"
        NO_RIVAL = "no_rival"
        MET_TOO_OFTEN = "met_often"

    round = models.ForeignKey(LoggedRound, models.CASCADE, related_name="boards", db_index=False)
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="boards")
    # Not a foreign key: the result goes once all of the round's players have been deleted.
    result_id = models.BigIntegerField()
    ended_at = models.DateTimeField(db_index=True)
    rank = models.PositiveSmallIntegerField(help_text="Lower is better, and equal is a tie")
    solved = models.BooleanField(default=False)
    struck = models.BooleanField(default=False, help_text="A copy of the result's")

    # The replay writes these. The figures are those after the round, and null unless it is rated.
    verdict = models.CharField(max_length=9, choices=Verdict, default=Verdict.WAITING)
    change = models.SmallIntegerField(null=True)
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    rounds = models.PositiveIntegerField(null=True)

    class Meta:
        default_permissions = ()
        # Partial, so that it is chosen even before PostgreSQL has statistics, as during an upgrade.
        indexes = [
            models.Index(
                fields=["rating", "ended_at", "id"], condition=IS_RATED, name="rated_boards_in_order"
            )
        ]
        constraints = [models.UniqueConstraint(fields=["round", "rating"], name="one_logged_board_a_round")]

    def __str__(self) -> str:
        return f"{self.round_id}: {self.verdict}"

    @property
    def skill(self) -> Skill:
        assert self.mu is not None and self.sigma is not None and self.rounds  # noqa: PT018
        return Skill(self.mu, self.sigma, self.rounds)


class Replay(models.Model):
    """Work for the job: rate the log from this moment on. Written in the transaction that causes it."""

    since = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"since {self.since}"
