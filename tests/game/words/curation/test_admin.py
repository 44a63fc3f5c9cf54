import csv
import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from game.languages import ENGLISH
from game.models import Edit, ReportedWord, Word
from game.words.dictionary import current_lexicon
from tests.support.words import ids_of, lists_of

WORDS = "/admin/game/word/"
REPORTS = "/admin/game/reportedword/"


def upload(client, content, target="guess", **options):
    file = SimpleUploadedFile("<b>list.csv", content)
    return client.post(f"{WORDS}add/", {"file": file, "target": target, **options}, follow=True)


def confirm(client, preview):
    plan = re.search(r'name="plan" value="(\w+)"', preview.text)[1]
    return client.post(preview.request["PATH_INFO"], {"plan": plan}, follow=True)


def act(client, action, *chosen, path=WORDS):
    return client.post(path, {"action": action, "_selected_action": chosen}, follow=True)


def test_the_list_searches_filters_and_counts(curator):
    page = curator.get(WORDS, {"q": "an", "list": "advanced", "length": 6})
    assert [word.text for word in page.context["cl"].result_list] == ["cabana"]
    assert page.context["counts"]["advanced"] == {4: 2, 5: 4, 6: 3}


def test_an_upload_is_previewed_and_stored_only_when_confirmed(curator):
    preview = upload(curator, "Word;Note\r\nCafé;x\r\ncrane;y\r\n<i>;z\r\n".encode("cp1252"), "advanced")
    for shown in (
        "1 word added to Advanced",
        "1 word moved from Normal to Advanced",
        "<td>4</td><td>&lt;i&gt;",
    ):
        assert shown in preview.text
    assert "<b>list" not in preview.text
    assert lists_of("cafe crane") == [None, "normal"]
    confirm(curator, preview)
    assert lists_of("cafe crane") == ["advanced", "advanced"]
    assert "already been confirmed" in confirm(curator, preview).text
    assert Edit.objects.get().who == "Archivist"


def test_a_preview_that_has_gone_stale_stores_nothing(curator, import_words):
    preview = upload(curator, b"quokka\ncrane", "advanced")
    import_words("quokka", "normal")
    assert "changed since that preview" in confirm(curator, preview).text
    assert lists_of("quokka crane") == ["normal", "normal"]


def test_the_preview_names_dropped_accents_and_an_ignored_list_column(curator):
    preview = upload(curator, "word,list,definition\nniño,normal,a child\ncrane,banned,\n".encode())
    assert "no tile in English were changed in 1 word: niño → nino." in preview.text
    assert "The “list” column is ignored" in preview.text


@pytest.mark.parametrize(("more", "replace", "warned"), [(1, "on", True), (1, "", False), (20, "on", False)])
def test_the_preview_warns_before_a_replace_if_much_was_skipped(curator, more, replace, warned):
    words = "".join(f"\nquiz{letter}" for letter in "abcdefghijklmnopqrst"[:more])
    preview = upload(curator, f"crane\nsl@te{words}".encode(), "normal", replace=replace)
    assert 'value="Confirm"' in preview.text
    assert ("Many entries were skipped: 1 of" in preview.text) == warned


def test_typed_words_gain_no_heading(curator):
    typed = {"typed": '["work", "worm"]', "target": "guess"}
    confirm(curator, curator.post(f"{WORDS}add/", typed, follow=True))
    assert lists_of("word work worm") == [None, "guess", "guess"]


def test_typed_words_are_all_words(curator):
    confirm(
        curator, curator.post(f"{WORDS}add/", {"typed": "word, list\nterm", "target": "guess"}, follow=True)
    )
    assert lists_of("word list term") == ["guess"] * 3


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"", {}, "empty"),
        (b"crane,slate\nghost,brick\ncandy,mouth", {}, "ambiguous"),
        (b"crane", {"target": "banned", "replace": "on"}, "can be replaced"),
        (b"crane", {"typed": "slate"}, "one of the two"),
        (b"book lamp frog wind milk star cake rain", {"target": "advanced"}, "no Normal answer of 4"),
    ],
)
def test_a_bad_import_says_why_and_offers_no_confirmation(curator, content, options, cause):
    page = upload(curator, content, **options).text
    assert cause in page
    assert 'value="Confirm"' not in page


def test_words_move_in_bulk_and_the_move_can_be_undone(curator):
    act(curator, "move_to_sensitive", *ids_of("crane bikes"))
    assert lists_of("crane bikes") == ["sensitive"] * 2
    history = curator.get(f"{WORDS}crane/history/", follow=True)
    assert "crane moved from Normal to Sensitive" in history.text
    edit = history.context["cl"].result_list.get()
    assert "Archivist" in curator.get(f"/admin/game/edit/{edit.pk}/change/").text
    act(curator, "undo", edit.pk, path="/admin/game/edit/")
    assert lists_of("crane bikes") == ["normal", "guess"]


def test_lifting_a_ban_is_asked_about_first(curator):
    preview = act(curator, "move_to_normal", *ids_of("xxxxx"))
    assert ("These were barred" in preview.text, lists_of("xxxxx")) == (True, ["banned"])
    confirm(curator, preview)
    assert lists_of("xxxxx") == ["normal"]
    act(curator, "restore_shipped", *ids_of("xxxxx"))
    assert lists_of("xxxxx") == ["banned"]


def test_one_words_list_and_definition(curator, import_words):
    curator.post(f"{WORDS}crane/change/", {"target": "advanced", "curated_definition": " a  tall bird "})
    assert (lists_of("crane"), current_lexicon(ENGLISH).definition("crane")) == (["advanced"], "a tall bird")
    import_words("book", "normal", "--replace")
    assert "no Normal answer" in curator.post(f"{WORDS}book/change/", {"target": "guess"}).text


def test_an_export_follows_the_filters_holds_no_formula_and_imports_again(curator):
    Word.objects.filter(text="oboe").update(curated_definition='=HYPERLINK("x"), café')
    chosen = {"list": "advanced", "length": 4}
    assert curator.get(f"{WORDS}to-file.txt", chosen).text == "oboe\nwane\n"
    exported = curator.get(f"{WORDS}to-file.csv", chosen).content
    rows = list(csv.reader(io.StringIO(exported.decode("utf-8-sig"))))
    assert rows[:2] == [["word", "list", "definition"], ["oboe", "advanced", '\'=HYPERLINK("x"), café']]
    assert "2 words moved from Advanced to Normal" in upload(curator, exported, "normal").text


def test_reports_gather_per_word_and_are_decided_in_a_click(curator, merlin, guest):
    for client in (merlin, merlin, guest):
        client.call("/api/reports", word=" Yeet ", kind="missing")
    for word in ("crane", "slate"):
        guest.call("/api/reports", word=word, kind="bad_answer")
    queue = {line.word: line for line in curator.get(REPORTS).context["cl"].result_list}
    assert {word: line.count for word, line in queue.items()} == {"yeet": 2, "crane": 1, "slate": 1}
    for word, verdict in (("yeet", "accept"), ("crane", "accept"), ("slate", "dismiss")):
        curator.post(REPORTS, {"row": f"{verdict}:{queue[word].pk}"})
    assert lists_of("yeet crane slate") == ["guess", "guess", "normal"]
    assert not curator.get(REPORTS).context["cl"].result_list
    assert "Dismissed by Archivist" in curator.get(REPORTS, {"status": "dismissed"}).text
    act(curator, "accept", queue["slate"].pk, path=f"{REPORTS}?status=dismissed")
    assert lists_of("slate") == ["guess"]


def test_a_report_tells_nothing_of_the_lists_and_never_queues_a_slur(guest):
    replies = [guest.call("/api/reports", word=word, kind="missing").json() for word in ("xxxxx", "crane")]
    assert replies == [{"received": True}] * 2
    assert not ReportedWord.objects.exists()
    assert guest.call("/api/reports", word="<b>x", kind="missing").json()["code"] == "invalid"


def test_a_curator_may_curate_and_nothing_else(curator, moderator):
    offered = {
        model["object_name"] for app in curator.get("/admin/").context["app_list"] for model in app["models"]
    }
    assert offered == {"Word", "Pack", "ReportedWord", "Edit", "DailyWord", "AnswerFigures", "RefusedGuess"}
    assert upload(moderator, b"quokka").status_code == 403
    assert moderator.get(f"{WORDS}to-file.txt").status_code == 403
