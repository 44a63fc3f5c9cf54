from django.db import models
from django.utils import timezone

from accounts.links.codes import LENGTH, in_groups, new_code
from accounts.models.player import Player


class PersonalLink(models.Model):
    """Makes any browser this guest. It is stored plain, as a session is, so that it can be shown again."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that made it")
    issued_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The link of player {self.pk}"

    @property
    def code(self) -> str:
        """As it is shown."""
        return in_groups(self.secret)

    @property
    def path(self) -> str:
        return f"/me/{self.code}/"
