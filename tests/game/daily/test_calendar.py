import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from game.daily.words import word_for
from game.languages import ENGLISH
from game.models import DailyWord, Edit, ReportedWord
from tests.support.words import SPANISH, ids_of

pytestmark = pytest.mark.usefixtures("words")

PAGE = "/admin/game/dailyword/calendar/"


def day(ahead):
    return timezone.localdate() + timedelta(ahead)


def cell(ahead, length=5):
    return f"{day(ahead)}-{length}"


def as_shown(reply):
    return {field.name: field.value() for field in reply.context["form"]}


def save(client, changes, shown=None):
    return client.post(PAGE, (shown or as_shown(client.get(PAGE))) | changes, follow=True)


def scheduled():
    return {f"{daily.date}-{daily.length}": daily.word for daily in DailyWord.objects.all()}


def test_words_are_set_swapped_and_cleared(curator):
    save(curator, {cell(1): " Crane", cell(2): "slate", cell(13, 4): "frog"})
    save(curator, {cell(1): "slate", cell(2): "crane", cell(13, 4): ""})
    assert scheduled() == {cell(1): "slate", cell(2): "crane"}


def test_one_bad_cell_saves_nothing_and_loses_nothing(curator):
    typed = {cell(1): "crane", cell(2): "crane", cell(3): "elegy", cell(4): "frog"}
    reply = save(curator, typed)
    for problem in ("No word repeats", "not on the Normal list", "needs a word of 5 letters"):
        assert problem in reply.text
    assert (scheduled(), typed.items() <= as_shown(reply).items()) == ({}, True)


def test_a_page_left_open_overwrites_nobody_unasked(curator):
    old_page = as_shown(curator.get(PAGE))
    save(curator, {cell(1): "crane", cell(2): "slate"})
    opened = word_for(day(0), 4, ENGLISH)
    assert "can no longer change" in save(curator, {cell(0, 4): "frog"}, old_page).text
    reply = save(curator, {cell(1): "ghost"}, old_page)
    assert "Somebody has just set this to “crane”" in reply.text
    save(curator, {}, as_shown(reply))
    assert scheduled() == {cell(0, 4): opened, cell(1): "ghost", cell(2): "slate"}


def test_draws_fill_the_gaps_and_wait_to_be_saved(curator):
    drawn = as_shown(save(curator, {cell(1): "crane", "fill": "yes"}))
    fives = [drawn[cell(ahead)] for ahead in range(14)]
    assert (fives[1], len(set(fives) - {""}), scheduled()) == ("crane", 14, {})
    save(curator, {}, drawn)
    assert [scheduled()[cell(ahead)] for ahead in range(14)] == fives


def test_any_date_opens_and_only_for_curators(curator, moderator):
    for start in ("0001-01-01", "9999-12-31", "soon"):
        assert len(curator.get(PAGE, {"from": start}).context["form"].days()) == 14
    assert [moderator.get(PAGE).status_code, moderator.post(PAGE).status_code] == [403, 403]


def test_every_way_of_taking_a_scheduled_word_off_normal_warns(curator, tmp_path):
    def act(page, action, chosen):
        return curator.post(
            f"/admin/game/{page}/", {"action": action, "_selected_action": chosen}, follow=True
        )

    assert "Scheduled as" not in act("word", "move_to_normal", ids_of("toady")).text
    promotion = Edit.objects.get().pk
    words = ["toady", "crane", "slate", "ghost", "brick"]
    save(curator, {cell(ahead): word for ahead, word in enumerate(words)})
    line = ReportedWord.objects.create(word="ghost", kind="bad_answer")
    replies = [
        act("edit", "undo", promotion),
        act("word", "move_to_advanced", ids_of("crane")),
        curator.post("/admin/game/word/slate/change/", {"target": "guess"}, follow=True),
        act("reportedword", "accept", line.pk),
        curator.post("/admin/game/word/add/", {"typed": "brick", "target": "advanced"}, follow=True),
    ]
    for word, reply in zip(words, replies, strict=True):
        assert f"Scheduled as a daily: {word}" in reply.text
    (tmp_path / "list").write_text("brick")
    call_command(
        "import_words", str(tmp_path / "list"), "--list", "advanced", stdout=(printed := io.StringIO())
    )
    assert "Scheduled as a daily: brick" in printed.getvalue()
    assert [curator.get(page).text.count("Not on Normal") for page in (PAGE, "/admin/")] == [5, 5]


def test_each_language_has_its_own_schedule(curator, languages, tmp_path):
    save(curator, {cell(1): "panda"})
    page = f"{PAGE}?language=es"
    shown = as_shown(curator.get(page))
    assert shown[cell(1)] == ""
    reply = curator.post(page, shown | {cell(1): "crane", cell(2): "слово"})
    assert "not on the Normal list" in reply.text
    assert "a letter in Spanish" in reply.text
    assert curator.post(page, shown | {cell(1): "ÁRBOL", cell(2): "panda"}).url == page
    drawn = as_shown(curator.post(page, as_shown(curator.get(page)) | {"fill": "yes"}))
    assert drawn[cell(0, 4)] in ("niño", "cafe")

    from_the_list = "/admin/game/dailyword/add/?_changelist_filters=language%3Des"
    assert curator.post(from_the_list, {"date": day(3), "word": "Señor"}).url.endswith("/?language=es")
    spanish = DailyWord.objects.filter(language=SPANISH).order_by("date")
    assert [daily.word for daily in spanish] == ["arbol", "panda", "señor"]
    curator.post(f"/admin/game/dailyword/{spanish[0].pk}/change/", {"date": day(1), "word": "sueño"})
    assert [word_for(day(1), 5, language) for language in (ENGLISH, SPANISH)] == ["panda", "sueño"]

    moved = {"action": "move_to_guess", "_selected_action": ids_of("panda")}
    assert "Scheduled as" not in curator.post("/admin/game/word/", moved, follow=True).text
