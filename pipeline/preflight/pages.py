"""A page's boxes, and the rules for them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import pikepdf

from pipeline.frozen import frozen
from pipeline.preflight import rules
from pipeline.preflight.reading.geometry import Rect
from pipeline.preflight.reading.objects import Malformed, name_of, page_matrix, rectangle
from pipeline.preflight.rules import Flaw

ROUNDING = 0.03  # millimetres
_SIDES = ("left", "bottom", "right", "top")
_PRINTERS_MARKS = ("/TrapNet", "/PrinterMark")
_BOXES = ("/MediaBox", "/CropBox", "/BleedBox", "/TrimBox", "/ArtBox")
_DEEPEST_TREE = 64
_LARGEST = 100_000  # millimetres


@frozen
class Boxes:
    """In millimetres, before the page is turned by /Rotate."""

    media: Rect
    crop: Rect | None
    bleed: Rect | None
    trim: Rect | None
    quarter_turns: int

    @classmethod
    def of(cls, page: Any) -> "Boxes":
        def box(key: str) -> Rect | None:
            given = _inherited(page, key)
            return None if given is None else to_page.rect(rectangle(given))

        to_page = page_matrix(page)
        media = box("/MediaBox")
        if media is None or min(media.size) <= 0:
            raise ValueError("a page has no size")
        if max(media.size) > _LARGEST:
            raise Malformed("it is larger than anything that can be printed")
        turns = int(page.get("/Rotate", 0)) // 90
        return cls(
            media, box("/CropBox"), box("/BleedBox"), box("/TrimBox") or box("/ArtBox"), turns
        )

    @cached_property
    def printed(self) -> Rect:
        """Where there is no BleedBox, it is the CropBox (ISO 32000-1, 14.11.2)."""
        return (self.bleed or self.crop or self.media).within(self.media)

    @cached_property
    def are_nested(self) -> bool:
        return not any(self.misfits())

    def misfits(self) -> Iterator[str]:
        if self.trim is None:
            yield "the page has no TrimBox"
        elif min(self.trim.size) <= 0:
            yield "the TrimBox is empty"
        pairs = (
            ("TrimBox", self.trim, "BleedBox", self.bleed),
            ("TrimBox", self.trim, "CropBox", self.crop),
            ("TrimBox", self.trim, "MediaBox", self.media),
            ("BleedBox", self.bleed, "CropBox", self.crop),
            ("BleedBox", self.bleed, "MediaBox", self.media),
        )
        for inner_name, inner, outer_name, outer in pairs:
            if inner and outer and min(outer.margins(inner)) < -ROUNDING:
                yield f"the {inner_name} reaches outside the {outer_name}"

    def side(self, index: int) -> str:
        """The name of the left, bottom, right or top side, as the page is shown."""
        return _SIDES[(index - self.quarter_turns) % 4]


def box_source(page: Any) -> bytes:
    """All that its boxes are read from. It is quick to compare, and most pages have the same."""
    keys = *_BOXES, "/UserUnit", "/Rotate", "/Parent"
    return pikepdf.Array([page.get(key) for key in keys]).unparse()


def _inherited(page: Any, key: str) -> Any:
    for _ in range(_DEEPEST_TREE):
        if key in page or "/Parent" not in page:
            break
        page = page["/Parent"]
    return page.get(key)


def box_flaws(boxes: Boxes, least_bleed: float, *, as_built: bool) -> Iterator[Flaw]:
    """A narrow bleed in a file that is as cardpress built it was asked for, so is a warning."""
    yield from (Flaw(rules.PAGE_BOXES, misfit) for misfit in boxes.misfits())
    if boxes.trim is None or not boxes.are_nested:
        return
    if boxes.bleed is None:
        yield Flaw(rules.PAGE_BOXES, "the page has no BleedBox")
    widths = boxes.printed.margins(boxes.trim)
    if (narrowest := min(widths)) < least_bleed - ROUNDING:
        is_even = max(widths) - narrowest < ROUNDING
        where = "" if is_even else f" at the {boxes.side(widths.index(narrowest))}"
        message = f"the bleed is {max(narrowest, 0):.1f} mm{where}, under {least_bleed:g} mm"
        yield Flaw(rules.NARROW_BLEED, message, "warning" if as_built else None)


def annotation_flaws(page: Any, boxes: Boxes) -> Iterator[Flaw]:
    if "/AA" in page:
        yield Flaw(rules.INTERACTIVE, "the page runs an action")
    for note in page.get("/Annots", []):
        if not isinstance(note, pikepdf.Dictionary) or note.get("/Subtype") in _PRINTERS_MARKS:
            continue
        if page_matrix(page).rect(rectangle(note["/Rect"])).meets(boxes.printed):
            kind = name_of(note["/Subtype"])
            yield Flaw(rules.INTERACTIVE, f"an annotation ({kind}) lies on the printed area")
