from catalogues.browser import script
from tests.browser.driving import source_module

_TEXTS = {
    "“{name}” won 🎉": "«{name}»: победа",
    "a verb\x04Share": "Поделиться",
    "{count} point": ["{count} очко", "{count} очка", "{count} очков"],
    "Elsewhere": "Не здесь",
}
_PLURAL = "n % 10 == 1 && n != 11 ? 0 : n < 5 ? 1 : 2"
_ASK = """async (address) => {
  const { _, ngettext, pgettext } = await import(address);
  const points = [21, 2, 11].map((count) => ngettext("{count} point", "{count} points", count));
  const lacking = [_("Share"), _("Elsewhere"), ngettext("{count} row", "{count} rows", 2)];
  return [_("“{name}” won 🎉", { name: "Ada" }), pgettext("a verb", "Share"), points, lacking];
}"""


def test_a_script_finds_its_texts_in_the_catalogue_and_else_speaks_english(new_page):
    page = new_page(path="/help/")
    page.evaluate(script(_TEXTS, _PLURAL, frozenset({"Elsewhere"})) + ";0")
    assert page.evaluate(_ASK, source_module(page, "i18n")) == [
        "«Ada»: победа",
        "Поделиться",
        ["21 очко", "2 очка", "11 очков"],
        ["Share", "Elsewhere", "2 rows"],
    ]
