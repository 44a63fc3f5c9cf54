from datetime import timedelta

from django.db import models

from accounts.models import Player
from accounts.moderation import LONGEST_NAME
from accounts.tokens.labels import labelled
from game.play.models import Match, Result
from rooms.events.models import Event, EventReminder, PodiumPlace  # noqa: F401  Django looks here.


class RoomRow(models.Model):
    """A room is this one row. `state` is the truth; the other columns repeat parts of it for queries."""

    code = models.CharField(primary_key=True, max_length=5)
    state = models.TextField()
    version = models.PositiveIntegerField(default=0)
    deadline = models.FloatField(null=True, db_index=True, help_text="Seconds since the epoch")
    queue = models.CharField(max_length=32, blank=True, help_text="Set while a VS room can take a seeker")
    pool = models.CharField(
        max_length=32, blank=True, help_text="A VS room's queue, even while it is full or racing"
    )
    ready = models.PositiveSmallIntegerField(default=0, help_text="How many are ready, between VS rounds")
    created_at = models.DateTimeField(auto_now_add=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "room"
        indexes = [
            models.Index(fields=["queue"], condition=models.Q(queue__gt=""), name="rooms_by_queue"),
            models.Index(fields=["ready"], condition=models.Q(ready__gt=0), name="rooms_with_ready_players"),
            models.Index(fields=["pool"], condition=models.Q(closed_at=None), name="open_rooms_by_pool"),
        ]

    def __str__(self) -> str:
        return self.code


class BaseRow(models.Model):
    """What a large room's `state` leaves out. See `rooms.bases`."""

    room = models.OneToOneField(RoomRow, models.CASCADE, primary_key=True, related_name="base")
    state = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The base of {self.room}"


class SeatRow(models.Model):
    """Finds a player's room, and holds them to one seat on the whole site."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    room = models.ForeignKey(RoomRow, models.CASCADE, related_name="seats")

    class Meta:
        verbose_name = "seat"

    def __str__(self) -> str:
        return f"{self.player} in {self.room}"


class MatchQueue(models.Model):
    """A row to lock, so that those who seek the same options are seated one at a time."""

    name = models.CharField(primary_key=True, max_length=32)

    def __str__(self) -> str:
        return self.name


class Placing(models.Model):
    """One player's line in a party's match. Once the room is gone, their name is kept nowhere else."""

    KEPT = timedelta(days=90)
    KEPT_FOR_A_CLUB = timedelta(days=365)

    match = models.ForeignKey(Match, models.CASCADE, related_name="placings")
    player = models.ForeignKey(Player, models.CASCADE, related_name="placings")
    name = models.CharField(max_length=LONGEST_NAME)
    # None for one who left in mid match.
    place = models.PositiveSmallIntegerField(null=True)
    points = models.PositiveSmallIntegerField()
    team = models.PositiveSmallIntegerField(null=True)
    out = models.BooleanField()
    # The round of a knockout in which they went out, and a `WhyOut`. A latecomer has only the second.
    out_in = models.PositiveSmallIntegerField(null=True)
    out_because = models.CharField(max_length=8, blank=True, db_default="", default="")

    class Meta:
        default_permissions = ()
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return labelled(self.name, self.player.is_bot)


class MovedBoard(models.Model):
    """A party's board that is on another's line of the results, since a place changed hands.

    The result stays in the history of the one who played it.
    """

    result = models.OneToOneField(Result, models.CASCADE, primary_key=True, related_name="moved")
    # None if it is on nobody's line.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A board on the line of {self.player}"
