"""Holds real replies and frames to `/api/openapi.json`. Here a field that it doesn't name is a fault too."""

import gzip
import json
import re
from functools import cache

import jsonschema_rs
from django.test import override_settings


@cache
def document():
    from config.api import api

    def closed(schema):
        return {"additionalProperties": False} | schema if "properties" in schema else schema

    with override_settings(FEATURES_OFF=[]):
        return json.loads(json.dumps(api.get_openapi_schema()), object_hook=closed)


def faults(schema, value):
    def lines(error):
        # Of a union's branches, the one that comes nearest.
        if branches := getattr(error.kind, "context", None):
            return min(([line for one in branch for line in lines(one)] for branch in branches), key=len)
        return [f"{error.instance_path}: {error.message}"]

    validator = _validator(json.dumps(schema))
    if validator.is_valid(value):
        return []
    return [line for error in validator.iter_errors(value) for line in lines(error)] or ["It is ambiguous."]


def checked(name, value):
    _check({"$ref": f"#/components/schemas/{name}"}, value, name)
    return value


def check_reply(method, path, reply):
    kind = reply.headers.get("Content-Type", "").partition(";")[0]
    operation = _find(path, "paths", method.lower())
    if reply.status_code == 200 and operation:
        content = operation["responses"]["200"]["content"]
        assert kind in content, f"{method} {path} gave {kind}"
        if kind == "application/json":
            # httpx has already unpacked a compressed reply, and Django's client hasn't.
            body = gzip.decompress(reply.content) if reply.content[:2] == b"\x1f\x8b" else reply.content
            _check(content[kind]["schema"], json.loads(body), f"{method} {path}")
    elif reply.status_code >= 400 and kind == "application/json":
        checked("Refusal", json.loads(reply.content))


def check_httpx_reply(reply):
    if reply.request.url.path.startswith("/api/"):
        reply.read()
        check_reply(reply.request.method, reply.request.url.path, reply)


def check_frame(path, message):
    _check(_find(path.partition("?")[0], "x-sockets", "sends"), message, path)


def _check(schema, value, where):
    found = faults(schema, value)
    assert not found, f"{where} is unlike its schema: {found}"


def _find(path, section, key):
    """An address with no parameter comes before one that has."""
    found = [
        (address.count("{"), entry[key])
        for address, entry in document()[section].items()
        if key in entry and _pattern(address).fullmatch(path)
    ]
    return min(found, key=lambda one: one[0])[1] if found else None


@cache
def _pattern(address):
    return re.compile(re.sub(r"{\w+}", "[^/]+", address))


@cache
def _validator(schema):
    whole = json.loads(schema) | {"components": {"schemas": document()["components"]["schemas"]}}
    return jsonschema_rs.Draft202012Validator(whole, validate_formats=True)
