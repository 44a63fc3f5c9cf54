import pytest

from tests.support.rooms import StoredRoom


@pytest.mark.parametrize(
    "pasted",
    [
        "3GD6F",
        " 3gd 6f. ",
        "3GD-6F",
        "“3GD\u20136F”",
        "\u200e\uff13\uff27\uff24\uff16\uff26",
        "https://example.com/r/3GD6F/?fbclid=IwAR0/x_y#top",
        "(example.com/r/3gd6f/).",
        "Race me to the hidden word! Room 3GD6F: https://example.com/r/3GD6F/ See you there",
        "https://mail.example.com/out?u=https%3A%2F%2Fexample.com%2Fr%2F3GD6F%2F&h=1",
    ],
)
def test_the_code_box_takes_a_code_as_people_type_and_paste_it(stranger, pasted):
    assert stranger.get("/r/", {"code": pasted}).url == "/r/3GD6F/"


@pytest.mark.parametrize("pasted", ["", "3GD6", "3GD6F7", "3GD6É", "https://example.com/r/3GD6F7/"])
def test_text_with_no_code_in_it_leads_to_no_room(stranger, pasted):
    assert stranger.get("/r/", {"code": pasted}).status_code == 404


def test_a_link_that_took_a_full_stop_with_it_still_joins(words, merlin, morgana):
    StoredRoom.hosted(merlin)
    code = merlin.get("/api/rooms/current").json()["code"]
    assert "Merlin invites you" in morgana.get(f"/r/{code}.", follow=True).text
    assert morgana.call(f"/api/rooms/{code[:3]}-{code[3:]}/join").json()["code"] == code


def test_a_typed_code_is_sent_only_once_since_webkit_can_drop_a_redirected_form(merlin, guest, stranger):
    room = StoredRoom.hosted(merlin, seats=2)
    response = guest.post("/r/", {"code": room.code})
    assert (response.status_code, response.url) == (302, f"/r/{room.code}/")
    assert len(room.seated) == 2

    assert "Every seat in this room is taken." in stranger.post("/r/", {"code": room.code}, follow=True).text
    assert "No room has that code" in stranger.post("/r/", {"code": "AAAAA"}, follow=True).text
    assert stranger.get("/api/me").status_code == 401


@pytest.mark.parametrize("box", ["/r/", "/me/"])
@pytest.mark.parametrize(
    ("pasted", "page"),
    [
        ("http://testserver/k/0a1b2c/", "/k/0a1b2c/"),
        ("Join us (testserver/k/0a1b2c).", "/k/0a1b2c/"),
        ("3/6 🟪⬛ http://testserver/clubs/0a/open/?date=2026-03-02", "/clubs/0a/open/?date=2026-03-02"),
        ("http://testserver/clubs/", "/clubs/"),
        ("http://not-testserver/k/0a1b2c/", None),
        ("http://testserver//elsewhere/", None),
        ("http://testserver/me/CDFH-JKMN-PQRT/", None),
    ],
)
def test_a_box_for_codes_opens_any_link_to_this_site(stranger, box, pasted, page):
    assert stranger.post(box, {"code": pasted}).get("Location") == page
