"""One package for each language, named by its code."""
