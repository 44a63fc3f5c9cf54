"""A club's party, members and settings, and the steps that are confirmed first."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.decorators import form_page
from clubs import access, parties, places, services
from clubs.claims.services import claimable
from clubs.forms import SettingsForm
from clubs.models import Holder, Member
from clubs.roster.services import set_switches
from clubs.views.reading import for_members, ways_in
from core.refusals import Refusal
from core.sentences import Sentence
from game.daily.dates import in_players_zone
from rooms.seats import would_end_party
from rooms.store import room_code_of


@require_POST
@for_members
def play_together(request: HttpRequest, viewer: Holder) -> HttpResponse:
    seat = room_code_of(viewer.player_id)
    if seat and seat != viewer.club.party_id and seat != request.POST.get("leaving"):
        context = {"club": viewer.club, "seat": seat, "presenting": would_end_party(viewer.player)}
        return render(request, "clubs/confirm_party.html", context)
    code = parties.play_together(viewer.player, viewer.club_id)
    if room_code_of(viewer.player_id) != code:
        clash = Sentence(
            "“{name}” can't be your name in this party. Choose another for it.", name=viewer.member.name
        )
        messages.info(request, str(clash))
    return redirect("room", code)


@form_page
@in_players_zone
@for_members
def members_page(request: HttpRequest, viewer: Holder) -> HttpResponse:
    """A POST changes the member's own name."""
    club, problem = viewer.club, None
    if request.method == "POST":
        try:
            services.rename_member(viewer.player, club.pk, request.POST.get("name", ""))
        except Refusal as refusal:
            problem = refusal.message
        else:
            messages.success(request, gettext("Your name is saved."))
            return redirect("club_members", club.pk)
    members = sorted(club.places(), key=lambda member: (not member.is_owner, member.name_key))
    context = {
        "club": club,
        "viewer": viewer,
        "member": viewer.member,
        "may_claim": not viewer.member.is_owner
        and not viewer.player.is_pupil
        and club.link_open
        and claimable(club).exclude(pk=viewer.member_id).exists(),
        "members": members,
        **ways_in(request, viewer, members),
        "name": request.POST.get("name", viewer.member.name),
        "problem": problem,
    }
    flaggable = [
        {"kind": "player", "id": each.id_for(viewer), "name": each.name, "club": viewer.club_id}
        for each in members
        if each != viewer.member
    ]
    return render(request, "clubs/members.html", context | {"flaggable": flaggable})


@form_page
@for_members
def rename_page(request: HttpRequest, viewer: Holder, player_id: int) -> HttpResponse:
    access.check_owner(viewer)
    club, other, problem = viewer.club, access.other_member(viewer, player_id), None
    name = request.POST.get("name", other.name)
    if request.method == "POST":
        try:
            services.rename_other(viewer.player, club.pk, player_id, name)
        except Refusal as refusal:
            problem = refusal.message
        else:
            messages.success(request, gettext("Their name is saved."))
            return redirect("club_members", club.pk)
    return render(
        request, "clubs/rename.html", {"club": club, "other": other, "name": name, "problem": problem}
    )


@form_page
@for_members
def settings_page(request: HttpRequest, viewer: Holder) -> HttpResponse:
    access.check_owner(viewer)
    club = viewer.club
    initial = vars(club) | {"link_closed": not club.link_open, "tables_hidden": not club.shows_tables}
    form = SettingsForm(request.POST or None, initial=initial)
    if form.is_valid():
        closed, hidden = form.cleaned_data.pop("link_closed"), form.cleaned_data.pop("tables_hidden")
        try:
            services.edit(viewer.player, club.pk, **form.cleaned_data)
            set_switches(viewer.player, club.pk, link_open=not closed, shows_tables=not hidden)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, gettext("Saved."))
            return redirect(club)
    return render(request, "clubs/settings.html", {"club": club, "form": form})


@form_page
@for_members
def confirm(request: HttpRequest, viewer: Holder, act: str, player_id: int | None = None) -> HttpResponse:
    club, player = viewer.club, viewer.player
    (access.check_may_leave if act == "leave" else access.check_owner)(viewer)
    other = access.other_member(viewer, player_id) if player_id is not None else None
    if other and act == "hand_over":
        access.check_may_own(other)
    if act == "new_link" and not club.link_open:
        return redirect("club_members", club.pk)
    if "if_signed_up" in request.POST and other and other.has_card:
        # They have a card again, so this would delete them, which the page didn't say.
        return redirect(request.path)
    if request.method != "POST":
        fate, loss = places.fate_of_pupils(viewer.member), places.loss_of_pupils(club)
        context = {
            "club": club,
            "member": viewer.member,
            "other": other,
            "has_account": other and other.players.filter(is_guest=False).exists(),
            "successor": places.successor_of(viewer.member),
            "fate_of_pupils": fate,
            "loss_of_pupils": loss,
            "pupils_stay": fate != loss,
        }
        return render(request, f"clubs/confirm_{act}.html", context)
    match act, other:
        case "leave", _:
            services.leave(player, club.pk)
            messages.success(request, str(Sentence("You have left “{club}”.", club=club.name)))
            return redirect("clubs")
        case "delete", _:
            services.delete(player, club.pk)
            messages.success(request, str(Sentence("“{club}” has been deleted.", club=club.name)))
            return redirect("clubs")
        case "remove", Member(player_ids=[other_id, *_]):
            services.remove(player, club.pk, other_id)
            messages.success(request, str(Sentence("{name} has been removed.", name=other)))
        case "hand_over", Member(player_ids=[other_id, *_]):
            services.pass_ownership(player, club.pk, other_id)
            messages.success(request, str(Sentence("{name} now owns the club.", name=other)))
    if act == "new_link" or (act == "remove" and request.POST.get("new_link")):
        services.replace_link(player, club.pk)
        messages.success(request, gettext("The club has a new link, and the old one no longer works."))
    return redirect("club_members", club.pk)
