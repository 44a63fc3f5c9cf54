import gzip
import re
from functools import cache

from game.languages import LANGUAGES
from tests.support.parties import open_party

_CODE = re.compile(r'"(/static/[^"]+\.(?:css|js))"')


def game_page_weights(visitor):
    """{page: {locale: KB}}, with each file gzipped on its own, as it travels."""

    @cache
    def file_bytes(url):
        return len(gzip.compress(visitor.get(url).raise_for_status().content))

    def weigh(path, locale):
        visitor.post("/api/settings", locale=locale).raise_for_status()
        html = visitor.get(path).raise_for_status().text
        assert f'<html lang="{locale}' in html
        files = sum(map(file_bytes, set(_CODE.findall(html))))
        return round((len(gzip.compress(html.encode())) + files) / 1000, 1)

    def in_each_locale(path):
        return {locale: weigh(path, locale) for locale in LANGUAGES}

    game = visitor.post("/api/games", length=6, difficulty="normal").json()
    weights = {
        "solo": in_each_locale(f"/games/{game['id']}/"),
        "room": in_each_locale(f"/r/{visitor.host(length=6)}/"),
        "party": in_each_locale(f"/r/{open_party(visitor)}/"),
    }
    options = {"length": 6, "difficulty": "advanced", "minutes": 60}
    code = visitor.post("/api/match", **options).json()["code"]
    # An open socket keeps the place for as long as the weighing takes.
    socket = visitor.room_socket(code)
    weights["vs"] = in_each_locale(f"/r/{code}/")
    weights["solo, in a queue"] = in_each_locale(f"/games/{game['id']}/")
    if (duel := visitor.post("/api/duels", length=6)).is_success:
        weights["duel, in a queue"] = in_each_locale(f"/games/{duel.json()['id']}/")
    socket.send("leave")
    socket.close_code()
    return weights
