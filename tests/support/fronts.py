"""What stands in front of the site's servers: nginx with TLS, and PgBouncer."""

import os
import subprocess

import psycopg

from tests.support.processes import Program
from tests.support.services import Server, find_program, free_port
from tests.support.site import ROOT


def make_certificate(folder):
    """A self-signed one for 127.0.0.1, as fullchain.pem and privkey.pem. Returns the first."""
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(
        [find_program("openssl"), *make.split(), *files], cwd=folder, check=True, capture_output=True
    )
    return folder / "fullchain.pem"


def nginx(folder, port, upstream_ports, *, access_log="off"):
    """deploy/nginx.conf, with the certificate in `folder`."""
    shipped = (ROOT / "deploy/nginx.conf").read_text()
    for theirs, ours in {
        "127.0.0.1:8000 ": f"127.0.0.1:{upstream_ports[0]} ",
        "127.0.0.1:8001 ": f"127.0.0.1:{upstream_ports[1]} ",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "/etc/ssl/wizordle": str(folder),
    }.items():
        shipped = shipped.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    http = f"access_log {access_log}; {folders} {shipped}"
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {http} }}"
    )
    command = [find_program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
    return Program(command, dict(os.environ), folder / "nginx.log")


class PgBouncer(Server):
    """In transaction mode, handing each transaction to the next server connection in turn."""

    def __init__(self, postgres):
        self.program = find_program("pgbouncer")
        super().__init__()
        self._postgres = postgres
        self.folder.chmod(0o755)
        (self.folder / "users").write_text('"wizordle" ""')
        (self.folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users\npool_mode = transaction\nserver_round_robin = 1\n"
        )

    def start(self):
        self._launch([self.program, "ini"], **self._postgres.owner)

    def url(self, direct_url):
        return direct_url.replace(f":{self._postgres.port}/", f":{self.port}/")

    def ping(self):
        psycopg.connect(self.url(self._postgres.url())).close()
