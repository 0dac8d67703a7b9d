"""Tabletop Simulator: sheets of cards, pictures of the other pieces, and one saved object."""

from collections.abc import Iterator, Mapping
from functools import partial

from pipeline.drawing.components import Board, Component, Deck, Folded, Product, Trim
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import INCH
from pipeline.targets.target import Job, Options, Output
from pipeline.targets.vendors.note import Note
from pipeline.targets.vendors.pixels import png_of
from pipeline.targets.vendors.spec import Vendor
from pipeline.targets.vendors.tabletop.assets import FOLDER
from pipeline.targets.vendors.tabletop.card_sheets import card_sheets, has_one_back
from pipeline.targets.vendors.tabletop.objects import saved_object
from pipeline.targets.vendors.tabletop.table import Tabletop

_SAVED = "Saves/Saved Objects"
_ICON = 256  # pixels


def jobs(vendor: Vendor, product: Product, options: Options) -> Iterator[Job]:
    components = {name: product.components[name]() for name in options.chosen(product)}
    table = Tabletop(vendor, product)
    for name, component in components.items():
        if not isinstance(component, Folded):
            table.add(name, component)
    yield from table.jobs
    if components:
        note = Note(vendor, product, options)
        yield Job("saved object", partial(_saved_object_and_note, table, note, components), 0)


def _saved_object_and_note(
    table: Tabletop, note: Note, components: Mapping[str, Component]
) -> Iterator[Output]:
    labels, product = note.labels, note.product
    if table.things:
        stem = f"{product.slug}-selection" if product.selection else product.slug
        file = note.file_name(stem, "json")
        data = saved_object(product.title, table.things)
        yield Output(f"{_SAVED}/{file}", data, list(components))
        decks = [each for each in components.values() if isinstance(each, Deck)]
        if decks:
            icon = note.file_name(stem, "png")
            yield Output(f"{_SAVED}/{icon}", _icon(product, decks[0]), list(components))
        note.steps(name=file.removesuffix(".json"), base=table.assets.base, folder=FOLDER)
        note.heading("on_the_table")
    for name, files in table.files.items():
        note.item(note.title_of(components[name]), _remarks(note, components[name], files))
    folded = (each for each in components.values() if isinstance(each, Folded))
    left_out = [(note.title_of(each), _stand_in(each)) for each in folded]
    if product.outer_box and note.is_whole:
        left_out.append((labels.section("outer-box")("name"), "tabletop_not_needed"))
    if left_out:
        note.heading("left_out")
        for title, why in left_out:
            note.item(title, [labels(why)])
    note.heading("before_you_play")
    note.item(labels("tabletop_untested"))
    yield note.output()


def _icon(product: Product, deck: Deck) -> bytes:
    """What the game's menu shows: a hidden face, on a square."""
    side = max(deck.trim.width, deck.trim.height)
    dpi = _ICON * INCH / side

    def art(pen: Pen) -> None:
        corner = (side - deck.trim.width) / 2, (side - deck.trim.height) / 2
        with pen.at(*corner), pen.clipped(deck.trim.outline):
            deck.hidden(pen)

    return png_of(product.theme, art, Trim(side, side), dpi)


def _remarks(note: Note, component: Component, files: list[str]) -> Iterator[str]:
    labels = note.labels
    if isinstance(component, Deck):
        yield from _sheet_settings(note, component, files)
        if has_one_back(component):
            yield labels("tabletop_one_back", file=f"{FOLDER}/{files[1]}")
        else:
            yield labels("tabletop_own_backs")
    elif len(files) > 1:
        yield labels("span", first=f"{FOLDER}/{files[0]}", last=files[-1])
    else:
        yield f"{FOLDER}/{files[0]}"
    if isinstance(component, Board) or component.material.mounted:
        yield labels("tabletop_lock")
    if component.material.wipes_clean:
        yield labels("tabletop_write")


def _sheet_settings(note: Note, deck: Deck, files: list[str]) -> Iterator[str]:
    """What the game's own import form asks for."""
    faces = [file for file in files if file.endswith("-face.png")]
    for sheet, face in zip(card_sheets(deck, note.vendor), faces, strict=True):
        grid = {"columns": sheet.columns, "rows": sheet.rows, "count": len(sheet.pieces)}
        yield note.labels("tabletop_sheet", file=f"{FOLDER}/{face}", **grid)


def _stand_in(component: Folded) -> str:
    """The label that says what takes the place of a piece made of folded card."""
    if component.die.windows:
        return "tabletop_window"
    return "tabletop_secret_writing" if component.material.wipes_clean else "tabletop_not_needed"
