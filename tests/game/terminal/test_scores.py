import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.languages import ENGLISH
from game.terminal.scores import Win, add_win, score_path, top_five


@pytest.fixture
def path(data):
    return score_path(ENGLISH)


def win(name, seconds):
    return Win(name, seconds, 3, 5, "2027-01-04")


def test_the_five_quickest_are_kept_and_a_tie_goes_to_the_earlier(path):
    for name, seconds in zip("abcdefg", (50, 10, 40, 10, 90, 30, 70), strict=True):
        add_win(path, win(name, seconds))
    assert [kept.name for kept in top_five(path)] == ["b", "d", "f", "c", "a"]


def test_wins_saved_at_the_same_moment_are_all_kept(path):
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(add_win, [path] * 5, [win(name, 1) for name in "abcde"]))
    assert sorted(kept.name for kept in top_five(path)) == list("abcde")


def test_a_slower_win_is_not_asked_for_a_name(wizordle, word_file, path):
    for name in "abcde":
        add_win(path, win(name, 0))
    shown = wizordle("--words", word_file("crane"), lines=["crane", "Ada"]).stdout
    assert "Quickest wins" in shown
    assert "Your name" not in shown


def test_a_name_stays_text(wizordle, word_file):
    assert "No wins yet" in wizordle("--scores").stdout
    wizordle("--words", word_file("crane"), "--name", "[/red]\x1b:cat: Zoë", lines=["crane"])
    assert "[/red]:cat: Zoë" in wizordle("--scores").stdout


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'[{"name": "Ada", "sec',
        b"\xff\xfe\x00",
        b"{}",
        b"[1]",
        *(
            json.dumps([win("Ada", seconds)._asdict()]).encode()
            for seconds in ("fast", float("nan"), -1, 10**400)
        ),
    ],
    ids=lambda damage: repr(damage[:36]),
)
def test_a_damaged_file_is_set_aside_each_time(wizordle, word_file, data, path, damage):
    data.mkdir()
    for _ in range(2):
        path.write_bytes(damage)
        result = wizordle("--words", word_file("crane"), lines=["crane", "Grace"])
        assert "set aside" in result.stderr
        assert [kept.name for kept in top_five(path)] == ["Grace"]
    assert [path.read_bytes() for path in data.glob("*.damaged-*")] == [damage, damage]


def test_a_game_still_ends_well_where_nothing_can_be_saved(wizordle, word_file, data):
    data.write_text("a file, where the folder should be")
    result = wizordle("--random", "--words", word_file("crane"), lines=["crane"])
    assert result.exit_code == 0
    assert result.stdout.endswith("1/6\n")
    assert "can't be saved" in result.stderr
