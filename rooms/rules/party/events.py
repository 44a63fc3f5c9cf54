"""What an event adds to its party: a room that waits for its time, and rounds that begin by themselves."""

from dataclasses import replace

from game.languages import OTHER
from game.words.lists import Difficulty
from rooms.rules.state import Options, PartyFormat, Room, Schedule

PAUSE_SECONDS = 15
# After its time, an event's room stays open this long even with nobody in it.
HELD_SECONDS = 1800
# Of a round that runs itself, if the host chose no timer. Otherwise one idle player would stop it for good.
LONGEST_MINUTES = 5


def schedule(room: Room, event_id: str, title: str, starts_at: float, runs_itself: bool) -> Room:
    """For a new party, or one whose event has been edited."""
    old = room.event or Schedule(event_id, title, starts_at, runs_itself)
    new = replace(old, title=title, runs_itself=runs_itself)
    if not (old.begun or old.over):
        new = replace(new, starts_at=starts_at, next_at=None, held_until=starts_at + HELD_SECONDS)
    needs_none = runs_itself or new.starts_at > old.starts_at
    return room.with_party(event=new, stand_in=None) if needs_none else room.with_party(event=new)


def release(room: Room) -> Room:
    """From now on it closes when it is empty, as any party does."""
    return room.with_party(event=replace(room.event, held_until=None)) if room.event else room


def after_downtime(room: Room, start: float, end: float) -> Room:
    """What fell due while the site was down waits until the players have had time to reconnect."""
    event = room.event
    if event is None or event.over:
        return room
    back = end + PAUSE_SECONDS
    put_off = replace(
        event,
        starts_at=back if not event.begun and start < event.starts_at < back else event.starts_at,
        next_at=event.next_at and max(event.next_at, back),
        held_until=event.held_until and event.held_until + max(0, end - max(start, event.starts_at)),
    )
    return room if put_off == event else room.with_party(event=put_off)


def on_site_words(room: Room) -> Room:
    """In place of a pack that has gone."""
    assert room.party
    language = room.party.names_in if room.options.language is OTHER else room.options.language
    options = Options(5, Difficulty.NORMAL, room.options.minutes, room.options.seats, language=language)
    return room.with_options(options)


def tidy(room: Room, now: float) -> Room:
    """Follows the party's first match, which is the event's, and sets the time of its next round."""
    party, event = room.party, room.event
    if party is None or event is None or event.over:
        return room
    if party.rounds_begun and not event.begun:
        event = replace(event, match_id=room.match_id)
    if party.over or room.closed:
        gone = tuple(who for who, score in party.scores.items() if not score.listed)
        return room.with_party(event=replace(event, over=True, next_at=None, held_until=None, gone=gone))
    if event.runs_itself and room.options.minutes is None:
        room = _with_timer(room, now)
    if not event.runs_itself or room.running or not _has_enough_players(room):
        event = event if event.next_at is None else replace(event, next_at=None)
    elif event.next_at is None:
        on_time = not event.begun and now < event.starts_at
        event = replace(event, next_at=event.starts_at if on_time else now + PAUSE_SECONDS)
    return room if event is party.event else room.with_party(event=event)


def as_it_ended(room: Room) -> Room:
    """One who left an event's match gets no place in it by coming back after its end."""
    event = room.event
    if event is None or event.match_id != room.match_id:
        return room
    back = {who: replace(room.scores[who], listed=False) for who in event.gone if who in room.scores}
    return room.with_party(scores=room.scores | back) if back else room


def _with_timer(room: Room, now: float) -> Room:
    room = replace(room, options=replace(room.options, minutes=LONGEST_MINUTES))
    return room.with_round(deadline=now + room.options.seconds) if room.running else room


def _has_enough_players(room: Room) -> bool:
    assert room.party
    needs_two = room.party.options.format is PartyFormat.KNOCKOUT and not room.party.under_way
    return len(room.playing_people) >= (2 if needs_two else 1)
