import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Player
from game.rules.board import Board


class GameQuerySet(models.QuerySet["Game"]):
    def open_solo(self) -> "GameQuerySet":
        return self.filter(status=Game.Status.PLAYING, daily_date=None)


class Game(models.Model):
    """A solo or daily board. It keeps its own answer, so no edit to the lists can change it."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        WON = "won"
        LOST = "lost"
        VOID = "void"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    length = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8)
    hard = models.BooleanField(default=False)
    answer = models.CharField(max_length=6)
    guesses = models.JSONField(default=list, help_text="[word, seconds from the start] for each row")
    status = models.CharField(max_length=7, choices=Status, default=Status.PLAYING)
    ranked = models.BooleanField(default=True)
    started_at = models.DateTimeField(default=timezone.now)
    daily_date = models.DateField(null=True, blank=True)
    from_archive = models.BooleanField(default=False, help_text="A daily begun on a date other than its own")

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["player", "-started_at"], name="games_by_player")]
        constraints = [
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(status="playing", daily_date=None),
                name="one_open_solo_game",
            ),
            models.UniqueConstraint(
                fields=["player", "daily_date", "length"],
                condition=models.Q(daily_date__isnull=False),
                name="one_go_at_a_daily",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def board(self) -> Board:
        return Board(self.answer, tuple(word for word, _ in self.guesses), self.hard)

    @property
    def playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def seconds(self) -> float | None:
        return self.guesses[-1][1] if self.status == self.Status.WON else None
