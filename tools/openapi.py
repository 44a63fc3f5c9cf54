"""Prints /api/openapi.json without a server, for `make types`."""

import json
import os
from importlib import import_module

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()
print(json.dumps(import_module("config.api").api.get_openapi_schema()))
