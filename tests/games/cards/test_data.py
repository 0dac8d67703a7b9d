"""Rows from YAML and spreadsheets, the fields' rules, and the way to a spreadsheet and back."""

import openpyxl
import pytest

from tests.editions import run
from tests.preview.test_session import Looking

FIELDS = {
    "word": {"unique": True},
    "banned": {"count": 2, "no_root_of": "word"},
    "level": {"one_of": ["easy", "hard"], "default": "easy"},
}
ROWS = [
    {"word": ["Café"], "banned": ["Cup", "Table"]},
    {"word": ["007"], "banned": ["Spy", "1,000"]},
]


def rows_of(own):
    game = own.load().model.game
    return [
        {key: [item.text for item in items] for key, items in row.values.items()}
        for rows in game.rows.values()
        for row in rows
    ]


def workbook(own, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(own.path / "cards.xlsx")
    return book


@pytest.mark.parametrize(
    "table",
    [
        'Word,Banned 1,Banned 2\nCafé,Cup,Table\n007,Spy,"1,000"\n',
        "My deck\r\n\r\nBANNED_2;banned_1;word\r\nTable;Cup;Café\r\n\r\n1,000;Spy;007\r\n",
        'word,banned\nCafé,"Cup, Table"\nword,banned\n007,"Spy; 1,000"\n',
        'word,banned\nCafé,Cup；Table\n007,"Spy؛ 1,000"\n',
        "\ufeffWord\tBanned\tBanned\nCafé\tCup\tTable\n007\tSpy\t1,000",
    ],
)
def test_a_spreadsheet_as_people_save_it(own, table):
    own.write("cards.csv", table).deck(data="cards.csv", fields=FIELDS)
    assert (rows_of(own), own.found()) == (ROWS, [])


@pytest.mark.parametrize(
    ("row", "rule"),
    [
        ("APPLE,Red,Pie,", "duplicate-word"),
        (",Red,Pie,", "missing-field"),
        ("Garden,Red,,", "item-count"),
        ("Garden,Gardener,Pie,", "same-root"),
        ("Garden,Pie,pie,", "duplicate-word"),
        ("Garden,Red,Pie,hrad", "not-a-choice"),
        ("Garden,Red,Pie,,more", "unread-cell"),
        ("#REF!,Red,Pie,", "bad-value"),
        (f"{'Honorificabilitudinitatibus ' * 9},Red,Pie,", "text-too-long"),
    ],
)
def test_a_fault_is_found_at_its_row(own, row, rule):
    own.write("cards.csv", f"Word,Banned 1,Banned 2,Level\nApple,Red,Pie,Hard\n{row}\n")
    assert own.deck(data="cards.csv", fields=FIELDS).found() == [(rule, "cards.csv", 3)]


@pytest.mark.parametrize(
    ("row", "rule"),
    [
        ("{wrod: Fig}", "unknown-key"),
        ("{word: Fig, copies: many}", "bad-value"),
        ("{word: Fig, id: 1}", "bad-value"),
        ("{word: Fig, id: ../up}", "bad-value"),
    ],
)
def test_a_faulty_row_of_yaml(own, row, rule):
    assert (rule, "cards.yaml", 3) in own.write("cards.yaml", f"cards:\n- A\n- {row}").found()


def test_a_waiver_and_a_field_that_only_warns(own):
    own.write("cards.yaml", "cards: [{word: Garden, banned: [Gardener, Pie]}]")
    waivers = {"waivers": [{"pair": ["Garden", "Gardener"], "reason": "A joke"}]}
    assert own.deck(waivers, fields=FIELDS | {"hint": {"required": "warn"}}).rules() == [
        "empty-field"
    ]


def test_a_workbook_names_its_sheet_and_tells_of_hidden_rows(own):
    book = workbook(own, Notes=[["To do"]], Deck=[["Word"], ["Apple"], [12]])
    assert own.deck(data="cards.xlsx").rules() == ["bad-value"]
    assert own.deck(data="cards.xlsx", sheet="deck").rules() == []
    assert rows_of(own) == [{"word": ["Apple"]}, {"word": ["12"]}]
    book["Deck"].row_dimensions[2].hidden = True
    book.save(own.path / "cards.xlsx")
    assert own.rules() == ["spreadsheet"]


@pytest.mark.parametrize("suffix", ["xlsx", "csv"])
def test_two_decks_go_to_a_spreadsheet_and_back(own, tmp_path, suffix):
    text = "cards:\n  # first\n  - {word: Café, banned: [Cup, Table], copies: 2, tags: [a, b]}\n"
    own.write("cards.yaml", text).write("more.yaml", "cards:\n  - Jump\n  - Sing\n")
    decks = {
        "cards": {"data": "cards.yaml", "fields": FIELDS, "front": []},
        "dares": {"data": "more.yaml", "fields": {"dare": {}}, "front": []},
    }
    own.deck({"decks": decks})
    table = tmp_path / f"words.{suffix}"
    assert run("export", own.path, "--out", table).exit_code == 0
    assert run("import", table, "--into", own.path).exit_code == 0
    assert (own.path / "cards.yaml").read_text("utf-8") == text
    if suffix == "csv":
        edited = table.read_text("utf-8").replace("Cup", "Mug").replace(",2,", ",0,")
        table.write_text(edited.replace(",0,", ",5,") + "dares,Hop\n", "utf-8")
        result = run("import", table, "--into", own.path)
        assert result.exit_code == 0, result.output
        changed = text.replace("Cup", "Mug").replace(": 2", ": 5")
        assert (own.path / "cards.yaml").read_text("utf-8") == changed
        assert rows_of(own)[1:] == [{"dare": [word]} for word in ("Jump", "Sing", "Hop")]
        table.write_text(edited.replace("Mug", "Cafés"), "utf-8")
        assert "row 2, column C" in run("import", table, "--into", own.path).output


def test_import_leaves_a_spreadsheet_that_is_a_source(own, tmp_path):
    own.write("cards.csv", "Word\nApple\n").deck(data="cards.csv")
    (tmp_path / "new.csv").write_text("Word\nPear\n")
    result = run("import", tmp_path / "new.csv", "--into", own.path)
    assert result.exit_code == 1 and "make the changes in that file" in result.output
    assert rows_of(own) == [{"word": ["Apple"]}]


def test_a_row_of_totals_is_no_card(own):
    own.write("cards.csv", "Word,Qty\nFig,2\nPear,1\nPlum,3\nTotal,6\n")
    assert own.deck(data="cards.csv").found() == [("spreadsheet", "cards.csv", 5)]
    assert own.load().product.components["cards"]().count == 6
    own.write("cards.csv", "Word,Qty\nFig,2.0\nTotal,1\n")
    assert (own.found(), own.load().product.components["cards"]().count) == ([], 3)


def test_the_preview_follows_the_spreadsheet(own):
    looking = Looking(own.write("cards.csv", "Word\nApple\n").deck(data="cards.csv").path)
    assert list(looking.pieces("cards")) == ["1"]
    own.write("cards.csv", "Word\nApple\nPear\n")
    assert list(looking.pieces("cards")) == ["1", "2"]


@pytest.mark.parametrize(
    ("kind", "rule"), [({}, "bad-value"), ({"one_of": ["dark", "accent"]}, "not-a-choice")]
)
def test_a_misspelt_colour_is_one_error_however_often_it_is_used(own, kind, rule):
    own.write("cards.csv", "word,kind\nApple,dark\nPear,drak\n")
    back = [{"ground": "{kind}"}, {"shape": "rect", "fill": "{kind}.accent.50"}]
    own.deck(data="cards.csv", fields={"word": {}, "kind": kind}, back=back)
    assert own.found() == [(rule, "cards.csv", 3)]


def test_a_misspelt_choice_is_not_also_a_missing_picture(own):
    own.write("cards.csv", "word,kind\nPear,drak\n")
    fields = {"word": {}, "kind": {"one_of": ["dark"]}}
    own.deck(data="cards.csv", fields=fields, back=[{"picture": "{kind}.svg"}])
    assert own.found() == [("not-a-choice", "cards.csv", 2)]
