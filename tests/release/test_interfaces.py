"""What the release's manual shows to other programs is still there. More may be added."""

import io
import json
import sys

import pytest

from game.solver import WordleSolver
from game.words.files import Reason, Skipped, WordFileError, explain, read_words
from tests.release import messages
from tests.release.recorded import INTERFACES, read_names
from tests.support.site import ROOT


def missing_from(today):
    released = json.loads(INTERFACES.read_text())
    # A field that was null in the release may have a value today.
    today = {kind: {*names, *(name.rpartition(": ")[0] for name in names)} for kind, names in today.items()}
    return {kind: lost for kind in today if (lost := sorted(set(released[kind]) - today[kind]))}


def test_routes_commands_and_variables(tmp_path):
    assert missing_from(read_names(sys.executable, ROOT, tmp_path)) == {}


def test_json_fields_socket_messages_close_codes_and_metrics(new_site):
    # Without Redis, so that the site rolls up the leaderboards itself.
    with new_site(METRICS_TOKEN=messages.TOKEN, REDIS_URL="") as site:
        assert missing_from(messages.observe(site)) == {}


@pytest.mark.parametrize("options", [{}, {"strategy": "search"}, {"strategy": "coverage"}])
def test_the_solver_from_python(options):
    solver = WordleSolver(
        ["those", "chose", "crane"], ["those", "chose", "crane", "geese"], hard=False, **options
    )
    solver.observe("geese", "00022")
    assert set(solver.candidates) == {"those", "chose"}
    best = solver.suggest(count=5)[0]
    assert best.word in solver.candidates
    assert best.possible
    assert best.score > 0
    assert best.expected_left <= 1


def test_word_files_from_python(tmp_path):
    (tmp_path / "words.csv").write_text("word\ncrane\nCafé\nox\n", encoding="utf-8")
    found = read_words(tmp_path / "words.csv")
    assert found.words == ("crane", "cafe")
    assert found.skipped == (Skipped(line=4, entry="ox", reason=Reason.TOO_SHORT),)
    assert found.skip_counts == {Reason.TOO_SHORT: 1}
    assert found.notes == ("Line 1 was read as a heading: “word”.",)
    assert found.unaccented == {"cafe": "Café"}

    found = read_words(io.BytesIO(b"word,clue\nowl,It hoots\n"), lengths=range(3, 11), clues=True)
    assert found.clues == {"owl": "It hoots"}
    assert "4" in Reason.TOO_SHORT.value
    assert "3" in explain(Reason.TOO_SHORT, range(3, 11))
    with pytest.raises(WordFileError):
        read_words(io.BytesIO(b"%PDF-1.7"))
