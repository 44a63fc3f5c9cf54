from collections.abc import Iterator
from typing import Any

from accounts.models import Player
from accounts.player_data import PlayerData
from core.features import Feature
from core.sentences import Sentence
from game.duels import deadlines, endings
from game.duels.models import UNDECIDED, Duel
from game.duels.serializers import PlayedDuelJson, serialize_played
from game.play.services import give_up

_DUELS_A_PAGE = 400


class Duels(PlayerData):
    """A guest has no duel, so there is nothing to merge."""

    relations = ("game.Duel.chaser", "game.Duel.setter")

    def depart(self, player: Player, account: Player | None) -> None:
        if account is None:
            _leave(player)

    def forget(self, player: Player) -> None:
        """Their board stays without them while it waits, or while its rival can look back on it."""
        _leave(player)
        own = Duel.objects.of_player(player)
        for duel in own.exclude(UNDECIDED).exclude(setter__isnull=False, chaser__isnull=False):
            endings.delete(duel)
        player.results.filter(game_id__in=own.values("pk")).update(player=None)
        player.results.filter(game_id__in=own.values("chaser_game")).update(player=None)
        # At once, since the rival may be next in the same deletion.
        own.filter(setter=player).update(setter=None)
        own.filter(chaser=player).update(chaser=None)

    def warnings(self, player: Player) -> list[Sentence]:
        if Feature.DUELS.is_on and Duel.objects.filter(UNDECIDED, setter=player).exists():
            return [Sentence("Duel boards that are waiting will still be raced, without a name.")]
        return []

    def export(self, player: Player) -> dict[str, Any]:
        """The boards themselves are among their games and results."""
        return {"duels": _played(player)}

    def has_ranked_board(self, player: Player) -> bool:
        return deadlines.running_board(player) is not None


def _leave(player: Player) -> None:
    game = deadlines.open_boards().select_for_update().filter(player=player).first()
    # So that no rival takes or decides one meanwhile. In order, so that two departures can't deadlock.
    list(Duel.objects.select_for_update().of_player(player).order_by("pk").values_list("pk"))
    if game:
        deadlines.apply_to_locked(game)
    if game and game.playing:
        give_up(game, unless_loss=False)


def _played(player: Player) -> Iterator[PlayedDuelJson]:
    duels = Duel.objects.of_player(player).order_by("waiting_since", "pk")
    first = 0
    while page := list(duels[first : first + _DUELS_A_PAGE]):
        yield from serialize_played(player, page)
        first += _DUELS_A_PAGE
