"""Prints the public names of the checkout that it runs in, as JSON. It also runs in the release."""

import json
import os
import re
from importlib import import_module
from pathlib import Path
from unittest import mock

import django
import typer
from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import URLResolver, get_resolver


def environment_variables():
    """Those that starting Django reads."""
    environ = type(os.environ)
    with mock.patch.object(environ, "__getitem__", autospec=True, side_effect=environ.__getitem__) as read:
        django.setup()
    return {call.args[1] for call in read.call_args_list}


def routes(resolver, prefix="/"):
    for entry in resolver.url_patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from routes(entry, route)
        else:
            yield re.sub(r"<.*?>", "<>", route)


def api_calls():
    """Each call, with each field that it takes."""
    schema = import_module("config.api").api.get_openapi_schema()
    for path, methods in schema["paths"].items():
        for method, call in methods.items():
            name = f"{method.upper()} {re.sub(r'{.*?}', '<>', path)}"
            fields = {each["name"] for each in call["parameters"] if each["in"] == "query"}
            for model in re.findall(r"#/components/schemas/(\w+)", json.dumps(call.get("requestBody"))):
                fields |= set(schema["components"]["schemas"][model].get("properties", ()))
            yield from [name, *(f"{name} {field}" for field in fields)]


def commands(command, name):
    yield name
    yield from (f"{name} {flag}" for each in command.params for flag in each.opts if flag.startswith("-"))
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{name} {word}")


def management_commands():
    djangos_own = BaseCommand().create_parser("", "").format_usage()
    for name, app in get_commands().items():
        if Path(app.partition(".")[0]).is_dir():
            yield f"wizordle manage {name}"
            usage = load_command_class(app, name).create_parser("", name).format_usage()
            flags = [flag for flag in re.findall(r"--[\w-]+", usage) if flag not in djangos_own]
            yield from (f"wizordle manage {name} {flag}" for flag in flags)


if __name__ == "__main__":
    names = {
        "environment variables": environment_variables(),
        "routes": routes(get_resolver()),
        "API calls": api_calls(),
        "commands": [
            *commands(typer.main.get_command(import_module("config.cli").app), "wizordle"),
            *management_commands(),
        ],
        "processes": re.findall(r"(?m)^\w+(?=:)", Path("Procfile").read_text()),
    }
    print(json.dumps({kind: sorted(set(found)) for kind, found in names.items()}))
