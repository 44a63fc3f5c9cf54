"""A push service on loopback. It checks what the real ones do, and decrypts without the site's libraries."""

import json
import os
import re
import threading
import time
import uuid
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return urlsafe_b64decode(f"{text}==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Device:
    """One browser's subscription. `answers` holds the statuses of its next replies, each with any headers."""

    def __init__(self, endpoint, site_key):
        self.endpoint, self.site_key = endpoint, site_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.answers, self.received, self.hangs = [], [], False

    @property
    def json(self):
        keys = {"p256dh": _encoded(self._point), "auth": _encoded(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    @property
    def texts(self):
        return [push["body"] for push in self.received]

    def decrypt(self, body):
        """RFC 8291."""
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))

    def verify(self, authorization):
        """RFC 8292. Returns the claims."""
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", authorization).groups()
        assert key == self.site_key
        halves = (int.from_bytes(half) for half in (_decoded(signature)[:32], _decoded(signature)[32:]))
        _public_key(_decoded(key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(_decoded(part)) for part in signed.split("."))
        assert header["alg"] == "ES256"
        assert self.endpoint.startswith(f"{claims['aud']}/")
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        assert re.match("mailto:|https://", claims["sub"])
        return claims


class PushService(ThreadingHTTPServer):
    """A post that a real service would refuse fails the test, when this is closed."""

    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.faults = {}, []
        self.released = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()
        assert self.faults == []

    def device(self, site_key, service="first"):
        # Microsoft's endpoints have such escapes, which must arrive as they are.
        path = f"/{service}/?token={uuid.uuid4().hex}%2b%2f"
        self.devices[path] = Device(self.url + path, site_key)
        return self.devices[path]

    def subscribe(self, client, service="first", tz="UTC", **choices):
        """For Django's test client, or a visitor to a running site."""
        call = getattr(client, "call", client.post)
        device = self.device(client.get("/api/push").json()["key"], service)
        assert call("/api/push/subscribe", **device.json, tz=tz).json()["subscribed"]
        if choices:
            assert call("/api/push/settings", **choices).status_code == 200
        return device


def zone_at_noon():
    """For a running site, whose clock a test can't set."""
    return f"Etc/GMT{time.gmtime().tm_hour - 12:+}"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            device = self.server.devices[self.path]
            assert self.headers["Content-Encoding"] == "aes128gcm"
            assert len(body) <= 4096
            assert int(self.headers["TTL"]) > 0
            about = {"ttl": int(self.headers["TTL"]), "urgency": self.headers["Urgency"]}
            device.received.append(
                device.decrypt(body) | about | device.verify(self.headers["Authorization"])
            )
        except Exception as fault:
            self.server.faults.append((self.path, fault))
            self.send_error(400)
            return
        if device.hangs:
            self.server.released.wait(120)
            return
        status, *headers = device.answers.pop(0) if device.answers else [201]
        self.send_response(status)
        for name, value in (("Content-Length", "0"), *headers):
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
