from datetime import timedelta

from django.db import models
from django.utils import timezone

from accounts.models.player import Player

LONGEST_REASON = 2000


class FlagQuerySet(models.QuerySet["Flag"]):
    def waiting(self) -> "FlagQuerySet":
        return self.filter(closed_at=None)

    def expired(self) -> "FlagQuerySet":
        now = timezone.now()
        return self.filter(
            models.Q(closed_at__lt=now - Flag.KEPT_ONCE_CLOSED)
            | models.Q(created_at__lt=now - Flag.KEPT_AT_MOST)
        )


class Flag(models.Model):
    """A player's report of a player, a pack, a club or a challenge. It outlives the thing and both people."""

    KEPT_ONCE_CLOSED = timedelta(days=90)
    KEPT_AT_MOST = timedelta(days=365)

    kind = models.CharField(max_length=16)
    thing = models.CharField(max_length=32, help_text="Its primary key")
    # No constraint, so that one who is deleted at that moment doesn't fail the report.
    owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+", db_constraint=False)
    text = models.JSONField(help_text="[label, text] for each of its parts, as they were")
    digest = models.CharField(max_length=64, help_text="Of `text` and `places`")
    places = models.JSONField(default=dict, help_text="Where a player had the other names in `text`")

    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that made it")
    known_as = models.TextField(blank=True, help_text="The thing's name, as its reporter saw it")
    reason = models.TextField(blank=True)
    is_follow_up = models.BooleanField(default=False, help_text="Its reporter had one waiting already")
    created_at = models.DateTimeField(default=timezone.now)

    closed_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=40, blank=True)

    objects = FlagQuerySet.as_manager()

    class Meta:
        verbose_name = "report"
        default_permissions = ("view", "change")
        indexes = [models.Index(fields=["kind", "thing"], name="flags_by_thing")]

    def __str__(self) -> str:
        return f"A report of the {self.kind} {self.thing}"
