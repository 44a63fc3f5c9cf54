"""Static files, as a running site serves them."""

import re

import httpx

from tests.support.parties import open_party
from tests.support.site import ROOT

_MODULE = re.compile(r'<script type="module" src="([^"]+)" data-module="([^"]+)"')


def files_of(html):
    return set(re.findall(r'"(/static/[^"#]+)', html))


def test_a_file_is_compressed_cached_and_guarded(site):
    visitor = site.visitor()
    address = _MODULE.search(visitor.get("/").text)[1]
    reply = visitor.get(address)
    expected = {
        "content-type": 'text/javascript; charset="utf-8"',
        "cache-control": "max-age=315360000, public, immutable",
        "vary": "Accept-Encoding",
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
    }
    assert {name: reply.headers[name] for name in expected} == expected
    assert reply.num_bytes_downloaded < len(reply.content) / 2

    def ask(method="GET", **headers):
        headers = {"accept-encoding": "identity"} | {name.replace("_", "-"): v for name, v in headers.items()}
        answer = visitor.http.request(method, address, headers=headers)
        return answer.status_code, answer.content

    assert ask() == (200, reply.content)
    assert ask("HEAD") == (200, b"")
    assert ask(range="bytes=2-5") == (206, reply.content[2:6])
    assert ask(if_none_match=reply.headers["etag"]) == (304, b"")
    assert ask("POST") == (405, b"")
    assert visitor.get("/static/admin/css/base.css").headers["cache-control"] == "max-age=60, public"
    for missing in ("staticfiles.json", ".sources", "bundles/site.0123456789ab.js", "ёж.js"):
        assert visitor.get(f"/static/{missing}").status_code == 404


def test_a_newcomer_needs_few_files_and_the_first_page_fetches_those_of_the_second(site):
    code, pupil = open_party(site.account()), site.visitor()
    pupil.http.headers["Accept-Language"] = "ru"
    door, dashboard = pupil.get(f"/r/{code}/").text, pupil.get("/").text
    pupil.submit(f"/r/{code}/", name="Ada")
    lobby = pupil.get(f"/r/{code}/").text
    game = pupil.post("/api/games", length=5, difficulty="normal").json()
    board = pupil.get(f"/games/{game['id']}/").text
    for first, second, module in ((door, lobby, "party/page"), (dashboard, board, "game/solo")):
        assert f'data-module="{module}"' in second
        assert files_of(second) <= files_of(first)
        assert len(files_of(first)) <= 12


def test_a_page_has_one_bundle_which_holds_its_modules(site):
    host = site.account()
    host.post("/api/clubs", name="Readers").raise_for_status()
    room = f"/r/{host.host()}/"
    for path in ("/", "/help/", "/friends/", "/settings/", "/offline/", room, f"{room}screen/"):
        addresses, modules = zip(*_MODULE.findall(host.get(path).raise_for_status().text), strict=True)
        (address,) = set(addresses)
        code = host.get(address).text
        assert [name for name in modules if not re.search(rf'[{{,]"?{name}"?:\(\)=>', code)] == [], path
        # Bun has no setting for a browser's age. Safari 15.4 lacks these.
        assert not re.search(r"\bstatic ?\{|\(\?<[=!]", code)
        # A template tag draws this one, and the dashboard's own template doesn't name it.
        assert path != "/" or "clubs/page" in modules


def test_in_development_each_module_is_served_as_it_is_written(new_site):
    with new_site(WIZORDLE_DEBUG="true") as site:
        visitor = site.visitor()
        address = _MODULE.search(visitor.get("/").text)[1]
        reply = visitor.get(address)
        assert reply.content == (ROOT / address[1:]).read_bytes()
        assert reply.headers["cache-control"] == "max-age=0, public"
        assert visitor.get("/static/admin/css/base.css").status_code == 200


def test_a_site_on_https_serves_no_file_without_it(new_site):
    with new_site(SITE_URL="https://words.example.org") as site:
        host = {"Host": "words.example.org"}
        with httpx.Client(base_url=site.url, headers=host, trust_env=False) as client:
            plain = client.get("/static/img/logo.svg")
            secure = client.get("/static/img/logo.svg", headers={"X-Forwarded-Proto": "https"})
    assert plain.headers["location"] == "https://words.example.org/static/img/logo.svg"
    assert (secure.status_code, secure.headers["strict-transport-security"]) == (200, "max-age=31536000")


def test_an_earlier_versions_bundle_is_still_served(site):
    (site.data_dir / "static/bundles/site.ba9876543210.js").write_text("earlier();")
    reply = site.visitor().get("/static/bundles/site.ba9876543210.js")
    assert (reply.text, reply.headers["content-type"]) == ("earlier();", "text/javascript")
