"""Updates and compiles the catalogues, and lists what is left to translate."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import django

from catalogues import files
from catalogues.checks import faults_in
from catalogues.extraction import ROOT, SOURCES, template_of

_MOST_LISTED = 20


def main() -> None:
    parser = argparse.ArgumentParser("python -m catalogues", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    check = parser.parse_args().check
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", WIZORDLE_DATA_DIR=folder)
        django.setup()
        stale = [
            path for domain in SOURCES for path in renew(files.updated(domain, template_of(domain)), check)
        ]
        stale += renew(files.scripts(), check)
    problems = [f"{path.relative_to(ROOT)} is stale: run `make locales`." for path in stale if check]
    for locale in files.locales():
        for domain in SOURCES:
            faults = [f"“{text}” {fault}" for text, fault in faults_in(files.read(locale, domain))]
            if faults:
                title = f"{files.po_path(locale, domain).relative_to(ROOT)}: {len(faults)} to mend"
                problems.append("\n  ".join([title, *faults[:_MOST_LISTED]]))
    sys.exit("\n".join(problems) or None)


def renew(wanted: Iterable[tuple[Path, bytes]], check: bool) -> list[Path]:
    """Returns those that differed."""
    stale = {path: content for path, content in wanted if not path.exists() or path.read_bytes() != content}
    for path in () if check else stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(stale[path])
    return list(stale)


if __name__ == "__main__":
    main()
