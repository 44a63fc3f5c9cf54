import pytest

from core import faults


@pytest.mark.parametrize(
    ("site_url", "path", "headers", "advice"),
    [
        ("", "/help/", {"X-Forwarded-Proto": "https"}, ["Set SITE_URL to the https:// address"]),
        ("", "/help/", {"Origin": "https://testserver"}, ["Set SITE_URL to the https:// address"]),
        ("", "/help/", {"Host": "words.example.org"}, ["host name"]),
        ("", "/ws/friends/", {}, ["Upgrade and Connection"]),
        (
            "https://testserver",
            "/help/",
            {"X-Forwarded-For": "192.0.2.1"},
            ["X-Forwarded-Proto", "TRUSTED_PROXIES"],
        ),
        ("https://testserver", "/help/", {"X-Forwarded-Proto": "https"}, []),
        ("", "/help/", {}, []),
    ],
)
def test_the_log_names_the_cause_once(
    stranger, settings, caplog, monkeypatch, site_url, path, headers, advice
):
    monkeypatch.setattr(faults, "_quiet_until", {})
    settings.SITE_URL = site_url
    for _ in range(2):
        stranger.get(path, headers=headers)
    assert len(caplog.messages) == len(advice)
    assert all(words in message for words, message in zip(advice, caplog.messages, strict=True))
