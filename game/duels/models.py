from datetime import datetime
from uuid import UUID

from django.db import models

from accounts.models import Player
from game.duels.rules import LONGEST_WAIT
from game.model_fields import LanguageField, spelling_field
from game.play.models import Result
from game.rules.board import LONGEST_WORD

UNDECIDED = models.Q(ended_at__isnull=True)


class DuelQuerySet(models.QuerySet["Duel"]):
    def of_game(self, game_id: UUID) -> "DuelQuerySet":
        return self.filter(models.Q(pk=game_id) | models.Q(chaser_game=game_id))

    def of_player(self, player: Player) -> "DuelQuerySet":
        return self.filter(models.Q(setter=player) | models.Q(chaser=player))


class Duel(models.Model):
    """One word, and the two who play it. Each of their boards is a game, and then a result, of its own."""

    class State(models.TextChoices):
        SETTING = "setting"
        WAITING = "waiting"
        RACING = "racing"
        DECIDED = "decided"
        LAPSED = "lapsed"
        INTERRUPTED = "interrupted"

    # The games are not foreign keys, since a duel outlives a deleted player's.
    id = models.UUIDField(primary_key=True, help_text="The id of the pace-setter's game")
    chaser_game = models.UUIDField(null=True, unique=True)
    setter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    chaser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    # Not a foreign key, since ratings are a higher app's.
    setter_rating = models.BigIntegerField(null=True, help_text="Its id, which outlives the account")

    language = LanguageField()
    length = models.PositiveSmallIntegerField()
    answer = models.CharField(max_length=LONGEST_WORD)
    spelling = spelling_field()
    starter = models.CharField(max_length=LONGEST_WORD)

    state = models.CharField(max_length=11, choices=State, default=State.SETTING)
    waiting_since = models.DateTimeField(null=True)
    taken_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True, help_text="When it was decided, or became void")

    objects = DuelQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["waiting_since"], condition=models.Q(state="waiting"), name="duels_waiting")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["language", "answer"], condition=UNDECIDED, name="one_undecided_duel_a_word"
            )
        ]

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def game_ids(self) -> list[UUID]:
        return [self.pk, self.chaser_game] if self.chaser_game else [self.pk]

    @property
    def results(self) -> models.QuerySet[Result]:
        return Result.objects.filter(game_id__in=self.game_ids)

    @property
    def lapses_at(self) -> datetime | None:
        return self.waiting_since + LONGEST_WAIT if self.waiting_since else None


class PairingLock(models.Model):
    """One row to lock, so that seekers are given their boards one at a time."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The lock on pairing"
