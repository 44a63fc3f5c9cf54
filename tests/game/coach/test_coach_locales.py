import re
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.template.loader import render_to_string
from django.utils import translation

from game.coach import progress
from game.coach.first_visit import guided_board
from game.coach.models import Progress
from game.coach.serializers import progress_chart, serialize_progress


@pytest.fixture
def coached(merlin, played, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_A_RUN", 600)
    for _ in range(5):
        played(merlin, "watch", "batch", "watch")
    progress.catch_up()
    return merlin.player


def test_observations_in_finished_english_are_made_again_as_sentences(coached):
    todays = serialize_progress(coached)
    Progress.objects.update(observations=[{"topic": "pace", "text": "You are quick.", "values": {}}])
    import_module("game.migrations.0021_locales").sum_up_again(apps, SimpleNamespace(connection=connection))
    progress.catch_up()
    assert serialize_progress(coached) == todays


def test_a_decimal_comma_stays_out_of_the_chart(coached):
    with translation.override("de"):
        page = render_to_string("coach/_progress.html", {"coach": progress_chart(coached)})
    assert re.findall(r'cx="([^"]+)%"', page) == ["0.0", "25.0", "50.0", "75.0", "100.0"]


def test_the_guided_board_has_the_letters_of_the_readers_language(rf, monkeypatch):
    monkeypatch.setattr("game.coach.first_visit.preferred_language", lambda request: "pl")
    with translation.override("pl"):
        guide = guided_board(rf.get("/"))
    assert guide["theirs"] is None
    assert guide["steps"][0]["letters"] == {"violet": ["S"], "yellow": ["O"], "grey": ["K", "Ó", "Ł"]}
