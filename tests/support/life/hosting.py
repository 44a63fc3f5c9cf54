"""Events, between the story's other steps. As duels do, they have chance and books of their own."""

from dataclasses import dataclass, field
from random import Random
from types import SimpleNamespace

from rooms.events.models import Event, EventReminder
from rooms.events.records import standings
from tests.support.life.books import Person
from tests.support.parties import event_in
from tests.support.rooms import StoredRoom

# After the story's end, so that only a host opens the doors.
_SECONDS_AHEAD = 30 * 86400
_MOST_WAITING = 3


@dataclass(eq=False)
class Planned:
    id: str
    host: Person
    stage: str = "scheduled"
    reminded: set[Person] = field(default_factory=set)
    points: dict[Person, int] = field(default_factory=dict)


class Hosting:
    def __init__(self, world, seed):
        self.world, self.rng, self.events = world, Random(f"events {seed}"), []
        self.regular = Person(world.owner.player.pk, "Merlin")

    def step(self):
        self._catch_up()
        if self.rng.random() < 0.3:
            self._act()
        self._audit()

    def _browsers(self):
        seats = [(self.world.owner, self.regular), *self.world.seats.items()]
        return {person: browser for browser, person in seats if person and not person.suspended}

    def _now(self, person):
        """Who they have become, or None if they were deleted."""
        while person.merged_into:
            person = person.merged_into
        return person if person in (self.regular, *self.world.books.people) else None

    def _catch_up(self):
        for event in list(self.events):
            if event.stage == "scheduled" and (event.host.suspended or not self._now(event.host)):
                event.stage = "cancelled"
            if event.stage == "cancelled" and not self._now(event.host):
                self.events.remove(event)

    def _act(self):
        person, browser = self.rng.choice(list(self._browsers().items()))
        waiting = [event for event in self.events if event.stage == "scheduled"]
        if not person.is_guest and len(waiting) < _MOST_WAITING and self.rng.random() < 0.6:
            plan = event_in(_SECONDS_AHEAD, key=f"{self.rng.getrandbits(64):x}")
            reply = self.world.send("schedule", browser, browser.api("/api/events", **plan))
            self.events.append(Planned(reply.json()["id"], person))
        elif waiting:
            event = self.rng.choice(waiting)
            acts = (
                (self._cancel, self._look, self._play, self._play)
                if event.host is person
                else (self._remind,)
            )
            self.rng.choice(acts)(event, person, browser)

    def _call(self, what, event, browser, **body):
        return self.world.send(what, browser, browser.api(f"/api/events/{event.id}/{what}", **body)).json()

    def _remind(self, event, person, browser):
        wanted = self.rng.random() < 0.8
        self._call("reminder", event, browser, wanted=wanted)
        others = {one for one in event.reminded if self._now(one) is not person}
        event.reminded = others | {person} if wanted else others

    def _cancel(self, event, _, browser):
        self._call("cancel", event, browser)
        event.stage = "cancelled"

    def _open(self, event, people):
        browsers = self._browsers()
        room = StoredRoom(self._call("open", event, browsers[event.host])["code"])
        for person in people:
            request = browsers[person].api(f"/api/rooms/{room.code}/join", name=f"Player {person.id}")
            self.world.send("enter an event", browsers[person], request)
        room.connect(*map(_client, people))
        return room

    def _look(self, event, host, _):
        self._open(event, [host]).send(_client(host), "end_party")

    def _play(self, event, host, _):
        people = list(self._browsers())
        self.rng.shuffle(people)
        room = self._open(event, people)
        answer = room.send(_client(host), "start").round.answer
        for earlier, person in enumerate(people):
            self.world.time_machine.shift(1)
            room.send(_client(person), "guess", row=1, word=answer)
            event.points[person] = 6 + max(0, 3 - earlier)
        room.send(_client(host), "end_party")
        event.stage = "over"
        self.world.done["play an event"] += 1

    def _audit(self):
        rows = {row.pk: row for row in Event.objects.all()}
        assert {pk: row.stage for pk, row in rows.items()} == {event.id: event.stage for event in self.events}
        assert set(EventReminder.objects.values_list("event", "player")) == {
            (event.id, person.id)
            for event in self.events
            for person in map(self._now, event.reminded)
            if person and event.stage == "scheduled"
        }
        for event in (event for event in self.events if event.points):
            lines = list(standings(rows[event.id]).values_list("player", "points"))
            earned = {(now.id, points) for one, points in event.points.items() if (now := self._now(one))}
            # Two who have merged keep one of their lines.
            assert set(lines) <= earned
            assert sorted(who for who, _ in lines) == sorted({who for who, _ in earned})


def _client(person):
    return SimpleNamespace(player=SimpleNamespace(pk=person.id))
