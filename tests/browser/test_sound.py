from playwright.sync_api import expect

from tests.browser.driving import button, enter, guess, race_a_rival, room_code, solo_game
from tests.support.tables import age_room
from tests.support.words import MISSES

# Notes what the page asks of the real Web Audio.
LISTEN = """
    window.notes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        notes.push(`${this.type} ${Math.round(this.frequency.value)}`);
        start.call(this, at);
    };
"""


def listening(page):
    page.add_init_script(LISTEN)
    page.reload()
    return page


def heard(page):
    """The notes since the last call."""
    return tuple(page.evaluate("notes.splice(0)"))


def next_sound(page):
    page.wait_for_function("() => notes.length")
    return heard(page)


def flip(page, switch):
    button(page, "Settings").click()
    with page.expect_response("**/api/settings"):
        page.get_by_role("switch", name=switch).click()
    page.keyboard.press("Escape")


def test_each_event_has_a_sound_of_its_own(new_page, site):
    page, rival, answer = race_a_rival(new_page, site)
    listening(page)
    sounds = {}
    page.keyboard.type("t")
    sounds["key"] = next_sound(page)
    page.keyboard.press("Enter")
    sounds["refusal"] = next_sound(page)
    guess(page, "ales")
    sounds["reveal"] = heard(page)[4:]
    rival.send("guess", row=2, word=answer)
    sounds["rival"] = next_sound(page)
    age_room(site, room_code(page), 285)
    sounds["last seconds"] = next_sound(page)[:1]
    age_room(site, room_code(page), 15)
    expect(page.get_by_role("heading", name="YOU LOST!!!")).to_be_visible()
    sounds["defeat"] = tuple(note for note in heard(page) if note not in sounds["last seconds"])

    visitor = site.guest()
    path, answer = solo_game(visitor)
    page = listening(new_page(visitor, path))
    enter(page, answer)
    expect(page.get_by_role("heading", name="VICTORY")).to_be_visible()
    sounds["victory"] = heard(page)[10:]
    assert all(sounds.values()), sounds
    assert len(set(sounds.values())) == 7


def test_effects_and_music_have_a_switch_each_that_follows_the_player(new_page, site):
    visitor = site.guest()
    path, _ = solo_game(visitor)
    page = listening(new_page(visitor, path))
    page.keyboard.type("b")
    assert len(heard(page)) == 1, "a key, and no music"

    flip(page, "Sound effects")
    guess(page, MISSES[5][0][1:])
    assert heard(page) == ()
    flip(page, "Music")
    assert next_sound(page)

    other_device = listening(new_page(visitor, path))
    other_device.keyboard.type("t")
    assert len(next_sound(other_device)) > 1
    flip(other_device, "Music")
    heard(other_device)
    # The first device plays on, and so shows that a bar's time has passed.
    for _ in range(2):
        heard(page)
        next_sound(page)
    other_device.keyboard.type("a")
    assert heard(other_device) == ()
