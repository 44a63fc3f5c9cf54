from datetime import date, timedelta

from game.languages import ENGLISH
from game.terminal.sources import daily_word, random_word, seeded_word

WORDS = [f"{first}{second}ing" for first in "bcdfghjklmnpqrs" for second in "aeiouyl"]


def test_a_seed_gives_the_same_word_on_every_machine():
    # The lowest of `printf 'seed 1 crane' | sha256sum` and its like.
    words = [seeded_word(["apple", "bread", "crane", "slate"], seed) for seed in range(1, 5)]
    assert words == ["apple", "slate", "slate", "apple"]


def test_a_seed_keeps_its_word_when_the_list_is_reordered_or_trimmed():
    word = seeded_word(WORDS, 3)
    assert seeded_word([*WORDS[::-2], word], 3) == word


def test_every_word_has_a_day_before_any_comes_back():
    days = [daily_word(WORDS, date(2027, 1, 1) + timedelta(days)) for days in range(len(WORDS))]
    assert sorted(days) == sorted(WORDS) != days


def test_random_words_do_not_repeat_within_a_hundred_games():
    drawn = [random_word(WORDS, ENGLISH) for _ in range(150)]
    assert all(word not in drawn[max(0, game - 100) : game] for game, word in enumerate(drawn))


def test_a_short_list_comes_round_oldest_first():
    drawn = [random_word(WORDS[:3], ENGLISH) for _ in range(6)]
    assert drawn[:3] == drawn[3:]
