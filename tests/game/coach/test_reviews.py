from uuid import uuid4

import pytest
from django.utils import timezone

from game.coach.judging import judge
from game.coach.reviews import guess_by_guess
from game.models import Result, Word
from game.rules.board import Board
from game.words.dictionary import words_changed
from game.words.lists import Difficulty
from game.words.shipped import shipped_lexicon


def review(client, game):
    return client.get(f"/review/{game['id']}/")


def test_each_row_lists_the_words_that_were_possible(merlin, played):
    page = review(merlin, played(merlin, "watch", "batch", "plumb", "watch"))
    _, second, third = (step.before.possible for step in page.context["steps"])
    assert second == ("catch", "hatch", "latch", "match", "patch", "watch")
    assert third == ("catch", "hatch", "watch")
    assert "catch, hatch, watch" in page.text


def test_a_probe_is_told_from_a_wasted_clue(merlin, played):
    page = review(merlin, played(merlin, "watch", "batch", "fuzzy", "plumb", "natch", "catch", "ghost"))
    steps = page.context["steps"]
    kinds = ["probe" if step.probe else "wasted" if step.wasted else "" for step in steps]
    assert kinds == ["", "wasted", "probe", "", "", "wasted"]
    assert "would usually have told you more" in str(steps[1].remark)
    assert "isn't on this game's list" in str(steps[3].remark)
    assert "last row" in str(steps[5].remark)
    assert steps[5].better in ("hatch", "watch")
    assert (page.text.count("Wasted clue"), page.text.count("Probe")) == (2, 1)
    assert "It uses U and B, already ruled out." in page.text


def test_a_better_guess_that_ignores_a_clue_is_called_a_probe(merlin, played):
    page = review(merlin, played(merlin, "watch", "batch", "catch", "watch"))
    better = page.context["steps"][1].better
    assert not better.endswith("atch")
    assert f"{better.upper()}</strong> was a better guess, as a probe." in page.text


def test_a_board_that_was_left_shows_the_position_it_ended_on(merlin, played):
    game = played(merlin, "watch", "batch")
    merlin.call(f"/api/games/{game['id']}/leave")
    page = review(merlin, game)
    assert len(page.context["unplayed"].possible) == 6
    assert 'data-retry="2"' in page.text


def test_an_answer_that_has_since_left_the_list_is_still_among_the_possible(merlin, played):
    game = played(merlin, "watch", "batch", "watch")
    words_changed()
    Word.objects.filter(text="watch").delete()
    step = review(merlin, game).context["steps"][1]
    assert "watch" in step.before.possible
    assert len(step.before.possible) == step.guess.before


@pytest.mark.parametrize("difficulty", list(Difficulty))
def test_on_the_shipped_lists_it_recommends_words_that_people_know(monkeypatch, difficulty):
    lexicon = shipped_lexicon()
    for module in ("judging", "reviews"):
        monkeypatch.setattr(f"game.coach.{module}.current_lexicon", lambda: lexicon)
    everyday = lexicon.answers(5, Difficulty.NORMAL)
    result = Result(mode="solo", length=5, difficulty=difficulty)
    for answer in everyday[::400]:
        board = Board(answer, ("vivid", "mummy", "jazzy"))
        first, *later = guess_by_guess(result, board, None)["steps"]
        assert first.better in everyday
        assert all(step.better in everyday or step.better in step.before.possible for step in later)
    fuzzy = judge(result, Board("cloth", ("funny", "fuzzy")))[1]
    assert fuzzy.wasted
    dogs = guess_by_guess(
        Result(mode="solo", length=4, difficulty=difficulty), Board("seat", ("cars", "dogs")), None
    )["steps"][1]
    assert (dogs.wasted, dogs.better in dogs.before.possible) == (True, True)


@pytest.mark.parametrize(
    ("difficulty", "answer", "own", "others"),
    [("normal", "watch", "batch", "fuzzy"), ("pack", "hedgehog", "aardvark", "kangaroo")],
)
def test_a_partys_review_shows_only_ones_own_board(merlin, morgana, rhymes, difficulty, answer, own, others):
    party = {"id": uuid4()}
    for client, word in ((merlin, own), (morgana, others)):
        Result.objects.create(
            game_id=party["id"],
            player=client.player,
            mode="party",
            round_number=1,
            length=len(answer),
            difficulty=difficulty,
            answer=answer,
            guesses=[[word, 3], [answer, 9]],
            finish="solved",
            row=2,
            ranked=False,
            finished_at=timezone.now(),
        )
    page = review(merlin, party)
    assert own in page.text
    assert others not in page.text.lower()
    assert "Morgana" not in page.text
    assert [step.own for step in page.context.get("steps") or []] == [True, True] * (difficulty != "pack")
    retry = merlin.call(f"/api/games/{party['id']}/retry", row=2)
    assert retry.status_code == (403 if difficulty == "pack" else 200)
