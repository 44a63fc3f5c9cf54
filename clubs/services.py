"""Founding, joining, running and leaving a club. A player's lock is always taken before a club's."""

import hashlib
from datetime import time

from django.db import transaction

from accounts.models import HAS_CARD, Player
from accounts.services import lock_player
from clubs import access, names, news, places
from clubs.access import acting
from clubs.claims import waiting
from clubs.models import Club, new_token
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Sentence
from core.zones import zone_named
from game.languages import Language
from game.words.offered import find_language

FOUNDED_PER_PLAYER = Limit("new-clubs", 60, 3600, "Too many new clubs.")
JOINS_PER_ADDRESS = Limit("club-joins", 6000, 3600, "Too many attempts to join a club from this address.")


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
    link_open: bool = True,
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
    if key and (made := Club.objects.filter(holders__player=player, key=key).first()):
        return made
    places.check_room_for_club(player)
    FOUNDED_PER_PLAYER.spend(player.pk)
    club.key, club.link_open = key or "", link_open
    club.next_to_settle = club.season_of(places.current_date(club, player)).last
    club.save(force_insert=True)
    places.admit(club, player, own_name, is_owner=True)
    return club


@transaction.atomic
def join(player: Player, invite: str, name: str | None = None, *, address: str = "") -> Club:
    """Safe to repeat: a member stays as they are."""
    JOINS_PER_ADDRESS.spend(address)
    lock_player(player)
    Club.lock(access.find_invitation(invite, player).pk)
    # The link may have been replaced while this waited for the lock.
    club = access.find_invitation(invite, player)
    if not access.is_member(club, player):
        check_may_join(club, player)
        places.admit(club, player, name)
    return club


def check_may_join(club: Club, player: Player | None) -> None:
    access.check_link_open(club)
    access.check_not_pupil(player)
    places.check_room_in(club)
    if player:
        places.check_room_for_club(player)


def rename_member(player: Player, club_id: str, name: str) -> None:
    with acting(player, club_id) as viewer:
        if viewer.member.is_pupil:
            raise Refusal(Code.NOT_ALLOWED, "You go by the name on your card.")
        names.save_as(viewer.member, names.or_nickname(name, player), vouched=viewer.member.is_owner)
        waiting.review(viewer.club)


def rename_other(player: Player, club_id: str, other_id: int, name: str) -> None:
    """The owner knows a member's real name, so this overrules the filter."""
    with acting(player, club_id, as_owner=True) as owner:
        names.save_as(access.other_member(owner, other_id), name, vouched=True)
        waiting.review(owner.club)


@transaction.atomic
def leave(player: Player, club_id: str) -> None:
    """Only this player goes. The place ends with the last who holds it."""
    access.check_may_leave(access.find_holder(player, club_id, even_taken_down=True))
    Club.lock(club_id)
    places.let_go(access.find_holder(player, club_id, even_taken_down=True))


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
        waiting.review(club)


def replace_link(player: Player, club_id: str) -> str:
    with acting(player, club_id, as_owner=True) as owner:
        owner.club.invite = new_token()
        owner.club.save(update_fields=["invite"])
        waiting.end_all(owner.club)
        return owner.club.invite


def remove(player: Player, club_id: str, other_id: int) -> None:
    with acting(player, club_id, as_owner=True) as owner:
        club, other = owner.club, access.other_member(owner, other_id)
        # A pupil is deleted, which takes them out of the party too.
        removed = list(other.players.exclude(HAS_CARD).values_list("pk", flat=True))
        places.dismiss(other)
        news.say_farewell(club, removed, Sentence("You have been removed from “{club}”.", club=club.name))
    places.expel_from_party(club, removed)


def pass_ownership(player: Player, club_id: str, other_id: int) -> None:
    with acting(player, club_id, as_owner=True) as owner:
        other = access.other_member(owner, other_id)
        access.check_may_own(other)
        places.appoint(other)


def delete(player: Player, club_id: str) -> None:
    with acting(player, club_id, as_owner=True) as owner:
        club = owner.club
        news.withdraw(club)
        others = [
            *club.holders.exclude(member=owner.member)
            .exclude(pk__in=club.holders.with_cards())
            .values_list("player", flat=True),
            *waiting.claims().filter(club=club).values_list("player", flat=True),
        ]
        news.say_farewell(club, others, Sentence("“{club}” has been deleted by its owner.", club=club.name))
        club.delete()
