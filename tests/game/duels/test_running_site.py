from datetime import timedelta

from django.utils import timezone

from tests.support.services import wait_for


def test_a_restart_voids_the_open_board_and_the_sweep_ends_one_that_nobody_takes(new_site):
    with new_site() as site:
        setter, other = site.account(), site.account()
        waiting = setter.post("/api/duels").json()
        setter.post(f"/api/games/{waiting['id']}/leave").raise_for_status()
        game = other.post("/api/duels", length=4).json()
        site.kill()
        # As if it had begun, and the site had stopped, a little earlier.
        now = timezone.now()
        site.sql("UPDATE game_game SET started_at = %s", _stored(now - timedelta(seconds=60)))
        site.sql("UPDATE core_webprocess SET seen_at = %s", _stored(now - timedelta(seconds=30)))
        site.sql("UPDATE game_duel SET waiting_since = %s WHERE length = 5", _stored(now - timedelta(days=8)))
        site.start()

        assert other.get(f"/api/games/{game['id']}").json()["duel"]["verdict"]["why"] == "outage"
        [notice] = wait_for(lambda: setter.get("/api/notices").json(), "the sweep")
        assert notice["text"].startswith("Nobody raced your board")


def _stored(moment):
    return moment.isoformat(" ")
