"""Makes a release's folder in data/ by running that release and using it. README.md says when and how."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.release import messages
from tests.release.recorded import INTERFACES, SECRET_KEY, Release, read_names
from tests.release.recording import Recording
from tests.release.recording_ac9c80c import RecordingWithParties
from tests.support.site import Site

RECORDINGS = {"43a37ed": Recording, "ac9c80c": RecordingWithParties}


def stored_rows(database):
    """Every row but the shipped words that no curator touched, which the upgrade loads again."""
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("DELETE FROM game_word WHERE curated_list = '' AND curated_definition = ''")
        connection.execute("UPDATE game_wordsversion SET shipped_digest = ''")
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY 1"
        for (table,) in connection.execute(tables).fetchall():
            columns = [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]
            quoted = ", ".join(f'"{column}"' for column in columns)
            for row in connection.execute(f"SELECT {quoted} FROM {table} ORDER BY 1"):
                yield {"table": table, "row": dict(zip(columns, row, strict=True))}


def write_lines(path, values):
    path.write_text("".join(json.dumps(value) + "\n" for value in values))


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1) + "\n")


def record_data(recording, into):
    site = recording.site
    sockets = recording.play_everything()
    recording.wait_for_jobs()
    write_lines(into / "replies.jsonl", recording.read_replies())
    for socket in sockets.values():
        socket.send("sync")
        socket.send("ping")
        socket.receive("pong")
    site.kill()
    stopped_at = time.time()
    write_lines(into / "snapshots.jsonl", ({"player": name, "room": s.room} for name, s in sockets.items()))
    write_lines(into / "rows.jsonl", stored_rows(site.data_dir / "wizordle.sqlite3"))
    people = {
        name: {"id": visitor.id, "cookies": dict(visitor.http.cookies)}
        for name, visitor in recording.people.items()
    }
    write_json(into / "facts.json", {"stopped_at": stopped_at, **recording.facts, "people": people})


def record_scores(command, folder, into):
    (folder / "one.txt").write_text("those")
    for typed in ("geese\nthose\nAda\n", "those\nZoë\n"):
        subprocess.run(
            [*command, "--words", "one.txt"],
            input=typed.encode(),
            cwd=folder,
            env=os.environ | {"WIZORDLE_DATA_DIR": str(folder)},
            check=True,
            capture_output=True,
        )
    shutil.copy(folder / "terminal-scores.json", into)


def shown_in_manual(names, checkout):
    pages = [checkout / "README.md", *checkout.glob("docs/*.md")]
    manual = "".join(page.read_text() for page in pages if page.stem != "architecture")
    words = set(re.findall(r"[\w-]{2,}", manual))
    addresses = set(re.findall(r"/[\w/.<>-]*", re.sub(r"<[\w ]+>", "<>", manual)))

    def is_shown(kind, name):
        if kind == "routes":
            return name in addresses
        return set(re.findall(r"[\w-]+", name)) <= words

    return {kind: [name for name in found if is_shown(kind, name)] for kind, found in names.items()}


def record_release(release, python, checkout, folder):
    recording = RECORDINGS[release.commit]
    (folder / "secret_key").write_text(SECRET_KEY)
    with Site(folder, command=(python, "-m", recording.program), cwd=checkout, **recording.env) as site:
        record_data(recording(site), release.folder)
    record_scores((python, "-m", "config.cli"), folder, release.folder)


def record_interfaces(python, checkout, folder):
    command = (python, "-m", "config.cli")
    with Site(folder, command=command, cwd=checkout, METRICS_TOKEN=messages.TOKEN) as site:
        names = shown_in_manual(read_names(python, checkout, folder), checkout)
        write_json(INTERFACES, names | messages.observe(site))


def main(what, checkout):
    python = checkout / ".venv/bin/python"
    with tempfile.TemporaryDirectory() as folder:
        if what == "interfaces":
            record_interfaces(python, checkout, Path(folder))
        else:
            record_release(Release(what), python, checkout, Path(folder))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve())
