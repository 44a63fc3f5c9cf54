"""A club's homework: its list, a member's page, the owner's grid, and the owner's forms."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import gettext

from accounts.decorators import form_page, page
from clubs import access
from clubs.homework import parties, services
from clubs.homework.forms import HomeworkForm, TermsForm
from clubs.homework.grid import CELLS, Grid, Line, grid_of, noting_tokens, state_of
from clubs.homework.progress import listed, progress_in, progress_of, still_to_practise, tallies, waiting_for
from clubs.models import Holder
from clubs.views.reading import for_members
from core.refusals import Code, Refusal
from game.daily.dates import in_players_zone

# As many columns as fit across a sheet of A4 or Letter. It also keeps a page of 200 members light.
WORDS_A_PAGE = 25
_HARDEST_SHOWN = 5
_MISSES_NAMED = 10
_LISTED_A_PAGE = 20


@page
@in_players_zone
@for_members
def list_page(request: HttpRequest, viewer: Holder) -> HttpResponse:
    club = viewer.club
    shown = Paginator(listed(club.homework.all()), _LISTED_A_PAGE).get_page(request.GET.get("page"))
    context: dict[str, Any] = {"club": club, "member": viewer.member, "page": shown}
    if viewer.member.is_owner:
        context |= {"tallies": tallies(club, list(shown)), "matches": parties.listed_matches(club)}
    else:
        context["own"] = list(progress_in(list(shown), [viewer.member]))
    return render(request, "homework/list.html", context)


@form_page
@for_members
def set_page(request: HttpRequest, viewer: Holder) -> HttpResponse:
    access.check_owner(viewer)
    form = HomeworkForm(request, viewer)
    if form.is_valid():
        try:
            homework = form.save()
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, gettext("The homework is set."))
            return redirect(homework)
    return render(request, "homework/set.html", {"club": viewer.club, "form": form})


@form_page
@for_members
def homework_page(request: HttpRequest, viewer: Holder, homework_id: str) -> HttpResponse:
    """A POST goes to the next word, or to the end if there is none."""
    homework = services.find_in(viewer, homework_id)
    if request.method == "POST":
        begin = services.practise if "practise" in request.POST else services.play
        try:
            return redirect("game", begin(viewer.player, homework.pk).pk)
        except Refusal as refusal:
            if refusal.code is not Code.STALE:
                raise
            return redirect(homework)
    progress = progress_of(viewer.member, homework)
    context = {"club": viewer.club, "homework": homework, "progress": progress}
    if viewer.member.is_owner:
        return render(request, "homework/grid.html", context | _drawn(grid_of(homework), request))
    if progress.ended:
        waiting = waiting_for([viewer.player_id], club=viewer.club)
        context |= {
            "missed": progress.missed(),
            "practised": not still_to_practise(viewer.player, progress),
            "more": waiting and waiting[0][1],
        }
    return render(request, "homework/own.html", context)


def _drawn(grid: Grid, request: HttpRequest) -> dict[str, Any]:
    entries = grid.homework.pack.entries
    paginator = Paginator(entries, WORDS_A_PAGE)
    shown = paginator.get_page(request.GET.get("page"))
    columns = slice(shown.start_index() - 1, shown.end_index())
    # There are few kinds of cell, and a template is too slow to draw thousands one by one.
    html = {cell: render_to_string("homework/_cell.html", {"cell": cell}).strip() for cell in (None, *CELLS)}
    asked = [line for line in grid.pupils if line.asked]
    return {
        "page": shown,
        "pages": [paginator.page(number) for number in paginator.page_range],
        "rows": [
            (line, _note_on(line), mark_safe("".join(html[cell] for cell in line.cells[columns])))
            for line in grid.lines
        ],
        "asked": len(asked),
        "done": sum(line.ended for line in asked),
        "not_begun": [line for line in asked if not line.begun],
        "unfinished": [line for line in asked if line.begun and not line.ended],
        "late": [line for line in asked if line.late and line.ended],
        "hardest": grid.hardest_first[:_HARDEST_SHOWN],
        "needing_help": [
            (line, [entries[at].spelling for at in line.missed[:_MISSES_NAMED]], line.missed[_MISSES_NAMED:])
            for line in grid.needing_help
        ],
    }


def _note_on(line: Line) -> str:
    """Only where the cells don't say it already."""
    plain = not line.member.is_owner and (line.asked or line.begun) and not (line.ended and line.late)
    return noting_tokens("" if plain else state_of(line), line)


@form_page
@for_members
def change_page(request: HttpRequest, viewer: Holder, homework_id: str) -> HttpResponse:
    access.check_owner(viewer)
    homework = services.find_in(viewer, homework_id)
    sent = request.POST if request.method == "POST" else None
    form = TermsForm(sent, initial={"due": homework.due, "shows_list": homework.shows_list})
    form.offer_dates(viewer.club, kept=homework.due)
    if form.is_valid():
        services.change(viewer.player, homework.pk, **form.cleaned_data)
        messages.success(request, gettext("Saved."))
        return redirect(homework)
    return render(request, "homework/change.html", {"club": viewer.club, "homework": homework, "form": form})


@form_page
@for_members
def delete_page(request: HttpRequest, viewer: Holder, homework_id: str) -> HttpResponse:
    access.check_owner(viewer)
    homework = services.find_in(viewer, homework_id)
    if request.method != "POST":
        return render(request, "homework/delete.html", {"club": viewer.club, "homework": homework})
    services.delete(viewer.player, homework.pk)
    messages.success(request, gettext("The homework has been deleted."))
    return redirect("club_homework", viewer.club_id)


@form_page
@in_players_zone
@for_members
def delete_results_page(request: HttpRequest, viewer: Holder, match_id: UUID) -> HttpResponse:
    access.check_owner(viewer)
    match = parties.find_match(viewer.club, match_id)
    parties.check_over(match)
    if request.method != "POST":
        return render(request, "homework/delete_results.html", {"club": viewer.club, "match": match})
    parties.delete_results(viewer.player, viewer.club_id, match_id)
    messages.success(request, gettext("The results have been deleted."))
    return redirect("club_homework", viewer.club_id)
