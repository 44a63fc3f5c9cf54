"""Starting, playing and leaving a solo game. A daily is played and left through here too."""

from random import SystemRandom
from uuid import NAMESPACE_OID, UUID, uuid4, uuid5

from django.db import transaction
from django.utils import timezone

from accounts import players
from accounts.models import Player
from core.limits import Limit
from core.refusals import Code, Refusal
from game import results
from game.models import Game, Result
from game.rules.answers import pick_answer
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty

GAMES_WITHOUT_REPEAT = 100
GAMES_PER_PLAYER = Limit("new games", 600, 3600)


def open_solo_game(player: Player) -> Game | None:
    return player.games.open_solo().first()


def find_game(player: Player, game_id: str | UUID, *, lock: bool = False) -> Game:
    """Another player's game is as unknown as one that never was."""
    games = player.games.select_for_update() if lock else player.games.all()
    try:
        return games.get(pk=UUID(str(game_id)))
    except (ValueError, Game.DoesNotExist):
        raise Refusal(Code.NOT_FOUND, "You have no such game.") from None


@transaction.atomic
def start_solo(
    player: Player, *, length: int, difficulty: Difficulty, hard: bool = False, key: str | None = None
) -> Game:
    """The same `key` again gives the same game, and starts nothing."""
    GAMES_PER_PLAYER.spend(player.pk)
    players.lock(player)
    game_id = uuid5(NAMESPACE_OID, f"{player.pk} {key}") if key else uuid4()
    if key and (begun := player.games.filter(pk=game_id).first()):
        return begun
    if previous := player.games.open_solo().select_for_update().first():
        _give_up(previous)
    history = player.games.filter(daily_date=None).order_by("-started_at")
    recent = list(history.values_list("answer", flat=True)[:GAMES_WITHOUT_REPEAT])
    answer = pick_answer(current_lexicon().answers(length, difficulty), recent, SystemRandom())
    return player.games.create(pk=game_id, length=length, difficulty=difficulty, hard=hard, answer=answer)


@transaction.atomic
def guess(player: Player, game_id: str | UUID, *, row: int, word: str) -> Game:
    game = find_game(player, game_id, lock=True)
    if game.board.repeats(row, word):
        return game
    if not game.playing:
        raise Refusal(Code.STALE, "This game is over.")
    board = game.board.play(word, current_lexicon(), row=row)
    seconds = max(0, round((timezone.now() - game.started_at).total_seconds(), 3))
    game.guesses.append([board.words[-1], seconds])
    if board.over:
        _finish(game, Game.Status.WON if board.solved else Game.Status.LOST)
    else:
        game.save(update_fields=["guesses"])
    return game


@transaction.atomic
def leave(player: Player, game_id: str | UUID) -> Game:
    """Leaving a daily only pauses it."""
    game = find_game(player, game_id, lock=True)
    if game.playing and game.daily_date is None:
        _give_up(game)
    return game


def _give_up(game: Game) -> None:
    _finish(game, Game.Status.LOST if game.guesses else Game.Status.VOID)


def _finish(game: Game, status: Game.Status) -> None:
    game.status = status
    game.save(update_fields=["guesses", "status"])
    if status == Game.Status.VOID:
        return
    board = game.board
    result = Result(
        game_id=game.pk,
        player_id=game.player_id,
        mode=Result.Mode.DAILY if game.daily_date else Result.Mode.SOLO,
        length=game.length,
        difficulty=game.difficulty,
        hard=game.hard,
        daily_date=game.daily_date,
        from_archive=game.from_archive,
        answer=game.answer,
        guesses=game.guesses,
        outcome=Result.Outcome(status.value),
        left=not board.over,
        row=len(board.words) if board.solved else None,
        seconds=game.seconds,
        row_points=board.row_points,
        ranked=game.ranked and game.daily_date is None,
        finished_at=timezone.now(),
    )
    results.record([result])
