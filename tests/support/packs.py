"""The forms that take a list of words."""


def table(words):
    """The fields of a table whose rows are all ticked, from lines such as "cat: purrs"."""
    rows = [line.partition(": ") for line in words.splitlines()]
    return {
        "word": [row[0] for row in rows],
        "clue": [row[2] for row in rows],
        "keep": list(range(len(rows))),
    }


def as_shown(page):
    """What a browser would send from a page with such a form."""
    form = page.context["form"]
    rows = form.rows_shown
    return {field.name: field.value() for field in form if field.value() and field.name != "file"} | {
        "shown_in": form.judge.language.code,
        "alterations_shown": " ".join(form.alterations),
        "word": [row.word for row in rows],
        "clue": [row.clue for row in rows],
        "keep": [place for place, row in enumerate(rows) if row.ticked],
    }
