import pytest

from game.terminal.online.links import link_in

LINK = "https://words.example/r/K7MQ4/"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        "https://words.example/r/K7MQ4",
        " words.example/r/K7MQ4\n",
        "HTTPS://Words.Example:443/R/K7MQ4/",
        f"<{LINK}>",
        f"Play with me! ({LINK[:-1]}).",
        f"[my room]({LINK})",
        f"“\u200e{LINK}\u202c”",
        f"来玩{LINK[:-1]}吧",
        f"{LINK}\\?fbclid\\=a%20b#top",
        f"{LINK}screen/",
        "https://words.example/r/?code=K7MQ4",
        "https://words.example/accounts/login/?next=%2Fr%2FK7MQ4%2F",
        "https://words.example/accounts/login/?next=/r/K7MQ4/&no_party=1",
        "https://mail.example/safe?url=https%3A%2F%2Fwords.example%2Fr%2FK7MQ4%2F&data=1",
    ],
)
def test_a_link_is_found_however_it_was_pasted(pasted):
    assert str(link_in(pasted)) == LINK


@pytest.mark.parametrize(
    ("address", "site"),
    [
        ("localhost:8000", "http://localhost:8000"),
        ("192.168.1.5:8000", "http://192.168.1.5:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("attic.local", "http://attic.local"),
        ("words.example:8443", "https://words.example:8443"),
        ("wörter.example", "https://xn--wrter-jua.example"),
        ("http://words.example", "http://words.example"),
    ],
)
def test_only_a_nearby_site_is_taken_for_plain_http(address, site):
    assert link_in(f"{address}/r/K7MQ4/").site == site


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("K7MQ4", "whole link"),
        ("", "whole link"),
        ("https://words.example/", "isn't the link of a room"),
        ("https://words.example/k/abcdef/", "isn't the link of a room"),
        ("ftp://words.example/r/K7MQ4/", "isn't the link of a room"),
        ("https://words.example@other.example:8000/r/K7MQ4/", "isn't the link of a room"),
        ("https://words.example:99999/r/K7MQ4/", "no such port"),
        ("https://words..example/r/K7MQ4/", "isn't a site's address"),
        ("http://999.1.1.1/r/K7MQ4/", "isn't a site's address"),
        ("http://xn--a.example/r/K7MQ4/", "isn't a site's address"),
    ],
)
def test_anything_else_is_explained(pasted, reason):
    with pytest.raises(ValueError, match=reason):
        link_in(pasted)
