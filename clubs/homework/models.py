import secrets
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from game.daily.dates import DAY, start_of
from game.model_fields import LanguageField
from game.models import Game, Pack
from game.words.packs.models import LONGEST_NAME

if TYPE_CHECKING:
    from clubs.models import Member


def new_id() -> str:
    # Longer than a pack's, since a board's `pack_id` may be either.
    return secrets.token_hex(12)


class HomeworkQuerySet(models.QuerySet["Homework"]):
    def over_for(self, time: timedelta) -> models.Q:
        """Both set and due longer ago than that."""
        then = timezone.now() - time
        return models.Q(set_at__lt=then, due__lt=then.date())

    def recent(self) -> "HomeworkQuerySet":
        """What a member is still asked for. Older homework can be played, but nobody is reminded of it."""
        return self.exclude(self.over_for(Homework.ASKED_FOR))

    def expired(self) -> "HomeworkQuerySet":
        return self.filter(self.over_for(Homework.KEPT))


class Homework(models.Model):
    """A copy of a pack, with a due date. It doesn't know which pack, so it can lead nobody there."""

    ASKED_FOR = timedelta(days=7)
    KEPT = timedelta(days=365)

    id = models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)
    club = models.ForeignKey("clubs.Club", models.CASCADE, related_name="homework")
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that set it")
    name = models.CharField(max_length=LONGEST_NAME)
    name_holds_word = models.BooleanField(default=False, help_text="If so, members aren't shown it")
    language = LanguageField()
    words = models.JSONField(help_text="As a pack's")
    count = models.PositiveSmallIntegerField()
    any_letters = models.BooleanField(default=False)
    shows_list = models.BooleanField(default=False, help_text="To a member who hasn't begun")
    due = models.DateField(db_index=True, help_text="In the club's zone")
    set_at = models.DateTimeField(default=timezone.now)

    objects = HomeworkQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("homework", args=[self.club_id, self.pk])

    @cached_property
    def pack(self) -> Pack:
        """The copy, which is never saved as a pack. Its boards have this id as their `pack_id`."""
        copied = ("id", "name", "language", "words", "count", "any_letters")
        return Pack(**{name: getattr(self, name) for name in copied})

    @property
    def name_for_members(self) -> str:
        return gettext("Homework") if self.name_holds_word else self.name

    @property
    def deadline(self) -> datetime:
        return start_of(self.due + DAY, self.club.zone)

    @property
    def days_left(self) -> int:
        return (self.due - self.club.today()).days

    @property
    def due_far_off(self) -> bool:
        """Its date needs a year."""
        return abs(self.days_left) > 180

    def is_asked_of(self, member: "Member") -> bool:
        """The owner, and one who joined when it was over, may play it and are never late."""
        return not member.is_owner and (member.joined_at < self.deadline or member.joined_at <= self.set_at)


class Attempt(models.Model):
    """A place's one go at one word. Its outcome is kept here, since the board goes with its player."""

    homework = models.ForeignKey(Homework, models.CASCADE, related_name="attempts", db_index=False)
    member = models.ForeignKey("clubs.Member", models.CASCADE, related_name="attempts")
    position = models.PositiveSmallIntegerField(help_text="Of the word in the homework, from 0")
    # No constraint, so that boards can still be deleted in bulk. Read it through `select_related`.
    game = models.OneToOneField(Game, models.DO_NOTHING, null=True, db_constraint=False)
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that began it")
    row = models.PositiveSmallIntegerField(null=True, help_text="On which it was solved")
    finished_at = models.DateTimeField(null=True)
    by_token = models.BooleanField(default=False, db_default=False, help_text="Once it is finished")

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["homework", "member", "position"], name="one_go_at_a_word")
        ]

    def __str__(self) -> str:
        return f"{self.member} on word {self.position + 1}"


def usual_due_date(today: date) -> date:
    """The next Friday that is at least two days away."""
    earliest = today + 2 * DAY
    return earliest + (4 - earliest.weekday()) % 7 * DAY
