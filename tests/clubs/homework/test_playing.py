"""Setting homework, and one member's way through it."""

import json
from datetime import date

import pytest

from accounts.models import Notice
from accounts.player_data import Unplayed
from accounts.services import export_player
from clubs.homework import services
from clubs.homework.models import Attempt, Homework, usual_due_date
from clubs.homework.players import HomeworkData
from clubs.models import Club
from clubs.tasks import clean_up
from game.models import Pack
from tests.support.boards import answer_of, lose, play, win
from tests.support.clubs import found, join, page_of
from tests.support.homework import WORDS, grid, make_pack, next_word, page_path, play_words, set_homework
from tests.support.packs import as_shown
from tests.support.words import MISSES


@pytest.fixture
def club(merlin):
    return found(merlin, "Class 3", tz="Pacific/Auckland")


@pytest.fixture
def amira(club, guest):
    return join(guest, club, "Amira")


def code_of(reply):
    return reply.json().get("code")


def test_each_word_is_played_once_from_a_copy_of_the_pack(merlin, club, amira):
    pack = make_pack(merlin)
    homework = set_homework(merlin, club, pack, key="once")
    assert set_homework(merlin, club, pack, key="once") == homework
    Pack.objects.filter(pk=pack).delete()

    game = next_word(amira, homework, key="first")
    assert (game["mode"], game["pauses"], game["answer"]) == ("homework", True, None)
    game = play(amira, game, MISSES[5][0])
    assert amira.call(f"/api/games/{game['id']}/leave").json()["status"] == "playing"
    assert next_word(amira, homework)["rows"] == game["rows"]
    assert "1 of 3 ·" in amira.get(f"/games/{game['id']}/").text
    first = win(amira, game, 2)
    assert (first["counted"]["ranked"], next_word(amira, homework, key="first")["id"]) == (False, game["id"])
    assert {name: amira.get(homework).json()[name] for name in ("done", "count")} == {"done": 1, "count": 3}

    second, third = play_words(amira, homework, 2, missing=WORDS)
    assert code_of(amira.call(f"{homework}/play")) == "stale"
    assert "1 of 3 ·" in amira.get(f"/games/{game['id']}/").text
    assert grid(merlin, homework) == {"Amira": {first["answer"]: 2, second: None, third: None}}
    assert merlin.get(homework).json()["answers"] == list(WORDS)
    assert [amira.get("/api/stats", query).json()["played"] for query in ({}, {"mode": "homework"})] == [0, 3]


@pytest.mark.parametrize("shows_list", [False, True])
def test_words_follow_the_list_unless_it_is_shown(merlin, club, amira, shows_list, monkeypatch):
    monkeypatch.setattr(services.SystemRandom, "choice", lambda _, choices: choices[-1])
    homework = set_homework(merlin, club, make_pack(merlin), shows_list=shows_list)
    met = [win(amira, next_word(amira, homework))["answer"] for _ in WORDS]
    assert met == list(WORDS)[:: -1 if shows_list else 1]


def test_nothing_gives_a_member_an_unplayed_word_or_the_pack(merlin, club, amira):
    pack = make_pack(merlin, name="Otters, herons and adders")
    homework = set_homework(merlin, club, pack)
    done = win(amira, next_word(amira, homework))
    game = play(amira, next_word(amira, homework), MISSES[5][0])
    pages = ["/", "/stats/history/", "/api/notices", homework, page_path(club, homework)]
    pages += [
        f"/{root}clubs/{club['id']}/{end}"
        for root, end in (("", ""), ("", "homework/"), ("api/", "homework"))
    ]
    pages += [
        f"/{root}/{one['id']}{end}"
        for one in (done, game)
        for root, end in (("games", "/"), ("api/games", ""))
    ]
    pages += [f"/review/{one['id']}/" for one in (done, game)] + [f"{homework}/results.csv"]
    seen = " ".join(amira.get(path).text for path in pages)
    seen += json.dumps(
        export_player(amira.player),
        default=lambda rows: str(list(rows) if hasattr(rows, "__next__") else rows),
    )
    assert [secret for secret in (*WORDS, pack) if secret in seen.lower()] == [done["answer"]]
    assert code_of(amira.call(f"/api/games/{done['id']}/retry", row=1)) == "not_allowed"
    assert code_of(amira.call("/api/challenges", game=done["id"])) == "not_allowed"
    assert code_of(amira.call(f"{homework}/practise")) == "not_allowed"


def test_the_list_is_shown_only_if_allowed_and_only_first(merlin, club, amira):
    homework = set_homework(merlin, club)
    assert amira.get(homework).json()["list"] is None
    merlin.call(homework, shows_list=True)
    assert [one["word"] for one in amira.get(homework).json()["list"]] == list(WORDS)
    assert "heron" in amira.get(page_path(club, homework)).text
    next_word(amira, homework)
    assert amira.get(homework).json()["list"] is None
    assert "heron" not in amira.get(page_path(club, homework)).text


def test_the_copy_keeps_other_letters_spellings_and_any_letters(merlin, club, amira):
    greek = next_word(
        amira, set_homework(merlin, club, make_pack(merlin, {"Νερό": "Water"}, language="other"))
    )
    assert (greek["language"], greek["clue"], "ν" in "".join(greek["keyboard"])) == ("other", "Water", True)
    assert play(amira, greek, answer_of(greek))["spelling"] == "Νερό"
    for allowed in (True, False):
        game = next_word(amira, set_homework(merlin, club, make_pack(merlin, any_letters=allowed)))
        assert (
            amira.call(f"/api/games/{game['id']}/guesses", row=1, word="qqqqq").status_code == 200
        ) is allowed


def test_practice_is_on_the_missed_words_and_changes_no_grid(merlin, club, amira):
    homework = set_homework(merlin, club)
    play_words(amira, homework, missing=("otter", "heron"))
    before, practised = grid(merlin, homework), []
    assert "You solved 1 of 3" in amira.get(page_path(club, homework)).text
    lose(amira, amira.call(f"{homework}/practise").json())
    for button in ("Next word", "Finish"):
        board = amira.post(page_path(club, homework), {"practise": ""}, follow=True)
        assert f">{button}<" in board.text
        practised.append(win(amira, board.context["game"])["answer"])
    assert sorted(practised) == ["heron", "otter"]
    assert "solved them all in practice" in amira.get(page_path(club, homework)).text
    assert grid(merlin, homework) == before


def test_late_is_after_the_due_dates_end_in_the_clubs_zone(merlin, club, amira, new_guest, time_machine):
    homework = set_homework(merlin, club)
    time_machine.move_to("2026-03-06T10:59:59Z")
    play_words(amira, homework, 2)
    assert amira.get(homework).json()["late"] is False
    time_machine.move_to("2026-03-06T11:00:00Z")
    [last] = play_words(amira, homework, 1)
    newcomer = join(new_guest(), club, "Newcomer")
    assert "homework-glance" not in newcomer.get("/").text
    play_words(newcomer, homework, 1)

    def late():
        return [
            (one["nickname"], one["asked"], one["late"]) for one in merlin.get(homework).json()["players"]
        ]

    assert late() == [("Amira", True, [list(WORDS).index(last)]), ("Newcomer", False, [])]
    assert (amira.get(homework).json()["late"], newcomer.get(homework).json()["late"]) == (True, False)
    merlin.call(homework, due="2026-03-09")
    assert late() == [("Amira", True, []), ("Newcomer", True, [])]


def test_only_the_owner_runs_it_and_only_members_know_of_it(merlin, morgana, club, amira, monkeypatch):
    homework, pack, setting = (
        set_homework(merlin, club),
        make_pack(merlin, name="Week 2"),
        f"/api/clubs/{club['id']}/homework",
    )
    for client, code in ((amira, "not_allowed"), (morgana, "not_found")):
        replies = [
            client.call(path, pack=pack, due="2026-03-06")
            for path in (setting, homework, f"{homework}/delete")
        ]
        assert {code_of(reply) for reply in (*replies, client.get(f"{homework}/results.csv"))} == {code}
    assert {code_of(morgana.get(homework)), code_of(morgana.call(f"{homework}/play"))} == {"not_found"}
    assert "players" not in amira.get(homework).json()
    assert {code_of(merlin.call(setting, pack=pack, due=due)) for due in (None, 5, "2026-02-30")} == {
        "invalid"
    }
    set_homework(merlin, club, pack)
    monkeypatch.setattr(services, "MOST_HOMEWORK", 2)
    assert code_of(merlin.call(setting, pack=pack, due="2026-03-06")) == "not_allowed"
    Pack.objects.filter(pk=pack).update(status=Pack.Status.TAKEN_DOWN)
    assert {code_of(merlin.call(setting, pack=one, due="2026-03-06")) for one in (pack, "\0")} == {
        "not_found"
    }
    Club.objects.update(taken_down=True)
    assert code_of(amira.call(f"{homework}/play")) == "not_found"


@pytest.mark.parametrize("gone", ["homework", "member", "club"])
def test_an_open_board_outlives_what_it_was_for(merlin, club, amira, gone):
    homework = set_homework(merlin, club)
    game = next_word(amira, homework)
    {
        "homework": lambda: merlin.call(f"{homework}/delete"),
        "member": lambda: merlin.call(f"/api/clubs/{club['id']}/members/{amira.player.pk}/remove"),
        "club": lambda: merlin.post(f"/clubs/{club['id']}/delete/"),
    }[gone]()
    page = amira.get(f"/games/{game['id']}/").text
    assert ("no longer your homework" in page, "Next word" in page) == (True, False)
    assert win(amira, game)["status"] == "won"
    assert amira.get(f"/review/{game['id']}/").status_code == 200
    assert (code_of(amira.call(f"{homework}/play")), Attempt.objects.count()) == ("not_found", 0)


def test_members_are_told_and_reminded_until_it_is_done(merlin, club, amira, new_guest, time_machine):
    ben = join(new_guest(), club, "Ben")
    homework = set_homework(merlin, club)
    everyone = [one.player.pk for one in (merlin, amira, ben)]

    def told():
        return sorted(Notice.objects.filter(kind="homework").values_list("player", flat=True))

    def reminded():
        return [(one.player_id, one.weight) for one in HomeworkData().unplayed(everyone, date(2026, 3, 2))]

    assert told() == everyone[1:]
    assert [one["text"] for one in ben.get("/api/notices").json()] == ["“Class 3” has new homework."]
    play_words(amira, homework, 2)
    assert all("2 of 3 done" in text for text in (amira.get("/").text, page_of(amira, club)))
    play_words(amira, homework, 1)
    assert (told(), reminded()) == ([ben.player.pk], [(ben.player.pk, Unplayed.Weight.HOMEWORK)])
    assert "1 of 2 has finished" in page_of(merlin, club)
    time_machine.move_to("2026-03-05T00:00Z")
    assert reminded() == [(ben.player.pk, Unplayed.Weight.HOMEWORK_DUE)]
    time_machine.move_to("2026-03-15T00:00Z")
    assert reminded() == []
    merlin.call(f"{homework}/delete")
    assert told() == []


def test_it_is_kept_for_a_year_after_it_was_due(merlin, club, amira, time_machine):
    play_words(amira, set_homework(merlin, club))
    for moment, kept in (("2027-03-06T12:00Z", 1), ("2027-03-07T12:00Z", 0)):
        time_machine.move_to(moment)
        clean_up()
        assert (Homework.objects.count(), Attempt.objects.count()) == (kept, 3 * kept)
    assert amira.player.results.count() == 3


def test_a_teacher_pastes_words_and_sends_the_form_twice(merlin, club):
    path = f"/clubs/{club['id']}/homework/new/"
    table = merlin.post(path, as_shown(merlin.get(path)) | {"words": "otter: Floats\nheron\no"})
    assert [row.ticked for row in table.context["form"].rows] == [True, True, False]
    assert "from today" in merlin.post(path, as_shown(table) | {"due": "2026-03-02"}).text
    first, again = (merlin.post(path, as_shown(table)).url for _ in range(2))
    homework = Homework.objects.get()
    assert first == again == homework.get_absolute_url()
    assert (homework.due, homework.pack.clues) == (date(2026, 3, 6), {"otter": "Floats", "heron": ""})
    assert merlin.player.packs.get().name == homework.name == "Homework, 3 Mar 2026"


def test_a_packs_page_offers_it_to_an_owner(merlin, morgana, club, amira):
    pack = make_pack(merlin)
    path = f"/clubs/{club['id']}/homework/new/?pack={pack}"
    assert [path in one.get(f"/p/{pack}/").text for one in (merlin, morgana, amira)] == [True, False, False]
    merlin.post(path, as_shown(merlin.get(path)))
    assert Homework.objects.get().name == "Week 1"


@pytest.mark.parametrize("status", [Pack.Status.UNLISTED, Pack.Status.PUBLISHED])
def test_nobody_reads_anothers_pack_by_setting_it(merlin, morgana, club, status):
    theirs, shipped = make_pack(morgana), make_pack(morgana, name="Shipped")
    Pack.objects.filter(pk=theirs).update(status=status)
    Pack.objects.filter(pk=shipped).update(owner=None, status=Pack.Status.PUBLISHED)
    path = f"/clubs/{club['id']}/homework/new/"
    assert [path in merlin.get(f"/p/{one}/").text for one in (theirs, shipped)] == [False, True]
    form = merlin.get(path, {"pack": theirs})
    offered = dict(form.context["form"].fields["pack"].choices)
    assert (theirs in offered, shipped in offered) == (False, True)
    merlin.post(f"{path}?pack={theirs}", as_shown(form) | {"source": "pack", "pack": theirs})
    refused = merlin.call(f"/api/clubs/{club['id']}/homework", pack=theirs, due="2026-03-06")
    assert (code_of(refused), Homework.objects.count()) == ("not_allowed", 0)
    set_homework(merlin, club, shipped)


def test_the_usual_due_date_is_a_friday_at_least_two_days_off():
    assert [usual_due_date(date(2026, 3, day)).day for day in range(2, 9)] == [6, 6, 6, 13, 13, 13, 13]
