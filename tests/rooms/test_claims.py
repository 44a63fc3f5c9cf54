"""“That's me” at a party's door: its calls, its pages, and what is stored."""

import csv
import io
import json

import pytest

from accounts.models import Notice
from accounts.services import delete_player, merge_guest, promote_guest, suspend_player
from core.refusals import Refusal
from game.models import Result
from rooms import store
from rooms.models import RoomRow
from rooms.parties import claims
from rooms.rules.party.claims import WAITS_SECONDS
from tests.support.parties import PARTY
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


class Lesson(StoredRoom):
    """Amira has solved round 1 on row 1, and has one row in round 2. Ben has made no guess."""

    def __init__(self, host, amira, ben):
        super().__init__(host.call("/api/parties", **PARTY, presenting=True).json()["code"])
        self.host, self.amira, self.ben = host, amira, ben
        self.api, self.door = f"/api/rooms/{self.code}", f"/r/{self.code}/"
        amira.call(f"{self.api}/join", name="Amira")
        ben.call(f"{self.api}/join", name="Ben")
        self.connect(host, amira, ben)
        self.send(host, "start")
        self.solve(amira)
        self.send(host, "end_round")
        self.send(host, "start")
        self.send(amira, "guess", row=1, word="bikes")

    def solve(self, client):
        room = self.room
        self.send(client, "guess", row=len(room.entry(client.player.pk).guesses) + 1, word=room.round.answer)

    def claim(self, client, name="Amira"):
        return client.call(f"{self.api}/join", name=name, claim=True)

    def own(self, client):
        return client.get(f"{self.api}/claims").json()["own"]

    def answer(self, client, verb="approve", by=None):
        return (by or self.host).call(f"{self.api}/claims/{self.own(client)['id']}/{verb}")

    def take(self, client, name="Amira"):
        assert self.claim(client, name).json() == {"code": self.code, "waiting": True}
        assert self.answer(client).json() == {}

    def sheet(self):
        players = self.host.get(f"{self.api}/results").json()["players"]
        return {one["nickname"]: [board and board["points"] for board in one["boards"]] for one in players}


@pytest.fixture
def lesson(merlin, new_guest):
    return Lesson(merlin, new_guest(), new_guest())


def test_the_results_list_one_amira_and_each_guest_keeps_their_own_history(lesson, guest):
    lesson.claim(guest, "amira")
    asked = lesson.host.get(f"{lesson.api}/claims").json()["claims"]
    assert asked == [{"id": 1, "nickname": "Amira", "connected": True, "played_as": None}]
    assert lesson.ben.get(f"{lesson.api}/claims").json() == {"claims": [], "own": None}
    assert lesson.answer(guest, by=lesson.ben).status_code == 403
    assert lesson.answer(guest, by=guest).status_code == 403
    assert lesson.answer(guest).json() == lesson.answer(guest).json() == {}
    assert lesson.claim(guest).json() == {"code": lesson.code, "waiting": False}
    assert "moved to another browser" in lesson.amira.get(lesson.door).text
    lesson.solve(guest)
    lesson.send(lesson.host, "end_round")
    assert lesson.sheet() == {"Amira": [9, 8], "Ben": [0, 0]}
    lines = list(csv.reader(io.StringIO(lesson.host.get(f"{lesson.api}/results.csv").text)))
    assert [(line[0], line[2], line[7], line[9]) for line in lines[1:]] == [
        ("Amira", "17", "1", "2"),
        ("Ben", "0", "", ""),
    ]
    assert [one.player.results.get().round_number for one in (lesson.amira, guest)] == [1, 2]


def test_the_earlier_guest_can_come_back_as_another_and_be_removed_or_deleted_alone(lesson, guest):
    lesson.take(guest)
    lesson.amira.call(f"{lesson.api}/join", name="Cleo")
    lesson.send(lesson.host, "end_round")
    lesson.send(lesson.host, "start")
    lesson.send(lesson.host, "end_round")
    assert lesson.sheet()["Cleo"] == [None, None, 0]
    lesson.send(lesson.host, "kick", player=lesson.amira.player.pk)
    delete_player(lesson.amira.player)
    assert lesson.sheet() == {"Amira": [9, 0, 0], "Ben": [0, 0, 0]}
    lesson.send(lesson.host, "kick", player=guest.player.pk)
    assert Result.objects.get(row=1).removed


def test_a_board_that_was_left_gives_nobody_the_answer_or_a_second_go(lesson, guest, morgana):
    lesson.send(lesson.amira, "leave")
    lesson.take(guest)
    assert lesson.room.round.answer not in json.dumps(guest.get(lesson.door).context["room"])
    assert not lesson.room.is_guessing(guest.player.pk)
    # Now the account has a result in this round, and then Ben's open board too.
    merge_guest(guest=lesson.amira.player, account=morgana.player)
    assert morgana.player.results.get(round_number=2).answer == ""
    merge_guest(guest=lesson.ben.player, account=morgana.player)
    lesson.solve(morgana)
    assert lesson.sheet() == {"Amira": [9, 0], "Ben": [0, 9]}


def test_a_claimant_who_signs_in_goes_on_waiting(lesson, guest, morgana):
    lesson.claim(guest)
    merge_guest(guest=guest.player, account=morgana.player)
    lesson.answer(morgana)
    assert lesson.room.seat(morgana.player.pk).who.nickname == "Amira"
    assert lesson.claim(lesson.amira).json()["code"] == "not_allowed"


@pytest.mark.parametrize(
    "meanwhile", ["deleted", "suspended", "sat elsewhere", "signed up", "holder suspended"]
)
def test_a_claim_that_can_no_longer_be_met_changes_nothing(lesson, guest, meanwhile):
    lesson.send(lesson.amira, "leave")
    lesson.claim(guest)
    {
        "deleted": lambda: delete_player(guest.player),
        "suspended": lambda: suspend_player(guest.player),
        "sat elsewhere": lambda: StoredRoom.hosted(guest),
        "signed up": lambda: promote_guest(lesson.amira.player),
        "holder suspended": lambda: suspend_player(lesson.amira.player),
    }[meanwhile]()
    assert lesson.host.call(f"{lesson.api}/claims/1/approve").json()["code"] == "not_allowed"
    assert lesson.host.get(f"{lesson.api}/claims").json()["claims"] == []
    assert lesson.amira.player.pk in lesson.room.scores


def test_a_seat_elsewhere_is_kept_until_the_host_agrees(lesson, guest):
    other = StoredRoom.hosted(guest)
    lesson.claim(guest)
    assert store.room_code_of(guest.player.pk) == other.code
    lesson.answer(guest)
    assert store.room_code_of(guest.player.pk) == lesson.code


def test_ones_own_place_needs_the_host_only_at_a_locked_door(lesson):
    lesson.send(lesson.amira, "leave")
    assert lesson.claim(lesson.amira).json()["waiting"] is False
    lesson.send(lesson.amira, "leave")
    lesson.send(lesson.host, "lock", locked=True)
    lesson.take(lesson.amira)
    assert lesson.room.seat(lesson.amira.player.pk)


def test_the_door_offers_it_and_says_what_came_of_it(lesson, stranger, clock):
    def knock(**form):
        return stranger.post(lesson.door, form, follow=True).text

    assert "Amira" not in stranger.get(lesson.door).text
    assert "If it is you, tap" in knock(name="amira")
    assert "Try adding an initial" in knock(name="Merlin")
    assert "Nobody here has that name" in knock(name="Zed", claim="")
    assert stranger.get("/api/me").status_code == 401
    assert "Your number is <b>1</b>" in knock(name="amira", claim="")
    assert "Your number" not in knock(take_back="")
    knock(name="amira", claim="")
    clock.shift(WAITS_SECONDS)
    assert lesson.room.claims
    assert "answer in time" in stranger.get(lesson.door).text
    knock(name="amira", claim="")
    lesson.answer(stranger, "refuse")
    assert "didn&#x27;t agree" in stranger.get(lesson.door).text
    clock.shift(60)
    knock(name="amira", claim="")
    lesson.send(lesson.host, "end_party")
    assert "before the host had answered" in stranger.get(lesson.door).text


def test_leaving_takes_a_claim_back(lesson, guest):
    lesson.claim(guest)
    guest.call(f"{lesson.api}/leave")
    assert (lesson.own(guest)["status"], lesson.answer(guest).status_code) == ("withdrawn", 404)


def test_a_host_who_is_away_has_one_notice_until_they_are_back(lesson, guest, new_guest):
    told = Notice.objects.filter(kind=Notice.Kind.CLAIMS).values_list("player", "token")
    lesson.claim(guest)
    assert not told.all()
    lesson.connect(lesson.ben)
    [(player_id, token)] = told.all()
    lesson.claim(new_guest(), "Ben")
    assert list(told.all()) == [(lesson.host.player.pk, token)] == [(player_id, token)]
    assert "isn't connected" in guest.get(lesson.door).text
    lesson.connect(lesson.host)
    assert not told.all()


def test_a_vouched_player_takes_over_without_asking_unless_one_of_them_is_barred(lesson, guest, new_guest):
    other = new_guest().player
    assert not claims.take_over(guest.player, lesson.code, [other.pk])
    assert claims.take_over(guest.player, lesson.code, [lesson.amira.player.pk])
    assert claims.take_over(lesson.amira.player, lesson.code, [])
    assert len(lesson.room.entry(lesson.amira.player.pk).guesses) == 1
    lesson.send(lesson.host, "kick", player=lesson.ben.player.pk)
    with pytest.raises(Refusal, match="removed"):
        claims.take_over(other, lesson.code, [lesson.ben.player.pk])
    assert claims.take_over(other, lesson.code, [lesson.host.player.pk])
    assert (lesson.room.presenter, lesson.room.phase) == (other.pk, "playing")


def test_a_party_stored_before_claims_takes_one(lesson, guest):
    state = json.loads(RoomRow.objects.get().state) | {"format": 4}
    del state["room"]["round"]["passed_on"]
    for name in ("claims", "claims_made", "heirs"):
        del state["room"]["party"][name]
    RoomRow.objects.update(state=json.dumps(state))
    lesson.take(guest)
    assert store.read(lesson.code).format == store.FORMAT
