"""A site that was played on while open, with a visitor of each kind and names that must not get out."""

from datetime import timedelta
from types import SimpleNamespace

from django.utils import timezone

from accounts.models import Player
from rooms.events.models import Event
from tests.conftest import ApiClient
from tests.support import clubs, homework
from tests.support.boards import solo, win
from tests.support.parties import PARTY, event_in
from tests.support.rooms import StoredRoom


def as_whoever(client):
    client.player = Player.objects.get(pk=client.get("/api/me").json()["id"])
    return client


def party_of(host, **options):
    return StoredRoom(host.call("/api/parties", **PARTY | {"rounds": 1} | options).json()["code"])


def guest_at(party, name):
    """On a private site the call makes its own guest."""
    client = ApiClient()
    client.call("/api/guest")
    reply = client.call(f"/api/rooms/{party.code}/join", name=name)
    assert reply.status_code == 200, reply.content
    return as_whoever(client)


def pupil_in(club, owner, name):
    (card,) = owner.call(f"/api/clubs/{club['id']}/members", names=[name]).json()["members"]
    client = ApiClient()
    assert client.call("/api/guest/resume", code=card["code"]).status_code == 200
    return as_whoever(client)


def event_of(host, title, *, listed=False, opened=False, **options):
    event_id = host.call("/api/events", **event_in(3600, title=title, **options)).json()["id"]
    Event.objects.filter(pk=event_id).update(listed=listed)
    if opened:
        assert host.call(f"/api/events/{event_id}/open").status_code == 200
    return Event.objects.get(pk=event_id)


def school(new_account, new_guest):
    """Zebedee's things are nobody else's business. The teacher's are their pupil's and their party's."""
    made = SimpleNamespace(
        other=new_account("Zebedee"), teacher=new_account("Thackeray"), earlier=new_guest()
    )
    other, teacher = made.other, made.teacher
    made.game = win(other, solo(other), 2)
    made.club = clubs.found(other, "Quillfeather")
    made.pack = homework.make_pack(other, name="Marzipan")
    made.homework = homework.set_homework(other, made.club, made.pack, due=_next_week())
    made.others_pupil = pupil_in(made.club, other, "Ignatius")
    made.challenge = other.call("/api/challenges", word="cat", clue="Xylophonic").json()["token"]
    made.event = event_of(other, "Jamboree")
    made.open_event = event_of(other, "Hootenanny", opened=True)
    made.tournament = event_of(other, "Tourniquet", listed=True, opened=True)
    made.others_party = party_of(new_account("Yolanda"))
    guest_at(made.others_party, "Ximena")
    clubs.join(made.earlier, made.club, "Oldtimer")
    made.room = StoredRoom.hosted(other, made.earlier)

    made.own_club = clubs.found(teacher, "Wrenfield")
    pack = homework.make_pack(teacher, name="Spellings")
    made.own_homework = homework.set_homework(teacher, made.own_club, pack, due=_next_week())
    made.pupil = pupil_in(made.own_club, teacher, "Perpetua")
    made.own_game = win(made.pupil, solo(made.pupil), 2)
    made.party = clubs.play_together(teacher, made.own_club)
    clubs.play_together(made.pupil, made.own_club)
    made.guest = guest_at(made.party, "Gwendolyn")
    clubs.play_round(made.party, teacher, made.guest, made.pupil, row=2)
    made.round = made.party.room.round.id
    return made


def _next_week():
    return str(timezone.localdate() + timedelta(days=7))
