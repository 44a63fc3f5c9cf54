"""Notices what changes the boards and the ratings."""

from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import Player
from game.duels.signals import duel_decided, duel_waiting
from game.models import Duel, PlayedRound, Result
from game.play import signals
from leaderboard.ratings import log
from leaderboard.rollup import recount_players, recount_results
from leaderboard.scoring import LISTED

signals.results_recorded.connect(recount_results)


@receiver(signals.round_recorded)
def _round_recorded(played: PlayedRound, had_guest: bool, **_: Any) -> None:
    if played.mode == Result.Mode.VS:
        log.add_round(played.pk, had_guest=had_guest)


@receiver(duel_waiting)
def _duel_waiting(duel: Duel, **_: Any) -> None:
    log.note_setter(duel)


@receiver(duel_decided)
def _duel_decided(duel: Duel, **_: Any) -> None:
    log.add_duel(duel)


# A model signal, because a checkbox in the admin changes a player without passing through a service.
@receiver(post_save, sender=Player)
def _player_saved(instance: Player, created: bool, update_fields: Collection[str] | None, **_: Any) -> None:
    if not created and (update_fields is None or "off_boards" in update_fields):
        log.strike_player(instance)
    if not created and (update_fields is None or LISTED.keys() & update_fields):
        recount_players([instance.pk])
