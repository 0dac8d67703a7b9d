"""A vendor, as its file in specs/ describes it. Lengths are in millimetres once read."""

from pathlib import Path

from pipeline.drawing.components import Trim
from pipeline.drawing.shapes import INCH
from pipeline.errors import Fault
from pipeline.findings import has_errors
from pipeline.frozen import frozen
from pipeline.sources.folder import Folder
from pipeline.sources.labels import shipped_labels
from pipeline.sources.nodes import Node
from pipeline.sources.schemas import load_schema
from pipeline.wording import quoted, suggestion

LABELS = "vendors"

_SCHEMA = Path(__file__).with_name("vendor.schema.json")


@frozen
class Stock:
    """One of a vendor's products."""

    name: str
    size: Trim
    source: str  # how far the size can be trusted
    sides: tuple[str, ...]  # the vendor's names for the front and, if it prints one, the back
    thick: bool = False
    nick: float = 0

    @property
    def area(self) -> float:
        return self.size.width * self.size.height


@frozen
class Vendor:
    name: str
    format: str
    dpi: int
    bleed: float
    gap: float
    sides: tuple[str, ...]
    back_first: bool
    any_card_size: bool
    most_pages: int
    advice: tuple[str, ...]
    cards: tuple[Stock, ...]
    sheets: tuple[Stock, ...]
    booklets: tuple[Stock, ...]
    slugs: tuple[Stock, ...]
    grid: tuple[int, ...]
    most_pixels: int


def read_vendor(path: Path) -> Vendor:
    folder = Folder(path.parent)
    root = folder.yaml(path.name, load_schema(_SCHEMA))
    if root is None or has_errors(folder.findings):
        faults = (f"{f.file}:{f.line}:{f.column}: {f.message}. {f.hint}" for f in folder.findings)
        raise Fault("\n".join(faults))
    unit = INCH if root["unit"].text == "in" else 1
    sides = _sides(root["sides"])

    def stocks(kind: str) -> tuple[Stock, ...]:
        return tuple(_stock(node, unit, sides) for node in root[kind])

    return Vendor(
        name=root["name"].text,
        format=root["format"].text,
        dpi=root["dpi"].integer,
        bleed=root["bleed"].number * unit,
        gap=root["gap"].number * unit,
        sides=sides,
        back_first=root["back_first"].flag,
        any_card_size=root["any_card_size"].flag,
        most_pages=root["most_pages"].integer,
        advice=tuple(map(_label_key, root["advice"])),
        cards=stocks("cards"),
        sheets=stocks("sheets"),
        booklets=stocks("booklets"),
        slugs=stocks("slugs"),
        grid=tuple(node.integer for node in root["grid"]),
        most_pixels=root["most_pixels"].integer,
    )


def _stock(node: Node, unit: float, sides: tuple[str, ...]) -> Stock:
    return Stock(
        name=node["name"].text,
        size=Trim(*(length.number * unit for length in node["size"])),
        source=node["source"].text,
        sides=_sides(node["sides"]) or sides,
        thick=node["thick"].flag,
        nick=node["nick"].number * unit,
    )


def _sides(node: Node) -> tuple[str, ...]:
    sides = tuple(side.text for side in node)
    if len(set(sides)) < len(sides):
        raise Fault(f"{node.place}: the two sides have one name, so their files would too.")
    return sides


def _label_key(node: Node) -> str:
    known = shipped_labels(LABELS, "en")
    if node.text not in known:
        hint = suggestion(node.text, known)
        raise Fault(f"{node.place}: {quoted(node.text)} is not a label in {LABELS}.yaml. {hint}")
    return node.text
