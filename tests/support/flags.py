"""Reports and blocks, with Django's test client."""

import html
import json
import re

from rooms import store
from rooms.audience import serializer_for
from tests.support.private import guest_at, party_of


def report(client, kind, thing, reason="", **more):
    return client.call("/api/flags", kind=kind, id=thing, reason=reason, **more)


def reported(*arguments, **more):
    reply = report(*arguments, **more)
    assert reply.json() == {"received": True}


def block(client, thing, **more):
    reply = client.call("/api/blocks", id=thing, **more)
    assert reply.status_code == 200, reply.content
    return reply.json()


def blocked(client):
    return [each["name"] for each in client.get("/api/blocks").json()]


def download(client):
    return json.loads(b"".join(client.get("/profile/data/")))


def id_in_party(party, viewer, name):
    """As the viewer's snapshot shows it."""
    players = serializer_for(store.read(party.code)).seen_by(viewer.player.pk)["players"]
    return next(each["id"] for each in players if each["nickname"] == name)


def party_with(host, **clients):
    """Each joins under the name of their argument. One who is None is a new guest."""
    party = party_of(host)
    for name, client in clients.items():
        if client:
            assert client.call(f"/api/rooms/{party.code}/join", name=name).status_code == 200
        else:
            guest_at(party, name)
    return party


class Line:
    """One of the queue's, as it was when the front page was opened."""

    def __init__(self, staff, markup):
        self._staff, self.markup = staff, markup
        self.text = " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())
        self.buttons = re.findall('name="action" value="([^"]+)"', markup)
        self.links = {
            label: url for url, label in re.findall('<a class="button" href="([^"]+)">([^<…]+)', markup)
        }

    def press(self, label, by=None):
        seen = re.search('name="seen" value="([^"]+)"', self.markup)[1]
        return (by or self._staff).post("/admin/reports/", {"seen": seen, "action": label}, follow=True)


def queue(staff, **query):
    page = staff.get("/admin/", query).text
    return [Line(staff, each) for each in re.findall("<article.*?</article>", page, re.DOTALL)]
