from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from django.db import connection

from game.daily.words import word_for
from game.languages import ENGLISH
from game.models import DailyWord, Word
from game.words.dictionary import words_changed
from game.words.lists import Difficulty
from tests.support.boards import answer_of, daily, win
from tests.support.words import LEXICON

ANSWERS = LEXICON.answers(4, Difficulty.NORMAL)
ADMIN = "/admin/game/dailyword/"


def days(count, first=date(2026, 1, 1)):
    return [first + timedelta(days=number) for number in range(count)]


def move(word, to):
    words_changed(ENGLISH)
    Word.objects.update_or_create(text=word, defaults={"curated_list": to})


def schedule(client, day, word, path=f"{ADMIN}add/"):
    """The form's complaints."""
    reply = client.post(path, {"date": day, "word": word})
    return "" if reply.status_code == 302 else reply.context["adminform"].form.errors.as_text()


def test_no_word_repeats_until_the_list_is_used_up():
    size = len(ANSWERS)
    drawn = [word_for(day, 4, ENGLISH) for day in days(5 * size)]
    for start in range(0, len(drawn), size):
        assert sorted(drawn[start : start + size]) == list(ANSWERS)
    assert all(word not in drawn[at + 1 : at + 3] for at, word in enumerate(drawn))


def test_another_site_draws_other_words():
    here = [word_for(day, 5, ENGLISH) for day in days(16)]
    DailyWord.objects.all().delete()
    assert [word_for(day, 5, ENGLISH) for day in days(16)] != here


@pytest.mark.django_db(transaction=True)
def test_players_who_ask_at_once_get_one_word_a_date():
    def ask(day):
        try:
            return day, word_for(day, 4, ENGLISH)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        given = set(pool.map(ask, sorted(days(len(ANSWERS)) * 2)))
    assert sorted(word for _, word in given) == list(ANSWERS)


def test_editing_the_lists_shifts_no_published_word(merlin, morgana):
    word = answer_of(daily(merlin, "2026-03-01"))
    move(word, "banned")
    move("aaaaa", "normal")
    assert win(morgana, daily(morgana, "2026-03-01"))["answer"] == word


def test_an_empty_list_is_refused_and_publishes_nothing(merlin):
    for word in ANSWERS:
        move(word, "guess")
    assert merlin.call("/api/daily", length=4, date="2026-03-01").json()["code"] == "unavailable"
    assert not DailyWord.objects.exists()


def test_a_scheduled_word_is_kept_for_its_date(curator, merlin, time_machine):
    assert schedule(curator, "2026-04-01", " FROG ") == ""
    assert "frog" not in [word_for(day, 4, ENGLISH) for day in days(len(ANSWERS) - 1)]
    time_machine.move_to("2026-04-01T12:00Z")
    assert answer_of(daily(merlin, "2026-04-01", 4)) == "frog"


def test_a_scheduled_word_that_was_struck_out_is_replaced(curator):
    schedule(curator, "2026-03-01", "frog")
    move("frog", "sensitive")
    assert word_for(date(2026, 3, 1), 4, ENGLISH) in set(ANSWERS) - {"frog"}


@pytest.mark.parametrize(
    ("day", "word", "complaint"),
    [
        ("2026-04-02", "oboe", "not on the Normal list"),
        ("2026-04-02", "ox", "not on the Normal list"),
        ("2026-04-02", "frog", "is the word for 1 April 2026"),
        ("2026-04-01", "milk", "Change or delete that one"),
        ("2025-12-31", "milk", "first day is 2026-01-01"),
        ("9999-12-31", "milk", "10 years ahead"),
        ("soon", "milk", "valid date"),
    ],
)
def test_a_bad_schedule_is_refused_with_its_reason(curator, day, word, complaint):
    schedule(curator, "2026-04-01", "frog")
    assert complaint in schedule(curator, day, word)
    assert DailyWord.objects.count() == 1


def test_a_schedule_can_be_moved_and_deleted(curator):
    schedule(curator, "2026-04-01", "frog")
    page = f"{ADMIN}{DailyWord.objects.get().pk}/"
    assert schedule(curator, "2026-04-02", "frog", f"{page}change/") == ""
    assert b"April 2, 2026" in curator.get(ADMIN).content
    curator.post(f"{page}delete/", {"post": "yes"})
    assert not DailyWord.objects.exists()


def test_a_published_word_cannot_be_touched(curator):
    word = word_for(date(2026, 3, 1), 4, ENGLISH)
    other = next(answer for answer in ANSWERS if answer != word)
    published = DailyWord.objects.get()
    assert "already met it" in schedule(curator, "2026-03-01", other)
    assert curator.post(f"{ADMIN}{published.pk}/change/", {"word": other}).status_code == 403
    assert curator.post(f"{ADMIN}{published.pk}/delete/", {"post": "yes"}).status_code == 403
    curator.post(ADMIN, {"action": "delete_selected", "_selected_action": published.pk, "post": "yes"})
    assert DailyWord.objects.get().word == word


def test_staff_without_the_permission_see_no_words(new_account):
    assert new_account("Janitor", is_staff=True).get(ADMIN).status_code == 403
