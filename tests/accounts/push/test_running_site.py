from contextlib import ExitStack

import pytest

from tests.support.friends import befriend
from tests.support.processes import Program
from tests.support.push import PushService, zone_at_noon
from tests.support.services import Redis, wait_for


@pytest.mark.drill
@pytest.mark.parametrize("has_worker", [False, True])
def test_pushes_and_other_jobs_go_on_beside_a_service_that_hangs(new_site, has_worker):
    with ExitStack() as stack:
        service = stack.enter_context(PushService())
        site = stack.enter_context(
            new_site(REDIS_URL=stack.enter_context(Redis()).url() if has_worker else "")
        )
        names = ("worker", "beat") if has_worker else ()
        programs = [stack.enter_context(Program.from_procfile(name, site)) for name in names]
        host, first, second = (site.account(name) for name in ("Merlin", "Morgana", "Nimue"))
        stuck = service.subscribe(first, tz=zone_at_noon())
        stuck.hangs = True
        # The site's keys outlive the process that made them.
        site.kill(), site.start()
        device = service.subscribe(second, "second", tz=zone_at_noon())
        assert device.site_key == stuck.site_key
        code = host.host()
        for friend, reached in ((first, stuck), (second, device)):
            befriend(host, friend)
            host.post(f"/api/rooms/{code}/invitations", player=friend.id).raise_for_status()
            wait_for(lambda reached=reached: reached.received, "the push")
        game = second.post("/api/games", length=5, difficulty="normal").json()
        second.post(
            f"/api/games/{game['id']}/guesses", row=1, word=site.game_answer(game["id"])
        ).raise_for_status()
        wait_for(lambda: not site.sql("SELECT 1 FROM leaderboard_recount"), "the roll-up")
        wait_for(
            lambda: site.sql("SELECT failures > 0 FROM accounts_push") == [(True,)], "the post's deadline"
        )
        assert device.texts == ["Merlin invites you to a race."]
        logs = "".join(each.log_path.read_text() for each in (site, *programs))
        assert "Traceback" not in logs
        assert "token=" not in logs
