from django.db import models

from accounts.models import Player
from game.rules.board import Board


class Result(models.Model):
    """One finished board. Stats, reviews and leaderboards are all derived from these rows."""

    class Mode(models.TextChoices):
        SOLO = "solo"
        DAILY = "daily"
        VS = "vs", "VS"
        CUSTOM = "custom", "Room"

    class Outcome(models.TextChoices):
        WON = "won"
        LOST = "lost"
        VOID = "void"

    game_id = models.UUIDField(help_text="The solo game or the round. A round's boards share it.")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="results", db_index=False)
    bot_name = models.CharField(max_length=12, blank=True, help_text="Set, in place of a player, for a bot")

    mode = models.CharField(max_length=6, choices=Mode)
    length = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8)
    hard = models.BooleanField(default=False)
    relaxed = models.BooleanField(default=False)
    minutes = models.PositiveSmallIntegerField(null=True)
    daily_date = models.DateField(null=True)
    from_archive = models.BooleanField(default=False)
    room_code = models.CharField(max_length=5, blank=True)
    round_number = models.PositiveIntegerField(null=True)
    round_size = models.PositiveSmallIntegerField(default=1)
    chose_starter = models.BooleanField(default=False)

    # Blank for one who left a round until that round ends, so that no page can give it away.
    answer = models.CharField(max_length=6, blank=True)
    guesses = models.JSONField(help_text="[word, seconds from the start] for each row")
    outcome = models.CharField(max_length=4, choices=Outcome)
    left = models.BooleanField(default=False)
    row = models.PositiveSmallIntegerField(null=True)
    place = models.PositiveSmallIntegerField(null=True)
    seconds = models.FloatField(null=True)
    row_points = models.PositiveSmallIntegerField(default=0)
    place_points = models.PositiveSmallIntegerField(default=0)

    ranked = models.BooleanField(help_text="Counts for the leaderboards, once its player has an account")
    place_ranked = models.BooleanField(default=False, help_text="Its place and place points count too")
    struck = models.BooleanField(default=False, help_text="Taken off the leaderboards by staff")
    finished_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["player", "finished_at"], name="results_by_player")]
        constraints = [models.UniqueConstraint(fields=["game_id", "player"], name="one_result_a_board")]

    def __str__(self) -> str:
        return f"{self.player or self.bot_name}: {self.outcome}"

    @property
    def points(self) -> int:
        return self.row_points + self.place_points

    @property
    def board(self) -> Board | None:
        """None while the round that this player left is still being played."""
        words = tuple(word for word, _ in self.guesses)
        return Board(self.answer, words, self.hard) if self.answer else None
