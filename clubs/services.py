"""Founding, joining, running and leaving a club. A player's lock is always taken before a club's."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, time

from django.db import transaction
from django.db.models import Min
from django.urls import reverse
from django.utils import timezone

from accounts.models import Notice, Player
from accounts.notices import services as notices
from accounts.services import lock_player
from clubs import champions, names
from clubs.models import Club, Member, new_token
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from core.zones import zone_named
from game.languages import Language
from game.words.offered import find_language
from rooms.rules.seating import expel
from rooms.services import change as change_room

MOST_MEMBERS = 200
MOST_CLUBS = 20
FOUNDED_PER_PLAYER = Limit("new-clubs", 60, 3600, "Too many new clubs.")
JOINS_PER_ADDRESS = Limit("club-joins", 6000, 3600, "Too many attempts to join a club from this address.")

_TOKEN = re.compile("[0-9a-f]{1,32}")


def find_club(club_id: str) -> Club | None:
    return Club.objects.filter(pk=club_id).first() if _TOKEN.fullmatch(club_id) else None


def find_member(player: Player | None, club_id: str, *, even_taken_down: bool = False) -> Member:
    """To anyone but a member, a club doesn't exist."""
    members = Member.objects.select_related("club", "player").filter(player=player)
    member = members.filter(club=club_id).first() if player and _TOKEN.fullmatch(club_id) else None
    if member is None or (member.club.taken_down and not even_taken_down):
        raise Refusal(Code.NOT_FOUND, "You are in no such club.")
    return member


def find_invitation(invite: str, player: Player | None) -> Club:
    """One whom the owner has blocked isn't told: the link just doesn't work."""
    club = Club.objects.filter(invite=invite, taken_down=False).first() if _TOKEN.fullmatch(invite) else None
    if club is None or (player and owner_blocks(club, player) and not is_member(club, player)):
        raise Refusal(Code.NOT_FOUND, "This link doesn't lead to a club. It may have been replaced.")
    return club


def is_member(club: Club, player: Player | None) -> bool:
    return player is not None and club.members.filter(player=player).exists()


def owner_blocks(club: Club, player: Player) -> bool:
    return club.members.filter(is_owner=True, player__blocks_made__blocked=player).exists()


def check_owner(member: Member) -> None:
    if not member.is_owner:
        raise Refusal(Code.NOT_ALLOWED, "Only the club's owner can do that.")


def successor_of(member: Member) -> Member | None:
    """The longest-standing of the others, with an account if any has one. Suspended players come last."""
    others = member.club.members.exclude(pk=member.pk)
    return others.order_by("-player__is_active", "player__is_guest", "joined_at", "pk").first()


def party_notice_key(club: Club) -> str:
    return f"club-party:{club.pk}"


@contextmanager
def acting(player: Player, club_id: str, *, as_owner: bool = False) -> Iterator[Member]:
    """A transaction in which the club is locked, and the player is still its member, or its owner."""
    find_member(player, club_id)
    with transaction.atomic():
        Club.lock(club_id)
        member = find_member(player, club_id)
        if as_owner:
            check_owner(member)
        yield member


@transaction.atomic
def found(
    player: Player,
    *,
    name: str,
    language: Language | None = None,
    length: int = 5,
    season: str = Club.Season.WEEK,
    tz: str | None = None,
    own_name: str | None = None,
    key: str | None = None,
) -> Club:
    """The same `key` again gives the same club."""
    if player.is_guest:
        raise Refusal(Code.NOT_ALLOWED, "Starting a club needs an account. Joining one doesn't.")
    language = language or find_language()
    name = names.clean_club_name(name, language, player)
    club = Club(name=name, language=language, length=length, season=season, tz=str(zone_named(tz)))
    lock_player(player)
    # With the founder's id, or a member who used the same key would be given this club.
    key = key and hashlib.sha256(f"{player.pk} {key}".encode()).hexdigest()
    if key and (made := Club.objects.filter(members__player=player, key=key).first()):
        return made
    _check_room_for_club(player)
    FOUNDED_PER_PLAYER.spend(player.pk)
    club.key = key or ""
    club.next_to_settle = club.season_of(_current_date(club, player)).last
    club.save(force_insert=True)
    _admit(club, player, own_name, is_owner=True)
    return club


@transaction.atomic
def join(player: Player, invite: str, name: str | None = None, *, address: str = "") -> Club:
    """Safe to repeat: a member stays as they are."""
    JOINS_PER_ADDRESS.spend(address)
    lock_player(player)
    Club.lock(find_invitation(invite, player).pk)
    # The link may have been replaced while this waited for the lock.
    club = find_invitation(invite, player)
    if not is_member(club, player):
        check_room(club, player)
        _admit(club, player, name)
        notices.withdraw(key=_farewell_key(club), player=player)
    return club


def check_room(club: Club, player: Player | None) -> None:
    if club.members.count() >= MOST_MEMBERS:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "This club is full: it can have {count} member.",
                "This club is full: it can have {count} members.",
                count=MOST_MEMBERS,
            ),
        )
    if player:
        _check_room_for_club(player)


def rename_member(player: Player, club_id: str, name: str | None) -> None:
    with acting(player, club_id) as member:
        names.save_as(member, name, vouched=member.is_owner)


def rename_other(player: Player, club_id: str, other_id: int, name: str) -> None:
    """The owner knows a member's real name, so this overrules the filter."""
    with acting(player, club_id, as_owner=True) as owner:
        names.save_as(other_member(owner, other_id), name, vouched=True)


@transaction.atomic
def leave(player: Player, club_id: str) -> None:
    find_member(player, club_id, even_taken_down=True)
    Club.lock(club_id)
    dismiss(find_member(player, club_id, even_taken_down=True))


def edit(
    player: Player, club_id: str, *, name: str, tz: str, meeting_day: int | None, meeting_time: time | None
) -> None:
    with acting(player, club_id, as_owner=True) as owner:
        if meeting_day is not None and meeting_time is None:
            # Translators: “No fixed day” is one of the choices.
            raise Refusal(Code.INVALID, "Give a time, or choose No fixed day.")
        club = owner.club
        if name != club.name:
            club.name = names.clean_club_name(name, club.language, player)
        club.tz = str(zone_named(tz))
        club.meeting_day, club.meeting_time = meeting_day, None if meeting_day is None else meeting_time
        club.edits += 1
        club.save(update_fields=["name", "tz", "meeting_day", "meeting_time", "edits"])


def replace_link(player: Player, club_id: str) -> str:
    with acting(player, club_id, as_owner=True) as owner:
        owner.club.invite = new_token()
        owner.club.save(update_fields=["invite"])
        return owner.club.invite


def remove(player: Player, club_id: str, other_id: int) -> None:
    with acting(player, club_id, as_owner=True) as owner:
        dismiss(other_member(owner, other_id))
        _say_farewell(
            owner.club, [other_id], Sentence("You have been removed from “{club}”.", club=owner.club.name)
        )
    # Once the club is unlocked, since rooms are locked before clubs.
    if code := owner.club.party_id:
        change_room(code, lambda room, world: expel(room, other_id, world))


def pass_ownership(player: Player, club_id: str, other_id: int) -> None:
    with acting(player, club_id, as_owner=True) as owner:
        _appoint(other_member(owner, other_id))


def delete(player: Player, club_id: str) -> None:
    with acting(player, club_id, as_owner=True) as owner:
        club = owner.club
        withdraw_notices(club)
        others = club.members.exclude(pk=owner.pk).values_list("player", flat=True)
        _say_farewell(club, others, Sentence("“{club}” has been deleted by its owner.", club=club.name))
        club.delete()


def withdraw_notices(club: Club, **fields: object) -> None:
    notices.withdraw(key__in=(party_notice_key(club), _owner_notice_key(club)), **fields)


def dismiss(member: Member) -> None:
    """Take a member out. The caller holds the club's lock. An empty club is deleted."""
    club = member.club
    # A title that is already theirs must not depend on whether the job has run.
    champions.settle(club)
    withdraw_notices(club, player=member.player_id)
    successor = successor_of(member)
    member.delete()
    if successor is None:
        club.delete()
    elif member.is_owner:
        _appoint(successor)


def make_owner(member: Member) -> None:
    member.club.members.filter(is_owner=True).update(is_owner=False)
    member.is_owner = True
    member.save(update_fields=["is_owner"])


def _owner_notice_key(club: Club) -> str:
    return f"club-owner:{club.pk}"


def _farewell_key(club: Club) -> str:
    return f"club-farewell:{club.pk}"


def _say_farewell(club: Club, player_ids: Iterable[int], why: Sentence) -> None:
    notices.send(player_ids, why, key=_farewell_key(club), path=reverse("clubs"), button=Notice.Button.SEE)


def _appoint(member: Member) -> None:
    make_owner(member)
    club, key = member.club, _owner_notice_key(member.club)
    notices.withdraw(key=key)
    if not club.taken_down:
        sentence = Sentence("You are now the owner of “{club}”.", club=club.name)
        notices.send([member.player_id], sentence, key=key, path=club.get_absolute_url())


def other_member(owner: Member, player_id: int) -> Member:
    if player_id == owner.player_id:
        raise Refusal(Code.NOT_ALLOWED, "That's you.")
    if other := owner.club.members.filter(player=player_id).first():
        return other
    raise Refusal(Code.NOT_FOUND, "That player isn't in this club.")


def _check_room_for_club(player: Player) -> None:
    if player.memberships.count() >= MOST_CLUBS:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "You can be in {count} club. Leave one first.",
                "You can be in {count} clubs. Leave one first.",
                count=MOST_CLUBS,
            ),
        )


def _admit(club: Club, player: Player, name: str | None, *, is_owner: bool = False) -> None:
    counts_from = club.season_of(_current_date(club, player)).first
    names.save_as(
        Member(club=club, player=player, is_owner=is_owner, counts_from=counts_from), name, vouched=is_owner
    )


def _current_date(club: Club, player: Player) -> date:
    """The club's date, or an earlier one whose daily the player has begun and which isn't over for them.

    So on Auckland's Monday, someone who joins on Los Angeles's Sunday still brings that week along.
    """
    dailies = player.games.filter(daily_date__isnull=False, from_archive=False)
    own = dailies.filter(streak_deadline__gt=timezone.now()).aggregate(day=Min("daily_date"))["day"]
    return min(club.today(), own or date.max)
