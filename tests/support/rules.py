"""Plays a room through the rules alone, with a clock that moves only when told to."""

from dataclasses import replace
from random import Random

import pytest

from core.refusals import Refusal
from game.words.lists import Difficulty
from game.words.sources import SiteWords
from rooms.rules import clock, rounds, seating
from rooms.rules.state import Kind, Options, Person, Room, World
from rooms.serializers import RoomSerializer
from tests.support.shapes import checked
from tests.support.words import LEXICONS, MISSES, SPANISH

SPANISH_MISSES = ["casas", "tener", "pones", "luces", "mesas", "gatos"]


def misses_for(options):
    return SPANISH_MISSES if options.language is SPANISH else MISSES[options.length]


def missing_bot(level, options, rows):
    played = {row.word for row in rows}
    return next(word for word in reversed(misses_for(options)) if word not in played)


class Play:
    """Players are numbered from 1, and start out seated and connected."""

    def __init__(self, players, kind=Kind.CUSTOM, *, bot_guess=missing_bot, **options):
        self.room = Room(
            "K7MQ4", kind, Options(**{"length": 5, "difficulty": Difficulty.NORMAL, "minutes": 15} | options)
        )
        self.world = World(
            1000.0,
            lambda options: SiteWords(LEXICONS[options.language], options.length, options.difficulty),
            Random(1),
            bot_guess,
            lambda _: self.pack,
            lambda ids: [pair for pair in self.blocks if set(pair) <= set(ids)],
            lambda *_: False,
            lambda player: player not in self.accounts,
        )
        self.present, self.accounts, self.blocks = set(), set(), []
        for player in range(1, players + 1):
            self.join(player)

    def do(self, rule, *args):
        self.room = seating.tidy(rule(self.room, *args, self.world), self.world)

    def refused(self, rule, *args):
        with pytest.raises(Refusal) as caught:
            self.do(rule, *args)
        return caught.value.code

    def wait(self, seconds, *, down=False):
        start = self.world.now
        self.world = replace(self.world, now=start + seconds)
        self.room = clock.advance(self.room, self.world, [(start, self.world.now)] if down else [])

    def join(self, player):
        self.do(seating.join, Person(player, f"Player{player}"))
        self.connect(player)

    def connect(self, player):
        self.present.add(player)
        self.do(seating.attend, "web", self.present)

    def turn_to_another_page(self, player):
        self.room = seating.attend(self.room, "web", self.present, self.world, {player})
        self.do(lambda room, _: room)

    def disconnect(self, player):
        self.present.discard(player)
        self.do(seating.attend, "web", self.present)

    def leave(self, player):
        self.do(seating.leave, player)

    def begin(self):
        """Start a round, unless one has started by itself, and land a starter word that misses."""
        if not self.room.running:
            self.do(rounds.start, self.room.host.who.id)
        self.do(rounds.guess, self.room.round.chooser, 1, self.misses[0])
        return self

    def miss(self, player, *, through_row=None):
        used = len(self.room.entry(player).guesses)
        for row in range(used + 1, (used + 1 if through_row is None else through_row) + 1):
            self.do(rounds.guess, player, row, self.misses[row - 1])

    def solve(self, player, row=2):
        self.miss(player, through_row=row - 1)
        self.do(rounds.guess, player, row, self.room.round.answer)

    def again(self, *players):
        for player in players:
            self.do(rounds.play_again, player)

    def seen_by(self, player):
        return checked(
            "Room", RoomSerializer(self.room, version=1, now=self.world.now, site_name="W").seen_by(player)
        )

    @property
    def misses(self):
        return misses_for(replace(self.room.options, length=5))

    @property
    def seated(self):
        return [seat.who.id for seat in self.room.seats]

    @property
    def statuses(self):
        return [player["status"] for player in self.seen_by(1)["players"]]

    def card(self, *fields):
        """The scorecard's fields for each player, in the players' order."""
        results = sorted(self.seen_by(1)["scorecard"]["results"], key=lambda result: result["id"])
        return [tuple(r[field] for field in fields) if fields[1:] else r[fields[0]] for r in results]
