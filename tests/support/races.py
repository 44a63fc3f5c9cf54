"""Finished rounds: played in a VS room, or stored directly where a test needs many."""

import uuid

from django.db import transaction
from django.utils import timezone

from game.models import Match, PlayedRound, Result
from game.play import results, signals
from tests.support.rooms import OPTIONS, StoredRoom


def vs_room(*clients):
    [code] = {client.call("/api/match", **OPTIONS).json()["code"] for client in clients}
    room = StoredRoom(code)
    room.connect(*clients)
    return room


@transaction.atomic
def store_round(*solvers, unsolved=(), left=(), void=(), mode="vs", at=None, seconds=30):
    """Returns its id. A player who is None is a bot."""
    round_id, at = uuid.uuid4(), at or timezone.now()
    boards = [
        *(
            (player, {"finish": "solved", "place": place, "row": 3, "seconds": seconds * place})
            for place, player in enumerate(solvers, 1)
        ),
        *((player, {"finish": "missed"}) for player in unsolved),
        *((player, {"finish": "left"}) for player in left),
        *((player, {"finish": "void"}) for player in void),
    ]
    shared = {
        "game_id": round_id,
        "mode": mode,
        "length": 5,
        "answer": "crane",
        "guesses": [],
        "ranked": True,
    }
    results.record(
        [
            Result(
                player=player,
                bot_name="" if player else "Owl Bot",
                round_number=1,
                round_size=len(boards),
                finished_at=at,
                **shared,
                **ending,
            )
            for player, ending in boards
        ]
    )
    match = Match.objects.create(id=round_id)
    played = PlayedRound.objects.create(
        id=round_id, match=match, number=1, mode=mode, answer="crane", ended_at=at
    )
    had_guest = any(player and player.is_guest for player, _ in boards)
    signals.round_recorded.send(None, played=played, had_guest=had_guest, pack_id=None, heirs={})
    return round_id
