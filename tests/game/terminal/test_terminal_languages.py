import json
import os

import pexpect
import pytest

from game.languages import LANGUAGES
from game.terminal.sources import seeded_word
from game.words.lists import Difficulty
from game.words.shipped import shipped_definitions, shipped_lexicon


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=str)
def test_a_game_has_its_languages_word_keyboard_and_definition(wizordle, language):
    lexicon = shipped_lexicon(language)
    answers = lexicon.answers(5, Difficulty.NORMAL)
    answer = seeded_word(answers, 7)
    lines = [answers[0], lexicon.spelling(answer)]
    shown = wizordle("--language", language.code, "--seed", "7", lines=lines).stdout
    assert all(f" {language.upper(key)} " in shown for key in language.alphabet if key not in answers[0])
    assert f"The Wizordle was {language.upper(answer)}" in shown
    assert shipped_definitions(language)[answer].rstrip(".") in shown
    assert shown.endswith("2/6\n")


def test_the_spelling_comes_only_at_the_end(wizordle, word_file):
    result = wizordle("--language", "de", "--words", word_file("Größe"), lines=["grosse", "GRÖSSE"])
    before, after = result.stdout.split("VICTORY")
    assert "[G] [R]  o  [S] [S] [E]" in before
    assert "Größe" not in before + result.stderr
    assert "The Wizordle was GRÖSSE (Größe)" in after
    assert "(German, 6 letters, your words)" in after


def test_another_script_is_refused_by_the_languages_name(wizordle, word_file):
    assert "“C” isn't a letter in Russian." in wizordle("--language", "RU", lines=["crane"]).stdout
    result = wizordle("--language", "ru", "--words", word_file("crane", "slate"))
    assert (result.exit_code, "Russian" in result.stderr) == (2, True)
    mixed = word_file("señor", "слово")
    assert "“слово” (a letter that Spanish lacks)" in wizordle("--language", "es", "--words", mixed).stderr
    assert "1 word loses an accent" in wizordle("--words", mixed).stderr
    result = wizordle("--language", "xx")
    assert (result.exit_code, "pl (Polish)" in result.stderr) == (2, True)


def test_scores_and_recent_words_do_not_mix(wizordle, word_file, data):
    for code, word, name in (("en", "panda", "Ada"), ("ru", "слово", "Вера")):
        wizordle("--language", code, "--random", "--words", word_file(word), lines=[word, name])
    english, russian = wizordle("--scores").stdout, wizordle("--scores", "--language", "ru").stdout
    assert [name in shown for shown in (english, russian) for name in ("Ada", "Вера")] == [1, 0, 0, 1]
    assert "wizordle --language pl" in wizordle("--scores", "--language", "pl").stdout
    assert (data / "terminal-recent.txt").read_text("utf-8") == "panda"
    assert (data / "terminal-recent-ru.txt").read_text("utf-8") == "слово"


def test_the_solvers_modes(wizordle, word_file):
    words = word_file("árbol", "señor", "sueño")
    assert "The Wizordle was" in wizordle("--language", "es", "--solve", "--words", words).stdout
    lines = ["слово 00000", "MUÑÓN 00220", "/list"]
    shown = wizordle("--language", "es", "--helper", "--words", words, lines=lines).stdout
    assert "árbol" in shown
    assert "isn't a letter in Spanish" in shown
    assert "1 word possible: señor" in shown
    result = wizordle("evaluate", "--language", "es", "--answers", words, "--opener", "ÁRBOL", "--json")
    assert json.loads(result.stdout)["opener"] == "arbol"


def test_an_encoding_must_have_the_alphabet(process, word_file):
    done = process("--language", "pl", PYTHONIOENCODING="latin-1")
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"lacks some letters of Polish" in done.stderr
    piped = "cœur\ncoeur\n".encode()
    done = process("--language", "fr", "--words", word_file("cœur"), piped=piped, PYTHONIOENCODING="ascii")
    assert b"That wasn't sent in ascii" in done.stdout
    assert b"The Wizordle was COEUR" in done.stdout
    assert b"(c?ur)" not in done.stdout
    assert done.stdout.endswith(b"1/6\n")


def test_typing_letters_of_several_bytes_on_the_live_screen(terminal, word_file):
    child = terminal("--language", "de", "--words", word_file("Größe"), "--name", "Ada")
    child.expect("Ü.*6 attempts left")
    child.send("дом漢\r")
    child.expect("ДОМ漢: The Cyrillic “Д” isn't a letter in German")
    os.write(child.child_fd, "grö\r".encode("latin-1"))
    child.expect("That wasn't sent in utf-8")
    child.send("Grü\x7fo\u0308ßé\r")
    child.expect(pexpect.EOF)
    assert "(Größe)" in child.before
    assert "1/6" in child.before.splitlines()[-1]
