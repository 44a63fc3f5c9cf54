"""What an event's room writes to its row, and the standings that are read back."""

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Notice, Player
from accounts.notices import services as notices
from core.sentences import Sentence
from game.play.models import PlayedRound, Result
from rooms.events.models import Event, EventReminder, PodiumPlace
from rooms.models import Placing
from rooms.rules.state import Room, WhyOut

_PODIUM = 3


def follow(before: Room, room: Room) -> None:
    """Call this in the transaction that stores the room, after its standings."""
    was, now = before.event, room.event
    if was is None or now is None:
        return
    row = Event.objects.filter(pk=now.id, room=room.code)
    if (was.match_id, was.over) != (now.match_id, now.over):
        early = row.filter(due_at__gt=timezone.now())
        # Its host has only had a look. The doors shut, and open again at their usual time.
        if not now.begun and early.update(room=None):
            return
        row.update(match_id=now.match_id)
        early.update(due_at=timezone.now())
    if now.over and not was.over and (event := row.filter(cancelled=False).first()):
        # Its room is held open until then, so somebody has ended it.
        called_off = not now.begun and timezone.now().timestamp() < (was.held_until or 0)
        # A weekly one that is still due has no next week yet, and cancelling would end its series.
        (cancel if called_off and not (event.weekly and event.due_at) else end)(event)
    # The host can still take a cheat off the podium.
    decided = not was.over or len(room.barred) > len(before.barred)
    # A line that goes with its player, while the party is open, moves the others up.
    shortened = len(room.scores) < len(before.scores)
    if not (now.over and now.match_id == room.match_id and (decided or shortened)):
        return
    if event := row.filter(listed=True).first():
        _award_places(event, had_rival=not decided and event.podium.exists())


def end(event: Event) -> None:
    event.ended_at = event.ended_at or timezone.now()
    event.save(update_fields=["ended_at"])
    EventReminder.objects.filter(event=event).delete()
    notices.withdraw(key=event.notice_key)


def cancel(event: Event) -> None:
    reminded = list(event.reminders.all())
    event.cancelled, event.due_at, event.edits = True, None, event.edits + 1
    event.save(update_fields=["cancelled", "due_at", "edits"])
    end(event)
    notices.send(
        (one.player_id for one in reminded if one.player_id != event.host_id),
        Sentence("“{title}” has been cancelled.", title=event.title),
        key=event.notice_key,
        path=event.get_absolute_url(),
        button=Notice.Button.SEE,
        kind=Notice.Kind.EVENTS,
    )


def end_in(code: str) -> None:
    """For a room that has been closed without its rules."""
    for event in Event.objects.filter(room=code, ended_at=None):
        end(event)


def standings(event: Event) -> QuerySet[Placing]:
    """Best first. Those who left before the end have no place."""
    if event.match_id is None:
        return Placing.objects.none()
    return Placing.objects.filter(match=event.match_id, place__isnull=False).order_by("place", "pk")


def was_played_by(event: Event, player: Player | None) -> bool:
    lines = Placing.objects.filter(match=event.match_id, player=player)
    return player is not None and event.match_id is not None and lines.exists()


def _award_places(event: Event, *, had_rival: bool) -> None:
    """For people who scored against somebody. A program's place goes to nobody."""
    event.podium.all().delete()
    if not had_rival and standings(event).count() < 2:
        return
    rounds = PlayedRound.objects.filter(match=event.match_id).values("pk")
    by_token = Result.objects.filter(game_id__in=rounds, unranked_because=Result.Unranked.TOKEN)
    best = standings(event).filter(place__lte=_PODIUM, points__gt=0, player__is_bot=False)
    best = best.exclude(out_because=WhyOut.LATE).exclude(player__results__in=by_token)
    PodiumPlace.objects.bulk_create(
        PodiumPlace(event=event, player_id=player_id, place=place or 0)
        for player_id, place in best.values_list("player", "place")
    )
