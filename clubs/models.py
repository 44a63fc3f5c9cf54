import secrets
from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from accounts.models import Player
from accounts.moderation import LONGEST_NAME
from game.daily.dates import today_in
from game.model_fields import LanguageField
from leaderboard.periods import Period, Span
from rooms.models import RoomRow

LONGEST_CLUB_NAME = 60


def new_token() -> str:
    # Hexadecimal, since a chat app may cut a closing dash off a link.
    return secrets.token_hex(10)


class Table(models.TextChoices):
    DAILY = "daily"
    PARTY = "party"


class Club(models.Model):
    """Its row is the lock for its members and champions."""

    class Season(models.TextChoices):
        WEEK = "week", pgettext_lazy("a season's length", "Week")
        MONTH = "month", pgettext_lazy("a season's length", "Month")

    id = models.CharField(primary_key=True, max_length=32, default=new_token, editable=False)
    key = models.CharField(max_length=64, blank=True, help_text="Of the request that made it")
    invite = models.CharField(max_length=32, unique=True, default=new_token)
    name = models.CharField(max_length=LONGEST_CLUB_NAME)
    language = LanguageField()
    length = models.PositiveSmallIntegerField("letters")
    season = models.CharField(max_length=5, choices=Season)
    tz = models.CharField("time zone", max_length=64)
    founded_at = models.DateTimeField("founded", default=timezone.now)
    taken_down = models.BooleanField(
        default=False, help_text="Nobody can read or join it, until you untick this"
    )
    next_to_settle = models.DateField(db_index=True, help_text="The last date of the first unsettled season")

    # The link goes with the room's row, so a later room with the same code is not the club's.
    party = models.OneToOneField(RoomRow, models.SET_NULL, null=True, blank=True, related_name="+")
    meeting_day = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Monday is 0")
    meeting_time = models.TimeField(null=True, blank=True, help_text="On the club's own clocks")
    edits = models.PositiveIntegerField(
        default=0, help_text="Tells a calendar which copy of the event is newer"
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.pk])

    @classmethod
    def lock(cls, club_id: str) -> "Club | None":
        return cls.objects.select_for_update(no_key=True).filter(pk=club_id).first()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.tz)

    def today(self) -> date:
        return today_in(self.zone)

    @property
    def puzzle(self) -> dict[str, object]:
        """Which of a date's dailies counts here, for a filter on games or results."""
        return {"language": self.language, "length": self.length}

    def season_of(self, day: date) -> Span:
        return Period(self.season).around(day)


class MemberQuerySet(models.QuerySet["Member"]):
    def in_party(self) -> "MemberQuerySet":
        """Those with a seat in their club's party. It is open for as long as there is one."""
        return self.filter(club__party__seats__player=models.F("player"))


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=LONGEST_NAME)
    name_key = models.TextField(editable=False)
    uses_nickname = models.BooleanField(help_text="The name changes when the player's nickname does")
    is_owner = models.BooleanField("owner", default=False)
    joined_at = models.DateTimeField("joined", default=timezone.now)
    counts_from = models.DateField(help_text="Games from before joining count from this date on")

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="one_membership_a_player"),
            models.UniqueConstraint(fields=["club", "name_key"], name="one_member_a_name"),
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(is_owner=True), name="one_owner_a_club"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class Champion(models.Model):
    """Stays when its player leaves the club. If they are deleted, it stays without their name."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="champions")
    start = models.DateField(help_text="The season's first date")
    table = models.CharField(max_length=5, choices=Table)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    points = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.name or gettext("A former player")


class PartyRound(models.Model):
    """A round that counts in a club's party table. Its boards are the results whose `game_id` is its id."""

    id = models.UUIDField(primary_key=True)
    # No constraint, so that a club deleted at that moment doesn't fail the round.
    club = models.ForeignKey(Club, models.CASCADE, related_name="+", db_index=False, db_constraint=False)
    date = models.DateField(help_text="In the club's zone")

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["club", "date"], name="party_rounds_by_club")]

    def __str__(self) -> str:
        return f"A round on {self.date}"
