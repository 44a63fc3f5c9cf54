import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from core.features import Feature
from game.model_fields import LanguageField

LONGEST_NAME = 60


def new_id() -> str:
    # Hexadecimal, since a chat app may cut a closing dash off a link.
    return secrets.token_hex(10)


class Entry(NamedTuple):
    """`word` holds its tiles. Its clue may be empty."""

    word: str
    clue: str
    spelling: str


class PackQuerySet(models.QuerySet["Pack"]):
    def on_the_site(self) -> "PackQuerySet":
        """With packs off, that is those that it ships, and those of its staff's that are published."""
        if Feature.PACKS.is_on:
            return self
        by_staff = models.Q(status=Pack.Status.PUBLISHED, owner__in=Player.objects.filter(is_staff=True))
        return self.filter(models.Q(owner=None) | by_staff)

    def playable(self) -> "PackQuerySet":
        return self.on_the_site().exclude(status=Pack.Status.TAKEN_DOWN)


class Pack(models.Model):
    """A list of someone's own words. Whoever knows its id may play it."""

    class Status(models.TextChoices):
        UNLISTED = "unlisted", "By link only"
        PUBLISHED = "published"
        TAKEN_DOWN = "taken_down", "Taken down"

    id = models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)
    # The packs that the site ships have none.
    owner = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="packs")
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that made it")
    name = models.CharField(max_length=LONGEST_NAME)
    language = LanguageField()
    words = models.JSONField(help_text="[word, clue] for each, in the owner's order")
    count = models.PositiveSmallIntegerField("words")
    any_letters = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.UNLISTED, db_index=True)
    changed_at = models.DateTimeField("changed", default=timezone.now)

    objects = PackQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("pack", args=[self.pk])

    @property
    def title(self) -> str:
        """Its name for the reader. Only a shipped pack's is translated."""
        return self.name if self.owner_id else gettext(self.name)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """A spelling is stored after the clue, and only if it isn't the word's tiles."""
        return tuple(Entry(word, clue, "".join(spelling) or word) for word, clue, *spelling in self.words)

    @property
    def clues(self) -> dict[str, str]:
        """Every word, with its clue or an empty string."""
        return {word: clue for word, clue, *_ in self.words}

    @property
    def taken_down(self) -> bool:
        return self.status == self.Status.TAKEN_DOWN

    def is_owned_by(self, player: Player | None) -> bool:
        return player is not None and self.owner_id == player.pk

    def can_be_set_by(self, player: Player | None) -> bool:
        """As homework, whose results show the whole list. So only one's own, or one that the site ships."""
        return self.owner_id is None or self.is_owned_by(player)


def stored_fields(name: str, entries: Sequence[Entry]) -> dict[str, Any]:
    words = [list(entry[:2] if entry.spelling == entry.word else entry) for entry in entries]
    return {"name": name, "words": words, "count": len(words)}
