"""What a member plays with a token scores nothing in a club."""

from tests.support.boards import daily, win
from tests.support.clubs import (
    found,
    join,
    let_in,
    page_of,
    play_daily,
    play_together,
    read,
    table,
)
from tests.support.homework import page_path, play_words, set_homework
from tests.support.tokens import program_of

TODAY = "2026-03-02"


def test_a_tokens_daily_scores_nothing_and_is_its_places_one_go(merlin, morgana, guest):
    join(guest, club := found(merlin), "Gran")
    let_in(morgana, club, "Gran", merlin)
    game = win(program := program_of(morgana), daily(program, TODAY))
    assert "in no club" in game["counted"]["note"]
    play_daily(guest, TODAY, 1), play_daily(merlin, TODAY, 5)
    assert table(merlin, club) == [(1, "Merlin", 2), (2, "Gran", 0)]
    assert [board["by_token"] for board in read(merlin, club)["boards"]] == [False, True]
    assert "With a token: no points" in page_of(merlin, club)


def test_the_party_table_leaves_out_a_tokens_board_and_a_round_with_a_bot(
    merlin, morgana, guest, new_account
):
    join(morgana, club := found(merlin))
    room = play_together(merlin, club)
    play_together(program_of(morgana), club)

    def play(*others):
        room.connect(merlin, morgana, *others)
        started = room.send(merlin, "start").round
        room.send(morgana, "guess", row=1, word=started.answer, by_token=True)
        for client in (merlin, *others):
            room.send(client, "guess", row=1, word=started.answer)
        return started.id

    def scorers():
        return {name: points for _, name, points in table(merlin, club, which="party_table") if points}

    play()
    assert scorers() == {}, "only one member guessed without a token"
    play_together(join(guest, club, "Gran"), club)
    review = f"/review/{play(guest)}/"
    assert set(before := scorers()) == {"Merlin", "Gran"}
    assert ["counted in the party table" in one.get(review).text for one in (merlin, morgana)] == [
        True,
        False,
    ]

    (bot := new_account("Talos")).call("/api/me/bot")
    room.join(bot)
    play(guest, bot)
    assert scorers() == before


def test_the_owner_is_told_which_homework_was_done_with_a_token(merlin, morgana):
    join(morgana, club := found(merlin))
    homework = set_homework(merlin, club)
    play_words(morgana, homework, 1)
    play_words(program_of(morgana), homework, 2)
    for _ in range(2):
        shown = merlin.get(homework).json()
        assert [(one["by_token"], one["boards"]) for one in shown["players"]] == [([1, 2], [{"row": 1}] * 3)]
        assert [word["tried"] for word in shown["words"]] == [1, 0, 0]
        for path in (page_path(club, homework), f"{homework}/results.csv"):
            assert "2 words with a token" in merlin.get(path).text
        # Leaving and coming back doesn't clear the mark.
        morgana.call(f"/api/clubs/{club['id']}/leave")
        join(morgana, club)
