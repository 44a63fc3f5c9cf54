import pytest

from game.languages import ENGLISH
from game.models import Edit, ReportedWord
from game.words.dictionary import current_lexicon
from tests.support.words import lists_of

REPORTS = "/admin/game/reportedword/"


def report(client, word, reason=None, kind="bad_answer"):
    return client.call("/api/reports", word=word, kind=kind, reason=reason)


def accept(curator, word, target=""):
    line = ReportedWord.objects.get(word=word).pk
    return curator.post(REPORTS, {"row": f"accept:{line}", f"list-{line}": target}, follow=True)


def undo_the_last_edit(curator):
    chosen = {"action": "undo", "_selected_action": Edit.objects.latest("pk").pk}
    return curator.post("/admin/game/edit/", chosen, follow=True)


def status(word):
    return ReportedWord.objects.get(word=word).status


def test_a_player_counts_once_with_their_latest_reason(curator, merlin, morgana, guest):
    for client, reason in (
        (merlin, "name"),
        (merlin, "too_hard"),
        (morgana, "too_hard"),
        (guest, "offensive"),
    ):
        report(client, "fjord", reason)
    page = curator.get(REPORTS).text
    assert ReportedWord.objects.get().count == 3
    assert "too hard (2), offensive (1)" in page
    assert '<option value="advanced" selected>' in page
    assert report(guest, "fjord", "dull").json()["code"] == "invalid"
    assert "reason" in report(guest, "florb", "name", "missing").json()["message"]


@pytest.mark.parametrize(
    ("reason", "chosen", "ends_on"),
    [
        ("offensive", "", "sensitive"),
        ("name", "", "guess"),
        ("too_hard", "", "advanced"),
        ("wrong_definition", "guess", "guess"),
        (None, "banned", "banned"),
    ],
)
def test_a_report_is_settled_on_any_list_and_reopened_by_an_undo(curator, guest, reason, chosen, ends_on):
    report(guest, "fjord", reason)
    accept(curator, "fjord", chosen)
    assert (lists_of("fjord"), status("fjord")) == ([ends_on], "accepted")
    assert "Reopened 1 report" in undo_the_last_edit(curator).text
    assert (lists_of("fjord"), status("fjord")) == (["normal"], "open")


def accept_all(curator, **typed):
    """`list_fjord="guess"` fills in that word's row."""
    ids = dict(ReportedWord.objects.values_list("word", "pk"))
    rows = {f"{name.split('_')[0]}-{ids[name.split('_')[1]]}": value for name, value in typed.items()}
    return curator.post(
        REPORTS, {"action": "accept", "_selected_action": [*ids.values()], **rows}, follow=True
    )


def test_accepting_many_follows_each_row(curator, guest):
    for word in ("fjord", "vixen"):
        report(guest, word, "name")
    report(guest, "yeet", kind="missing")
    report(guest, "crane", "wrong_definition")
    page = accept_all(curator, list_fjord="sensitive", list_yeet="advanced", definition_crane="a tall bird")
    assert "4 reports accepted" in page.text
    assert lists_of("fjord vixen yeet crane") == ["sensitive", "guess", "advanced", "normal"]
    assert current_lexicon(ENGLISH).definition("crane") == "a tall bird"


def test_a_wrong_definition_is_accepted_only_with_a_new_one(curator, guest):
    old = current_lexicon(ENGLISH).definition("crane")
    report(guest, "crane", "wrong_definition")
    assert "New definition of crane" in curator.get(REPORTS).text
    edits_before = Edit.objects.count()
    assert "nothing would change: crane" in accept(curator, "crane").text
    assert "plain text of up to" in accept_all(curator, definition_crane="x" * 5000).text
    assert (status("crane"), Edit.objects.count()) == ("open", edits_before)

    assert "crane has a new definition" in accept_all(curator, definition_crane=" a tall\r\nbird").text
    assert (status("crane"), current_lexicon(ENGLISH).definition("crane")) == ("accepted", "a tall bird")
    undo_the_last_edit(curator)
    assert (status("crane"), current_lexicon(ENGLISH).definition("crane")) == ("open", old)


def test_other_edits_settle_only_the_reports_that_they_answer(curator, guest, import_words):
    for word, reason in (("fjord", "too_hard"), ("vixen", "offensive"), ("crane", "wrong_definition")):
        report(guest, word, reason)
    import_words("fjord vixen", "advanced")
    for word, on in (("vixen", "advanced"), ("crane", "normal")):
        curator.post(f"/admin/game/word/{word}/change/", {"target": on, "curated_definition": "an animal"})
    assert [status(word) for word in ("fjord", "vixen", "crane")] == ["accepted", "open", "accepted"]
    undo_the_last_edit(curator)
    assert status("crane") == "open"
