"""The guests that this machine plays as. Their cookies are kept, so that a second run finds its seat."""

import hashlib
import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from core.paths import data_dir
from core.text import name_key
from game.terminal.screen import warn


@dataclass
class Guest:
    path: Path
    # The one that was last given for them, if any.
    name: str = ""
    cookies: dict[str, str] = field(default_factory=dict)
    _lock: FileLock | None = None
    _warned: bool = False

    def take(self) -> bool:
        """Whether no other terminal is playing as them. From now on, this one is."""
        self._lock = FileLock(self.path.with_suffix(".lock"))
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            pass  # Saving will say what is wrong with the folder.
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.release()

    def save(self, cookies: dict[str, str], name: str | None = None) -> None:
        """The game goes on even where it can't be."""
        self.cookies, self.name = cookies, name or self.name
        draft = self.path.with_suffix(f".{os.getpid()}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(mode=0o600)
            draft.write_text(json.dumps({"name": self.name, "cookies": cookies}))
            draft.replace(self.path)
        except OSError as fault:
            if not self._warned:
                warn(f"Can't write to {self.path.parent} ({fault.strerror}), so a second run is a new guest.")
            self._warned = True


def guest_for(site: str, name: str | None) -> Guest:
    """Each name is a guest of its own, and so is each of two terminals that give none."""
    folder = data_dir() / "terminal-guests"
    prefix = hashlib.sha256(site.encode()).hexdigest()[:16]
    known = _latest_first(folder, prefix)
    for guest in known:
        if name and name_key(guest.name) == name_key(name):
            # If another terminal has them, the two share a seat, as two tabs do.
            guest.take()
            return guest
    for guest in known:
        if not (name and guest.name) and guest.take():
            return guest
    guest = Guest(folder / f"{prefix}-{secrets.token_hex(4)}.json")
    guest.take()
    return guest


def _latest_first(folder: Path, prefix: str) -> list[Guest]:
    """A damaged file is passed over."""
    found = []
    with suppress(OSError):
        for path in folder.glob(f"{prefix}-*.json"):
            with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
                saved = json.loads(path.read_bytes())
                cookies = dict(saved["cookies"].items())
                if "".join([*cookies, *cookies.values()]).encode("ascii").decode().isprintable():
                    found.append((path.stat().st_mtime, Guest(path, saved["name"].strip(), cookies)))
    return [guest for _, guest in sorted(found, key=lambda pair: -pair[0])]
