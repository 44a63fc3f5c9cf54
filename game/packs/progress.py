"""How far a player is through a pack. They meet each word once, and then may go through it again."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import Player
from game.play.models import Game
from game.words.packs.models import Pack


@dataclass(frozen=True)
class Progress:
    """Of the latest time through. `missed` lacks words that were left without a guess, which stay secret."""

    number: int
    open: bool
    ended: bool
    solved: int
    missed: list[str]


def progress_of(player: Player, pack: Pack) -> Progress | None:
    """None before the first board. `number` is that of the open word, or else of the next."""
    boards = _latest_time_through(player.games.all(), pack)
    if not boards:
        return None
    is_open = any(board.playing for board in boards)
    return Progress(
        number=len(boards) + (not is_open),
        open=is_open,
        ended=len(boards) == pack.count and not is_open,
        solved=sum(board.status == Game.Status.WON for board in boards),
        missed=[board.spelled for board in boards if board.status == Game.Status.LOST],
    )


def number_of(game: Game, pack: Pack) -> int | None:
    """The 3 of "3 of 8". None if the pack no longer has the board's word."""
    so_far = game.player.games.filter(started_at__lte=game.started_at)
    return len(_latest_time_through(so_far, pack)) if game.answer in pack.clues else None


def _latest_time_through(games: QuerySet[Game], pack: Pack) -> list[Game]:
    """A word comes round again only when all have been met, so a repeat begins the next time through."""
    boards: dict[str, Game] = {}
    of_pack = games.filter(pack_id=pack.pk, answer__in=pack.clues).only(
        "answer", "spelling", "status", "player"
    )
    for board in of_pack.order_by("started_at"):
        if board.answer in boards:
            boards.clear()
        boards[board.answer] = board
    return list(boards.values())
