"""Large parties, made by the rules and the store. `on_site` runs one of these in a site's own database."""

from random import Random

from accounts.models import Player
from rooms import services
from rooms.rules import rounds, seating
from rooms.rules.state import Person
from tests.support.words import MISSES


def on_site(site, action, *arguments):
    """The site's process isn't told, so open a page or send a move afterwards."""
    site.manage("shell", "-c", f"from tests.support import crowds; crowds.{action.__name__}(*{arguments!r})")


def gather(code, count, name="Pupil {}"):
    players = Player.objects.bulk_create(Player(username=f"{code}{at}", is_guest=True) for at in range(count))

    def join(room, world):
        for at, player in enumerate(players, 1):
            room = seating.join(room, Person(player.pk, name.format(at), guest=True), world)
        return room

    services.change(code, join)


def guess(code, spared=()):
    """Each makes up to five guesses, and most of them solve it."""

    def play(room, world):
        chance, answer = Random(room.round_number), room.round.answer
        misses = [word for word in MISSES[len(answer)] if word != answer]
        entries = [entry for entry in room.round.entries if entry.who.id not in spared]
        for entry in chance.sample(entries, len(entries)):
            words = misses[: chance.choice([0, 1, 1, 2, 2, 2, 3, 3, 4])] + [answer] * (chance.random() < 0.7)
            for row, word in enumerate(words, 1):
                room = rounds.guess(room, entry.who.id, row, word, world)
        return room

    services.change(code, play)
