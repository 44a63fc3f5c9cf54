from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import QuerySet
from django.utils import timezone

from game.models import AnswerFigures, Edit, Result
from game.stats import answer_figures
from game.tasks import roll_up_answers
from tests.support.boards import answer_of, solo, win
from tests.support.words import lists_of

PAGE = "/admin/game/answerfigures/"


def store(answer, row=None, *, times=1, played=6, **fields):
    usual = {
        "mode": "solo",
        "finish": "solved" if row else "missed",
        "guesses": [["bikes", 1]] * (row or played),
        "finished_at": timezone.now(),
    }
    Result.objects.bulk_create(
        Result(game_id=uuid4(), answer=answer, row=row, length=5, ranked=False, **usual | fields)
        for _ in range(times)
    )


def totals():
    return {
        word: rest for word, *rest in AnswerFigures.objects.values_list("word", "games", "solved", "rows")
    }


def listed(client, **query):
    return [line.word for line in client.get(PAGE, query).context["cl"].result_list]


def test_a_played_game_is_counted_once(merlin):
    game = win(merlin, solo(merlin), row=3)
    roll_up_answers()
    roll_up_answers()
    assert totals() == {answer_of(game): [1, 1, 3]}


def test_only_boards_that_test_the_word_count():
    store("crane", 2, mode="vs")
    store("crane", mode="custom")
    store("crane", played=2, finish="left")
    store("slate", 3, mode="vs", bot_name="Bot")
    store("slate", finish="void")
    store("slate", mode="vs", played=3)
    store("", mode="vs", finish="left")
    answer_figures.roll_up()
    assert totals() == {"crane": [3, 1, 2]}


def test_a_late_commit_with_a_low_id_is_counted():
    store("crane", 4, id=900)
    answer_figures.roll_up()
    store("crane", 2, id=800)
    answer_figures.roll_up()
    assert totals() == {"crane": [2, 2, 6]}


def test_a_backlog_is_announced_and_survives_a_death_in_mid_batch(curator, monkeypatch):
    store("crane", 3, times=5, finished_at=timezone.now() - timedelta(days=40))
    monkeypatch.setattr(answer_figures, "BATCH", 2)
    monkeypatch.setattr(answer_figures, "_SECONDS_A_RUN", 600)
    assert "yet to be counted" in curator.get(PAGE).text

    def die(*_, **__):
        raise InterruptedError

    with monkeypatch.context() as patch:
        patch.setattr(QuerySet, "update", die)
        with pytest.raises(InterruptedError):
            answer_figures.roll_up()
    answer_figures.roll_up()
    assert totals() == {"crane": [5, 5, 15]}
    assert "yet to be counted" not in curator.get(PAGE).text


def test_the_lists_sort_and_need_enough_games(curator):
    for word, games, solved, rows in [
        *(("fjord", 30, 20, 100), ("vixen", 29, 0, 0), ("crane", 100, 70, 210)),
        *(("toady", 40, 36, 144), ("elegy", 31, 31, 140), ("bikes", 50, 0, 0)),
    ]:
        AnswerFigures.objects.create(word=word, games=games, solved=solved, rows=rows)
    assert (listed(curator, plays="hard"), listed(curator, plays="easy")) == (["fjord"], ["toady"])
    assert listed(curator) == ["crane", "toady", "elegy", "fjord", "vixen"]
    assert listed(curator, o="4") == ["vixen", "fjord", "crane", "toady", "elegy"]
    assert listed(curator, o="-5") == ["vixen", "fjord", "elegy", "toady", "crane"]
    assert curator.get("/admin/").context["answers"] == {"played": 5, "hard": 1, "easy": 1}


def test_a_move_is_in_the_history_and_a_stale_page_lifts_no_ban(curator, moderator, import_words):
    toady, elegy = (
        AnswerFigures.objects.create(word=word, games=40, solved=40, rows=120).pk
        for word in ("toady", "elegy")
    )
    assert moderator.post(PAGE, {"row": f"move_to_normal:{toady}"}).status_code == 403
    reply = curator.post(f"{PAGE}?plays=easy", {"row": f"move_to_normal:{toady}"})
    assert (reply.url, Edit.objects.get().source) == (f"{PAGE}?plays=easy", "Moved from the figures")
    import_words("elegy", "banned")
    curator.post(PAGE, {"row": f"move_to_normal:{elegy}"})
    assert lists_of("toady elegy") == ["normal", "banned"]
