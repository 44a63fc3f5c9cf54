"""Which claims an owner can still agree to, and keeping everyone told. Writers hold the club's lock."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import Notice, Player
from accounts.notices import services as notices
from clubs import news
from clubs.models import Claim, Club, Holder
from core.limits import Limit
from core.pacing import delete_gradually, paced
from core.refusals import Refusal
from core.sentences import Sentence

WAITS = timedelta(days=7)
PUSHES_PER_CLUB = Limit("club-claims-pushed", 6, 3600, "Too many requests.")

# Nobody can claim a place with such a holder. Claiming a suspended player's would get round the suspension.
GUARDS_A_PLACE = Q(player__is_guest=False) | Q(player__is_active=False)


def claims() -> QuerySet[Claim]:
    """The one test of whether a claim stands. It doesn't rely on `review` having been called."""
    in_club = Holder.objects.filter(club=OuterRef("club"))
    own = in_club.filter(player=OuterRef("player"))
    return Claim.objects.filter(
        ~Exists(Holder.objects.filter(GUARDS_A_PLACE, member=OuterRef("member"))),
        ~Exists(in_club.owning().filter(player__blocks_made__blocked=OuterRef("player"))),
        ~Exists(own.filter(Q(member=OuterRef("member")) | Q(member__is_owner=True))),
        status=Claim.Status.WAITING,
        asked_at__gt=timezone.now() - WAITS,
        member__isnull=False,
        player__is_active=True,
        player__pupil_of="",
        club__link_open=True,
        club__taken_down=False,
    )


def made_by(player: Player | None) -> QuerySet[Claim]:
    return claims().filter(player=player).select_related("club").order_by("asked_at")


def put_to(viewer: Holder) -> list[Claim]:
    """Empty but for the owner. Oldest first, except that many from one address can't bury another's."""
    if not viewer.member.is_owner:
        return []
    found = list(claims().filter(club=viewer.club_id).select_related("member", "player").order_by("asked_at"))
    crowd = Counter(claim.source for claim in found)
    return sorted(found, key=lambda claim: crowd[claim.source])


def review(club: Club, *, ask_again: bool = False) -> None:
    """Ends the claims that no longer stand, and keeps the owner's one notice true to the rest.

    Call it after any change to the club's link, owner or members. `ask_again` sends the notice afresh.
    """
    unanswered = list(club.claims.filter(status=Claim.Status.WAITING).select_related("member"))
    standing = set(claims().filter(club=club).values_list("pk", flat=True)) if unanswered else set()
    lapse(claim for claim in unanswered if claim.pk not in standing)
    key, left = news.key(club, "claims"), [claim for claim in unanswered if claim.pk in standing]
    if not left:
        notices.withdraw(key=key)
        return
    owners = list(club.holders.owning().values_list("player", flat=True))
    notices.withdraw(~Q(player__in=owners), key=key)
    if len(left) == 1:
        question = Sentence(
            "Someone says they are {name} in “{club}”.", name=str(left[0].member), club=club.name
        )
    else:
        question = Sentence("Several people are asking to get back into “{club}”.", club=club.name)
    if ask_again:
        wait = max(claim.asked_at for claim in left) + WAITS - timezone.now()
        notices.send(owners, question, key=key, path=club.get_absolute_url(), wait=wait, kind=_pushed(club))
    else:
        notices.reword(key, question)


def lapse(ended: Iterable[Claim]) -> None:
    """The claimant isn't told why, since it may be that they are blocked."""
    for claim in ended:
        told = Sentence(
            "Your request to be {name} in “{club}” has ended without an answer.",
            name=claim.name,
            club=claim.club.name,
        )
        close(claim, Claim.Status.LAPSED, told)


def close(claim: Claim, status: Claim.Status, told: Sentence) -> None:
    claim.status = status
    claim.save(update_fields=["status"])
    club, agreed = claim.club, status == Claim.Status.AGREED
    if not club.taken_down:
        notices.send(
            [claim.player_id],
            told,
            key=news.key(club, "answer"),
            path=club.get_absolute_url() if agreed else reverse("club_claim", args=[club.pk]),
            wait=WAITS,
            kind=None if status == Claim.Status.LAPSED else Notice.Kind.CLAIMS,
        )


def end_all(club: Club) -> None:
    lapse(club.claims.filter(status=Claim.Status.WAITING))
    review(club)


def take_back(club: Club, player: Player) -> None:
    """They want it no longer, so they are told nothing."""
    if club.claims.filter(player=player).delete()[0]:
        notices.withdraw(key=news.key(club, "answer"), player=player)
        review(club)


def clean_up() -> None:
    """Ends the claims whose time is up. A claim is kept for as long as the notice of its end can wait."""
    ended = Claim.objects.filter(status=Claim.Status.WAITING).exclude(pk__in=claims().values("pk"))
    for club_id in paced(set(ended.values_list("club", flat=True))):
        with transaction.atomic():
            if club := Club.lock(club_id):
                review(club)
    delete_gradually(Claim.objects.filter(asked_at__lt=timezone.now() - 2 * WAITS))


def _pushed(club: Club) -> Notice.Kind | None:
    """Past the limit the owner's phone stays quiet, though their pages still ask."""
    try:
        PUSHES_PER_CLUB.spend(club.pk)
    except Refusal:
        return None
    return Notice.Kind.CLAIMS
