"""The soak's newcomers, who join a club and sign up and in, and an audit of their accounts and places."""

from datetime import UTC, datetime
from types import SimpleNamespace

from tests.faults.caller import Caller
from tests.support.site import PASSWORD


class Newcomers(Caller):
    """One person after another. Each is a guest in two browsers, and brings both into one account."""

    def __init__(self, club, *args):
        super().__init__(*args)
        self.club, self.people = club, []

    async def play(self, key):
        person = SimpleNamespace(name=f"p{self._rng.randrange(10**10):010}")
        person.day = datetime.now(UTC).date().isoformat()

        person.id = await self._come_as(person.name)
        daily = await self.call("/api/daily", {"length": 5, "date": person.day, "tz": "UTC"})
        person.daily = self.games[daily["id"]] = await self.finish(daily)
        await self._submit("signup", username=person.name, password1=PASSWORD, password2=PASSWORD)
        # If the reply was lost, they find that their nickname is taken, and sign in.
        await self._sign_in(person)

        await self._come_as(f"{person.name}b")
        person.solo = await super().play(key)
        await self._sign_in(person)
        self.people.append(person)
        return person.solo

    async def _come_as(self, name):
        await self.take_a_new_browser()
        guest = await self.call("/api/guest", {})
        await self.call("/api/clubs/join", {"invite": self.club["invite"], "name": name})
        return guest["id"]

    async def _sign_in(self, person):
        await self._submit("login", login=person.name, password=PASSWORD)
        me = await self.call("/api/me")
        assert (me["id"], me["nickname"]) == (person.id, person.name), "they are in their own account"

    async def _submit(self, form, **fields):
        reply = await self.send("POST", f"/accounts/{form}/", data=fields)
        assert reply.status_code in (200, 302, 409), reply.text


def check_newcomers(site, owner, newcomers):
    """Each account has both of its games, and one place in the club, with its points."""
    for person in newcomers.people:
        stored = site.sql("SELECT game_id::text FROM game_result WHERE player_id = %s", person.id)
        assert sorted(game for (game,) in stored) == sorted([person.daily["id"], person.solo["id"]])
        table = owner.get(f"/api/clubs/{newcomers.club['id']}", date=person.day).json()["table"]
        assert len(table) == len(newcomers.people) + 1, "a guest's place became the account's"
        points = 7 - len(person.daily["rows"]) if person.daily["status"] == "won" else 0
        assert [(one["nickname"], one["points"]) for one in table if one["id"] == person.id] == [
            (person.name, points)
        ]
        person.visitor = site.visitor()
        person.visitor.sign_in(person.name)
    return [person.visitor for person in newcomers.people]
