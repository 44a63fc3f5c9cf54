from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from accounts.models import Player
from accounts.player_data import PlayerData
from clubs import champions, names, services
from clubs.models import Champion, Club, Member
from core.refusals import Refusal

_EXPORTED = ("id", "name", "length", "season", "tz", "meeting_day", "meeting_time")


class Clubs(PlayerData):
    relations = ("clubs.Champion.player", "clubs.Member.player")
    keeps_guest = {"clubs.Member.player": "joined_at"}

    def changed(self, player: Player) -> None:
        for member in _locked_memberships(player):
            if member.uses_nickname:
                # If another member goes by the new nickname, the old name stays.
                with suppress(Refusal):
                    names.save_as(member, None)

    def depart(self, player: Player, account: Player | None) -> None:
        """Seasons that are due are settled before any board changes hands, and the clubs stay locked."""
        for member in _locked_memberships(player, account or player):
            champions.settle(member.club)

    def merge(self, guest: Player, account: Player) -> None:
        for member in guest.memberships.select_related("club").order_by("joined_at"):
            _move(member, account)
        own_names = dict(account.memberships.values_list("club", "name"))
        for title in Champion.objects.filter(player=guest):
            title.club.champions.filter(player=account, start=title.start, table=title.table).delete()
            title.player, title.name = account, own_names.get(title.club_id, title.name)
            title.save()
        self.changed(account)

    def forget(self, player: Player) -> None:
        for member in _locked_memberships(player):
            services.dismiss(member)
        Champion.objects.filter(player=player).update(player=None, name="")

    def holds_more_than_boards(self, player: Player) -> bool:
        return player.memberships.exists()

    def known_as(self, guest: Player) -> str | None:
        named = guest.memberships.filter(uses_nickname=False).order_by("joined_at")
        return named.values_list("name", flat=True).last()

    def landing(self, guest: Player) -> str | None:
        club = services.find_club(guest.pupil_of)
        return club.get_absolute_url() if club else None

    def may_reach(self, sender: Player, pupil: Player) -> bool:
        club = services.find_club(pupil.pupil_of)
        return club is not None and services.is_member(club, sender)

    def export(self, player: Player) -> dict[str, Any]:
        """Their own part, and nothing of the other members."""
        titles = Champion.objects.filter(player=player).order_by("start")
        return {
            "clubs": [
                {"your_name": member.name, "owner": member.is_owner, "joined_at": member.joined_at}
                | {name: getattr(member.club, name) for name in _EXPORTED}
                | {"language": member.club.language.code}
                for member in player.memberships.select_related("club").order_by("joined_at")
            ],
            "club_titles": list(titles.values("club", "start", "table", "name", "points")),
        }


def _move(member: Member, account: Player) -> None:
    club = member.club
    if own := club.members.filter(player=account).first():
        own.joined_at = min(own.joined_at, member.joined_at)
        own.counts_from = min(own.counts_from, member.counts_from)
        own.save(update_fields=["joined_at", "counts_from"])
        if member.is_owner:
            services.make_owner(own)
        member.delete()
    elif account.memberships.count() < services.MOST_CLUBS and not services.owner_blocks(club, account):
        member.player = account
        member.save(update_fields=["player"])
    else:
        # The guest's notices have gone to the account already.
        services.withdraw_notices(club, player=account)
        services.dismiss(member)


def _locked_memberships(*players: Player) -> Iterator[Member]:
    """Each as it stands once its club is locked. In order of id, against deadlock."""
    members = Member.objects.filter(player__in=players)
    for club_id, member_id in sorted(members.values_list("club", "pk")):
        Club.lock(club_id)
        yield from members.filter(pk=member_id).select_related("club")
