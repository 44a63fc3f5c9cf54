import json
import re

import pytest

from game.languages import ENGLISH
from game.terminal.sources import seeded_word
from game.words.lists import Difficulty
from game.words.shipped import shipped_lexicon


@pytest.mark.parametrize("options", ["", "--hard", "--strategy coverage"])
def test_the_solver_plays_the_seeded_word(wizordle, options):
    answer = seeded_word(shipped_lexicon(ENGLISH).answers(5, Difficulty.NORMAL), 1)
    result = wizordle("--solve", "--seed", "1", *options.split())
    assert result.exit_code == 0
    possible = [
        int(count.replace(",", "")) for count in re.findall(r"([\d,]+) words? possible", result.stdout)
    ]
    assert possible == sorted(set(possible), reverse=True)
    assert " ".join(f"[{letter}]" for letter in answer.upper()) in result.stdout
    assert result.stdout.endswith(f"{len(possible)}/6\n")


@pytest.fixture
def helper(wizordle, word_file):
    def run(*lines):
        result = wizordle("--helper", "--words", word_file("essay", "crane", "slate", "mound"), lines=lines)
        assert result.exit_code == 0
        return result.stdout

    return run


@pytest.mark.parametrize("lines", [("sease", "11110"), ("SEASE 11110",), ("sease", "1 1 1 1 0")])
def test_the_helper_narrows_and_ranks(helper, lines):
    shown = helper(*lines)
    assert "3 eliminated, 1 left" in shown
    assert re.search(r"1 word possible: essay\n.* 1 +essay +100\.0", shown, re.DOTALL)


def test_the_helper_asks_again_after_a_slip(helper):
    shown = helper("cat", "qxzqx", "001", "00300", "00000", "/list")
    for reason in ("has 3 letters", "needs 5 marks", "are not marks"):
        assert reason in shown
    assert "/list\ncrane essay mound slate\nOther words that fit: " in shown


def test_the_helper_lists_words_that_only_another_game_would_choose(wizordle):
    shown = wizordle("--helper", lines=("crane 01000", "shout 01110")).stdout
    assert re.search(r"1 word possible: rough\n\d other words that another game may use:.* humor", shown)


def test_the_helper_falls_back_to_the_dictionary(helper):
    assert re.search(r"whole dictionary.*possible:.* light ", helper("fight", "02222"), re.DOTALL)


def test_the_helper_names_a_contradiction_and_undoes_it(helper):
    shown = helper("mound 00000", "crane 00202", "slate 00000", "/undo 2", "undo", "undo", "undo", "/undo 9")
    assert "Row 3 (SLATE 00000) contradicts the others" in shown
    assert "check row 2" in shown
    assert shown.count("4 words possible") == 2
    assert "nothing to undo" in shown
    assert "no row '9'" in shown


def test_the_helper_stops_when_the_game_is_won(helper):
    assert helper("crane", "00202", "slate", "22222", "mound").endswith(
        "Solved on row 2: SLATE. Well played!\n"
    )


def test_evaluate_prints_only_json(process, word_file):
    answers = word_file("crane", "slate", "ox")
    done = process(
        "evaluate", "--answers", answers, "--guesses", word_file("mound"), "--opener", "MOUND", "--json"
    )
    assert done.returncode == 0
    assert json.loads(done.stdout) == {
        "games": 2,
        "solved": 2,
        "mean": 2.0,
        "worst": 2,
        "distribution": {"1": 0, "2": 2, "3": 0, "4": 0, "5": 0, "6": 0},
        "opener": "mound",
    }
    assert "“ox”" in done.stderr.decode()


def test_the_histogram_counts_games_past_six_rows(wizordle, word_file):
    rhymes = word_file(*(f"{letter}ight" for letter in "eflmnrsw"))
    shown = wizordle("evaluate", "--answers", rhymes, "--guesses", rhymes).stdout
    assert len(re.findall(r"^ \d +1 +12\.5% +█+$", shown, re.MULTILINE)) == 8
    assert "6 of 8 within six (75%)" in shown
    assert "4.5000 guesses" in shown


def test_the_helper_finds_a_sensitive_answer_without_suggesting_it(wizordle):
    shown = wizordle("--helper", lines=("bench 02222", "wheat 21100")).stdout
    assert shown.rpartition("1 word possible: ")[2].split() == ["wench", "Word", "3", ">"]
