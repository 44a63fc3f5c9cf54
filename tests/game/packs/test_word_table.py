import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from accounts.models import Player
from game.models import Pack
from tests.game.packs.test_packs import many
from tests.support.packs import as_shown, table

pytestmark = pytest.mark.usefixtures("words")

LIST = "Name: ____\r\nse4 lion: it barks\r\notter: An otter swims\r\no\r\nheron"


def rows(page):
    return [(row.word, row.clue, row.ticked, row.fault) for row in page.context["form"].rows_shown]


def own_packs():
    return {pack.name: pack.clues for pack in Pack.objects.exclude(owner=None)}


def test_the_call_reads_a_list_and_saves_nothing(stranger):
    for more in ({}, {"language": "en"}):
        assert stranger.call("/api/packs/read", text=LIST, **more).json() == {
            "language": "en",
            "words": [
                {"word": "otter", "spelling": "otter", "clue": "An otter swims"},
                {"word": "heron", "spelling": "heron", "clue": None},
            ],
            "skipped": [
                {"entry": "Name:", "reason": "read as a heading"},
                {"entry": "se4 lion", "reason": "not only letters"},
                {"entry": "o", "reason": "fewer than 2 letters"},
            ],
        }
    assert (own_packs(), Player.objects.count()) == ({}, 0)
    assert stranger.call("/api/packs/read", text=f"xxxxx\ncat: {'a' * 141}").json() == {
        "language": "en",
        "words": [],
        "skipped": [
            {"entry": "xxxxx", "reason": "it could offend"},
            {"entry": "cat", "reason": "its clue has more than 140 characters"},
        ],
    }


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"text": "cat", "language": "xx"}, "invalid"),
        ({"text": " \n"}, "invalid"),
        ({"text": ["cat"]}, "invalid"),
        ({"text": "\n".join(many(501))}, "invalid"),
        ({"text": "cat\n" * 140_000}, "too_large"),
    ],
)
def test_what_the_call_refuses(stranger, body, code):
    assert stranger.call("/api/packs/read", **body).json()["code"] == code


def test_nothing_is_saved_until_the_table_has_been_seen(stranger):
    page = stranger.post("/packs/", {"name": "Rivers", "words": LIST})
    assert (own_packs(), Player.objects.count()) == ({}, 0)
    for said in ("Left out: not only letters.", "it barks", "Players see: <bdi>An ___ swims"):
        assert said in page.text
    stranger.post("/packs/", as_shown(page))
    assert own_packs() == {"Rivers": {"otter": "An otter swims", "heron": ""}}


def test_a_row_is_mended_and_a_bad_mend_loses_nothing(merlin):
    form = as_shown(merlin.post("/packs/", {"name": "Rivers", "words": LIST}))
    form["word"][1:3], form["keep"] = ["Seal", "Otter"], [1, 2, 3]
    page = merlin.post("/packs/", form)
    assert "One row can&#x27;t be played" in page.text
    assert rows(page)[1:] == [
        ("heron", "", False, None),
        ("Seal", "it barks", True, None),
        ("Otter", "", True, None),
        ("otter", "An otter swims", True, "already in the pack"),
    ]
    merlin.post("/packs/", as_shown(page) | {"keep": [2, 4]})
    assert own_packs() == {"Rivers": {"seal": "it barks", "otter": "An otter swims"}}


def test_more_words_join_the_table_unless_they_are_to_replace_it(merlin):
    form = as_shown(merlin.post("/packs/", {"name": "Pets", "words": "cat\ndog"})) | {"clue": ["purrs", ""]}
    for more, words in (({}, ["cat", "dog", "hen"]), ({"read": "replace"}, ["cat", "hen"])):
        page = merlin.post("/packs/", form | {"words": "cat\nhen"} | more)
        assert [row[0] for row in rows(page)] == words
    refused = merlin.post("/packs/", form | {"file": SimpleUploadedFile("a", b"%PDF-1.7"), "read": "replace"})
    assert "a PDF" in refused.text
    assert rows(refused) == [("cat", "purrs", True, None), ("dog", "", True, None)]
    assert own_packs() == {}


def test_an_upload_is_shown_too(merlin):
    book = Workbook()
    for row in [("Question", "Answer"), ("What swims?", "Otter"), ("What barks?", "sea lion")]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    page = merlin.post("/packs/", {"name": "Quiz", "file": SimpleUploadedFile("a.xlsx", file.getvalue())})
    assert rows(page) == [
        ("Otter", "What swims?", True, None),
        ("sea lion", "What barks?", True, None),
    ]
    assert own_packs() == {}


def test_the_largest_table_can_be_sent_back(merlin):
    text = "\n".join([*(f"{word}: {'字' * 140}" for word in many(500)), *["o"] * 400])
    page = merlin.post("/packs/", {"name": "Long", "words": text})
    assert "Only the first 300 entries" in page.text
    merlin.post("/packs/", as_shown(page))
    assert len(own_packs()["Long"]) == 500


def test_a_list_never_makes_a_second_pack_of_the_same_name(merlin):
    for words in ("cat", "cat", "dog", "dog", "hen"):
        page = merlin.post("/packs/", {"name": "Pets"} | table(words), follow=True)
    assert own_packs() == {"Pets": {"cat": ""}, "Pets (2)": {"dog": ""}, "Pets (3)": {"hen": ""}}
    assert "Saved as “Pets (3)”" in page.text
