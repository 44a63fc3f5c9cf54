"""CSV files for players, written as the Excel of the reader's locale expects them."""

import csv
import io
import re
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils import formats
from django.utils.http import content_disposition_header

from core.text import as_cell

_NOT_IN_A_NAME = re.compile(r"\W+")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Pass numbers as numbers. Any other cell is text, and is never run as a formula. `None` is empty."""
    decimal_sign = formats.get_format("DECIMAL_SEPARATOR")
    file = io.StringIO()
    # Where the comma is the decimal sign, Excel splits at semicolons.
    table = csv.writer(file, delimiter=";" if decimal_sign == "," else ",")
    table.writerows([_cell(value, decimal_sign) for value in row] for row in rows)
    # Without a byte-order mark, Excel garbles Jürgen.
    return f"\ufeff{file.getvalue()}"


def csv_download(text: str, *names: object) -> HttpResponse:
    """The file is named for `names`, less whatever a file's name can't hold."""
    parts = filter(None, (_NOT_IN_A_NAME.sub("-", str(name)).strip("-") for name in names))
    saved_as = content_disposition_header(True, f"{'-'.join(parts)}.csv")
    return HttpResponse(text, "text/csv; charset=utf-8", headers={"Content-Disposition": saved_as})


def _cell(value: object, decimal_sign: str) -> str:
    if isinstance(value, int | float):
        return str(value).replace(".", decimal_sign)
    return "" if value is None else as_cell(str(value))
