import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog
from django.conf import settings

from catalogues.checks import faults_in
from game.languages import LANGUAGES
from tests.support.site import ROOT

APPLES = ("{count} apple", "{count} apples")


def test_no_translation_is_missing_fuzzy_stale_or_mismatched():
    command = [sys.executable, "-m", "catalogues", "--check"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_language_has_its_pages():
    assert len(settings.LANGUAGES) == len(LANGUAGES)


@pytest.mark.parametrize(
    ("english", "polish", "flags", "fault"),
    [
        ("Hello, {name}.", "Cześć, {name}.", (), None),
        ("Hello, {name}.", "", (), "isn't translated"),
        ("Hello, {name}.", "Cześć, {name}.", ("fuzzy",), "needing work"),
        ("Hello, {name}.", "Cześć, {imię}.", (), "other values"),
        ("Hello, %(name)s.", "Cześć.", (), "other values"),
        ("Hello, {name}.", "Cześć, {name}}.", (), "other values"),
        ("Tap <b>Go</b>.", "Dotknij <b>Start.", (), "other markup"),
        ("Tap Go.", 'Dotknij "Start".', (), "straight quotes"),
        (APPLES, ("{count} jabłko", "{count} jabłka", "{count} jabłek"), (), None),
        (APPLES, ("{count} jabłko", "{count} jabłka", ""), (), "isn't translated"),
        (APPLES, ("{count} jabłko", "jabłka", "{count} jabłek"), (), "other values"),
    ],
)
def test_what_is_wrong_with_a_translation_is_named(english, polish, flags, fault):
    catalogue = Catalog("pl")
    catalogue.add(english, polish, flags=flags)
    found = [text for _, text in faults_in(catalogue)]
    assert [fault in text for text in found] == ([True] if fault else [])
