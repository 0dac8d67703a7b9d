"""The manual is held to the product."""

import re
from pathlib import Path

import pytest

from pipeline.games.loading import load
from pipeline.targets.home.files import Files
from pipeline.targets.home.plan import plan_sheets
from pipeline.targets.target import Options
from tools import reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(path):
    return path.read_text(encoding="utf-8")


def test_the_reference_is_current():
    assert text_of(reference.PAGE) == reference.page(), "run `make docs`"


def test_preflights_rules_are_listed_as_they_are():
    listed = re.findall(
        r"^\| `([a-z-]+)` \| (error|warning) \|", text_of(ROOT / "docs/print-shops.md"), re.M
    )
    assert sorted(listed) == [
        (rule.name, rule.severity) for rule in reference.rules_in("preflight")
    ]


def test_every_rule_is_named_by_a_test():
    tests = "".join(text_of(path) for path in (ROOT / "tests").rglob("*.py"))
    rules = reference.rules_in("sources", "drawing", "typesetting", "games", "preflight")
    assert [rule.name for rule in rules if not re.search(rf'["\[]{rule.name}["\]]', tests)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_make_targets_exist(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", text_of(page), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
    targets = re.findall(r"^([a-z-]+):", text_of(ROOT / "Makefile"), re.M)
    assert set(re.findall(r"(?:`|^)make ([a-z-]+)(?:`|$|  )", text_of(page), re.M)) <= set(targets)


def test_the_readme_leads_to_every_page():
    assert [p.name for p in PAGES[1:] if f"(docs/{p.name}" not in text_of(PAGES[0])] == []


@pytest.mark.parametrize(("game", "first"), [("knock-twice", 0), ("doubletalk", 3)])
def test_the_home_sheets_are_counted_as_they_are(game, first):
    page = text_of(ROOT / "docs/printing-at-home.md")
    rows = re.findall(r"(?m)^\|[^|]*\|[^|]+((?:\| \d+ ){5})\|$", page)[first : first + 3]
    product = load(ROOT / "cards" / game).product.compacted()
    components = {name: make() for name, make in product.components.items()}
    layouts = Options(), Options(booklet=True), Options(sides="fold")
    for row, options in zip(rows, layouts, strict=True):
        papers = "a4", "letter", "legal", "a3", "tabloid"
        setups = (Files(product, options, paper)._setup for paper in papers)
        counts = [1 + len(plan_sheets(components, setup)) for setup in setups]
        assert counts == list(map(int, re.findall(r"\d+", row)))
