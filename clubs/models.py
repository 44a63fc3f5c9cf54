import secrets
from collections.abc import Iterable
from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from accounts.models import HAS_CARD, Player
from accounts.moderation import LONGEST_NAME
from clubs.homework.models import Attempt, Homework  # noqa: F401 (where Django looks for them)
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
    """Its row is the lock for its members, their holders, claims and champions."""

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
    link_open = models.BooleanField(default=True, help_text="If not, nobody can join it or claim a place")
    shows_tables = models.BooleanField(default=True, help_text="If not, only its owner sees them")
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

    @property
    def is_class(self) -> bool:
        """Whether its owner's pages lead with pupils and homework, as a family's shouldn't."""
        return not self.link_open or self.holders.pupils().exists()

    def today(self) -> date:
        return today_in(self.zone)

    @property
    def puzzle(self) -> dict[str, object]:
        """Which of a date's dailies counts here, for a filter on games or results."""
        return {"language": self.language, "length": self.length}

    def season_of(self, day: date) -> Span:
        return Period(self.season).around(day)

    def places(self) -> list["Member"]:
        """Every member, with `player_ids` ready."""
        # One who left between the two queries has no holders.
        return [member for member in self.members.prefetch_related("holders") if member.player_ids]


class Member(models.Model):
    """A place in a club. Each of its `players` counts as this member, and it has at least one.

    A player's places are their `memberships`. `Holder` joins the two.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    players: "models.ManyToManyField[Player, Holder]" = models.ManyToManyField(
        Player, through="Holder", related_name="memberships"
    )
    name = models.CharField(max_length=LONGEST_NAME)
    name_key = models.TextField(editable=False)
    is_owner = models.BooleanField("owner", default=False)
    joined_at = models.DateTimeField("joined", default=timezone.now)
    batch = models.CharField(
        max_length=64, blank=True, editable=False, help_text="Of the request that added them as a pupil"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "name_key"], name="one_member_a_name"),
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(is_owner=True), name="one_owner_a_club"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def player_ids(self) -> list[int]:
        """Earliest first. For many members, get them from `Club.places`."""
        return [holder.player_id for holder in self.holders.all()]

    @property
    def is_pupil(self) -> bool:
        """Whether a pupil holds this place. Its other holders, if any, are then bound as the pupil is."""
        return self.holders.pupils().exists()

    @property
    def has_card(self) -> bool:
        return self.holders.with_cards().exists()

    def id_for(self, viewer: "Holder") -> int:
        """In calls and addresses, a place goes by its first holder's id, and the viewer's by their own."""
        return viewer.player_id if viewer.member_id == self.pk else self.player_ids[0]


class HolderQuerySet(models.QuerySet["Holder"]):
    def owning(self) -> "HolderQuerySet":
        return self.filter(member__is_owner=True)

    def pupils(self) -> "HolderQuerySet":
        return self.filter(player__pupil_of=models.F("club"))

    def with_cards(self) -> "HolderQuerySet":
        return self.pupils().filter(player__in=Player.objects.filter(HAS_CARD))

    def in_party(self) -> "HolderQuerySet":
        """Those with a seat in their club's party. It is open for as long as there is one."""
        return self.filter(club__party__seats__player=models.F("player"))


class Holder(models.Model):
    """One player's hold on a place. A club's pages and services are given the caller's, as `viewer`."""

    # The member's, repeated so that the database allows a player only one place in a club.
    club = models.ForeignKey(Club, models.CASCADE, related_name="holders", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="holders")
    player = models.ForeignKey(Player, models.CASCADE, related_name="holds")
    since = models.DateTimeField(default=timezone.now)
    counts_from = models.DateField(help_text="Their earlier games count from this date on")
    uses_nickname = models.BooleanField(help_text="The member's name changes when this nickname does")
    former_name = models.CharField(
        max_length=LONGEST_NAME, blank=True, help_text="Of the place that they gave up for this one"
    )

    objects = HolderQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        ordering = ("since", "pk")
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_place_a_player")]

    def __str__(self) -> str:
        return f"{self.player} as {self.member}"

    @property
    def sees_tables(self) -> bool:
        """If not, they see nothing of how the others did: no table, board or champion."""
        return self.club.shows_tables or self.member.is_owner

    @property
    def invite(self) -> str | None:
        """The club's, if it works and they may pass it on."""
        return self.club.invite if self.club.link_open and not self.member.is_pupil else None


def by_player(members: Iterable[Member]) -> dict[int, Member]:
    """Whose place each player's boards count for."""
    return {player_id: member for member in members for player_id in member.player_ids}


class Claim(models.Model):
    """A player has said “That's me” of a member. It is kept a while, so its page can say how it ended."""

    class Status(models.TextChoices):
        # It may no longer stand: ask `clubs.claims.waiting`.
        WAITING = "waiting"
        AGREED = "agreed"
        REFUSED = "refused"
        LAPSED = "lapsed"

    id = models.CharField(primary_key=True, max_length=32, default=new_token, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="claims", db_index=False)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="claims")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME, help_text="The member's, when they asked")
    invite = models.CharField(max_length=32, blank=True, help_text="The link that they came by, if any")
    number = models.PositiveSmallIntegerField(help_text="Shown to both, so that the owner can check")
    source = models.CharField(max_length=8, help_text="The same for claims from one address")
    counts_from = models.DateField(help_text="Their games will count from this date on")
    asked_at = models.DateTimeField(default=timezone.now, db_index=True)
    status = models.CharField(max_length=7, choices=Status, default=Status.WAITING)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_claim_a_player")]

    def __str__(self) -> str:
        return f"{self.player} claims {self.name}"


class Champion(models.Model):
    """Stays when its player leaves the club. If they are deleted, it stays without their name."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="champions")
    start = models.DateField(help_text="The season's first date")
    table = models.CharField(max_length=5, choices=Table)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="titles")
    # One of the member's holders, who keeps the title if the place ends.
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


class PupilsBoard(models.Model):
    """A board in a `PartyRound` that counts for a pupil, though a browser without their card played it.

    That browser said “That's me” at the party's door, and the host agreed.
    """

    result = models.OneToOneField("game.Result", models.CASCADE, primary_key=True, related_name="for_pupil")
    # No constraint, so that a pupil removed at that moment doesn't fail the round.
    holder = models.ForeignKey(Holder, models.CASCADE, related_name="+", db_constraint=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A board for {self.holder}"
