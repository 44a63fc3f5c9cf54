"""Builds the shipped word lists and definitions: `python -m wordbuild`."""
