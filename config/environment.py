"""What the settings work out for themselves when the environment is silent."""

import os
import secrets
import socket
from pathlib import Path

import ifaddr
from filelock import FileLock


def stored_secret_key(folder: Path) -> str:
    """Generated once, and readable by its owner alone."""
    path = folder / "secret_key"
    with FileLock(folder / "secret_key.lock"):
        if not path.exists() or not path.read_text().strip():
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
                file.write(secrets.token_urlsafe(50))
        return path.read_text().strip()


def machine_addresses() -> list[str]:
    """This machine's addresses, as they are written in a URL."""
    return [
        ip.ip if isinstance(ip.ip, str) else f"[{ip.ip[0]}]"
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def machine_hosts() -> list[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return [
        ".localhost",
        "127.0.0.1",
        "[::1]",
        "0.0.0.0",
        name,
        short,
        f"{short}.local",
        *machine_addresses(),
    ]
