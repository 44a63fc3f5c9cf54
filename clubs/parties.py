"""A club's party. Rooms are locked before the club, as they are when a player signs in or is deleted."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.models import Notice, Player
from accounts.notices import services as notices
from accounts.private import is_outsider
from accounts.services import lock_player
from clubs import access, champions, news
from clubs.models import Club, Holder, PartyRound, PupilsBoard
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.models import Match, Pack, PlayedRound, Result
from rooms import seats, store
from rooms.models import RoomRow
from rooms.parties import services as party_services
from rooms.parties.claims import take_over

PARTIES_PER_PLAYER = Limit("club-parties-opened", 60, 3600, "Too many club parties opened.")

_NOTICE_WAITS = timedelta(hours=6)


@transaction.atomic
def play_together(player: Player, club_id: str) -> str:
    """Seats the member in the club's party, opened now if need be, and returns its code."""
    lock_player(player)
    viewer = access.find_holder(player, club_id)
    if not viewer.club.holders.in_party().exists() and (code := _open(viewer)):
        return code
    return _join(access.find_holder(player, club_id))


def names_present(club: Club) -> list[str] | None:
    """Of the members who are connected, since seats outlast closed tabs. None if no party is open."""
    seated = list(club.holders.in_party().order_by("member__name_key").values_list("player", "member__name"))
    if not seated:
        return None
    rooms = store.readable(RoomRow.objects.filter(pk=club.party_id or "").values_list("state", flat=True))
    here = {seat.who.id for room in rooms for seat in room.seats if seat.connected}
    return list(dict.fromkeys(name for player_id, name in seated if player_id in here))


def owner_is_present(club: Club) -> bool:
    present = names_present(club)
    return present is not None and club.holders.owning().filter(member__name__in=present).exists()


def name_on_card(player_id: int, code: str) -> str | None:
    """A pupil's, if the party with this code is their class's."""
    own = Holder.objects.pupils().filter(player=player_id, club__party=code)
    return own.values_list("member__name", flat=True).first()


def owns_club_of(player_id: int, code: str) -> bool:
    return Holder.objects.owning().filter(player=player_id, club__party=code).exists()


def fellow_holders(player_id: int, code: str) -> list[int]:
    """The others who hold this player's place, in the club whose party has this code."""
    same_place = Holder.objects.filter(club__party=code, club__taken_down=False, member__players=player_id)
    return list(same_place.exclude(player=player_id).values_list("player", flat=True))


def note_round(played: PlayedRound, pack_id: str | None, heirs: Mapping[int, int], **_: Any) -> None:
    """Gives a round that has just ended to its party's club, and to the party table if it counts."""
    if played.mode != Result.Mode.PARTY:
        return
    club = Club.objects.filter(party=played.match.room_code).first()
    if club is None:
        return
    Match.objects.filter(pk=played.match_id, club_id="").update(club_id=club.pk)
    # A round with a bot marks every board in it.
    boards = played.results.filter(~Result.WITH_A_PROGRAM, player__holds__club=club)
    rows = boards.values_list("player__holds__member", "player", "guesses")
    guessed = {member_id: player_id for member_id, player_id, guesses in rows if guesses}
    for_pupils = _boards_for_pupils(club, played, heirs)
    guessed |= {one.holder.member_id: one.holder.player_id for one in for_pupils if one.result.guesses}
    owner = club.holders.owning().values("player")
    # The packs that the site ships have no owner.
    fair_packs = Pack.objects.filter(Q(owner__in=owner) | Q(owner=None))
    if len(guessed) >= 2 and (not pack_id or fair_packs.filter(pk=pack_id).exists()):
        day = played.ended_at.astimezone(club.zone).date()
        PartyRound.objects.create(pk=played.pk, club=club, date=day)
        PupilsBoard.objects.bulk_create(for_pupils)
        champions.crown_if_late(list(guessed.values()), day)


def _boards_for_pupils(club: Club, played: PlayedRound, heirs: Mapping[int, int]) -> list[PupilsBoard]:
    """Those that were played in a pupil's place by someone who has none in the club."""
    if not heirs:
        return []
    pupils = {heirs[one.player_id]: one for one in club.holders.pupils().filter(player__in=list(heirs))}
    boards = played.results.filter(~Result.WITH_A_PROGRAM, player__in=list(pupils))
    boards = boards.exclude(player__holds__club=club)
    return [PupilsBoard(result=board, holder=pupils[board.player_id or 0]) for board in boards]


@transaction.atomic
def _open(viewer: Holder) -> str | None:
    """None, with nothing changed, if another member has just opened it."""
    player = viewer.player
    if is_outsider(player):
        raise Refusal(Code.NOT_ALLOWED, "Your class has no party open just now.")
    PARTIES_PER_PLAYER.spend(player.pk)
    choices = party_services.USUAL.model_copy(update=viewer.club.puzzle)
    code = party_services.create(player, choices, viewer.member.name)
    Club.lock(viewer.club_id)
    club = access.find_holder(player, viewer.club_id).club
    if club.holders.in_party().exists():
        transaction.set_rollback(True)
        return None
    club.party_id = code
    club.save(update_fields=["party"])
    _tell_members(club, viewer)
    return code


def _join(viewer: Holder) -> str:
    code, member = viewer.club.party_id or "", viewer.member
    try:
        if not take_over(viewer.player, code, member.player_ids):
            seats.join(viewer.player, code, name=member.name, vouched=True)
    except Refusal as refusal:
        # A host's block is not explained. For a name that is in use there, the party's door asks for another.
        if refusal.code is Code.NOT_FOUND:
            raise Refusal(Code.NOT_FOUND, "The club's party can't be joined just now.") from None
        if refusal.code is not Code.INVALID:
            raise
    return code


def _tell_members(club: Club, opener: Holder) -> None:
    key, host = news.key(club, "party"), opener.player
    others = club.holders.exclude(member=opener.member_id).exclude(player__blocks_made__blocked=host)
    notices.withdraw(key=key)
    notices.send(
        others.exclude(player__in=host.blocks_made.values("blocked")).values_list("player", flat=True),
        Sentence("“{club}” has a party open.", club=club.name),
        key=key,
        path=club.get_absolute_url(),
        wait=_NOTICE_WAITS,
        room_code=club.party_id or "",
        kind=Notice.Kind.PARTIES,
    )
