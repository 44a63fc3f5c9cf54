import re

from tests.support.weight import game_page_weights
from website.scripts import scripts_of


def test_a_game_page_is_under_60_kb_in_every_locale(site):
    for visitor in (site.guest(), site.account()):
        for page, weights in game_page_weights(visitor).items():
            assert all(20 < weight < 60 for weight in weights.values()), (page, weights)


def test_a_room_comes_with_its_part_of_the_catalogue_and_its_sheets_joined(site):
    host = site.account()
    host.post("/api/settings", locale="ru")
    assert "/js/locale/ru." in host.get("/help/").text
    html = host.get(f"/r/{host.host()}/").text
    assert re.findall(r"/js/locale/([\w/]+)", html) == ["room/ru"]
    sheet = host.get(re.search(r'/static/css/page-room[^"]+', html)[0]).text
    assert "@import" not in sheet
    assert re.search(r"fonts/fraunces\.\w{12}\.woff2", sheet)


def test_a_part_covers_what_a_page_loads_later_or_only_sometimes():
    assert {"js/party/controls.js", "js/friends/banners.js"} < scripts_of("party")
    assert {"js/game/recording.js", "js/follow.js"} < scripts_of("solo")
    assert "js/party/controls.js" not in scripts_of("room")
