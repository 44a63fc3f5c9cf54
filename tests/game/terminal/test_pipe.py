import re

import pytest

from game.languages import ENGLISH
from game.rules.marks import mark
from game.terminal.sources import daily_word, seeded_word, today
from game.words.lists import Difficulty, WordList
from game.words.shipped import shipped_definitions, shipped_lexicon

MISSES = ["slate", "mound", "brick", "fight", "jumpy", "vowel"]


def test_a_win_ends_with_its_score(wizordle, word_file):
    result = wizordle("--words", word_file("those"), lines=["\ufeffgeese", " THOSE ", "Ada"])
    assert result.exit_code == 0
    assert " g   e   e  [S] [E]  2 placed, 0 misplaced" in result.stdout
    assert "5 attempts left" in result.stdout
    assert re.search(r"VICTORY! Row 2 in 0:\d\d, for 5 points", result.stdout)
    assert "⬛⬛⬛🟪🟪\n🟪🟪🟪🟪🟪\n" in result.stdout
    assert re.search(r"1 +Ada +0:\d\d\.\d +2 +5", result.stdout)
    assert set(re.findall(r"\w/6", result.stdout)) == {"2/6"}
    assert result.stdout.endswith("2/6\n")
    assert "\x1b" not in result.stdout


def test_a_loss_reveals_the_answer_and_saves_nothing(wizordle, word_file, data):
    result = wizordle("--words", word_file("crane"), lines=MISSES)
    assert result.exit_code == 0
    before, after = result.stdout.split("DEFEAT")
    assert "crane" not in before.lower()
    assert f"CRANE: {shipped_definitions(ENGLISH)['crane']}" in after
    assert after.endswith("X/6\n")
    assert not data.exists()


def test_refusals_help_and_blank_lines_cost_nothing(wizordle, word_file):
    lines = ["cecum", "cat", "zzzzz", "cecum", "candy", "", "?", "/what", "cynic"]
    shown = wizordle("--hard", "--words", word_file("cynic"), lines=lines).stdout
    for reason in (
        "needs 5 letters",
        "isn't in the dictionary",
        "already played",
        "a second C",
        "Hard mode:",
    ):
        assert reason in shown
    assert "2/6*" in shown
    assert shown.endswith("2/6\n")


def test_the_keyboard_shows_each_letter_at_its_best(wizordle, word_file):
    shown = wizordle("--words", word_file("dread"), lines=["added"]).stdout
    assert " Q  W (E) R " in shown
    assert "(A) S [D] F " in shown


def test_help_and_quit_are_guesses_in_a_game_of_four_letters(wizordle, word_file):
    assert wizordle("--words", word_file("quit"), lines=["help", "quit"]).stdout.endswith("2/6\n")


@pytest.mark.parametrize("ending", [[], ["/quit", "crane"], ["quit", "crane"]])
def test_leaving_keeps_the_answer_secret(wizordle, word_file, ending):
    result = wizordle("--words", word_file("crane"), lines=["slate", *ending])
    assert result.exit_code == 0
    assert "You left" in result.stdout
    assert "crane" not in result.stdout.lower()


@pytest.mark.parametrize("length", [4, 5, 6])
def test_the_options_pick_the_word(wizordle, length):
    lexicon = shipped_lexicon(ENGLISH)
    daily = daily_word(lexicon.answers(length, Difficulty.NORMAL), today())
    assert wizordle("--length", str(length), lines=[daily]).stdout.endswith("1/6\n")
    seeded = seeded_word(lexicon.answers(length, Difficulty.ADVANCED), 7)
    assert wizordle("--length", str(length), "--advanced", "--seed", "7", lines=[seeded]).stdout.endswith(
        "1/6\n"
    )


def test_a_sensitive_word_may_be_guessed_but_not_a_banned_one(wizordle, word_file):
    sensitive, banned = (
        shipped_lexicon(ENGLISH).select(5, frozenset({on}))[0] for on in (WordList.SENSITIVE, WordList.BANNED)
    )
    shown = wizordle("--words", word_file("crane"), lines=[sensitive, banned, "crane"]).stdout
    assert shown.count("isn't in the dictionary") == 1
    assert f"{mark('crane', sensitive).count('2')} placed" in shown
    assert shown.endswith("2/6\n")


def test_a_word_file_is_read_as_the_admin_reads_it(wizordle, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Word;Count\nox;1\nZörbl;2\nbook;3\n", "utf-16")
    result = wizordle("--words", str(path), lines=["zorbl"])
    assert result.stdout.endswith("1/6\n")
    assert "skipped line 2: “ox”" in result.stderr
    assert "1 word of 5 letters" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--length 7", "--length"),
        ("--seed many", "--seed"),
        ("--random --seed 0", "either --random or --seed"),
        ("--solve --helper", "either --solve or --helper"),
        ("--strategy coverage", "add --solve"),
        ("--solve --strategy luck", "choose search or coverage"),
        ("--words missing.txt", "no such file: missing.txt"),
        ("--words {file} --length 6", "no word of 6 letters, only of 5"),
        ("--hard evaluate", "after its name"),
        ("evaluate --json --answers {file} --opener zzzzz", "not among the guesses"),
        ("evaluate --json --guesses missing.txt", "no such file"),
    ],
)
def test_a_bad_option_is_named(wizordle, word_file, arguments, cause):
    result = wizordle(*(argument.format(file=word_file("crane")) for argument in arguments.split()))
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_an_ascii_pipe_with_stray_bytes(process, word_file):
    done = process(
        "--words", word_file("crane"), piped=b"\xff\xfe\x1b[2J\r\ncrane\r\n", PYTHONIOENCODING="ascii"
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"\x1b" not in done.stdout
    assert b"Row 1: 5 in place, 0 elsewhere." in done.stdout
    assert done.stdout.endswith(b"1/6\n")


def test_the_game_starts_without_the_heavy_libraries(process):
    done = process(PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +(\w+)", done.stderr.decode()))
    assert "rich" in imported
    assert imported.isdisjoint({"django", "numpy", "celery", "daphne", "pydantic", "httpx", "websockets"})
    assert b".shapes" not in done.stderr
