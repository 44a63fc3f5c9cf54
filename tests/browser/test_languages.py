import json
import re
import unicodedata
from datetime import UTC, datetime

from playwright.sync_api import expect

from game.languages import LANGUAGES, OTHER
from tests.browser.audit import audit
from tests.browser.driving import (
    LAPTOP,
    SMALL_PHONE,
    button,
    close,
    key_down,
    marked_rows,
    row,
    solo_game,
    source_module,
)
from tests.support.parties import enter, open_party

# Latin with its accents, Greek and Cyrillic; more Latin; signs that look like letters; ligatures; Osage.
_BLOCKS = [(0x21, 0x530), (0x1E00, 0x1F00), (0x2100, 0x2150), (0xFB00, 0xFB07), (0x104B0, 0x104FC)]
_WORDS = [" Größe ", "CŒUR", "an\u0303o", "за\u0301мок", "и\u0306од", "ЁЛКА", "ΛΟΓΟΣ", "İyi", "it's 4", ""]
_IN_THE_BROWSER = """async ([address, codes, texts]) => {
    const { languageOf } = await import(address);
    return JSON.stringify(codes.map((code) => languageOf(code)).map(({ fold, upper, spells }) =>
        texts.map((text) => [fold(text), upper(text), spells(text)])));
}"""
_MISFITS = """() => [...document.querySelectorAll(".tile, .key, .mini")].filter((part) => {
    const { left, right, bottom, width } = part.getBoundingClientRect();
    const frame = part.closest(".rival")?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    const small = part.matches(".key") && width < 24;
    return width && (small || left < frame.left || right > frame.right || bottom > innerHeight);
}).map((part) => part.outerHTML)"""
_FONTS = """async () => {
    await document.fonts.ready;
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return names.flatMap((name) => name.match(/fonts\\/([a-z-]+)/)?.[1] ?? []).sort();
}"""
_CHOOSE_LAYOUT = """(layout) => {
    document.documentElement.dataset.keyboard = layout;
    document.dispatchEvent(new Event("wizordle:settings"));
}"""
_COMPOSE = (
    "(data) => document.body.dispatchEvent(new CompositionEvent('compositionend', { data, bubbles: true }))"
)
_ALT_GR = dict(zip("ąćęłńóśźż", "ACELNOSXZ", strict=True))


def keys_of(page):
    rows = (
        "(rows) => rows.map((row) => [...row.querySelectorAll('.key:not(.wide)')].map((k) => k.dataset.key))"
    )
    return ["".join(keys) for keys in page.locator("#keyboard > div").evaluate_all(rows)]


def fonts_drawing(page, selector):
    """The faces that Chromium really drew these elements' letters in."""
    page.evaluate("document.fonts.ready")
    devtools = page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        devtools.send(f"{domain}.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    nodes = devtools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    used = (devtools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in nodes)
    return {font["familyName"].split()[0] for fonts in used for font in fonts}


def type_polish(page, word):
    """As Windows sends it: AltGr is Ctrl and Alt together."""
    devtools = page.context.new_cdp_session(page)
    expect(page.locator("#board .row.current")).to_be_visible()
    for letter in word:
        event = {"key": letter, "code": f"Key{_ALT_GR.get(letter, letter.upper())}"}
        devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "modifiers": 3 * (letter in _ALT_GR)} | event
        )
    page.keyboard.press("Enter")


def tap_out(page, word):
    for key in (*word, "Enter"):
        page.locator(f"[data-key={key}]").tap()


def test_the_browser_folds_and_capitalises_as_the_server_does(new_page):
    signs = [chr(point) for block in _BLOCKS for point in range(*block)]
    # Unicode keeps giving capitals to these phonetic letters, so two of its versions differ.
    texts = [c for c in signs if unicodedata.category(c)[0] in "LMNPS" and c not in "ƛɤ"] + _WORDS
    languages = [*LANGUAGES.values(), OTHER]
    page = new_page(path="/help/")
    found = page.evaluate(
        _IN_THE_BROWSER, [source_module(page, "language"), list(map(str, languages)), texts]
    )
    for language, theirs in zip(languages, json.loads(found), strict=True):
        ours = [[language.fold(text), language.upper(text), language.spells(text)] for text in texts]
        assert [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]] == [], language


def test_each_language_has_its_keyboard_which_fits_and_fetches_only_its_fonts(new_page, site):
    visitor = site.guest()
    for language in LANGUAGES.values():
        page = new_page(visitor, solo_game(visitor, 6, language=language.code)[0], viewport=SMALL_PHONE)
        expect(page.locator("#keyboard")).to_have_attribute("lang", language.code)
        assert keys_of(page) == list(language.keyboard)
        assert page.evaluate(_MISFITS) == [], language
        extra = {"es": ["fraunces-western"], "de": ["fraunces-western"], "ru": ["literata-cyrillic"]}
        extra["pl"] = ["fraunces-central", "fraunces-western"]
        assert page.evaluate(_FONTS) == ["fraunces", *extra.get(language.code, [])], language
        for layout in ("qwerty", "azerty", "qwertz", "abc"):
            page.evaluate(_CHOOSE_LAYOUT, layout)
            assert sorted("".join(keys_of(page))) == sorted(language.alphabet), (language, layout)
            assert page.evaluate(_MISFITS) == [], (language, layout)
        assert "".join(keys_of(page)) == language.alphabet
        close(page)
    page = new_page(visitor, "/")
    expect(page.locator("option[value=ru]").first).to_have_text("Русский")
    assert page.evaluate(_FONTS) == ["fraunces"]


def test_every_kind_of_real_keyboard_reaches_a_languages_letters(new_page, site):
    visitor = site.guest()
    page = new_page(visitor)

    def begin(code):
        page.goto(solo_game(visitor, 6, language=code)[0])
        expect(row(page, 1)).to_have_class("row current")

    def gives(tiles, *presses):
        """A press is a key's value, an event's fields, or the text of a composition in a list."""
        for press in presses:
            if isinstance(press, list):
                page.evaluate(_COMPOSE, *press)
            else:
                key_down(page, **press if isinstance(press, dict) else {"key": press})
        expect(row(page, 1)).to_have_text(tiles)
        for _ in tiles:
            page.keyboard.press("Backspace")

    def english(keys, tiles):
        page.keyboard.type(keys)
        gives(tiles)

    begin("es")
    gives("AÑU", "Dead", "á", "Ñ", "Dead", "Shift", "Ü")
    gives("ÑN", {"key": "Dead", "altKey": True, "keyCode": 229}, "n", "n")
    gives("EE", "Dead", {"key": "é", "isComposing": True}, ["é"], "Dead", " ", "e")
    gives("ÑA", "\u0303", "n", "\u0303", "a", "\u0301")
    gives("AÑO", {"key": "ф", "code": "KeyA"}, {"key": "ж", "code": "Semicolon"}, "o")
    english("a;o", "AÑO")
    gives("", "ç")
    expect(page.locator("#toasts")).to_have_text("“Ç” isn't a letter in Spanish.")

    begin("de")
    gives("GRÖSSE", *"Größe")
    gives("SSÄ", {"key": "ß", "altKey": True}, "Dead", "a")
    english("';[", "ÄÖÜ")

    begin("fr")
    gives("COEURE", "ç", {"key": "œ", "modifierAltGraph": True}, "ù", "r", "Dead", "ê")

    begin("pl")
    gives("ŻŁ", {"key": "ż", "altKey": True}, {"key": "Ł", "ctrlKey": True, "altKey": True, "shiftKey": True})
    english("123456", "ĄĆĘŁŃÓ")
    english("789", "ŚŹŻ")
    for shortcut in ({"ctrlKey": True, "altKey": True, "key": "t"}, {"ctrlKey": True, "key": "1"}):
        assert key_down(page, **shortcut)

    begin("ru")
    gives("ЕЙО", "ё", "и", "\u0306", "о", "\u0301")
    english("q[]',.", "ЙХЪЭБЮ")
    expect(page.locator("[data-key=ж]")).to_have_attribute("aria-keyshortcuts", ";")
    assert key_down(page, key="в", code="KeyD", altKey=True)
    gives("", {"key": "і", "code": "KeyS"})
    expect(page.locator("#toasts")).to_have_text("“І” isn't a letter in Russian.")


def test_a_polish_race_is_typed_with_altgr(new_page, site):
    host, rival = site.guest(), site.guest()
    code = host.host(language="pl")
    rival.join(code)
    hosts, rivals = (new_page(one, f"/r/{code}/", viewport=SMALL_PHONE) for one in (host, rival))
    expect(hosts.locator("#next-step")).to_have_text("2 players are ready.")
    button(hosts, "Start").click()
    type_polish(hosts, "łódką")
    expect(marked_rows(rivals)).to_have_text(["ŁÓDKĄ"])
    assert rivals.evaluate(_MISFITS) == []
    assert fonts_drawing(rivals, "#board .row:first-child .tile") == {"Fraunces"}
    type_polish(rivals, "żółwi")
    expect(marked_rows(rivals)).to_have_text(["ŁÓDKĄ", "ŻÓŁWI"])
    expect(rivals.locator("[data-key=ż]")).to_have_accessible_name(
        re.compile("^Ż ?, (in place|elsewhere|absent)$")
    )

    answer = site.room_answer(code)
    type_polish(hosts, answer)
    expect(hosts.locator("#result-title")).to_have_text("YOU WIN!!")
    expect(rivals.locator("#answer-word [lang=pl][translate=no]")).to_have_text(answer.upper())
    expect(rivals.locator("#definition[lang=pl]")).not_to_be_empty()
    rivals.get_by_text("Everyone's boards").click()
    expect(rivals.locator("#boards .sr-only [lang=pl]").first).to_have_text("łódką")
    audit(rivals)


def test_a_russian_daily_is_tapped_out_on_a_phone(new_page, site):
    visitor = site.guest()
    today = datetime.now(UTC).date().isoformat()
    game = visitor.post("/api/daily", length=5, date=today, utc_offset=0, language="ru").json()
    page = new_page(visitor, f"/games/{game['id']}/", viewport=SMALL_PHONE, has_touch=True, is_mobile=True)
    tap_out(page, "ъъъъъ")
    with page.expect_request("**/api/reports") as report:
        button(page, "Report").tap()
    assert report.value.post_data_json == {"word": "ъъъъъ", "language": "ru", "kind": "missing"}
    for _ in range(5):
        button(page, "Backspace").tap()
    tap_out(page, "книгу")
    expect(marked_rows(page)).to_have_text(["КНИГУ"])
    assert fonts_drawing(page, "#board .row:first-child .tile, .key:not(.wide)") == {"Literata"}

    # The letters are said in Russian, and their marks in English.
    heard = page.locator("#board .sr-only[lang=en]").first
    expect(heard).to_have_text(re.compile("^Row 1: книгу, К (in place|elsewhere|absent), Н "))
    for spoken in (heard, page.locator("#announcer")):
        expect(spoken.locator("[lang=ru]")).to_have_text(["книгу", *"КНИГУ"])
    button(page, "What is known so far").tap()
    assert set(page.locator("#toasts [lang=ru]").all_text_contents()) == set("КНИГУ")
    assert page.locator(".tile, .key").evaluate_all("(parts) => parts.every((part) => !part.translate)")

    answer = site.game_answer(game["id"])
    tap_out(page, answer)
    expect(page.locator("#result-title")).to_have_text("VICTORY")
    expect(page.locator("#answer-word")).to_have_text(answer.upper())
    expect(page.locator("#definition[lang=ru]")).not_to_be_empty()


def test_a_party_follows_its_language_to_a_pack_of_long_and_short_words(new_page, site):
    host = site.guest()
    code = open_party(host, language="ru")
    page = new_page(host, f"/r/{code}/", viewport=SMALL_PHONE)
    expect(page.locator("#keyboard")).to_have_attribute("lang", "ru")
    rivals = [enter(site, code, name) for name in ("Ann", "Ben", "Cat", "Dan")]
    screen = new_page(None, f"/r/{code}/screen/", viewport=LAPTOP)

    for spelling, tiles in [("Straßenbahn-Weg", "STRAẞENBAHNWEG"), ("Öl", "ÖL")]:
        words = [{"word": spelling}]
        pack = host.post("/api/packs", name="Unterwegs", words=words, language="other").json()["id"]
        options = {"format": "points", "minutes": 3, "rounds": 1, "pack": pack}
        host.post(f"/api/rooms/{code}/options", **options).raise_for_status()
        expect(page.locator("#keyboard")).to_have_attribute("lang", "")
        expect(page.locator("#seats")).to_be_visible()
        page.locator("#start").click()
        expect(page.locator("#board .row.current .tile")).to_have_count(len(tiles))
        expect(page.locator("#keyboard")).to_be_visible()
        assert page.evaluate(_MISFITS) == []
        for key in (*spelling, "Enter"):
            key_down(page, key=key)
        expect(page.locator("#watch")).to_be_visible()
        assert "".join(row(page, 1).inner_text().split()) == tiles
        for viewport in (LAPTOP, SMALL_PHONE):
            page.set_viewport_size(viewport)
            assert page.evaluate(_MISFITS) == []
        for rival in rivals:
            rival.until(lambda room: room["phase"] == "playing" and room["options"]["length"] == len(tiles))  # noqa: B023
            rival.send("guess", row=1, word=site.room_answer(code))
        for shown in (page, screen):
            expect(shown.locator("#spelling")).to_have_text(spelling)
            expect(shown.locator("#answer-word")).to_have_text(tiles)
        assert screen.evaluate(_MISFITS) == []


def test_a_result_shows_the_spelling_and_plays_again_in_its_language(new_page, site):
    visitor = site.guest()
    path, _ = solo_game(visitor, 6, language="de")
    site.sql("UPDATE game_game SET answer = 'grösse', spelling = 'Größe' WHERE player_id = %s", visitor.id)
    page = new_page(visitor, path, viewport=SMALL_PHONE)
    expect(row(page, 1)).to_have_class("row current")
    for key in (*"größe", "Enter"):
        key_down(page, key=key)
    expect(page.locator("#spelling[lang=de]")).to_have_text("Größe")
    page.locator("#result [data-play-again]").click()
    expect(page).not_to_have_url(path)
    expect(page.locator("#board")).to_have_attribute("lang", "de")


def test_a_board_in_a_dropped_language_offers_only_what_still_works(new_page, site):
    visitor = site.guest()
    visitor.post("/api/settings", language="pl").raise_for_status()
    path, answer = solo_game(visitor, language="pl")
    assert "Guess any 5-letter Polish word." in visitor.get(path).text
    with site.sibling(WIZORDLE_LANGUAGES="en") as english:
        page = new_page(visitor, english.url + path)
        expect(page.locator("h1")).to_have_text("Solo · Normal · Polski")
        type_polish(page, "źźźźź")
        expect(page.locator("#toasts")).to_have_text("That word isn't in the dictionary.")
        for _ in range(5):
            page.keyboard.press("Backspace")
        type_polish(page, answer)
        expect(page.locator("#result").get_by_role("link", name="More to play")).to_be_visible()
        expect(page.locator("#report-answer")).to_be_hidden()
        page.goto(english.url + solo_game(visitor)[0])
        expect(page.locator("h1")).to_have_text("Solo · Normal")
        page.goto("about:blank")
