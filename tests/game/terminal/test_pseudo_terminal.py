import json
import re
import signal
import termios

import pexpect
import pytest

VIOLET_TILE = "48;5;92m"
SHOW_CURSOR = "\x1b[?25h"
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[349]\d|10\d)[;m]")


@pytest.fixture
def game(terminal, word_file):
    def start(*arguments, **options):
        child = terminal("--words", word_file("crane"), *arguments, **options)
        child.expect("6 attempts left")
        return child

    return start


def finish(child):
    """What the command prints from here on. It must leave the terminal as it found it."""
    child.expect(pexpect.EOF)
    modes = termios.tcgetattr(child.child_fd)[3]
    assert modes & termios.ECHO
    assert modes & termios.ICANON
    child.wait()
    assert "Traceback" not in child.before
    return child.before


def test_a_game_with_typing_slips_and_a_name(game, data):
    child = game()
    child.send("slx\x7f\x1b[A\x1b[3~\x1bOPate\r")
    child.expect_exact(f"{VIOLET_TILE}  A  ")
    child.expect("2 placed, 0 misplaced")
    child.expect("5 attempts left")
    child.send("cranes\r")
    child.expect("CRANES: A guess needs 5 letters")
    child.send("oops\x15CRANE\r")
    child.expect("Your name")
    child.sendline("Ada")
    assert "2/6" in finish(child).splitlines()[-1]
    assert child.exitstatus == 0
    assert [win["name"] for win in json.loads((data / "terminal-scores.json").read_text())] == ["Ada"]


def test_lines_typed_before_the_game_is_up_all_count(terminal, word_file):
    child = terminal("--words", word_file("crane"))
    child.send("slate\nzzzzz\nmound\ncrane\nGrace\n")
    shown = finish(child)
    assert "3/6" in shown.splitlines()[-1]
    assert "Grace" in shown.partition("Quickest wins")[2]


def test_the_clock_ticks_by_itself_and_only_its_line_is_redrawn(game):
    child = game()
    child.expect(r"6 attempts left, 0:(?!00)\d\d")
    assert "╭" not in child.before


def test_help_comes_and_goes(game):
    child = game()
    child.send("?")
    child.expect("is in the right place")
    child.send("s")
    child.expect("╭───╮")


@pytest.mark.parametrize(
    ("interrupt", "status"),
    [
        (lambda child: child.sendintr(), 130),
        (lambda child: child.sendeof(), 0),
        (lambda child: child.kill(15), 143),
    ],
    ids=["ctrl-c", "ctrl-d", "terminated"],
)
def test_an_interrupted_game_gives_the_terminal_back(game, interrupt, status):
    child = game()
    interrupt(child)
    assert SHOW_CURSOR in finish(child)
    assert child.exitstatus == status


def test_keys_work_again_after_a_shell_has_had_the_terminal(game):
    child = game()
    child.kill(signal.SIGSTOP)
    settings = termios.tcgetattr(child.child_fd)
    settings[3] |= termios.ECHO | termios.ICANON
    termios.tcsetattr(child.child_fd, termios.TCSANOW, settings)
    child.kill(signal.SIGCONT)
    child.expect("╭───╮")
    child.send("?")
    child.expect("is in the right place")


def test_ctrl_c_at_the_name_keeps_the_win(game, data):
    child = game()
    child.sendline("crane")
    child.expect(r"Your name \[Wizard\]: ")
    child.sendintr()
    assert "1/6" in finish(child)
    assert "Wizard" in (data / "terminal-scores.json").read_text()


@pytest.mark.parametrize(
    ("arguments", "environment"), [((), {"NO_COLOR": "1"}), ((), {"TERM": "dumb"}), (("--plain",), {})]
)
def test_without_colour_brackets_carry_the_marks(game, arguments, environment):
    child = game("--name", "Ada", *arguments, **environment)
    child.send("react\ncrane\n")
    shown = finish(child)
    assert "(R) (E) [A] (C)  t " in shown
    assert not COLOUR.search(shown)
    assert ("\x1b[2K" in shown) == ("NO_COLOR" in environment)


def test_a_window_made_small_gets_small_tiles(game):
    child = game()
    child.setwinsize(14, 40)
    child.send("slate\r")
    child.expect_exact(f"{VIOLET_TILE} A \x1b")


def test_the_helper_leaves_quietly_on_ctrl_c(terminal):
    child = terminal("--helper")
    child.expect("Word 1 > ")
    child.sendline("sease")
    child.expect("Marks for SEASE > ")
    child.sendline("11110")
    child.expect("essay.*Word 2 > ")
    child.sendintr()
    finish(child)
    assert child.exitstatus == 130


def test_evaluate_shows_its_progress_then_a_histogram(terminal, word_file):
    shown = finish(terminal("evaluate", "--answers", word_file("crane", "slate"), "--opener", "crane"))
    assert re.search(r"Playing 2 answers.*100%.*█.*1\.5000 guesses", shown, re.DOTALL)
