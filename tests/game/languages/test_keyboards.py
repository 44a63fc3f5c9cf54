import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.languages import OTHER
from game.languages.keyboards import MOST_KEYS, keyboard_for
from game.languages.writing import fits_a_tile

TILES = st.characters(categories=["Ll"]).filter(fits_a_tile)


@given(st.lists(st.text(TILES, min_size=2, max_size=14), min_size=1, max_size=5))
def test_every_letter_has_one_key_in_a_row_that_fits_a_phone(words):
    rows = keyboard_for(words)
    keys = "".join(rows)
    assert set("".join(words)) <= set(keys)
    assert len(set(keys)) == len(keys)
    assert all(0 < len(row) <= MOST_KEYS for row in rows)
    assert keyboard_for(word[::-1] for word in reversed(words)) == rows


@pytest.mark.parametrize(
    "words",
    ["año café pingüino", "größe kåre", "żółw gęsty", "ёлка їжак", "γάτα ήλιος", "կատու շուն", "ɛna ɗaki"],
)
def test_a_single_word_has_the_same_keyboard_as_others(words):
    first, *others = (keyboard_for([word]) for word in words.split())
    assert all(rows == first for rows in others)
    assert len(first) <= 4


@pytest.mark.parametrize("word", ["ışıkğçöşü", "γάταςσ", "straße", "iı"])
def test_no_two_keys_look_alike(word):
    keys = OTHER.upper("".join(keyboard_for([word])))
    assert len(set(keys)) == len(keys)


def test_a_dotted_capital_takes_one_tile():
    assert OTHER.fold("İzmir") == "izmir"


def test_a_vietnamese_pack_leaves_room_for_its_board():
    words = "việt người đường cảm học giáo bữa mẹ chị quả mùa hè thầy nước phở ăn mỹ tết gặp bạn"
    assert len(keyboard_for(words.split())) == 5
    assert keyboard_for(["người"])[:-3] == keyboard_for(["sữa"])[:-3] == ["ơờớởỡợưừứửữự"]
