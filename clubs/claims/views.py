"""The page on which a claimant waits, and the owner's answers."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.decorators import form_page
from accounts.sessions import current_player
from clubs import access
from clubs.claims import services, waiting
from clubs.models import Claim, Holder
from clubs.views.reading import for_members, members_only
from core.sentences import Sentence
from game.daily.dates import in_players_zone
from game.words.offered import offered_languages


@form_page
@in_players_zone
def claim_page(request: HttpRequest, club_id: str) -> HttpResponse:
    """It moves on to the club when the owner agrees. A POST takes the claim back."""
    player, club = current_player(request), access.find_club(club_id)
    if club is None or club.taken_down:
        return members_only(request, club_id)
    claim = club.claims.filter(player=player).first()
    invite = claim.invite if claim and claim.invite == club.invite else None
    if player and request.method == "POST":
        services.cancel(player, club.pk)
    if not player or not claim or claim.status == Claim.Status.AGREED or request.method == "POST":
        return redirect("club_invitation", invite) if invite else redirect("club_link", club.pk)
    today = timezone.localdate()
    daily = player.games.filter(daily_date=today, **club.puzzle).first()
    context = {
        "club": club,
        "claim": claim,
        "waiting": waiting.claims().filter(pk=claim.pk).exists(),
        "is_member": access.is_member(club, player),
        "today": today,
        "may_play": club.language in offered_languages() and (daily is None or daily.playing),
        "begun": daily is not None,
    }
    return render(request, "clubs/claim.html", context)


@require_POST
@for_members
def answer(request: HttpRequest, viewer: Holder) -> HttpResponse:
    player, club_id = viewer.player, viewer.club_id
    if claim_id := request.POST.get("approve"):
        claim = services.approve(player, club_id, claim_id)
        said = Sentence(
            "{name} is back. You can undo this in the list of members.", name=claim.member or claim.name
        )
        messages.success(request, str(said))
    elif claim_id := request.POST.get("refuse"):
        services.refuse(player, club_id, claim_id)
    else:
        services.refuse_all(player, club_id, request.POST.get("refuse_all", "").split())
    return redirect(viewer.club)


@form_page
@in_players_zone
@for_members
def undo_page(request: HttpRequest, viewer: Holder, player_id: int) -> HttpResponse:
    access.check_owner(viewer)
    holder = services.agreed_holder(viewer, player_id)
    if request.method != "POST":
        return render(request, "clubs/confirm_undo.html", {"club": viewer.club, "holder": holder})
    services.undo(viewer.player, viewer.club_id, player_id)
    messages.success(request, str(Sentence("That browser no longer counts as {name}.", name=holder.member)))
    return redirect("club_members", viewer.club_id)
