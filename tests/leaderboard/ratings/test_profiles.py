import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.services import delete_player, suspend_player
from leaderboard import players
from leaderboard.ratings import profiles
from leaderboard.ratings.replay import catch_up
from leaderboard.ratings.rules import ROUNDS_TO_SETTLE
from leaderboard.rollup import roll_up
from tests.support.friends import befriend
from tests.support.races import store_round

pytestmark = pytest.mark.usefixtures("words")


def sees(viewer, shown):
    """By the page and by the API alike."""
    [status] = {
        viewer.get(path % shown.player.pk).status_code for path in ("/players/%d/", "/api/players/%d")
    }
    return {200: True, 404: False}[status]


def test_the_record_is_over_vs_and_custom_rounds_in_the_order_of_finishing(merlin, morgana, guest, stranger):
    me, her, third = merlin.player, morgana.player, guest.player
    store_round(third, me, her)
    store_round(me, unsolved=[her], mode="custom")
    store_round(unsolved=[me], left=[her])
    store_round(her, left=[me], mode="custom")
    store_round(third, unsolved=[me, her])
    store_round(third, left=[me, her])
    store_round(me, void=[her])
    store_round(me, third)
    catch_up()
    assert merlin.get(f"/api/players/{her.pk}").json() == {
        "id": her.pk,
        "nickname": "Morgana",
        "rating": {"value": her.rating.value, "provisional": True, "rounds": 1},
        "bot": False,
        "head_to_head": {"won": 3, "lost": 1, "drawn": 2},
    }
    for viewer, record in ((morgana, [1, 3, 2]), (guest, [3, 1, 0]), (stranger, [0] * 3), (merlin, [0] * 3)):
        assert list(viewer.get(f"/api/players/{me.pk}").json()["head_to_head"].values()) == record
    page = merlin.get(f"/players/{her.pk}/").text
    # The record, then her stats.
    assert re.findall(r"<dd>(\d+)</dd>", page) == ["3", "2", "1", "6", "33", "0", "1"]


def test_hiding_leaves_a_profile_to_its_owner_and_friends(merlin, morgana, new_account, guest, stranger):
    everyone = (merlin, morgana, new_account("Gawain"), guest, stranger)
    befriend(merlin, morgana)
    merlin.post("/profile/visibility/", {"audience": "friends"})
    assert [sees(viewer, merlin) for viewer in everyone] == [True, True, False, False, False]
    assert "Choose who sees" in merlin.post("/profile/visibility/", {"audience": "cats"}, follow=True).text
    assert not sees(stranger, merlin)
    merlin.post("/profile/visibility/", {"audience": "everyone"})
    assert all(sees(viewer, merlin) for viewer in everyone)


def test_a_block_hides_both_profiles_and_looks_like_any_other_absence(merlin, morgana, guest):
    merlin.call(f"/api/friends/{morgana.player.pk}/block")
    assert (sees(merlin, morgana), sees(morgana, merlin), sees(guest, merlin)) == (False, False, True)
    for path in ("/players/%d/", "/api/players/%d"):
        pages = [morgana.get(path % pk).text for pk in (merlin.player.pk, guest.player.pk, 10**9)]
        assert len({re.sub('name="csrfmiddlewaretoken" value="[^"]*"', "", page) for page in pages}) == 1


def test_guests_and_suspended_players_have_none(merlin, morgana, guest):
    suspend_player(morgana.player)
    assert (sees(guest, guest), sees(merlin, guest), sees(merlin, morgana)) == (False, False, False)
    assert merlin.get(f"/players/{10**30}/").status_code == 404
    assert merlin.get(f"/api/players/{10**30}").json()["code"] == "invalid"


def test_a_profile_offers_only_what_can_work(merlin, morgana, guest):
    def offered(viewer, shown):
        return re.findall(r'data-act="(\w+)"', viewer.get(f"/players/{shown.player.pk}/").text)

    assert (offered(merlin, merlin), offered(guest, merlin), offered(merlin, morgana)) == (
        [],
        [],
        ["request"],
    )
    merlin.call(f"/api/friends/{morgana.player.pk}/request")
    assert (offered(merlin, morgana), offered(morgana, merlin)) == (["cancel"], ["accept"])
    befriend(merlin, morgana)
    assert offered(merlin, morgana) == ["invite"]


def test_a_long_history_is_thinned_for_the_chart_and_whole_in_the_download(merlin, morgana, monkeypatch):
    monkeypatch.setattr(profiles, "MOST_POINTS", 5)
    monkeypatch.setattr(players, "_BOARDS_A_PAGE", 5)
    pair = [merlin.player, morgana.player]
    for days in range(23, 0, -1):
        store_round(*(pair if days > 8 else pair[::-1]), at=timezone.now() - timedelta(days=days))
    catch_up()
    held = merlin.get("/profile/data/").json()
    values = [1500, *(each["rating"] for each in held["rated_rounds"])]
    assert held["rating"] == {"value": values[23], "provisional": False, "rounds": 23}
    assert 1500 + sum(each["change"] for each in held["rated_rounds"]) == values[23]
    assert held["profile"]["hides_profile"] is False
    history = profiles.history_of(profiles.rating_of(merlin.player))
    assert history.values == {rounds: values[rounds] for rounds in (0, 5, 10, 15, 20, 23)}
    assert history.best == values[15] == max(values)
    monkeypatch.setattr(profiles, "MOST_POINTS", 2)
    assert profiles.history_of(profiles.rating_of(merlin.player)).values[15] == history.best


def test_a_peak_from_before_the_rating_settled_is_not_passed_off_as_lower(merlin, morgana):
    pair = [merlin.player, morgana.player]
    for days in range(20, 0, -1):
        store_round(*(pair if days > 17 else pair[::-1]), at=timezone.now() - timedelta(days=days))
    catch_up()
    history = profiles.history_of(profiles.rating_of(merlin.player))
    assert history.best < max(history.values.values())
    page = merlin.get(f"/players/{merlin.player.pk}/").text
    assert f"Best since it settled: {history.best}." in page
    assert f'<rect width="{100 * ROUNDS_TO_SETTLE // 20}"' in page


def test_names_link_only_to_profiles_that_will_open(merlin, morgana, guest, new_account):
    hermit, gone = new_account("Hermit", hides_profile=True).player, new_account("Departed").player
    store_round(merlin.player, morgana.player, hermit, guest.player, gone)
    store_round(merlin.player, new_account("Partygoer").player, mode="party")
    delete_player(gone)
    roll_up()
    link = f'<a href="/players/{morgana.player.pk}/">Morgana</a>'
    for path in ("/stats/", "/stats/history/"):
        named = re.findall(
            'class="opponents">Against <span translate="no">(.*)</span></p>', merlin.get(path).text
        )
        assert named == [f"{link}, Hermit, {guest.player.nickname}, A former player"]
    boards = merlin.get("/leaderboard/").text
    assert link in boards
    assert "Hermit" in boards
    assert f"/players/{hermit.pk}/" not in boards
