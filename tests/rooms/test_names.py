"""Made-up names are in the host's locale, and bots' names in each reader's."""

import pytest
from django.utils import translation

from accounts.moderation import LONGEST_NAME, is_offensive
from core.lookalikes import TakenNames
from core.sentences import Sentence
from game.languages import LANGUAGES
from game.languages.party_names import party_names
from game.play.models import Result
from rooms import seats, store
from rooms.parties import services
from rooms.rules.state import PARTY_SEATS, Kind, Options, Person, Room, Seat
from rooms.serializers import RoomSerializer

pytestmark = pytest.mark.usefixtures("words")


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=str)
def test_each_language_has_enough_names_that_fit_and_offend_nobody(language):
    names, taken = party_names(language), TakenNames(())
    # A party keeps the names of twice as many as it seats.
    assert len(names) >= 2.5 * PARTY_SEATS
    for name in names:
        assert name not in taken
        taken.add(name)
    assert [name for name in names if len(name) > LONGEST_NAME or is_offensive(name, language)] == []


def test_a_quality_agrees_with_its_creature():
    assert {"Kluger Fuchs", "Kluge Eule", "Kluges Zebra"} < set(party_names(LANGUAGES["de"]))
    assert {"Lobo Sabio", "Nutria Sabia", "Nutria Veloz"} < set(party_names(LANGUAGES["es"]))


def test_a_party_keeps_the_locale_in_which_it_was_made(merlin, morgana):
    choices = services.USUAL.model_copy(update={"made_up_names": True})
    with translation.override("pt-br"):
        code = services.create(merlin.player, choices, None)
    with translation.override("ru"):
        seats.join(morgana.player, code)
    names = {seat.who.nickname for seat in store.read(code).room.seats}
    assert len(names) == 2
    assert names < set(party_names(LANGUAGES["pt"]))


def test_a_bots_name_is_worded_when_it_is_read(monkeypatch):
    monkeypatch.setattr(Sentence, "wording", Sentence.wording._replace(gettext=str.upper))
    seated = (Seat(Person(1, "Merlin"), 1), Seat(Person(-2, "Owl Bot", bot="easy"), 2))
    room = Room("ABCDEF", Kind.CUSTOM, Options(5, services.USUAL.difficulty, 5, 2), seats=seated)
    seen = RoomSerializer(room, version=1, now=0, site_name="W").seen_by(1)
    assert [player["nickname"] for player in seen["players"]] == ["Merlin", "OWL BOT"]
    assert Result(bot_name="Owl Bot").name == "OWL BOT"
