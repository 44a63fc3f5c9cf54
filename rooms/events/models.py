from datetime import datetime, timedelta
from enum import StrEnum

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Block, Player
from game.model_fields import LanguageField
from game.words.packs.models import new_id

LONGEST_TITLE = 60
DOORS_OPEN_BEFORE = timedelta(minutes=15)


class Stage(StrEnum):
    SCHEDULED = "scheduled"
    OPEN = "open"
    UNDER_WAY = "under_way"
    OVER = "over"
    CANCELLED = "cancelled"


class EventQuerySet(models.QuerySet["Event"]):
    def unfinished(self) -> "EventQuerySet":
        return self.filter(ended_at=None).order_by("starts_at")

    def awaited_by(self, player: Player | None) -> "EventQuerySet":
        """The site's own, and those that they host or asked to be reminded of."""
        if player is None:
            return self.unfinished().filter(listed=True)
        reminded = models.Q(pk__in=player.event_reminders.values("event"))
        blocked = Block.objects.filter(blocker=models.OuterRef("host"), blocked=player)
        mine = models.Q(listed=True) | models.Q(host=player) | reminded
        return self.unfinished().filter(mine, ~models.Exists(blocked))


class Event(models.Model):
    """A party with a title, a time and a link. Once its doors are open, its room keeps this row true."""

    # After it has ended, unless someone has a place on its podium.
    KEPT = timedelta(days=365)

    id = models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="events")
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that made it")
    title = models.CharField(max_length=LONGEST_TITLE)
    starts_at = models.DateTimeField()
    runs_itself = models.BooleanField(default=False)
    choices = models.JSONField(help_text="The options that its party opens with")
    names_in = LanguageField()
    listed = models.BooleanField(default=False, help_text="On the dashboard, as a tournament of the site's")
    weekly_at = models.TimeField(null=True, help_text="If it repeats, its time on the clocks of its zone")
    zone = models.CharField(max_length=80, help_text="Its host's, when they chose its time")
    series = models.CharField(
        max_length=32, blank=True, db_index=True, help_text="The id of the first week's"
    )
    edits = models.PositiveIntegerField(default=0, help_text="So that a calendar takes the newer file")
    due_at = models.DateTimeField(
        null=True, db_index=True, help_text="When to open its doors, remind people and repeat it"
    )
    room = models.ForeignKey("rooms.RoomRow", models.SET_NULL, null=True, related_name="+")
    # Not a foreign key, since a match has no row until its first round ends.
    match_id = models.UUIDField(null=True)
    ended_at = models.DateTimeField(null=True)
    cancelled = models.BooleanField(default=False)

    objects = EventQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["starts_at"], condition=models.Q(ended_at=None), name="unfinished_events")
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.pk])

    @property
    def stage(self) -> Stage:
        if self.ended_at:
            return Stage.CANCELLED if self.cancelled else Stage.OVER
        return Stage.UNDER_WAY if self.match_id else Stage.OPEN if self.room_id else Stage.SCHEDULED

    @property
    def weekly(self) -> bool:
        return self.weekly_at is not None

    @property
    def doors_open_at(self) -> datetime:
        return self.starts_at - DOORS_OPEN_BEFORE

    @property
    def is_due(self) -> bool:
        return self.due_at is not None and self.due_at <= timezone.now()

    @property
    def notice_key(self) -> str:
        return f"event:{self.pk}"

    def is_hosted_by(self, player: Player | None) -> bool:
        return player is not None and self.host_id == player.pk


class EventReminder(models.Model):
    """Someone pressed “Remind me”. It goes when the event ends."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="reminders", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="event_reminders")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["event", "player"], name="one_reminder_an_event")]

    def __str__(self) -> str:
        return f"{self.player} for {self.event}"


class PodiumPlace(models.Model):
    """A place in the first three of a listed event. It outlasts the standings."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="podium", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="podium_places")
    place = models.PositiveSmallIntegerField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["event", "player"], name="one_place_an_event")]

    def __str__(self) -> str:
        return f"{self.player} in {self.event}"
