"""Every main page is wholly translated, and has room for the longest translations."""

import re

import pytest

from catalogues.browser import script
from game.languages import LANGUAGES
from tests.browser.driving import SMALL_PHONE
from tests.browser.tour import Tour
from tests.support import pseudo_locale

# Not what is marked as a player's own, or as being in a board's language.
_TEXTS = """() => {
    const texts = [document.title];
    for (const part of document.body.querySelectorAll(":not(script, textarea)")) {
        if (!part.checkVisibility() && !part.matches("option")) continue;
        texts.push(...["title", "placeholder", "aria-label", "alt"].map((name) => part.getAttribute(name)));
        if (!part.translate || part.closest("body [lang]")) continue;
        texts.push(...[...part.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
        for (const end of ["::before", "::after"]) {
            texts.push(getComputedStyle(part, end).content.match(/^"(.*)"/)?.[1]);
        }
    }
    for (const box of document.querySelectorAll("textarea")) texts.push(box.placeholder, box.ariaLabel);
    return texts.filter(Boolean);
}"""
# Each word lies on one line, within its button or card, and within whatever would cut it off.
_MISFITS = r"""() => {
    const faults = [];
    for (const part of [document.documentElement, ...document.querySelectorAll("dialog[open]")]) {
        if (part.scrollWidth > part.clientWidth) faults.push(`${part.id || "the page"} scrolls sideways`);
    }
    for (const table of document.querySelectorAll(".card table:not(.sideways *)")) {
        const [own, card] = [table, table.closest(".card")].map((part) => part.getBoundingClientRect());
        if (own.right > card.right - 2 && own.width) faults.push(`table.${table.className} is too wide`);
    }
    const spared =
        ".sr-only, .skip, .sideways, bdi, textarea, select, svg, [translate=no], body [lang]";
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let node; (node = walker.nextNode()); ) {
        const part = node.parentElement;
        if (!part.checkVisibility({ visibilityProperty: true }) || part.closest(spared)) continue;
        const frames = [];
        for (let each = part; each; each = each.parentElement) {
            const { overflowX, overflowY, position, clipPath } = getComputedStyle(each);
            if (clipPath === "inset(50%)") { frames.length = 0; break; }
            if (overflowX !== "visible" || each.matches(".button, .card, body")) {
                frames.push([each.getBoundingClientRect(), /hidden|clip/.test(overflowY)]);
            }
            if (position === "fixed") break;
        }
        const words = node.data.matchAll(/^\d+-\p{L}+$|(?<![\p{L}\d])\p{L}+(?![\p{L}\d])/gu);
        for (const word of frames.length ? words : []) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const { left, right, top, bottom } = range.getBoundingClientRect();
            const middle = (top + bottom) / 2;
            const outside = ([box, cuts]) => left < box.left - 1 || right > box.right + 1
                || (cuts && (middle < box.top || middle > box.bottom));
            const where = `“${word[0]}” in ${part.localName}.${part.className || part.id}`;
            const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
            if (lines.size > 1) faults.push(`${where} is broken`);
            else if (frames.some(outside)) faults.push(`${where} sticks out`);
        }
    }
    const boxesOf = (part) => (range.selectNodeContents(part), [...range.getClientRects()]);
    for (const name of document.querySelectorAll("tbody th [translate=no], .podium strong [translate=no]")) {
        // A leaderboard also has other tests' players, whose names may be made too wide on purpose.
        if (!/^p?\d+$/.test(name.textContent)) continue;
        const lines = new Set(boxesOf(name.querySelector("a") ?? name).map((box) => Math.round(box.top)));
        if (lines.size > 1) faults.push(`the name “${name.textContent}” is broken`);
    }
    for (const cross of document.querySelectorAll("dialog[open] .close svg")) {
        const { left, bottom } = cross.getBoundingClientRect();
        const title = cross.closest("dialog").querySelector("h2");
        if (boxesOf(title).some((box) => box.right > left && box.top < bottom)) {
            faults.push(`“${title.textContent}” touches the close button`);
        }
    }
    return faults;
}"""
# A language goes by its own name, and allauth's Russian says “E-mail”.
_NAMES = {"wizordle", "qwerty", "azerty", "qwertz", "utc", "mail"} | {
    language.name.lower() for language in LANGUAGES.values()
}
_SCRIPT = "text/javascript; charset=utf-8"


def latin_words(page):
    """Each with the text that it is in. An address isn't words, nor is a nickname with digits in it."""
    return {
        word.lower(): " ".join(text.split())
        for text in page.evaluate(_TEXTS)
        for word in re.findall(r"\b[A-Za-z]{2,}\b", re.sub(r"\S*127\.0\.0\.1\S*", "", text))
    }


def test_no_english_is_left_under_a_pseudo_locale(new_site, new_page, tmp_path):
    catalogue, found = script(pseudo_locale.scripts_texts(), None), {}

    def open_page(visitor, **options):
        page = new_page(visitor, base_url=site.url, **options)
        page.route("**/js/locale/**", lambda route: route.fulfill(body=catalogue, content_type=_SCRIPT))
        return page

    def look(name, page):
        found.update(dict.fromkeys(latin_words(page).items(), name))

    with new_site(**pseudo_locale.site_environment(tmp_path)) as site:
        tour = Tour(site, open_page, pseudo_locale.TAG, look)
        tour.take()
        assert pseudo_locale.disguised("Privacy") in tour.page.locator("footer").inner_text()
        for page in (tour.page, tour.stranger):
            page.goto("about:blank")
    spared = _NAMES | tour.words
    left = [f"{name}: “{word}” in “{text}”" for (word, text), name in found.items() if word not in spared]
    assert not left, "\n".join(left)


@pytest.mark.parametrize("tag", ["de", "ru"])
def test_nothing_is_cut_off_on_a_small_phone_or_the_big_screen(site, new_page, tag):
    faults = []

    def look(name, page):
        faults.extend(f"{name}: {fault}" for fault in page.evaluate(_MISFITS))

    Tour(site, new_page, tag, look).take()
    assert not faults, "\n".join(faults)


def test_both_checks_see_a_fault(browser):
    page = browser.new_context(viewport=SMALL_PHONE).new_page()
    page.set_content("""
        <title>one</title><input placeholder="two" aria-label="three"><b translate="no">Merlin</b>
        <p id="cut" style="width: 9px; overflow: hidden">four</p>
        <p id="narrow" style="width: 9px; overflow-wrap: anywhere">five</p><hr style="width: 400px">
        <div class="card" style="width: 9px"><table class="names"><tr><th>
            <bdi translate="no" style="overflow-wrap: anywhere">12</bdi></table></div>
        <dialog open><h2>3</h2><i class="close" style="position: fixed; left: 0"><svg></svg></i></dialog>
    """)
    assert set(latin_words(page)) == {"one", "two", "three", "four", "five"}
    assert page.evaluate(_MISFITS) == [
        "the page scrolls sideways",
        "table.names is too wide",
        "“four” in p.cut sticks out",
        "“five” in p.narrow is broken",
        "the name “12” is broken",
        "“3” touches the close button",
    ]
