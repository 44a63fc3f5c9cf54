from accounts.flags.kinds import Found, MadeKind, Places
from accounts.flags.services import own_thing
from accounts.meetings import Meeting, Venue
from accounts.models import Player
from accounts.private import is_outsider
from clubs import access
from clubs.models import Club, Holder, HolderQuerySet, Member
from core.refusals import Code, Refusal


def _holds_of(viewer: Player) -> HolderQuerySet:
    """In the clubs that they can open."""
    holds = Holder.objects.filter(player=viewer, club__taken_down=False)
    return holds.pupils() if is_outsider(viewer) else holds


class ClubKind(MadeKind[Club]):
    name = "club"
    model = Club
    edit_label = "Rename"

    def find(self, viewer: Player, seen_id: str, places: Places) -> Found[Club]:
        """By its link at its door, or by its id, which one who has left or been removed still has."""
        holds = _holds_of(viewer)
        if access.is_token(seen_id) and (hold := holds.filter(club=seen_id).first()):
            club = hold.club
        elif is_outsider(viewer) or not access.is_token(seen_id):
            raise access.dead_link()
        elif Club.objects.filter(invite=seen_id).exists():
            club = access.find_invitation(seen_id, viewer)
        elif left := Club.objects.filter(pk=seen_id, taken_down=False).first():
            # Its name may have changed since they could read it.
            return Found(left, "")
        else:
            raise access.dead_link()
        if holds.owning().filter(club=club).exists():
            raise own_thing()
        return Found(club, club.name)

    def text(self, thing: Club, places: Places) -> dict[str, str]:
        return {"Name": thing.name}

    def owner(self, thing: Club) -> Player | None:
        holder = thing.holders.owning().select_related("player").first()
        return holder.player if holder else None


class Clubs(Venue):
    field = "club"
    label = "Name in the club"

    def meet(self, viewer: Player, seen_id: int, place: str) -> Meeting | None:
        shared = Member.objects.filter(players=seen_id, club__in=_holds_of(viewer).values("club"))
        if place:
            shared = shared.filter(club=place) if access.is_token(place) else shared.none()
        member = shared.order_by("pk").first()
        if member is None:
            return None
        if viewer.pk in (player_ids := member.player_ids):
            raise Refusal(Code.NOT_ALLOWED, "That's you.")
        return Meeting(seen_id, member.club_id, member.name, also=tuple(player_ids))

    def name_now(self, player: Player, place: str) -> str | None:
        member = self.holder_of_name(player, place)
        return member.name if member else None

    def holder_of_name(self, player: Player, place: str) -> Member | None:
        return player.memberships.filter(club=place).first()
