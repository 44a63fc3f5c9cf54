"""Beginning, playing and leaving a board that is played alone, whatever its mode."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from random import SystemRandom
from uuid import NAMESPACE_OID, UUID, uuid5

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.services import check_is_person, lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from game.languages.writing import without_joiners
from game.play import results
from game.play.models import Game, Result
from game.play.modes import mode_of
from game.rules.answers import pick_answer
from game.rules.finishes import Finish
from game.words.curation import refused
from game.words.dictionary import current_lexicon

GAMES_WITHOUT_REPEAT = 100
GAMES_PER_PLAYER = Limit("new-games", 600, 3600, "Too many new games.")


def find_game(player: Player, game_id: str | UUID, *, lock: bool = False) -> Game:
    """Another player's game is as unknown as one that never was."""
    games = player.games.select_for_update() if lock else player.games.all()
    try:
        game = games.get(pk=UUID(str(game_id)))
        mode_of(game).apply_deadlines(game, locked=lock)
    except (ValueError, Game.DoesNotExist):
        raise Refusal(Code.NOT_FOUND, "You have no such game.") from None
    return game


def begin(game: Game, deal: Callable[[], None], *, key: str | None = None, resume: bool = True) -> Game:
    """Stores `game`, which names its player, mode, language and puzzle, once `deal` has given it an answer.

    The same `key` again gives the same board. So does a puzzle that the player has a board on, with `resume`.
    """
    # Before the lock, since on SQLite a language's first reading would hold up everyone's guesses.
    current_lexicon(game.language)
    return _begin(game, deal, key, resume)


@transaction.atomic
def _begin(game: Game, deal: Callable[[], None], key: str | None, resume: bool) -> Game:
    player, mode = game.player, mode_of(game)
    lock_player(player)
    _check_may_play(player, game)
    if key:
        game.pk = uuid5(NAMESPACE_OID, f"{player.pk} {key}")
        if repeated := player.games.filter(pk=game.pk).first():
            return repeated
    boards = player.games.filter(mode=mode.name, **{name: getattr(game, name) for name in mode.puzzle})
    if resume and (begun := (boards if mode.one_go else boards.filter(status=Game.Status.PLAYING)).first()):
        return begun
    GAMES_PER_PLAYER.spend(player.pk)
    deal()
    game.length, game.ranked, game.given_rows = len(game.answer), mode.ranked, len(game.guesses)
    game.by_token = player.by_token
    game.spelling = game.spelling or mode.words(game).spelling(game.answer)
    game.started_at = timezone.now()
    game.save(force_insert=True)
    return game


def _check_may_play(player: Player, game: Game) -> None:
    if mode_of(game).people_only:
        check_is_person(player)


def fresh_answer(
    answers: Sequence[str], earlier: QuerySet[Game], remembered: int = GAMES_WITHOUT_REPEAT
) -> str:
    """One that the latest of the `earlier` boards didn't have, or else the one met longest ago."""
    recent = earlier.order_by("-started_at").values_list("answer", flat=True)[:remembered]
    return pick_answer(answers, list(recent), SystemRandom())


@transaction.atomic
def guess(player: Player, game_id: str | UUID, *, row: int, word: str) -> Game:
    game = find_game(player, game_id, lock=True)
    _check_may_play(player, game)
    mode = mode_of(game)
    # A player's own word may be a phrase, and may be guessed as it is written.
    word = word if mode.site_words else without_joiners(word)
    if game.board.repeats(row, word):
        return game
    if not game.playing:
        raise Refusal(Code.STALE, "This game is over.")
    # What is tried for a player's own word, such as names, says nothing of what the dictionary lacks.
    with refused.counting(player.pk, word, game.language) if mode.site_words else nullcontext():
        board = game.board.play(word, mode.words(game), row=row)
    seconds = round((timezone.now() - game.started_at).total_seconds(), 3)
    so_far = game.guesses[-1][1] if game.guesses else 0
    game.clock_stepped_back |= seconds < so_far
    game.by_token |= player.by_token
    game.guesses.append([board.words[-1], max(seconds, so_far)])
    if board.over:
        finish(game, Finish.SOLVED if board.solved else Finish.MISSED)
    else:
        game.save(update_fields=["guesses", "clock_stepped_back", "by_token"])
    return game


@transaction.atomic
def leave(player: Player, game_id: str | UUID, *, unless_loss: bool = False) -> Game:
    """Leaving a daily or a challenge only pauses it."""
    game = find_game(player, game_id, lock=True)
    _check_may_play(player, game)
    if game.playing and not mode_of(game).one_go:
        give_up(game, unless_loss=unless_loss)
    return game


def give_up(game: Game, *, unless_loss: bool) -> None:
    """`unless_loss` is for a page that has warned of no loss: another device may have guessed since."""
    if unless_loss and game.has_own_guess:
        raise Refusal(Code.STALE, "Your game has a guess, so leaving it would be a loss.")
    race = mode_of(game).race
    if unless_loss and race:
        raise Refusal(Code.STALE, "Leaving a duel gives it up.")
    finish(game, Finish.LEFT if game.has_own_guess or race else Finish.VOID)


def _unranked_because(game: Game) -> str:
    """A program's board is marked in every mode, since the answers' figures leave it out."""
    if game.player.is_bot:
        return Result.Unranked.BOT
    if game.by_token:
        return Result.Unranked.TOKEN
    return Result.Unranked.OTHER_GUEST if mode_of(game).ranked and not game.ranked else ""


def finish(game: Game, how: Finish) -> None:
    """Call this with the game locked. A void board leaves no result, unless it was part of a race."""
    game.status, game.pack_words = Game.Status(how.outcome), ""
    game.save(update_fields=["guesses", "clock_stepped_back", "by_token", "status", "pack_words"])
    board, mode = game.board, mode_of(game)
    if how is Finish.VOID and not mode.race:
        return
    unranked_because = _unranked_because(game)
    result = Result(
        game_id=game.pk,
        player_id=game.player_id,
        mode=game.mode,
        language=game.language,
        length=game.length,
        difficulty=game.difficulty,
        hard=game.hard,
        answer=game.answer,
        spelling=game.spelling,
        guesses=game.guesses,
        finish=how,
        row=len(board.words) if board.solved else None,
        seconds=game.seconds,
        row_points=game.points,
        ranked=mode.ranked and not unranked_because,
        time_ranked=not game.clock_stepped_back,
        unranked_because=unranked_because,
        finished_at=timezone.now(),
    )
    mode.finishing(game, result)
    results.record([result])
    mode.finished(game, result)
