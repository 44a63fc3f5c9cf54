import asyncio

import pytest

from tests.faults.drill import Drill, seat_crowd
from tests.support.services import wait_for
from tests.support.site import Site
from tests.support.tables import age_room


@pytest.mark.drill
def test_the_embedded_server_is_killed(tmp_path):
    with Site(tmp_path) as site:
        drill = Drill(site, seat_crowd(site), [site.port])
        asyncio.run(drill.run("embedded server killed", fail=site.kill, mend=site.start, site_is_down=True))
        assert "Traceback" not in site.log_path.read_text()


@pytest.mark.drill
def test_broken_rooms_keep_no_other_from_its_deadlines(new_site):
    with new_site() as site:
        codes = [site.guest().host() for _ in range(4)]
        site.sql("UPDATE rooms_roomrow SET state = '{}', deadline = 1 WHERE code != %s", codes[0])
        age_room(site, codes[0], 601)
        assert wait_for(lambda: site.room_state(codes[0])["seats"] == [], "the abandoned seat to be freed")
