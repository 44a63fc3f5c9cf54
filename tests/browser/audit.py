from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.driving import LAPTOP, SMALL_PHONE, TWO_FRAMES

# Every default rule, and WCAG 2.2's target size. Preloading would fetch styles in ways that the CSP refuses.
_RUN_AXE = """async () => {
    const rules = { "target-size": { enabled: true } };
    const options = { resultTypes: ["violations"], preload: false, selectors: false, rules };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
# axe counts a control that has scrolled under the tab bar, or under a pinned button, as too small.
_HEIGHT_TO_SHOW_ALL = """Math.max(
    document.documentElement.scrollHeight,
    2 * (document.querySelector("dialog[open]:has(.pinned)")?.scrollHeight ?? 0),
)"""


def audit(page):
    """The page as it stands passes axe in both themes, and needs no sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate(TWO_FRAMES)
    for theme, viewport in (("dark", LAPTOP), ("light", SMALL_PHONE)):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(viewport)
        page.set_viewport_size(viewport | {"height": page.evaluate(_HEIGHT_TO_SHOW_ALL)})
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], page.url
        violations = page.evaluate(_RUN_AXE)
        assert not violations, "\n".join([f"{page.url}, {theme}", *violations])
