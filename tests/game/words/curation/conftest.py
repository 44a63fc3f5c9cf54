import io

import pytest
from django.core.management import call_command


@pytest.fixture(autouse=True)
def _with_words(words):
    pass


@pytest.fixture
def import_words(tmp_path):
    """`import_words("one two", "guess", "--force")` returns what the command prints."""

    def run(entries, target, *flags):
        path, printed = tmp_path / "words.txt", io.StringIO()
        path.write_text("\n".join(entries.split()), "utf-8")
        call_command("import_words", str(path), "--list", target, *flags, stdout=printed)
        return printed.getvalue()

    return run
