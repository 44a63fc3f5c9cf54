import io

import pytest
from django.core.management import CommandError, call_command

from game.languages import ENGLISH
from game.models import Edit, Word
from game.words.lists import WordList
from game.words.loading import apply_shipment
from tests.support.boards import answer_of, play, solo
from tests.support.rooms import StoredRoom
from tests.support.services import wait_for
from tests.support.words import DEFINITIONS, WORDS, lists_of


def export(*flags):
    printed = io.StringIO()
    call_command("export_words", *flags, stdout=printed)
    return printed.getvalue()


def test_export_prints_exactly_one_list_sorted():
    assert export("--list", "advanced", "--length", "5") == "elegy\ninure\npithy\ntoady\n"
    assert export("--list", "removed", "--length", "4") == ""


def test_an_import_adds_moves_and_reports_by_line(import_words):
    printed = import_words("Crane quokka ox CRANE it's", "advanced")
    assert lists_of("crane quokka") == ["advanced", "advanced"]
    for line in (
        "line 3: “ox”",
        "line 5: “it's”",
        "1 word added to Advanced: quokka",
        "Normal to Advanced: crane",
    ):
        assert line in printed
    assert Edit.objects.get().who == "the command line"


def test_an_import_names_dropped_accents_and_warns_of_a_doubtful_replace(import_words):
    printed = import_words("crane niño sl@te", "normal", "--replace", "--dry-run")
    assert "niño → nino" in printed
    assert "Warning: Many entries were skipped: 1 of 3." in printed
    assert "Warning" not in import_words("crane niño sl@te", "normal")


def test_importing_the_sites_own_csv_says_that_its_lists_are_ignored(tmp_path):
    (path := tmp_path / "words.csv").write_text(export("--list", "advanced", "--csv"), "utf-8")
    call_command("import_words", path, "--list", "normal", stdout=(printed := io.StringIO()))
    assert "The “list” column is ignored" in printed.getvalue()
    assert lists_of("elegy") == ["normal"]


def test_importing_to_guess_only_adds(import_words):
    import_words("crane elegy death xxxxx quokka", "guess")
    assert lists_of("crane elegy death xxxxx quokka") == [
        "normal",
        "advanced",
        "sensitive",
        "banned",
        "guess",
    ]


@pytest.mark.parametrize("target", ["normal", "guess", "sensitive"])
def test_only_force_moves_a_word_to_a_milder_list(import_words, target):
    assert "--force" in import_words("death xxxxx", target)
    assert lists_of("death xxxxx") == ["sensitive", "banned"]
    import_words("death xxxxx", target, "--force")
    assert lists_of("death xxxxx") == [target, target]


def test_replace_clears_only_the_lengths_in_the_file(import_words):
    import_words("crane bikes", "normal", "--replace")
    assert export("--list", "normal", "--length", "5") == "bikes\ncrane\n"
    assert lists_of("slate book elegy") == ["guess", "normal", "advanced"]
    import_words("cars", "guess", "--replace")
    assert lists_of("cars dogs book tales") == ["guess", "removed", "normal", "guess"]
    import_words("dogs", "guess")
    assert lists_of("dogs") == ["guess"]


@pytest.mark.parametrize("target", ["sensitive", "banned", "removed"])
def test_replace_is_refused_for_the_other_lists(import_words, target):
    with pytest.raises(CommandError, match="can be replaced"):
        import_words("crane", target, "--replace")


def test_a_dry_run_stores_nothing(import_words):
    assert "added to Normal: quokka" in import_words("quokka", "normal", "--dry-run")
    assert (lists_of("quokka"), Edit.objects.count()) == ([None], 0)


def test_an_edit_that_leaves_a_length_without_a_normal_answer_changes_nothing(import_words):
    with pytest.raises(CommandError, match="no Normal answer of 4 letters"):
        import_words(export("--list", "normal", "--length", "4") + "quokka", "banned")
    assert lists_of("book quokka") == ["normal", None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"", "empty"), (b"a" * 2**25, "20 MB")],
    ids=["missing", "empty", "huge"],
)
def test_an_unusable_file_is_named(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "list").write_bytes(content)
    with pytest.raises(CommandError, match=cause):
        call_command("import_words", str(tmp_path / "list"), "--list", "guess")


def test_an_upgrade_changes_what_shipped_and_respects_what_was_chosen(import_words):
    import_words("crane quokka elegy", "advanced")
    Word.objects.filter(text="slate").update(curated_definition="ours")
    shipment = WORDS | {"crane": WordList.GUESS, "elegy": WordList.GUESS, "ghost": WordList.ADVANCED}
    del shipment["brick"]
    apply_shipment(ENGLISH, "next", shipment, DEFINITIONS | {"slate": "theirs"})
    assert lists_of("crane quokka elegy ghost brick") == [*["advanced"] * 4, "removed"]
    assert Word.objects.get(text="slate").definition == "ours"


def test_an_upgrade_keeps_the_definition_of_a_word_that_no_longer_ships_as_an_answer():
    apply_shipment(ENGLISH, "first", WORDS, {"elegy": "a sad poem", "crane": "old"})
    apply_shipment(ENGLISH, "second", WORDS | {"elegy": WordList.GUESS}, {"crane": "new"})
    assert [Word.objects.get(text=text).definition for text in ("elegy", "crane")] == ["a sad poem", "new"]


def test_games_in_progress_are_unharmed_when_their_answer_is_banned(import_words, merlin, morgana, guest):
    game, room = solo(guest), StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    import_words(f"{answer} {answer_of(game)}", "banned")
    assert play(guest, game, answer_of(game))["status"] == "won"
    assert room.send(morgana, "guess", row=2, word=answer).entry(morgana.player.pk).place == 1


@pytest.mark.drill
def test_an_import_reaches_running_processes_and_survives_a_restart(new_site, tmp_path):
    def accepts(site):
        visitor = site.guest()
        game = visitor.post("/api/games", length=5, difficulty="normal").json()
        return visitor.post(f"/api/games/{game['id']}/guesses", row=1, word="qzqzq").is_success

    (tmp_path / "list").write_text("qzqzq")
    with new_site() as site, site.sibling() as other:
        assert not accepts(site)
        assert not accepts(other)
        site.manage("import_words", str(tmp_path / "list"), "--list", "guess")
        wait_for(lambda: accepts(site) and accepts(other))
        site.kill()
        site.start()
        assert accepts(site)


def test_a_terminal_set_to_ascii_gets_the_report_too(site, tmp_path):
    (tmp_path / "list").write_text("crane\nslate\nçà", "utf-8")
    flags = ("--list", "guess", "--dry-run")
    assert "line 3" in site.manage("import_words", str(tmp_path / "list"), *flags, PYTHONIOENCODING="ascii")
