"""The manual names only what exists, and every setting."""

import re
import subprocess

import pytest

from tests.support.site import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
# A path with a part for the reader to fill in, such as CODE or <id>, is checked as far as that part.
BLANK = re.compile(r"(?<=/)([A-Z]+(?=/)|[^/]*[<*…]).*")


@pytest.fixture(scope="module")
def files():
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True)
    if listed.returncode:
        pytest.skip("This is not a git checkout.")
    return [name for name in listed.stdout.split("\0") if (ROOT / name).is_file()]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/*.md")), ids=lambda page: page.name)
def test_its_paths_exist(page, files):
    folders = {name.partition("/")[0] for name in files if "/" in name}
    quoted = re.findall(r"`(([\w.]+)/[^`\s]*)`", prose(page))
    paths = [path for path, first in quoted if first in folders or path.endswith((".py", ".js"))]
    assert [path for path in paths if not (ROOT / BLANK.sub("", path)).exists()] == []


def test_the_pages_that_the_source_names_exist(files):
    named = {
        (name, link.decode())
        for name in files
        if not name.startswith("tests/release/data/")
        for link in re.findall(rb"(?<![\w/])docs/[\w-]+\.md(?:#[\w-]+)?", (ROOT / name).read_bytes())
    }
    assert named
    assert sorted(pair for pair in named if not leads_somewhere(ROOT / "README.md", pair[1])) == []


def test_every_variable_that_the_settings_read_is_explained():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("config/settings/*.py"))
    read = set(re.findall(r'(?:\bread_\w+|\benv\.\w+)\(\s*"([A-Z_]+)"', source))
    for prefix in re.findall(r'_read_client\("(\w+)"', source):
        read |= {f"{prefix}_CLIENT_ID", f"{prefix}_CLIENT_SECRET"}
    assert {"SITE_URL", "WIZORDLE_DEBUG", "GOOGLE_CLIENT_ID"} <= read
    assert read - set(re.findall(r"`([A-Z_]+)[`=]", prose(ROOT / "docs/operating.md"))) == set()
