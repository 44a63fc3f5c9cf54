"""Plays a party through the rules alone."""

from dataclasses import replace

from game.words.lists import Difficulty
from game.words.sources import PackWords, SiteWords
from rooms import commands
from rooms.parties.serializers import PartySerializer
from rooms.rules import seating
from rooms.rules.party import claims, hosting, names, roll
from rooms.rules.state import (
    PARTY_SEATS,
    Kind,
    Options,
    PackCopy,
    Party,
    PartyFormat,
    PartyOptions,
    Person,
    Room,
)
from tests.support.rules import Play
from tests.support.shapes import checked
from tests.support.words import LEXICON

PRESENTER = 9999


class PartyPlay(Play):
    """Players are numbered from 1. Player 1 hosts, unless there is a presenter."""

    def __init__(self, players, format_="points", *, minutes=3, pack=None, **chosen):
        super().__init__(0)
        self.pack = pack and PackWords(LEXICON, pack, any_letters=False)
        self.world = replace(self.world, words_for=_words_for)
        party = Party(
            PartyOptions(PartyFormat(format_), **chosen), PRESENTER if chosen.get("presenting") else 1
        )
        options = Options(5, Difficulty.NORMAL, minutes, PARTY_SEATS, pack=pack and PackCopy("secret-id"))
        self.room = roll.clear(Room("K7MQ4", Kind.PARTY, options, party=party), keep_teams=False)
        for player in [PRESENTER] * party.options.presenting + list(range(1, players + 1)):
            self.join(player)
        self.wait(10)

    def join(self, player):
        self.do(seating.join, Person(player, f"Player{player}", guest=player not in self.accounts))
        self.connect(player)

    def send(self, player, /, kind, **fields):
        room = commands.parse({"type": kind, **fields}).apply(player, self.room, self.world)
        self.room = seating.tidy(room, self.world)

    def host(self, kind, **fields):
        self.send(self.room.party.host if self.room.host else self.room.acting_host, kind, **fields)
        return self

    def choose(self, **changes):
        self.do(hosting.set_options, self.room.options, replace(self.room.party.options, **changes))
        return self

    def give_name(self, player, name):
        """As the `name` message does, but for the filter, which needs the database."""
        self.room = names.give_own(self.room, player, name)

    def claim(self, player, name):
        self.do(claims.ask, player, name, None)
        return claims.made_by(self.room, player).id

    def agree(self, claim_id, host=None):
        claimant = next(claim.claimant for claim in self.room.claims if claim.id == claim_id)
        self.do(claims.agree, host or self.room.acting_host, claim_id, Person(claimant, "Guest1", guest=True))
        self.connect(claimant)

    def play_round(self, *solvers):
        """They solve it on row 2, a second apart, and then the host ends it."""
        self.host("start")
        for player in solvers:
            self.wait(1)
            self.solve(player)
        if self.room.running:
            self.wait(1)
            self.host("end_round")

    def serializer(self):
        return PartySerializer(self.room, version=1, now=self.world.now, site_name="W")

    def seen_by(self, player):
        return checked("Room", self.serializer().seen_by(player))

    @property
    def match(self):
        return self.seen_by(self.room.party.host)["match"]

    def standings(self, *fields):
        return [
            tuple(one[field] for field in fields) if fields[1:] else one[fields[0]]
            for one in self.match["standings"]
        ]


def _words_for(options):
    if options.pack:
        return PackWords(LEXICON, dict.fromkeys(options.pack.words.split(), ""), any_letters=False)
    return SiteWords(LEXICON, options.length, options.difficulty)
