"""Keeps the translations in step with the source: `make locales`. It is not in the wheel."""
