"""What a release left in a browser's storage is still found there."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, marked_rows, race_a_rival, row, solo_game
from tests.support.services import wait_for

OPTIONS = {
    "solo": {"length": 6, "difficulty": "advanced", "hard": True},
    "vs": {"length": 4, "difficulty": "advanced", "minutes": 15},
    "host": {"length": 6, "difficulty": "normal", "minutes": 30, "seats": 3, "relaxed": True},
}


def open_with(page, path, storage, items):
    page.goto("/help/")
    for key, value in items.items():
        page.evaluate(f"([key, text]) => {storage}.setItem(key, text)", [key, json.dumps(value)])
    page.goto(path)


def storing(site, items):
    """Options for a browser that has these in its local storage, and no cookie."""
    stored = [{"name": key, "value": json.dumps(value)} for key, value in items.items()]
    return {"storage_state": {"cookies": [], "origins": [{"origin": site.url, "localStorage": stored}]}}


@pytest.mark.parametrize(("items", "guides"), [({}, 1), ({"introduced": True}, 0)])
def test_a_browser_that_had_the_introduction_is_not_guided_again(new_page, site, items, guides):
    page = new_page(None, "/", **storing(site, items))
    expect(button(page, "Play solo")).to_be_visible()
    expect(page.locator("#guide")).to_have_count(guides)


def test_the_dailys_switch_an_unsaved_setting_and_muted_reactions(new_page, site):
    visitor = site.guest()
    items = {
        "options:daily": {"hard": True},
        "settings:unsaved": {"keyboard": "azerty"},
        "reactions-muted": True,
    }
    page = new_page(visitor, "/", **storing(site, items))
    expect(page.locator("#daily-options [name=hard]")).to_be_checked()
    wait_for(lambda: visitor.get("/api/settings").json()["keyboard"] == "azerty", "the setting to be saved")
    page.goto(f"/r/{visitor.host()}/")
    expect(page.locator("[data-mutes]").first).to_have_attribute("aria-pressed", "true")


def test_choices_drafts_and_the_helpers_rows(new_page, site):
    page = new_page()
    choices = {f"options:{form}": options for form, options in OPTIONS.items()}
    open_with(page, "/", "localStorage", choices)
    for form, options in OPTIONS.items():
        for name, value in options.items():
            chosen = f"#{form} [name={name}]" + ("" if value is True else f"[value='{value}']")
            expect(page.locator(chosen)).to_be_checked()
    expect(page.locator("#daily-options [name=hard]")).to_be_checked()

    open_with(page, "/helper/", "sessionStorage", {"helper": [{"word": "crane", "marks": "00120"}]})
    expect(page.get_by_role("group", name="Row 1").locator("[lang=en]")).to_have_text(list("CRANE"))

    visitor = site.guest()
    page, (path, _) = new_page(visitor), solo_game(visitor)
    unanswered = {"row": 1, "word": "bikes", "sent": True, "ahead": ["t", "a"]}
    open_with(page, path, "sessionStorage", {f"draft:{path.split('/')[2]}": unanswered})
    expect(marked_rows(page)).to_have_text(["BIKES"])
    expect(row(page, 2)).to_have_text("TA")

    page, rival, _ = race_a_rival(new_page, site)
    code, typed = rival.until()["code"], {"row": 2, "word": "lam", "sent": False, "ahead": []}
    open_with(page, f"/r/{code}/", "sessionStorage", {f"draft:{code}:1": typed})
    expect(row(page, 2)).to_have_text("LAM")
