from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone


class Admission(models.Model):
    """Staff's invitation to one person to make an account. In code, an "invitation" is to a room.

    It is kept once used, so that the same list pasted again invites nobody twice.
    """

    class Mail(models.TextChoices):
        NONE = "", "Not sent"
        WAITING = "waiting", "Not sent yet"
        # A process that dies in mid-send leaves this.
        SENDING = "sending", "Begun, with no answer yet"
        SENT = "sent", "Sent"
        FAILED = "failed", "Failed"

    name = models.CharField(max_length=100, blank=True)
    email = models.EmailField("address", blank=True)
    # Of the address, or else of the name. See `Invitee.key`.
    key = models.CharField(max_length=64, unique=True, editable=False)
    # Stored as it is, so that staff can hand the link out later.
    code = models.CharField(max_length=32, unique=True, editable=False)
    expires_at = models.DateTimeField("expires")
    mail = models.CharField("email", max_length=8, choices=Mail, blank=True)
    mail_fault = models.CharField(max_length=200, blank=True)
    locale = models.CharField(max_length=8, help_text="Of its email")
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")

    class Meta:
        verbose_name = "invitation"

    def __str__(self) -> str:
        return self.name or self.email

    @property
    def path(self) -> str:
        return reverse("admission", args=[self.code])

    @property
    def is_open(self) -> bool:
        return self.player_id is None and self.expires_at > timezone.now()
