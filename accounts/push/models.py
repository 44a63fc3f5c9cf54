from datetime import tzinfo

from django.db import models
from django.utils import timezone

from accounts.models.player import Player
from core.zones import zone_from_text

# A push's key, if it is the daily reminder and not a notice.
REMINDER = "reminder"
LONGEST_ENDPOINT = 2000


class PushKey(models.Model):
    """One row: the site's VAPID keys. Every subscription is bound to them, so they are stored together."""

    private = models.TextField()
    public = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The site's keys for Web Push"


class Subscription(models.Model):
    """A browser in which a player has turned notifications on. It counts while its session is theirs."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    session_key = models.CharField(max_length=40, unique=True)
    # These four are blank once the service has called it dead. The choices wait for the browser's next one.
    service = models.CharField(max_length=20, blank=True, help_text="Its name in PUSH_SERVICES")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, blank=True)
    p256dh = models.CharField(max_length=88, blank=True)
    auth = models.CharField(max_length=24, blank=True)

    site_host = models.CharField(max_length=255, help_text="The name by which this browser knows the site")
    locale = models.CharField(max_length=8, help_text="The browser's, for a player who has none")
    zone_text = models.CharField(max_length=64)
    seen_at = models.DateTimeField(default=timezone.now)

    muted = models.JSONField(default=list, help_text="The kinds of notice that are turned off")
    reminder = models.TimeField(null=True, help_text="On the device's own clock")
    remind_at = models.DateTimeField(null=True)
    reminded_on = models.DateField(null=True)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["service", "remind_at"], name="reminders_due")]
        constraints = [
            models.UniqueConstraint(
                fields=["endpoint"], condition=~models.Q(endpoint=""), name="one_subscription_an_endpoint"
            )
        ]

    def __str__(self) -> str:
        return f"Subscription {self.pk}"

    @property
    def zone(self) -> tzinfo:
        return zone_from_text(self.zone_text)


class Push(models.Model):
    """Waits to be sent. It holds no text: what it says, and whether it is still true, is read at sending."""

    # No constraint, so that a subscription that ends at that moment doesn't fail a notice to many.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    key = models.CharField(max_length=100, help_text="Its notice's")
    # Each service has a queue of its own, so that one that hangs holds up no other.
    service = models.CharField(max_length=20)
    due_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["service", "due_at"], name="pushes_due")]
        constraints = [models.UniqueConstraint(fields=["subscription", "key"], name="one_push_a_key")]

    def __str__(self) -> str:
        return self.key
