"""A round, from Start to its scorecard."""

from dataclasses import replace
from itertools import islice

from core.refusals import Code, Refusal
from game.languages.writing import without_joiners
from game.rules.board import ROWS, Board
from game.rules.finishes import Finish
from rooms.rules import bots
from rooms.rules.formats import format_of
from rooms.rules.policy import policy_of
from rooms.rules.state import Ending, Entry, Phase, Reason, Room, Seat, Settlement, Status, World


def start(room: Room, player_id: int, world: World) -> Room:
    if not policy_of(room).may_start(room, player_id):
        raise Refusal(Code.NOT_ALLOWED, "Only the host can start the round.")
    if room.running:
        raise Refusal(Code.IN_ROUND, "A round is already being played.")
    return policy_of(room).begin_round(room, player_id, world)


def play_again(room: Room, player_id: int, world: World) -> Room:
    if room.racing(player_id):
        raise Refusal(Code.IN_ROUND, "This round isn't over yet.")
    room = room.with_seat(player_id, ready=True, aside=False, unready_since=None)
    return policy_of(room).begin_if_all_ready(room, world)


def guess(room: Room, player_id: int, row: int, word: str, world: World) -> Room:
    entry, round_ = room.entry(player_id), room.round
    if round_ is None:
        raise Refusal(Code.STALE, "No round has started yet.")
    # A pack's word may be a phrase, and may be guessed as it is written.
    word = without_joiners(word) if room.options.pack else word
    if entry and room.board(entry).repeats(row, word):
        return room
    if not room.running:
        raise Refusal(Code.STALE, "This round is over.")
    if entry is None or entry.status is Status.LEFT:
        raise Refusal(Code.NOT_ALLOWED, "You aren't in this round.")
    if round_.phase is Phase.STARTER:
        return _choose_starter(room, player_id, row, word, world)
    if entry.status is not Status.PLAYING:
        raise Refusal(Code.STALE, "Your board is finished.")
    return _record_guess(
        room, entry, room.board(entry).play(word, world.words_for(room.options), row=row), world
    )


def still_here(room: Room, player_id: int, world: World) -> Room:
    entry = room.racing(player_id)
    if entry and entry.asked_if_there:
        return room.with_entry(player_id, asked_if_there=False, active_at=world.now)
    return room


def site_picks_starter(room: Room, world: World) -> Room:
    if words := world.words_for(room.options).starter_words(room.this_round.answer):
        return _play_starter(room, world.rng.choice(words), world)
    return end_round(room, world, Ending.NO_STARTER_WORD)


def bot_moves(room: Room, bot_id: int, world: World) -> Room:
    entry = room.entry(bot_id)
    assert entry
    assert entry.who.bot
    word = world.bot_guess(entry.who.bot, room.options, room.board(entry).rows)
    try:
        return guess(room, bot_id, len(entry.guesses) + 1, word, world)
    except Refusal:  # Curators have left it nothing to play.
        if room.phase is Phase.STARTER:
            return site_picks_starter(room, world)
        return end_if_over(room.with_entry(bot_id, status=Status.OUT, bot_moves_at=None), world)


def end_if_over(room: Room, world: World, *, just_solved: bool = False) -> Room:
    awaited = list(islice(room.this_round.awaited(), 2))
    if len(awaited) <= (1 if just_solved and format_of(room).cuts_off else 0):
        return end_round(room, world, Ending.CUT_OFF if awaited else Ending.BOARDS_DONE)
    return bots.hurry_if_alone(room, world)


def _choose_starter(room: Room, player_id: int, row: int, word: str, world: World) -> Room:
    if row == 1 and player_id != room.this_round.chooser:
        raise Refusal(Code.NOT_ALLOWED, "It is another player's turn to choose the starter word.")
    words = world.words_for(room.options)
    board = Board(room.this_round.answer, language=room.options.language).play(word, words, row=row)
    if not board.solved and words.is_sensitive(board.words[0]):
        raise Refusal(Code.NOT_ALLOWED, "Everyone would see that word. Choose a gentler one.")
    return _play_starter(room, board.words[0], world)


def _play_starter(room: Room, word: str, world: World) -> Room:
    round_ = room.this_round
    for entry in round_.still_playing:
        room = room.with_entry(
            entry.who.id,
            guesses=((word, 0.0),),
            active_at=world.now,
            bot_moves_at=bots.next_move_time(entry.who, world),
        )
    room = room.with_round(
        phase=Phase.PLAYING, started_at=world.now, deadline=world.now + room.options.seconds
    )
    if word != round_.answer:
        return room
    assert round_.chooser is not None
    room = room.with_entry(round_.chooser, status=Status.SOLVED, place=1)
    return end_round(room, world, Ending.STARTER_WORD)


def _record_guess(room: Room, entry: Entry, board: Board, world: World) -> Room:
    round_ = room.this_round
    assert round_.started_at is not None
    seconds = max(0.0, round(world.now - round_.started_at, 3))
    # One who solved and then left keeps their place, so that the others keep theirs.
    place = 1 + len([rival for rival in round_.entries if rival.place]) if board.solved else None
    room = room.with_entry(
        entry.who.id,
        guesses=(*entry.guesses, (board.words[-1], seconds)),
        status=Status.SOLVED if board.solved else Status.OUT if board.over else Status.PLAYING,
        place=place,
        active_at=world.now,
        asked_if_there=False,
        bot_moves_at=None if board.over else bots.next_move_time(entry.who, world),
    )
    return end_if_over(room, world, just_solved=board.solved)


def winning_figures(entry: Entry) -> tuple[int | None, int | None, float | None]:
    """Place, row and solve time. A starter word that is the answer has no solve time."""
    if entry.finish is not Finish.SOLVED:
        return None, None, None
    row, seconds = len(entry.guesses), entry.guesses[-1][1]
    return entry.place, row, seconds if row > 1 or seconds else None


def end_round(room: Room, world: World, ending: Ending) -> Room:
    void = ending in (Ending.STARTER_WORD, Ending.NO_STARTER_WORD, Ending.OUTAGE, Ending.AWAY, Ending.RIVAL)
    early = ending is Ending.BOARDS_DONE
    undecided = {entry.who.id for entry in room.this_round.entries if entry.finish is None}
    over = replace(
        room.this_round,
        phase=Phase.SCORECARD,
        deadline=None,
        ended_by=ending,
        definition=world.words_for(room.options).definition(room.this_round.answer),
        entries=tuple(
            entry if entry.finish else _decide(room, entry, void=void or (entry.for_fun and early))
            for entry in room.this_round.entries
        ),
    )
    decided = tuple(entry for entry in over.entries if entry.who.id in undecided)
    room = replace(
        room,
        round=over,
        seats=tuple(
            _after_round(seat, world.now) if seat.who.id in undecided else seat for seat in room.seats
        ),
        settlements=(*room.settlements, Settlement(over, decided, world.now)),
    )
    return format_of(room).count_round(room, world.now - (over.started_at or world.now))


def _decide(room: Room, entry: Entry, *, void: bool) -> Entry:
    """Closes a board. `void` is for one that is still open, through no fault of its player's."""
    if entry.status is Status.SOLVED:
        finish = Finish.SOLVED
    elif void and entry.status is Status.PLAYING:
        finish = Finish.VOID
    else:
        finish = Finish.MISSED if len(entry.guesses) > format_of(room).given_rows else Finish.IDLE
    status = Status.OUT if entry.status is Status.PLAYING else entry.status
    return replace(entry, status=status, finish=finish, asked_if_there=False, bot_moves_at=None)


def decide_on_going(room: Room, entry: Entry, reason: Reason) -> Entry:
    """Being removed is not the player's choice, so it gives up nothing. Nor does leaving after six misses."""
    closed = _decide(room, entry, void=reason is Reason.REMOVED)
    out_of_rows = len(entry.guesses) == ROWS and closed.finish is Finish.MISSED
    forfeits = reason is not Reason.REMOVED and not out_of_rows and closed.finish in format_of(room).forfeited
    finish = Finish.LEFT if forfeits else closed.finish
    return replace(closed, status=Status.LEFT, finish=finish, left_because=reason)


def _after_round(seat: Seat, now: float) -> Seat:
    if seat.who.bot:
        return replace(seat, ready=True)
    return replace(seat, unready_since=now, held_since=None if seat.connected else now)
