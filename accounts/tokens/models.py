from django.db import models
from django.utils import timezone

from accounts.models.player import Player

LONGEST_NAME = 40


class Token(models.Model):
    """Lets a program play as an account. Only its digest is stored, so it can't be shown again."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=LONGEST_NAME)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
