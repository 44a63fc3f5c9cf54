import io
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.words.files import MAX_BYTES, Reason, WordFileError, entries, read_words

WORDS = ("crane", "cafe", "banana", "slate")


def read(content):
    return read_words(io.BytesIO(content.encode() if isinstance(content, str) else content))


def lines(template, top="", bottom=""):
    rows = (template.format(word=word, WORD=word.upper(), n=n) for n, word in enumerate(WORDS, start=1))
    return top + "\n".join(rows) + "\n" + bottom


FORMS = {
    "plain": lines("{word}"),
    "no last line end": "\n".join(WORDS),
    "capitals and spaces": lines("  {WORD} \t"),
    "blank rows": lines("{word}\n\n  ", top="\n\n"),
    "invisible characters": lines("\u00a0\u200b{word}\u200e\u00a0"),
    "soft hyphen": "crane\ncafe\nba\u00adnana\nslate",
    "decomposed accent": unicodedata.normalize("NFD", "crâne\ncafé\nbanana\nslate"),
    "full width": "ｃｒａｎｅ\ncafe\nbanana\nslate",
    "quoted": lines('"{word}"'),
    "curly quotes": lines("“{word}”"),
    "guarded from a spreadsheet": lines('="{word}"'),
    "numbered": lines("{n}. {word}"),
    "bullets": lines("• {word}"),
    "trailing commas": lines("{word},"),
    "second column": lines(",{word},,"),
    "ctrl-z": lines("{word}" + " " * 30, bottom="\x1a"),
    **{
        f"header {name}": lines("{word}", f"{name}\n")
        for name in ("word", "Words", "TERM", "Answer", "Word:")
    },
    "header and title": lines("{word}", "Our family list\n\nword\n"),
    "header and title about words": lines("{word}", "Animal words\nword\n"),
    "header and one-word title": lines("{word}", "Birds\nword\n"),
    "one-word title": lines("{word}", "Birds\n\n"),
    "title with a comma": lines("{word}", "Words, March\n\n"),
    "one-word title over a table": lines("{word},{n}", "Birds,\n"),
    "title over a table": lines("{n};{word};easy", "Spring list;;\n;;\nid;Word;level\n"),
    "details over a table": lines("{word},{n}", "Author,Alice\nTopic,Birds\n\nword,count\n"),
    "sep line": lines("{word};{n},5", "sep=;\nword;score\n"),
    "decimal commas": lines("{word};{n},5"),
    "tabs": lines("{n}\t{word}\ta thing, or so; more"),
    "pipes": lines("{word} | {n}"),
    "counts": lines("{word} {n}00"),
    "unknown header": lines("{word},{n}", "Begriff,Anzahl\n"),
    "list names": lines("normal,{word}"),
    "parts of speech": "crane,noun\ncafe,noun\nbanana,noun\nslate,verb",
    "truth values": "crane,TRUE\ncafe,FALSE\nbanana,TRUE\nslate,TRUE",
    "one-word definitions": "meaning,word\nbird,crane\ndiner,cafe\nfruit,banana\nrock,slate",
    "word length column": lines("5,{word}", "word length,word\n"),
    "definitions first": lines("a kind of thing {n},{word}"),
    "quoted definitions": lines('{word},"a ""thing"", of\nsorts\nhere"', "word,definition\n"),
    "quoted twice": lines('"{word},""{n}"""', '"word,count"\n'),
    "related words": lines("heron,{word}", "Related word,Word\n"),
    "spaced, with a title": lines("{word} {n}", "Our word list\n"),
    "markdown": lines("| {word} | {n} |", "| word | n |\n|---|---|\n"),
    "one line, single quotes": "'crane','cafe','banana','slate'",
    "one line, one-word title": "Birds\n\ncrane,cafe,banana,slate",
    "some notes": "crane\ncafe,my own favourite\nbanana\nslate",
    "total": lines("{word},{n}", "word,count\n", "Total,10\n"),
    "repeated header": "word,n\ncrane,1\ncafe,2\nword,n\nbanana,3\nslate,4",
    "scrabble": lines("{WORD} to lift, raise, hoist [v -S]", "Some Scrabble Words (2019).\n\n"),
    "colon definitions": lines("{word}: thing {n}"),
    "dash definitions": lines("{word} - thing"),
    **{f"one line {gap!r}": gap.join(WORDS) for gap in (",", ", ", ";", "\t", " ", " | ")},
    "one line, mixed": "crane, cafe; banana,slate,",
    "one line, quoted": '"crane","cafe","banana","slate"',
    "one line, label": "My words: crane, cafe, banana, slate",
    "one line, header": "words\ncrane,cafe,banana,slate",
    "one line, header in it": "word,crane,cafe,banana,slate",
    "one line, title": "Our list\n\ncrane cafe banana slate",
    "one line, brackets": "[crane, cafe, banana, slate]",
    "JSON": '["crane","cafe","banana","slate"]',
    "JSON over lines": lines('  "{word}",', "\ufeff[\n", '  "crane"]'),
    "JSON object with one list": '{"name": "birds", "words": ["crane", "caf\\u00e9", "banana", "slate"]}',
    "JSON from a chat": '```json\n["crane","cafe","banana","slate"]\n```',
    "JSON keyed by word": '{"crane": 1, "cafe": 1, "banana": 1, "slate": 1}',
    "JSON records": "[" + lines('{{"id": {n}, "word": "{word}", "hint": "thing"}},').rstrip(",\n") + "]",
    "JavaScript": 'const words = ["crane", "cafe", "banana", "slate"];',
    "JavaScript with comments": lines(
        "  '{word}', // it's no. {n}", "/* Ours. */\nexport const W: string[] = [\n", "];\nexport default W;"
    ),
    "JavaScript set": 'module.exports = new Set(["crane", "cafe", "banana", "slate"])',
    "Python list": "# Ours.\nWORDS = ['crane', 'cafe',\n    'banana', 'slate']\n",
    "Python tuple": 'WORDS = ("crane", "cafe", "banana", "slate")',
    "Python set": 'WORDS = {"crane", "cafe", "banana", "slate"}',
    "hunspell": "4\ncrane/SM\ncafe\nbanana/DSGM\tpo:noun\nslate/abcd\n",
    "numbered, then not": "1.\tcrane\n2.\tcafe\n\nBonus\nbanana\nslate",
    "alternatives": "crane / cafe\nbanana/slate",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_list(form):
    assert read(FORMS[form]).words == WORDS


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings_and_line_ends(encoding, end):
    found = read(end.join(["Word", "crane", "Café", "", "ox", "banana", "slate"]).encode(encoding))
    assert found.words == WORDS
    assert found.skipped == ((5, "ox", Reason.TOO_SHORT),)


def test_windows_1252():
    assert read("café\r\nœuvre\r\n".encode("cp1252")).words == ("cafe", "oeuvre")


@pytest.mark.parametrize("count", [1, 20])
def test_in_a_file_of_two_encodings_each_line_is_read_rightly_or_reported(count):
    found = read("crane\nnaïve\nCRÊPE\n".encode() + "café\n".encode("cp1252") * count)
    assert set(found.words) in ({"crane", "naive", "crepe"}, {"crane", "cafe"})
    assert len(found.words) + found.skip_counts.total() == 3 + count


@pytest.mark.parametrize(
    "garbled",
    [*(word.encode("mac-roman") for word in ("café", "élan", "don’t")), "crÃªpe".encode(), "lego™".encode()],
)
def test_garbled_letters_are_reported_and_never_make_another_word(garbled):
    found = read(b"crane\n" + garbled)
    assert found.words == ("crane",)
    assert [skip.reason for skip in found.skipped] in ([Reason.GARBLED], [Reason.NOT_LETTERS])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("word\nwork\nworm", "word work worm"),
        ("crane\nword\nslate", "crane word slate"),
        ("word\ncrane\nword", "crane word"),
        ("guess\ncrane\napple", "guess crane apple"),
        ("answer\napple\nbread", "answer apple bread"),
        ("Crane\nslate\napple", "crane slate apple"),
        ("crane\n\nslate\napple", "crane slate apple"),
        ("word,4\ncrane,5", "word crane"),
        ("word,normal\ncrane,normal", "word crane"),
        ("word,a unit of language\ncrane,a tall bird", "word crane"),
        *((f"crane,{odd}\nslate,5", "crane slate") for odd in ("n/a", "#DIV/0!", "inf", "about 12")),
        ("crane,the last word\nslate,a grey rock", "crane slate"),
        ("crane,rare word\nslate,grey rock", "crane slate"),
        ("crane,1\ntotal,2", "crane total"),
        ("crane,a tall bird\nterm,a word\nslate,a grey rock", "crane term slate"),
        ("TRUE\nFALSE\nnull\nNone", "true false null none"),
        ("crane", "crane"),
        ("crane,slate", "crane slate"),
    ],
)
def test_an_ordinary_word_is_not_taken_for_a_heading(content, words):
    assert read(content).words == tuple(words.split())


def test_a_doubtful_first_line_is_noted_whichever_way_it_goes():
    assert read("word\ncrane").notes == ("Line 1 was read as a heading: “word”.",)
    assert read("guess\ncrane").notes == ("“guess” on line 1 was read as a word, not a heading.",)
    assert read("Birds\ncrane").notes == ("“Birds” on line 1 was read as a word, not a heading.",)
    assert read("crane\nslate").notes == ()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("3\ncrane/SM\nslate/DSG\nplumb", "crane slate plumb"),
        ("1.\tdream\n2.\tscarf\n3.\tthank\n\nBonus\nprank\nbadge", "dream scarf thank prank badge"),
        ("1,dream\nscarf\nthank\nprank", "dream scarf thank prank"),
        ("word,count\ncolor/colour,2\nn/a,0\nslate/DSGM,1", "color colour"),
        ('["word", "crane"]', "word crane"),
    ],
)
def test_every_word_is_read_and_nothing_else(content, words):
    assert read(content).words == tuple(words.split())


def test_words_that_lost_an_accent_are_named():
    found = read("niño\n“crane”\nｓｌａｔｅ\ncafe\ncafé\nœuvre")
    assert found.unaccented == {"nino": "niño", "oeuvre": "œuvre"}


def test_the_libraries_are_not_imported_until_a_file_is_read():
    code = "import sys, game.words.files; print({'chardet', 'python_calamine'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_long_list_wrapped_over_lines():
    words = [f"{a}{b}ing" for a in "bcdf" for b in "aeiouylr"]
    assert list(read("\n".join(", ".join(words[n : n + 8]) for n in range(0, 32, 8))).words) == words


def test_unusable_entries_are_reported_by_line():
    found = read(
        "crane\nox\n\nelephant\nit's\nice cream\nCRANE\n\"open\nhello,world\n\x1b[2J\nslate" + " " * 99
    )
    assert found.words == ("crane", "slate")
    assert found.skipped == (
        (2, "ox", Reason.TOO_SHORT),
        (4, "elephant", Reason.TOO_LONG),
        (5, "it's", Reason.NOT_LETTERS),
        (6, "ice cream", Reason.SEVERAL_WORDS),
        (7, "CRANE", Reason.DUPLICATE),
        (8, '"open', Reason.NOT_LETTERS),
        (9, "hello, world", Reason.SEVERAL_WORDS),
        (10, "\ufffd[2J", Reason.NOT_LETTERS),
    )
    assert [skip.line for skip in found.unusable] == [2, 4, 5, 6, 8, 9, 10]


def test_line_numbers_count_the_lines_inside_a_quoted_cell():
    found = read('word,note\ncrane,"one\ntwo"\n,lost\nox,\n')
    assert found.skipped == ((4, "lost", Reason.NO_WORD), (5, "ox", Reason.TOO_SHORT))


def test_a_word_in_a_nearly_empty_column_is_reported():
    assert read("crane,1,\nslate,2,apple\nbread,3,").skipped == ((2, "apple", Reason.OTHER_COLUMN),)


def test_skips_are_all_counted_but_not_all_listed():
    found = read("crane\n" * (entries.MAX_LISTED + 6) + "ox")
    assert found.skip_counts == {Reason.DUPLICATE: entries.MAX_LISTED + 5, Reason.TOO_SHORT: 1}
    assert len(found.skipped) == entries.MAX_LISTED + 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("crane,slate\napple,bread", "ambiguous.*column 1 .“crane, apple”. or column 2"),
        ("crane slate\napple bread\nlemon melon", "ambiguous"),
        ("word,term\ncrane,slate", "ambiguous"),
        ("answers;guesses\ncrane;slate\napple;bread", "ambiguous"),
        ("english,french\nbread,pain\napple,pomme", "ambiguous"),
        ("The crane stood in the water and looked at a fish.", "sentences"),
        ("", "no usable word.*empty"),
        ("word\n", "no usable word.*heading"),
        ("word,count\n", "no usable word.*heading"),
        ("word,list\n,normal\n", "no usable word"),
        ("word,hint\nelephant,trunk\n", "no usable word.*line 2: “elephant”"),
        (b"%PDF-1.7\nstream\n", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (b"\x1f\x8b\x08", "compressed"),
        (bytes(range(256)) + b"\ncrane\n", "binary"),
        ("{\\rtf1\\ansi\ncrane\n}", "RTF"),
        ("<!DOCTYPE html>\ncrane", "web page"),
        (b"crane\x00\x00\x00", "control characters"),
        ('["crane", "slate", "app', "cut short"),
        ('const easy = ["crane", "slate"];\nconst hard = ["abjure", "elegy"];', "several lists"),
        ('easy = ["crane", "slate"]\nhard = "abjure elegy".split()', "several lists"),
        ('const words = "crane slate plumb".split(" ");', "program code"),
        ('hard = "abjure elegy".split()\neasy = ["crane", "slate"]', "several lists"),
        ('Our words\n["crane", "slate", "plumb"]', "JSON"),
        ('words = ["crane", other, "slate"]', "program code"),
        ('{"easy": ["crane"], "hard": ["abjure"]}', r"several lists \(easy, hard\)"),
        ('["crane", ["slate", "plumb"]]', "Entry 2 .* itself a list"),
    ],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(WordFileError, match=cause):
        read(content)


def test_a_file_over_the_limit_is_refused_without_being_read_to_the_end():
    file = io.BytesIO(b"crane\n" * (MAX_BYTES // 5))
    with pytest.raises(WordFileError, match=r"too large.*20 MB"):
        read_words(file)
    assert file.tell() == MAX_BYTES + 1


@pytest.mark.parametrize(
    ("piece", "times", "cause"), [("\n", 4_200_001, "lines"), ("a,", 1_000_001, "entries")]
)
def test_a_file_of_endless_scraps_is_refused(piece, times, cause):
    with pytest.raises(WordFileError, match=f"too large.*{cause}"):
        read(piece * times)


def test_paths(tmp_path):
    (tmp_path / "misnamed.xlsx").write_text("crane")
    assert read_words(tmp_path / "misnamed.xlsx").words == ("crane",)
    with pytest.raises(WordFileError, match="no such file"):
        read_words(tmp_path / "missing.txt")
    with pytest.raises(WordFileError, match="is a folder"):
        read_words(tmp_path)


PIECES = [*'\n\r\t ,;|"#:1é\u200b/[]{}=', "\n", "\n", "word", "Total", "crane", "a", "sep=", "count", "# "]


@settings(deadline=None, max_examples=400)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_content_gives_clean_words_or_a_refusal(content):
    try:
        words = read(content).words
    except WordFileError:
        return
    assert len(set(words)) == len(words) > 0
    assert all(4 <= len(word) <= 6 and word.isascii() and word.isalpha() and word.islower() for word in words)
