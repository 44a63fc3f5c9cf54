"""Who is in a party's match: their scores and how they stand."""

from dataclasses import replace

from core.refusals import Code, Refusal
from rooms.rules.formats import party_format, with_scores
from rooms.rules.state import PARTY_SEATS, Entry, Party, Reason, Room, Score, Seat, World

# Boards and scores outlive their seats. This bounds the room's size, however many come and go.
_MOST_KEPT = 2 * PARTY_SEATS


def party_of(room: Room) -> Party:
    if room.party is None:
        raise Refusal(Code.NOT_ALLOWED, "That is only for a party.")
    return room.party


def enrol(room: Room, seat: Seat, world: World) -> Room:
    """A newcomer, or one who is back, joins the match and any round in progress."""
    party, who = party_of(room), seat.who
    if who.id == room.presenter:
        return room
    earlier = party.scores.get(who.id)
    score = replace(earlier, name=who.nickname, listed=True) if earlier else Score(who.nickname)
    if not (earlier and earlier.listed):
        score = party_format(party).on_arrival(party, score)
    scores = party.scores | {who.id: score}
    if len(scores) > _MOST_KEPT:
        seated = {one.who.id for one in room.seats}
        del scores[next(one for one in scores if one not in seated)]
    heirs = {one: heir for one, heir in party.heirs.items() if one != who.id}
    room = room.with_party(scores=scores, heirs=heirs)
    # One who left this round, or whose board another has taken over, doesn't get a second in it.
    if (round_ := room.running) and not room.has_had_board(who.id) and len(round_.entries) < _MOST_KEPT:
        room = room.with_round(entries=(*round_.entries, new_entry(room, seat, world)))
    return room


def new_entry(room: Room, seat: Seat, world: World) -> Entry:
    score = room.scores[seat.who.id]
    return Entry(seat.who, seat.number, active_at=world.now, helped=score.helped, for_fun=score.out)


def withdraw(room: Room, player_id: int) -> Room:
    """Their score waits for them. Once the match is over they keep their place in it, too."""
    party, score = party_of(room), room.scores.get(player_id)
    if score is None or (party.over and score.boards):
        return room
    if not score.boards and not room.entry(player_id):
        return strike_off(room, player_id)
    waiting = replace(party_format(party).on_leaving(score), listed=False)
    return room.with_party(scores=party.scores | {player_id: waiting})


def strike_off(room: Room, player_id: int) -> Room:
    """Their name goes from the wall and the results, and their points from their team."""
    scores = {who: score for who, score in room.scores.items() if who != player_id}
    heirs = {who: heir for who, heir in party_of(room).heirs.items() if heir != player_id}
    room = replace(room, party=with_scores(party_of(room), scores)).with_party(heirs=heirs)
    return room.with_entry(player_id, left_because=Reason.REMOVED) if room.round else room


def join_scores(room: Room, guest_id: int, account_id: int) -> Room:
    """In a round that both played the account's board stands, as it does among their results."""
    guests, own = room.scores.get(guest_id), room.scores.get(account_id)
    if guests is None:
        return room
    joined = guests
    if own:
        lost = [points for number, (points, _) in guests.earned.items() if number in own.earned]
        joined = replace(
            guests if room.seat(guest_id) else own,
            points=own.points + guests.points - sum(lost),
            boards=own.boards + guests.boards - len(lost),
            earned=guests.earned | own.earned,
        )
    scores = {account_id if who == guest_id else who: score for who, score in room.scores.items()}
    return replace(room, party=with_scores(party_of(room), scores | {account_id: joined}))


def clear(room: Room, *, keep_teams: bool) -> Room:
    """A fresh roll of those who are seated, for a new match."""
    old, scores, seated = party_of(room), {}, {seat.who.id for seat in room.seats}
    for seat in room.playing_people:
        was = old.scores.get(seat.who.id, Score(""))
        team = was.team if keep_teams else None
        scores[seat.who.id] = Score(seat.who.nickname, team=team, helped=was.helped)
    party = replace(
        old,
        scores=scores,
        rounds_begun=0,
        over=False,
        teams_arranged=old.teams_arranged and keep_teams,
        team_points=(),
        heirs={who: heir for who, heir in old.heirs.items() if heir in seated},
    )
    return replace(room, party=party_format(party).before_match(party))


def standings(party: Party) -> list[tuple[int, int, Score]]:
    """Place, id and score, best first. Those who left in mid match come last, and aren't `listed`."""
    format_ = party_format(party)
    ranks = {who: (not score.listed, *format_.rank(score)) for who, score in party.scores.items()}
    places: dict[tuple[float, ...], int] = {}
    return [
        (places.setdefault(ranks[who], place), who, party.scores[who])
        for place, who in enumerate(sorted(ranks, key=ranks.__getitem__), 1)
    ]


def team_standings(party: Party) -> list[tuple[int, int, float]]:
    """Place, team and points, best first. Empty unless the format is Teams."""
    # As they are shown. Large teams' means often differ by less, and would seem to lose with equal points.
    totals = [round(total, 2) for total in party.team_points]
    return sorted(
        (1 + sum(other > total for other in totals), team, total) for team, total in enumerate(totals, 1)
    )
