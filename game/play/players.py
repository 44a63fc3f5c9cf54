from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import timedelta
from itertools import product
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from accounts.player_data import PlayerData
from core.features import Feature
from core.sentences import Plural, Sentence
from game.play import modes, results
from game.play.models import Game, Result
from game.play.modes import mode_of

# An open solo game can lie untouched for weeks, and its player isn't "in a game" all that time.
_STILL_AT_IT = timedelta(minutes=15)
_CLASHES_NAMED = 4


class Boards(PlayerData):
    relations = ("game.Game.player", "game.Result.player")
    keeps_guest = {"game.Game.player": None, "game.Result.player": None}

    def merge(self, guest: Player, account: Player) -> list[Sentence]:
        """The guest's games come unranked. Where both have a board, the one that is further on stands."""
        news, dropped = [], set[UUID]()
        for guests, own in _boards_both_have(guest, account):
            if dropped & {guests.pk, own.pk}:
                continue
            both = mode_of(own).played_twice(own)
            if _progress(guests) <= _progress(own):
                dropped.add(guests.pk)
                news.append(Sentence("{both} Your account's board stands.", both=both))
            else:
                dropped.add(own.pk)
                if own.has_own_guess:
                    news.append(Sentence("{both} The board that you played as a guest stands.", both=both))
        Game.objects.filter(pk__in=dropped).delete()
        Result.objects.filter(game_id__in=dropped).delete()
        guest.games.update(player=account, ranked=False)
        # In a round that both played, the account's result stands.
        guest.results.filter(game_id__in=account.results.values("game_id")).delete()
        guest.results.update(
            player=account, ranked=False, place_ranked=False, unranked_because=Result.Unranked.OTHER_GUEST
        )
        if news and account.is_guest:
            news = [
                Plural(
                    "You had {count} board in both places. The one that was further on stands.",
                    "You had {count} boards in both places. Each time, the one that was further on stands.",
                    count=len(news),
                )
            ]
        if more := len(news[_CLASHES_NAMED:]):
            news[_CLASHES_NAMED:] = [
                Plural("You had one more board twice.", "You had {count} more boards twice.", count=more)
            ]
        return news

    def forget(self, player: Player) -> None:
        results.delete_unshared(player)

    def export(self, player: Player) -> dict[str, Any]:
        # An open board's answer is left out, here as everywhere.
        unfinished = player.games.filter(status=Game.Status.PLAYING)
        boards = unfinished.values("language", "length", "difficulty", "daily_date", "guesses", "started_at")
        return {
            "open_games": [{**board, "language": board["language"].code} for board in boards],
            "results": results.for_download(player),
        }

    def playing(self, player_ids: Collection[int]) -> Iterable[int]:
        recent = Game.objects.filter(player__in=player_ids, started_at__gt=timezone.now() - _STILL_AT_IT)
        return set(recent.filter(status=Game.Status.PLAYING).values_list("player", flat=True))

    def count_boards(self, player: Player) -> int:
        return player.results.count() + player.games.filter(status=Game.Status.PLAYING).count()

    def has_ranked_board(self, player: Player) -> bool:
        return not player.is_bot and player.games.open_solo().filter(ranked=True, by_token=False).exists()

    def why_not_a_bot(self, player: Player) -> Sentence | None:
        # A rated round in a room is ranked too, unless the day had its fill of those.
        rated = player.games.filter(mode__in=modes.names(people_only=True))
        if player.results.filter(ranked=True).exists() or rated.exists():
            if not Feature.RATINGS.is_on:
                return Sentence("This account has played ranked games, so a bot needs a new one.")
            return Sentence("This account has played ranked or rated games, so a bot needs a new one.")
        return None


def _progress(game: Game) -> tuple[bool, ...]:
    return not game.playing, game.has_own_guess, not (game.playing or game.from_archive)


def _boards_both_have(guest: Player, account: Player) -> Iterator[tuple[Game, Game]]:
    own = _by_puzzle(account)
    for puzzle, games in _by_puzzle(guest).items():
        for one, other in product(games, own[puzzle]):
            if mode_of(one).are_one_board(one, other):
                yield one, other


def _by_puzzle(player: Player) -> defaultdict[tuple[Any, ...], list[Game]]:
    """Locks them, so that no guess changes which is further on."""
    # A finished board in a mode with no puzzles is never the same as another.
    past = Q(mode__in=modes.names(puzzle=())) & ~Q(status=Game.Status.PLAYING)
    games = player.games.exclude(past | Q(status=Game.Status.VOID)).select_for_update()
    found = defaultdict(list)
    for game in games.order_by("-started_at"):
        puzzle = (game.mode, *(getattr(game, name) for name in mode_of(game).puzzle))
        # A board that has lost its challenge, or the game that it tries again, stands alone.
        if None not in puzzle:
            found[puzzle].append(game)
    return found
