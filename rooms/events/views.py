"""An event's page, and its host's: the list, the form and cancelling."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from accounts.decorators import View, form_page, page
from accounts.locales import follow_link
from accounts.models import Player
from accounts.private import is_outsider
from accounts.sessions import current_player, player_or_new_guest
from core.links import absolute_url, link_preview
from core.refusals import Code, Refusal
from core.zones import zone_from_text
from game.daily.dates import in_players_zone
from game.packs.services import digest
from game.play.models import Match
from rooms import seats, store
from rooms.events import calendar, doors, records, services
from rooms.events.forms import PlanForm
from rooms.events.models import Event, Stage
from rooms.models import Placing
from rooms.parties.forms import PartyForm

# Results are kept from the end of the first round, which is not known once they have gone.
_LONGEST_MATCH = timedelta(days=1)
_STANDINGS_A_PAGE = 50
_PAST_EVENTS_LISTED = 20


def _with_event(view: Callable[[HttpRequest, Event, Player | None], HttpResponse]) -> View:
    """A refusal leads back to the event's page, which says it."""

    @wraps(view)
    def found(request: HttpRequest, event_id: str) -> HttpResponse:
        player = current_player(request)
        try:
            return view(request, services.find(event_id, player), player)
        except Refusal as refusal:
            if refusal.code is Code.NOT_FOUND:
                return render(request, "events/missing.html", status=404)
            if refusal.code is Code.UNAVAILABLE:
                raise
            if "X-Following" not in request.headers:
                messages.error(request, refusal.message)
            return redirect("event", event_id)

    return in_players_zone(found)


@page
@in_players_zone
def list_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    past = player.events.exclude(ended_at=None).order_by("-starts_at") if player else Event.objects.none()
    context = {"coming": Event.objects.awaited_by(player), "past": past[:_PAST_EVENTS_LISTED]}
    return render(request, "events/list.html", context)


@form_page
@in_players_zone
def new_event(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None or player.is_guest:
        return redirect("events")
    plan, form = PlanForm(request), PartyForm(request, player, for_event=True)
    if all([plan.is_valid(), form.is_valid()]):
        try:
            key = form.repeat_key() and digest(form.repeat_key(), plan.cleaned_data)
            zone = timezone.get_current_timezone()
            return redirect(services.create(player, plan.plan(), form.chosen(player), zone, key))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    return render(request, "events/form.html", {"plan": plan, "form": form})


@form_page
@_with_event
def edit_page(request: HttpRequest, event: Event, player: Player | None) -> HttpResponse:
    player = services.check_may_change(event, player)
    plan, form = PlanForm(request, event), None
    if event.stage is Stage.SCHEDULED:
        form = PartyForm(request, player, for_event=True, earlier=doors.playable_choices(event))
    elif "format" in request.POST:
        raise Refusal(Code.STALE, services.OPTIONS_ARE_THE_PARTYS)
    if all([plan.is_valid(), not form or form.is_valid()]):
        try:
            choices = form.chosen(player) if form else None
            services.edit(player, event.pk, plan.plan(), choices, timezone.get_current_timezone())
            return redirect(event)
        except Refusal as refusal:
            (form or plan).add_error(None, refusal.message)
    return render(request, "events/form.html", {"event": event, "plan": plan, "form": form})


@form_page
@_with_event
def cancel_page(request: HttpRequest, event: Event, player: Player | None) -> HttpResponse:
    if player and request.method == "POST":
        services.cancel(player, event.pk)
        return redirect(event)
    services.check_may_cancel(event, player)
    return render(request, "events/cancel.html", {"event": event})


@page
@_with_event
def calendar_file(request: HttpRequest, event: Event, _: Player | None) -> HttpResponse:
    content = calendar.calendar_file(event, absolute_url(request, event.get_absolute_url()))
    saved_as = content_disposition_header(True, f"{slugify(event.title) or 'event'}.ics")
    return HttpResponse(content, "text/calendar; charset=utf-8", headers={"Content-Disposition": saved_as})


@form_page
@_with_event
def event_page(request: HttpRequest, event: Event, player: Player | None) -> HttpResponse:
    """It never reads the room, since a thousand people may have it open."""
    if request.method == "POST":
        return _press(request, event, player)
    follow_link(request, event.names_in)
    if is_outsider(player) and not (event.stage is Stage.OVER and records.was_played_by(event, player)):
        # Not the event itself, so that the page can't say more of it.
        door = {"stage": event.stage, "opens_at": event.doors_open_at, "code": event.room_id}
        return render(request, "events/door.html", door | link_preview(request, event.get_absolute_url()))
    hosting, later = (
        event.is_hosted_by(player),
        Event.objects.unfinished().filter(starts_at__gt=event.starts_at),
    )
    context: dict[str, Any] = {
        "event": event,
        "hosting": hosting,
        "hosts_zone": zone_from_text(event.zone),
        "sequel": event.series and not is_outsider(player) and later.filter(series=event.series).first(),
        **link_preview(request, event.get_absolute_url()),
    }
    if event.stage is Stage.OVER:
        context |= _results(request, event, player)
    elif event.stage is not Stage.CANCELLED and player:
        context["reminded"] = player.event_reminders.filter(event=event).exists()
        context["seated"] = event.room_id and store.room_code_of(player.pk) == event.room_id
    if event.stage is Stage.SCHEDULED:
        context["choices"] = choices = doors.playable_choices(event)
        context["language"] = choices.options()[0].language
        context["pack_is_gone"] = hosting and event.choices["pack"] and not choices.pack
    return render(request, "events/event.html", context)


def _press(request: HttpRequest, event: Event, player: Player | None) -> HttpResponse:
    if "open" in request.POST:
        host = services.check_may_change(event, player)
        code = services.open_doors(host, event.pk).room_id or ""
        # The door has nothing to ask a presenter, unless they would lose a seat.
        with suppress(Refusal):
            if not store.room_code_of(host.pk) and seats.find_room(code, host).presenter == host.pk:
                seats.join(host, code)
        return redirect("room", code)
    if "remind" in request.POST:
        # First, so that a refusal makes no guest.
        services.check_can_remind(event)
        services.set_reminder(player_or_new_guest(request), event.pk, wanted=True)
    elif "forget" in request.POST and player:
        services.set_reminder(player, event.pk, wanted=False)
    return redirect(event)


def _results(request: HttpRequest, event: Event, player: Player | None) -> dict[str, Any]:
    standings = records.standings(event).select_related("player")
    shown = Paginator(standings, _STANDINGS_A_PAGE).get_page(request.GET.get("page"))
    match = Match.objects.filter(pk=event.match_id).first() if shown and event.match_id else None
    assert event.ended_at
    return {
        "standings": shown,
        "own": standings.filter(player=player).first() if player else None,
        "match": match,
        "has_report": match and player and match.hosts.filter(pk=player.pk).exists(),
        "expired": event.match_id and timezone.now() > event.ended_at + Placing.KEPT - _LONGEST_MATCH,
        "days_kept": Placing.KEPT.days,
    }
