"""Try again from here: a practice board that begins with the first rows of a finished one."""

from uuid import UUID

from accounts.models import Player
from core.refusals import Code, Refusal
from game.coach.judging import viewpoint
from game.play.models import Game, Result
from game.play.modes import mode_of
from game.play.services import begin, fresh_answer


def start_retry(player: Player, game_id: UUID, *, row: int, key: str | None = None) -> Game:
    """A board on which `row` is the next to play: the player's open one for that position, or a new one.

    The draw depends only on clues that the player has seen. It doesn't avoid words that are secret
    elsewhere, such as today's daily, because a word that never came up would give itself away.
    """
    result = player.results.filter(game_id=game_id).first()
    if result is None:
        raise Refusal(Code.NOT_FOUND, "You have no finished game or round like that.")
    board = result.board
    if board is None:
        raise Refusal(Code.NOT_ALLOWED, "That round is still on. Try it again once it has ended.")
    if not mode_of(result).coach_judges(result):
        raise Refusal(Code.NOT_ALLOWED, "A board from a pack, a challenge or homework can't be tried again.")
    last = len(board.words) + (not board.over)
    if not 1 <= row <= last:
        raise Refusal(Code.INVALID, "row: That board can be tried again from rows 1 to {last}.", last=last)
    fresh = [word for word in viewpoint(result, board, row - 1).possible if word != board.answer]
    if not fresh:
        raise Refusal(Code.NOT_ALLOWED, "No other word fits those clues. Try again from an earlier row.")

    game = Game(
        player=player,
        mode=Result.Mode.RETRY,
        retry_of=game_id,
        language=result.language,
        difficulty=result.difficulty,
        hard=result.hard,
        guesses=[[word, 0] for word in board.words[: row - 1]],
        given_rows=row - 1,
    )

    def deal() -> None:
        game.answer = fresh_answer(fresh, player.games.filter(mode=game.mode, language=game.language))

    return begin(game, deal, key=key and f"{game_id} {row} {key}")
