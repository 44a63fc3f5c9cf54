import json
import unicodedata

from game.languages import LANGUAGES, OTHER

# Latin with its accents, Greek and Cyrillic; more Latin; signs that look like letters; ligatures; Osage.
_BLOCKS = [(0x21, 0x530), (0x1E00, 0x1F00), (0x2100, 0x2150), (0xFB00, 0xFB07), (0x104B0, 0x104FC)]
_WORDS = [" Größe ", "CŒUR", "an\u0303o", "за\u0301мок", "и\u0306од", "ЁЛКА", "ΛΟΓΟΣ", "İyi", "it's 4", ""]
_IN_THE_BROWSER = """async ([address, codes, texts]) => {
    const { languageOf } = await import(address);
    return JSON.stringify(codes.map((code) => languageOf(code)).map(({ fold, upper, spells }) =>
        texts.map((text) => [fold(text), upper(text), spells(text)])));
}"""


def test_the_browser_folds_and_capitalises_as_the_server_does(new_page):
    signs = [chr(point) for block in _BLOCKS for point in range(*block)]
    # Unicode keeps giving capitals to these phonetic letters, so two of its versions differ.
    texts = [c for c in signs if unicodedata.category(c)[0] in "LMNPS" and c not in "ƛɤ"] + _WORDS
    languages = [*LANGUAGES.values(), OTHER]
    page = new_page(path="/help/")
    found = page.evaluate(_IN_THE_BROWSER, ["/static/js/language.js", list(map(str, languages)), texts])
    for language, theirs in zip(languages, json.loads(found), strict=True):
        ours = [[language.fold(text), language.upper(text), language.spells(text)] for text in texts]
        assert [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]] == [], language
