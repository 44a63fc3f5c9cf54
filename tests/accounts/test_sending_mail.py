"""Mail on its way to a real SMTP server: directly, and through Redis and the worker."""

import runpy
import signal
import ssl
import subprocess

import pytest

from accounts import tasks
from tests.support.mail_server import MailServer
from tests.support.processes import Program
from tests.support.services import Redis, find_program, wait_for
from tests.support.site import PASSWORD, ROOT


@pytest.fixture
def use_mail_server(settings, monkeypatch):
    def use(url):
        monkeypatch.setenv("EMAIL_URL", url)
        for name, value in runpy.run_path(ROOT / "config/settings/accounts.py").items():
            if name.startswith("EMAIL_"):
                setattr(settings, name, value)

    return use


@pytest.mark.parametrize(("port", "starttls"), [(":465", False), ("", False), (":587", True)])
def test_smtps_upgrades_a_plain_connection_only_on_the_ports_for_that(
    use_mail_server, settings, port, starttls
):
    use_mail_server(f"smtps://127.0.0.1{port}")
    assert (starttls, not starttls) == (settings.EMAIL_USE_TLS, settings.EMAIL_USE_SSL)


def test_smtps_reaches_a_server_that_speaks_tls_from_the_start(use_mail_server, tmp_path, monkeypatch):
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out certificate"
    name = "-subj /CN=mail -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([find_program("openssl"), *make.split(), *name.split()], cwd=tmp_path, check=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate"))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    with MailServer(tls=tls) as server:
        use_mail_server(f"smtps://127.0.0.1:{server.port}")
        tasks.send_mail("Hello", "there", ["walter@example.org"])
    assert [message["Subject"] for message in server.messages] == ["Hello"]


@pytest.mark.parametrize(("refusal", "attempts"), [("550 no such user", 1), ("451 later", 10)])
def test_the_worker_gives_up_on_a_final_refusal_or_after_ten_attempts(
    use_mail_server, caplog, refusal, attempts
):
    with MailServer(*[refusal] * 20) as server:
        use_mail_server(f"smtp://127.0.0.1:{server.port}")
        tasks.send_mail.apply(("Hello", "there", ["walter@example.org"]))
    assert 20 - len(server.refusals) == attempts
    assert "Gave up on the mail to walter@example.org" in caplog.text


@pytest.mark.drill
def test_with_redis_the_worker_sends_and_a_lost_broker_is_owned_up_to(new_site):
    def page_after_signing_up(nickname):
        visitor, passwords = site.visitor(), {"password1": PASSWORD, "password2": PASSWORD}
        reply = visitor.submit(
            "/accounts/signup/", username=nickname, email=f"{nickname}@example.org", **passwords
        )
        return visitor.get(reply.headers["Location"]).text

    with (
        Redis() as redis,
        MailServer("451 later") as server,
        new_site(EMAIL_URL=f"smtp://127.0.0.1:{server.port}", REDIS_URL=redis.url()) as site,
    ):
        assert "Check your email" in page_after_signing_up("walter")
        assert server.refusals
        with Program.from_procfile("worker", site) as worker:
            (message,) = wait_for(lambda: server.messages, "the second attempt")
        assert message["To"] == "walter@example.org"
        assert "/confirm-email/" in message.get_payload(decode=True).decode()
        assert "/confirm-email/" not in worker.log_path.read_text()

        redis.process.send_signal(signal.SIGSTOP)
        try:
            assert "couldn't send" in page_after_signing_up("frozen")
        finally:
            redis.process.kill()
        assert "couldn't send" in page_after_signing_up("killed")
