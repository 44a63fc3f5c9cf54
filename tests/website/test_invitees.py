"""A list of people to invite, as it comes from mail programs, spreadsheets and hands."""

import pytest
from django.core.exceptions import ValidationError

from website.admin.invitees import read

ANN, BEN = ("Ann Lee", "ann@a.org"), ("Ben Orr", "ben@a.org")
UNNAMED = [("", "ann@a.org"), ("", "ben@a.org")]


def ticked(text):
    return [line.person for line in read(text) if not (line.problem or line.doubt)]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee <ann@a.org>\r\n\r\nBen Orr <BEN@A.org>\r\n",
        'To: Ann Lee <ann@a.org>, "Ben Orr" <ben@a.org>,',
        "Ann Lee <ann@a.org>; Ben Orr <ben@a.org>",
        "1. Ann Lee (ann@a.org)\n2. Ben Orr - ben@a.org.",
        "Ann Lee: ann@a.org\nBen Orr ben@a.org <mailto:ben@a.org>",
        "ann@a.org\tAnn\tLee\t3B\nben@a.org\tBen\tOrr\t3B",
        "Staff\n\nSurname\tFirst name\tE-mail\tRoom\nLee\tAnn\tann@a.org\tEast\nOrr\tBen\tben@a.org\tWest",
        '\ufeff"Name";"E-Mail-Adresse"\n"Lee, Ann";"ann@a.org"\n"Orr, Ben";"ben@a.org"',
        'Name,Email,Notes\n"Ann\nLee",ann@a.org,"Two\nmore\nlines"\nBen Orr,ben@a.org,',
        "| Name | Email |\n|---|---|\n| Ann Lee | ann@a.org |\n| Ben Orr | [ben@a.org](mailto:ben@a.org) |",
    ],
)
def test_each_name_stays_with_its_address(text):
    assert ticked(text) == [ANN, BEN]


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("ann@a.org, ben@a.org", UNNAMED),
        ("ann@a.org ben@a.org", UNNAMED),
        ("'ann@a.org'; 'ben@a.org'", UNNAMED),
        ("Email\nann@a.org\u200b\nben@a.org", UNNAMED),
        ("ann@a.org,3B\nben@a.org,3B", UNNAMED),
        ("o’neil+x@a.org", [("", "o'neil+x@a.org")]),
        ("Cara Day\nAnn Lee <ann@a.org>\nDev Rao", [("Cara Day", ""), ANN, ("Dev Rao", "")]),
        ("Name\n1. Cara Day\n2. Мария", [("Cara Day", ""), ("Мария", "")]),
        ("Cara, Dev and Eli", [("Cara", ""), ("Dev", ""), ("Eli", "")]),
    ],
)
def test_addresses_and_names_alone(text, people):
    assert ticked(text) == people


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("ben@a", "isn't an email"),
        ("ben@a,org", "isn't an email"),
        ("ben @ a.org", "isn't an email"),
        ("ben@@a.org", "isn't an email"),
        ("jürgen@a.org", "isn't an email"),
        (f"{'b' * 300}@a.org", "isn't an email"),
        ("ben.a.org", "lost its @"),
        ("ben. orr@a.org", "a space in it"),
        ("Ben Orr\tben@a.org\tmum@b.org", "several addresses"),
        ("Annie <ANN@a.org>", "same address as line 1"),
    ],
)
def test_a_row_that_is_not_ticked_says_why(row, why):
    first, second = read(f"Ann Lee <ann@a.org>\n\n{row}")
    assert first.person == ANN
    assert second.number == 3
    assert why in second.problem + second.doubt


@pytest.mark.parametrize(
    ("piece", "times"), [("a", 100_001), ('"a,', 30_000), ("a@b.org c@d.org ", 6_000), ("Ann\n", 20_000)]
)
def test_too_much_is_refused_with_the_limit(piece, times):
    with pytest.raises(ValidationError, match="up to 500 people"):
        read(piece * times)
