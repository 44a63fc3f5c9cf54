import re
from datetime import timedelta

import pytest

from tests.support.boards import solo, win
from tests.support.races import store_round
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


def test_places_and_times_overall_and_by_week(time_machine, new_account):
    time_machine.move_to("2026-03-01T23:59Z", tick=False)
    merlin, rival = new_account("Merlin"), new_account("Morgana").player
    me = merlin.player
    win(merlin, solo(merlin), 2)
    assert 'id="races"' not in merlin.get("/stats/").text
    store_round(me, rival, seconds=100)
    time_machine.shift(timedelta(minutes=1))
    store_round(me, rival, seconds=20, mode="custom")
    store_round(rival, me, seconds=25)
    store_round(rival, unsolved=[me])
    store_round(rival, void=[me])
    store_round(me, rival, seconds=5, mode="party")

    races = merlin.get("/api/stats").json()["races"]
    assert [list(week.values()) for week in races.pop("trend")[-3:]] == [
        ["2026-02-16", 0, [0, 0, 0, 0, 0], None, None],
        ["2026-02-23", 1, [1, 0, 0, 0, 0], 100, 100],
        ["2026-03-02", 3, [1, 1, 0, 0, 0], 20, 35],
    ]
    assert races == {"played": 4, "places": [2, 1, 0, 0, 0], "best_seconds": 20, "median_seconds": 50}
    assert merlin.get("/api/stats", {"mode": "custom"}).json()["races"]["played"] == 1
    assert "Week of 2 March: first in 1 of 3 races, typically solving in 0:35." in merlin.get("/stats/").text


def test_history_names_the_opponents_once_the_round_has_ended(merlin, morgana, guest):
    room = StoredRoom.hosted(merlin, morgana, guest)
    answer = room.begin(merlin)
    room.send(guest, "leave")
    room.send(morgana, "leave")
    assert "Against" not in guest.get("/stats/history/").text
    room.send(merlin, "guess", row=2, word=answer)
    history = guest.get("/stats/history/").text
    assert all(f'/players/{rival.player.pk}/">{rival.player}<' in history for rival in (merlin, morgana))


def test_the_chart_of_places_has_only_those_that_they_took(merlin, morgana):
    def bars():
        chart = merlin.get("/stats/").text.partition("bars places")[2].partition("</ol>")[0]
        return re.findall("<b>(.+?)</b>", chart)

    for _ in range(3):
        store_round(morgana.player, merlin.player)
    assert bars() == ["1st", "2nd"]
    store_round(morgana.player, unsolved=[merlin.player])
    assert bars() == ["1st", "2nd", "None"]
