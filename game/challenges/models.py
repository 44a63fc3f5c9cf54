from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from game.model_fields import LanguageField, spelling_field
from game.rules.board import LONGEST_WORD
from game.words.clues import blanked
from game.words.packs.models import new_id


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def known_to(self, viewer: Player | None) -> "ChallengeQuerySet":
        """One that was taken down is known only to its sender, and none to a player whom they block."""
        standing = self.filter(sender__is_active=True).select_related("sender")
        if viewer is None:
            return standing.filter(taken_down=False)
        readable = standing.filter(models.Q(taken_down=False) | models.Q(sender=viewer))
        return readable.exclude(sender__blocks_made__blocked=viewer)


class Challenge(models.Model):
    """A word that whoever knows the token may try once. The attempts are games."""

    token = models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="challenges")
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that made it")
    language = LanguageField()
    answer = models.CharField("word", max_length=LONGEST_WORD)
    spelling = spelling_field()
    clue = models.TextField(blank=True)
    any_letters = models.BooleanField(default=False)
    # These three are for "Beat my game". They are copied, since signing in can drop a guest's result.
    source_id = models.UUIDField(null=True, blank=True, help_text="The sender's game or round")
    guesses = models.JSONField(default=list, help_text="The sender's: [word, seconds from the start]")
    has_starter = models.BooleanField(default=False, help_text="The first guess is on every board")
    taken_down = models.BooleanField(default=False)
    created_at = models.DateTimeField("made", default=timezone.now, db_index=True)

    objects = ChallengeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.sender}'s challenge"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.pk])

    @property
    def spelled(self) -> str:
        return self.spelling or self.answer

    @property
    def length(self) -> int:
        return len(self.answer)

    @property
    def title(self) -> str:
        return gettext("Beat my game") if self.source_id else gettext("Guess my word")

    @property
    def shown_clue(self) -> str:
        return blanked(self.clue, self.answer, self.language)

    def is_from(self, player: Player | None) -> bool:
        return player is not None and self.sender_id == player.pk


class Delivery(models.Model):
    """A challenge that was sent to one player, until they take it up."""

    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # It outlives its challenge, so that deleting one is no way round the limit on sending.
    challenge = models.ForeignKey(Challenge, models.SET_NULL, null=True, related_name="deliveries")
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.sender} challenges {self.recipient}"
