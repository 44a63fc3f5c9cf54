"""“That's me”: asking for a member's place, the owner's answer, and undoing a wrong one."""

import re
import secrets
from collections import Counter
from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Notice, Player
from accounts.notices import services as notices
from accounts.services import lock_player
from clubs import access, champions, news, places
from clubs.claims import waiting
from clubs.homework import attempts
from clubs.models import Claim, Club, Holder, Member
from clubs.services import JOINS_PER_ADDRESS
from core.limits import Limit
from core.lookalikes import find_name
from core.refusals import Code, Refusal
from core.sentences import Sentence
from core.text import one_line

MOST_FOR_A_PLACE = 5
CLAIMS_PER_PLAYER = Limit("club-claims", 10, 3600, "Too many requests.")

_LONGEST_TYPED = 200


def claimable(club: Club) -> QuerySet[Member]:
    return club.members.exclude(Exists(Holder.objects.filter(waiting.GUARDS_A_PLACE, member=OuterRef("pk"))))


def find_place(club: Club, player: Player | None, name: str) -> Member:
    """The place that this player means, and may ask for or holds already. It stores nothing."""
    own = club.holders.select_related("member").filter(player=player).first()
    if club.taken_down or (player and access.owner_blocks(club, player)):
        raise access.dead_link()
    access.check_link_open(club)
    access.check_not_pupil(player)
    if not name.strip():
        raise Refusal(Code.INVALID, "Type the name that you have in this club.")
    member = _member_called(club, name)
    if member is None:
        raise Refusal(Code.NOT_FOUND, "Nobody here has that name. Type it as you had it before.")
    if own and own.member == member:
        return member
    if own and own.member.is_owner:
        raise Refusal(Code.NOT_ALLOWED, "The club's owner can't take another member's place.")
    if not claimable(club).filter(pk=member.pk).exists():
        raise Refusal(Code.NOT_ALLOWED, "That place can't be asked for. If it is your account's, sign in.")
    if player and not own:
        places.check_room_for_club(player)
    return member


def can_be_made(club: Club, player: Player | None, name: str) -> bool:
    try:
        find_place(club, player, name)
    except Refusal:
        return False
    return True


def likely_twin(viewer: Holder) -> Member | None:
    """Gran, if the viewer has lately joined as Gran2: someone whose own name is taken often adds a number."""
    stem = re.sub(r"\W*\d+\W*$", "", viewer.member.name)
    is_new = viewer.member.joined_at > timezone.now() - waiting.WAITS
    if stem == viewer.member.name or not is_new or viewer.club.claims.filter(player=viewer.player).exists():
        return None
    with suppress(Refusal):
        twin = find_place(viewer.club, viewer.player, stem)
        return twin if twin.joined_at <= viewer.member.joined_at and twin != viewer.member else None
    return None


@transaction.atomic
def ask(player: Player, club_id: str, name: str, *, invite: str = "", address: str = "") -> bool:
    """Whether they now wait for the owner. If not, the place is theirs already.

    Safe to repeat. A player has one claim in a club, so another name replaces it.
    """
    JOINS_PER_ADDRESS.spend(address)
    lock_player(player)
    club = Club.lock(club_id)
    # The link may have been replaced while this waited for the lock.
    if club is None or invite not in ("", club.invite):
        raise access.dead_link()
    member = find_place(club, player, name)
    if player.pk in member.player_ids:
        return False
    if waiting.claims().filter(player=player, member=member).exists():
        return True
    CLAIMS_PER_PLAYER.spend(player.pk)
    waiting.take_back(club, player)
    rivals = list(waiting.claims().filter(member=member).order_by("asked_at"))
    claim = club.claims.create(
        member=member,
        player=player,
        name=member.name,
        invite=invite,
        number=secrets.choice(
            [each for each in range(10, 100) if each not in {one.number for one in rivals}]
        ),
        source=salted_hmac("claims", f"{club.pk} {address}", algorithm="sha256").hexdigest()[:8],
        counts_from=places.first_counted_date(club, player),
    )
    if len(rivals) >= MOST_FOR_A_PLACE:
        # Refusing the newest would let a flood shut out the true claimant. So the busiest address makes way,
        # and the first to ask never does.
        crowd = Counter(each.source for each in (*rivals, claim))
        waiting.lapse([max(rivals[1:], key=lambda each: crowd[each.source])])
    waiting.review(club, ask_again=True)
    return True


@transaction.atomic
def cancel(player: Player, club_id: str) -> None:
    if club := Club.lock(club_id):
        waiting.take_back(club, player)


def approve(player: Player, club_id: str, claim_id: str) -> Claim:
    """Safe to repeat."""
    with access.acting(player, club_id, as_owner=True) as owner:
        club, claim = owner.club, _find(owner, claim_id, answered=Claim.Status.AGREED)
        if claim.status == Claim.Status.AGREED:
            return claim
        member = club.members.get(pk=claim.member_id or 0)
        earlier = member.player_ids
        champions.settle(club)
        if own := club.holders.select_related("member").filter(player=claim.player).first():
            places.move_holder(own, member)
        elif places.has_room_for_club(claim.player):
            places.add_holder(member, claim.player, claim.counts_from)
        else:
            raise Refusal(Code.NOT_ALLOWED, "They are in too many clubs, and must leave one first.")
        told = Sentence("You are back in “{club}” as {name}.", club=club.name, name=member.name)
        waiting.close(claim, Claim.Status.AGREED, told)
        notices.send(
            (each for each in earlier if each != player.pk),
            Sentence(
                "Another browser now counts as you in “{club}”. If it isn't yours, tell the club's owner.",
                club=club.name,
            ),
            key=news.key(club, "holder"),
            path=club.get_absolute_url(),
            kind=Notice.Kind.CLAIMS,
        )
        waiting.review(club)
        return claim


def refuse(player: Player, club_id: str, claim_id: str) -> Claim:
    """Safe to repeat."""
    with access.acting(player, club_id, as_owner=True) as owner:
        claim = _find(owner, claim_id, answered=Claim.Status.REFUSED)
        if claim.status != Claim.Status.REFUSED:
            _refuse(claim)
            waiting.review(owner.club)
        return claim


def refuse_all(player: Player, club_id: str, claim_ids: list[str]) -> None:
    """Those that the owner's page showed, and none that came since."""
    with access.acting(player, club_id, as_owner=True) as owner:
        for claim in waiting.put_to(owner):
            if claim.pk in claim_ids:
                _refuse(claim)
        waiting.review(owner.club)


def agreed_holder(owner: Holder, player_id: int) -> Holder:
    """One who came to their place after its first holder, and so by an owner's agreement."""
    holder = owner.club.holders.select_related("member").filter(player=player_id).first()
    if holder is None or holder.member.player_ids[0] == player_id or holder.player.is_pupil:
        raise Refusal(Code.NOT_FOUND, "That browser no longer shares a member's place.")
    if holder == owner:
        raise Refusal(Code.NOT_ALLOWED, "That's you.")
    return holder


def undo(player: Player, club_id: str, player_id: int) -> None:
    """Someone who gave up a place of their own for this one gets it back, if there is room and it's free."""
    with access.acting(player, club_id, as_owner=True) as owner:
        club, holder = owner.club, agreed_holder(owner, player_id)
        champions.settle(club)
        if holder.former_name:
            holder.member.titles.filter(player=player_id).update(member=None, name=holder.former_name)
        attempts.take_out(holder)
        places.let_go(holder)
        notices.withdraw(key=news.key(club, "holder"), player__in=holder.member.player_ids)
        if holder.former_name:
            with suppress(Refusal):
                places.check_room_in(club)
                again = places.admit(club, holder.player, holder.former_name, vouched=True)
                again.counts_from = holder.counts_from
                again.save(update_fields=["counts_from"])
        why = Sentence(
            "The owner of “{club}” no longer counts you as {name}.", club=club.name, name=holder.member.name
        )
        news.say_farewell(club, [player_id], why)


def _member_called(club: Club, typed: str) -> Member | None:
    members = {member.pk: member for member in club.members.all()}
    names = {member.pk: member.name for member in members.values()}
    return members.get(find_name(one_line(typed[:_LONGEST_TYPED]), names) or 0)


def _find(owner: Holder, claim_id: str, *, answered: Claim.Status) -> Claim:
    """One that is waiting, or that has had this very answer."""
    for claims in (waiting.claims(), Claim.objects.filter(status=answered)):
        if access.is_token(claim_id) and (claim := claims.filter(pk=claim_id, club=owner.club).first()):
            return claim
    raise Refusal(Code.NOT_FOUND, "That request is no longer waiting.")


def _refuse(claim: Claim) -> None:
    told = Sentence(
        "The owner of “{club}” didn't agree that you are {name}.", club=claim.club.name, name=claim.name
    )
    waiting.close(claim, Claim.Status.REFUSED, told)
