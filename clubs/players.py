from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from django.db.models import Q

from accounts.models import Player
from accounts.nicknames import needs_nickname
from accounts.player_data import OwnClub, PlayerData, Unplayed
from clubs import access, champions, dailies, names, news, places
from clubs.claims import waiting
from clubs.models import Champion, Claim, Club, Holder
from core.refusals import Refusal
from core.sentences import Sentence

_EXPORTED = ("id", "name", "length", "season", "tz", "meeting_day", "meeting_time")


class Clubs(PlayerData):
    relations = ("clubs.Champion.player", "clubs.Claim.player", "clubs.Holder.player")
    keeps_guest = {"clubs.Claim.player": "asked_at", "clubs.Holder.player": "since"}

    def lock(self, player: Player) -> None:
        _lock_clubs(player)

    def changed(self, player: Player) -> None:
        clubs = _lock_clubs(player)
        for holder in player.holds.filter(uses_nickname=True).select_related("member__club"):
            # If another member goes by the new nickname, the old name stays. So it does for a mere number.
            if not needs_nickname(player) and not holder.member.is_pupil:
                with suppress(Refusal):
                    names.save_as(holder.member, player.nickname)
        for club in clubs:
            waiting.review(club)

    def depart(self, player: Player, account: Player | None) -> None:
        """Seasons that are due are settled before any board changes hands, and the clubs stay locked."""
        for club in _lock_clubs(player, account or player):
            champions.settle(club)
            waiting.review(club)

    def merge(self, guest: Player, account: Player) -> None:
        for holder in guest.holds.select_related("member__club"):
            _move(holder, account)
        # Even one that has ended would give whoever has a pupil's card the link to another club.
        for claim in () if account.is_pupil else Claim.objects.filter(player=guest):
            _move_claim(claim, account)
        # One of them asked to be the very member that the other is.
        Claim.objects.filter(player=account, member__players=account, status=Claim.Status.WAITING).delete()
        places_held = {member.club_id: member for member in account.memberships.all()}
        for title in Champion.objects.filter(player=guest):
            title.player = account
            champions.give(title, places_held.get(title.club_id))
        self.changed(account)

    def forget(self, player: Player) -> None:
        for club in _lock_clubs(player):
            waiting.take_back(club, player)
            if holder := club.holders.filter(player=player).first():
                places.let_go(holder)
        Champion.objects.filter(player=player).update(player=None, name="")

    def warnings(self, player: Player) -> list[Sentence]:
        owned = [member for member in player.memberships.filter(is_owner=True) if len(member.player_ids) == 1]
        return list(filter(None, map(places.fate_of_pupils, owned)))

    def holds_more_than_boards(self, player: Player) -> bool:
        asking = Claim.objects.filter(player=player, status=Claim.Status.WAITING)
        # Claims first, since one may become a hold meanwhile.
        return (
            asking.exists() or player.memberships.exists() or Champion.objects.filter(player=player).exists()
        )

    def why_not_a_bot(self, player: Player) -> Sentence | None:
        if Claim.objects.filter(player=player, status=Claim.Status.WAITING).exists() or player.holds.exists():
            return Sentence("A bot can't be in a club. Leave yours first.")
        return None

    def known_as(self, guest: Player) -> str | None:
        return names.chosen_by(guest)

    def shared_with_others(self, guest: Player) -> Iterator[Sentence]:
        others = Holder.objects.filter(member__players=guest, club__taken_down=False).exclude(player=guest)
        for name in sorted(set(others.values_list("club__name", flat=True))):
            yield Sentence(
                "Another browser still counts as you in “{club}”. If it shouldn't, tell the club's owner.",
                club=name,
            )

    def landing(self, guest: Player) -> str | None:
        club = access.find_club(guest.pupil_of)
        return club.get_absolute_url() if club else None

    def clubs_of(self, player: Player) -> dict[str, OwnClub]:
        own = player.memberships.filter(club__taken_down=False).values_list("club", "club__name", "is_owner")
        return {club_id: OwnClub(name, owned) for club_id, name, owned in own}

    def may_reach(self, sender: Player, pupil: Player) -> bool:
        club = access.find_club(pupil.pupil_of)
        return club is not None and access.is_member(club, sender)

    def unplayed(self, player_ids: Collection[int], today: date) -> Iterator[Unplayed]:
        return dailies.unplayed(player_ids, today)

    def export(self, player: Player) -> dict[str, Any]:
        """Their own part, and nothing of the other members."""
        titles = Champion.objects.filter(Q(player=player) | Q(member__in=player.memberships.all()))
        return {
            "clubs": [
                {"your_name": member.name, "owner": member.is_owner, "joined_at": member.joined_at}
                | {name: getattr(member.club, name) for name in _EXPORTED}
                | {"language": member.club.language.code}
                for member in player.memberships.select_related("club").order_by("joined_at")
            ],
            "club_claims": list(
                Claim.objects.filter(player=player)
                .order_by("asked_at")
                .values("club", "name", "asked_at", "status")
            ),
            "club_titles": list(titles.order_by("start").values("club", "start", "table", "name", "points")),
        }


def _move(holder: Holder, account: Player) -> None:
    member = holder.member
    club = member.club
    own = club.holders.select_related("member").filter(player=account).first()
    if own and member.is_owner and own.member.is_pupil:
        # The two places must not become one, or the card would open the owner's.
        places.let_go(own)
        own = None
    if own is None and places.has_room_for_club(account) and not access.owner_blocks(club, account):
        holder.player = account
        holder.save(update_fields=["player"])
    elif own is None or (own.member != member and len(member.player_ids) > 1):
        # A place that others hold stays theirs: a sign-in must not make them holders of the account's.
        if own is None:
            # The guest's notices have gone to the account already.
            news.withdraw(club, player=account)
        places.let_go(holder)
    else:
        _join_holds(own, holder)


def _join_holds(own: Holder, other: Holder) -> None:
    """One who came by a claim stays behind the place's first holder, so that the owner can still undo it."""
    same_place = own.member == other.member
    if same_place or own.member.player_ids[0] == own.player_id:
        own.since = min(own.since, other.since)
    own.counts_from = min(own.counts_from, other.counts_from)
    own.former_name = own.former_name or (other.former_name if same_place else other.member.name)
    own.save(update_fields=["since", "counts_from", "former_name"])
    other.delete()
    if not same_place:
        places.absorb(own.member, other.member)


def _move_claim(claim: Claim, account: Player) -> None:
    """Of two in one club, the guest's stands if it is waiting: it is the one that this browser shows."""
    own = claim.club.claims.filter(player=account)
    if claim.status == Claim.Status.WAITING or not own.exists():
        own.delete()
        claim.player = account
        claim.save(update_fields=["player"])


def _lock_clubs(*players: Player) -> list[Club]:
    """Those in which they hold or claim a place. In order of id, against deadlock."""
    # Claims first, since one may become a hold meanwhile.
    club_ids = {
        club_id
        for model in (Claim, Holder)
        for club_id in model.objects.filter(player__in=players).values_list("club", flat=True)
    }
    return [club for club_id in sorted(club_ids) if (club := Club.lock(club_id))]
