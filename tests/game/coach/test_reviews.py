from random import Random
from uuid import uuid4

import pytest
from django.utils import timezone

from game.coach.judging import judge
from game.coach.remarks import STRONG
from game.coach.reviews import guess_by_guess
from game.languages import ENGLISH
from game.models import Result, Word
from game.rules.board import Board
from game.rules.marks import mark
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
    assert "A probe can't be the answer, but is played to tell" in str(steps[2].remark)
    assert "It uses U and B, already ruled out." in page.text


def test_a_better_guess_that_ignores_a_clue_says_so(merlin, played):
    page = review(merlin, played(merlin, "watch", "batch", "catch", "watch"))
    better = page.context["steps"][1].better
    assert not better.endswith("atch")
    assert f"{better.upper()}</strong> was a better guess: it can't be the answer" in page.text


def test_a_board_that_was_left_shows_the_position_it_ended_on(merlin, played):
    game = played(merlin, "watch", "batch")
    merlin.call(f"/api/games/{game['id']}/leave")
    page = review(merlin, game)
    assert len(page.context["unplayed"]) == 6
    assert 'data-retry="2"' in page.text


def test_an_answer_that_has_since_left_the_list_is_still_among_the_possible(merlin, played):
    game = played(merlin, "watch", "batch", "watch")
    words_changed(ENGLISH)
    Word.objects.filter(text="watch").delete()
    step = review(merlin, game).context["steps"][1]
    assert "watch" in step.before.possible
    assert len(step.before.possible) == step.guess.before


@pytest.fixture
def lexicon(monkeypatch):
    for module in ("judging", "reviews"):
        monkeypatch.setattr(f"game.coach.{module}.current_lexicon", shipped_lexicon)
    return shipped_lexicon(ENGLISH)


def steps_of(answer, *words):
    result = Result(mode="solo", length=len(answer), difficulty="normal")
    return guess_by_guess(result, Board(answer, words), None)["steps"]


@pytest.mark.parametrize("earlier", [(), ("fuzzy", "jazzy")], ids=["row 4", "the last row"])
def test_a_guess_that_fits_is_not_marked_down_for_missing_our_list(lexicon, earlier):
    assert "cress" not in lexicon.answers(5, Difficulty.NORMAL)
    cress = steps_of("press", *earlier, "stare", "share", "dress", "cress")[-1]
    assert (cress.before.possible, cress.guess.skill, cress.better) == (("press",), 100, None)
    assert "It fitted every clue" in str(cress.remark)
    assert "Only one" not in str(cress.remark)


def test_a_lucky_win_is_told_why_its_skill_is_low(merlin, played):
    page = review(merlin, played(merlin, "watch", "batch", "watch"))
    win = page.context["steps"][-1]
    assert win.guess.skill < STRONG
    assert "It was a 1 in 6 chance" in str(win.remark)
    assert "narrows the choice of words to 4.2, and the solver's guess to" in str(win.remark)
    assert f"{win.better.upper()}</strong> was a better guess" in page.text


def test_a_risk_and_a_guess_that_tells_nothing_are_named(lexicon):
    *_, idle, _, win = steps_of("watch", "batch", "fuzzy", "vivid", "queen", "watch")
    assert (idle.guess.skill, win.guess.skill) == (0, 0)
    assert "no way to rule out any" in str(idle.remark)
    assert "more risk of using up your rows" in str(win.remark)


def test_every_low_score_has_a_reason(lexicon):
    reasons = ("solver's guess", "no way to rule out", "Only one of our answers", "On the last row")
    rng, low = Random(1), []
    for length in (4, 5, 6) * 3:
        words = lexicon.suggestions(length)
        board = Board(rng.choice(lexicon.answers(length, Difficulty.NORMAL)))
        fitting = words
        while not board.over:
            board = board.play(word := rng.choice(rng.choice([fitting, fitting, words])), words)
            fitting = [each for each in fitting if mark(each, word) == board.rows[-1].marks]
        low += [step for step in steps_of(board.answer, *board.words) if step.guess.skill < STRONG]
    assert len(low) > 15
    assert [step for step in low if not any(reason in str(step.remark) for reason in reasons)] == []


@pytest.mark.parametrize("difficulty", list(Difficulty))
def test_on_the_shipped_lists_it_recommends_words_that_people_know(lexicon, difficulty):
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
