"""Colour spaces, and the inks that a colour in each puts on paper (ISO 32000-1, 8.6)."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import pikepdf

from pipeline.drawing.colours import Swatch
from pipeline.frozen import frozen
from pipeline.preflight.reading.functions import output_counts
from pipeline.preflight.reading.objects import Malformed, name_of
from pipeline.preflight.reading.plate_names import is_standard_name, purpose_of
from pipeline.wording import counted, quoted

PROCESS = ("Cyan", "Magenta", "Yellow", "Black")
_SPOT_DARKNESS = 0.8  # a spot colour is taken for this much black


@frozen(eq=False)
class Paint:
    """A colour. For a gradient or a pattern, the heaviest that it holds."""

    inks: tuple[tuple[str, float], ...] = ()  # each plate that it touches, and the per cent there
    foreign: str = ""  # "RGB" or "Lab", which have no inks until someone converts them
    is_cmyk: bool = False
    varies: bool = False
    rgb: tuple[int, ...] | None = None  # of a flat colour that has no inks
    is_transparent: bool = False  # of a pattern
    fault: str = ""  # why a press cannot work it out

    @cached_property
    def total(self) -> float:
        return sum(amount for ink, amount in self.inks if not purpose_of(ink))

    @cached_property
    def spots(self) -> list[str]:
        return [ink for ink, _ in self.inks if ink not in PROCESS]

    @cached_property
    def is_technical(self) -> bool:
        """Whether it is for a die or a finish, and puts no ink on the paper."""
        return bool(self.inks) and all(purpose_of(ink) for ink, _ in self.inks)

    @cached_property
    def is_die(self) -> bool:
        return self.is_technical and any(purpose_of(ink) != "finish" for ink in self.spots)

    @cached_property
    def is_cut(self) -> bool:
        return self.is_die and any(purpose_of(ink) == "cut" for ink in self.spots)

    @cached_property
    def has_standard_name(self) -> bool:
        return all(map(is_standard_name, self.spots))

    @cached_property
    def swatch(self) -> Swatch:
        inks = dict(self.inks)
        spots = sum(inks[ink] for ink in self.spots if not purpose_of(ink))
        inks["Black"] = min(100, inks.get("Black", 0) + spots * _SPOT_DARKNESS)
        return Swatch(tuple(inks.get(ink, 0) for ink in PROCESS), self.rgb)

    @cached_property
    def luminance(self) -> float:
        return 0 if self.foreign and not self.rgb else self.swatch.luminance

    @property
    def is_white(self) -> bool:
        return bool(self.inks) and not self.varies and not any(amount for _, amount in self.inks)

    def __str__(self) -> str:
        return " ".join(
            f"{ink[0].replace('B', 'K') if ink in PROCESS else ink + ' '}{amount:.0f}"
            for ink, amount in self.inks
        )


class Space(NamedTuple):
    family: str  # "Gray", "CMYK", "Inks", "Indexed", "Pattern", "RGB" or "Lab"
    inks: tuple[str, ...] = ()
    base: "Space | None" = None  # of an indexed or pattern space
    table: bytes = b""
    fault: str = ""

    @property
    def channels(self) -> int:
        return len(self.inks) or (3 if self.family in ("RGB", "Lab") else 1)

    @property
    def first_paint(self) -> Paint:
        """What the space paints in until a colour is chosen."""
        if self.family == "CMYK":
            return paint_in(self, (0, 0, 0, 1))
        return paint_in(self, (1 if self.family == "Inks" else 0,) * self.channels)


GREY, RGB, CMYK = Space("Gray"), Space("RGB"), Space("CMYK", PROCESS)
_BY_CHANNELS = {1: GREY, 3: RGB, 4: CMYK}
_BY_NAME = {
    **dict.fromkeys(("DeviceGray", "CalGray", "G"), GREY),
    **dict.fromkeys(("DeviceRGB", "CalRGB", "RGB"), RGB),
    **dict.fromkeys(("DeviceCMYK", "CMYK"), CMYK),
    "Lab": Space("Lab"),
    "Pattern": Space("Pattern"),
}


@lru_cache(maxsize=4096)
def paint_in(space: Space, values: tuple[float, ...]) -> Paint:
    if space.family in ("RGB", "Lab"):
        shares = values if space.family == "RGB" else [value / 100 for value in values[:1]] * 3
        rgb = tuple(round(255 * min(1, max(0, share))) for share in shares)
        return Paint(foreign=space.family, rgb=rgb if len(rgb) == 3 else None)
    if space.family == "Pattern":
        return Paint()
    if space.family == "Indexed" and space.base:
        size = space.base.channels
        start = size * max(0, min(int(values[0]), len(space.table) // size - 1))
        return paint_in(space.base, tuple(v / 255 for v in space.table[start : start + size]))
    amounts = [100 * min(1, max(0, value)) for value in values]
    if space.family == "Gray":
        (lightness,) = amounts
        return Paint(tuple(zip(PROCESS, (0, 0, 0, 100 - lightness), strict=True)))
    inks = dict(zip(space.inks, amounts, strict=True))
    inks.pop("None", None)
    if "All" in inks:  # registration: on every plate
        inks = dict.fromkeys(PROCESS, inks["All"])
    return Paint(tuple(inks.items()), is_cmyk=space.family == "CMYK", fault=space.fault)


def resource(resources: Any, kind: str, name: Any) -> Any:
    found = resources.get(f"/{kind}", {}).get(name) if resources is not None else None
    if found is None:
        raise Malformed(f"it uses the {kind} {name_of(name)}, which the file does not define")
    return found


def space_of(source: Any, resources: Any = None) -> Space:
    if isinstance(source, pikepdf.Name):
        known = _BY_NAME.get(name_of(source))
        return known or space_of(resource(resources, "ColorSpace", source))
    family = name_of(source[0])
    if family == "ICCBased":
        return _BY_CHANNELS[int(source[1]["/N"])]
    if family in ("Separation", "DeviceN"):
        inks = tuple(map(name_of, source[1] if family == "DeviceN" else [source[1]]))
        return Space("Inks", inks, fault=_tint_misfit(inks, source, resources))
    if family in ("Indexed", "I"):
        table = source[3].read_bytes() if isinstance(source[3], pikepdf.Stream) else source[3]
        if not isinstance(table, bytes | pikepdf.String):
            raise TypeError("not a colour table")
        return Space("Indexed", base=space_of(source[1], resources), table=bytes(table))
    if family == "Pattern" and len(source) > 1:
        return Space("Pattern", base=space_of(source[1], resources))
    return _BY_NAME[family]


def _tint_misfit(inks: tuple[str, ...], source: Any, resources: Any) -> str:
    """A spot colour has a function too, which gives its look in another colour space."""
    if len(source) < 4 or not isinstance(source[3], pikepdf.Dictionary | pikepdf.Stream):
        return ""
    takes = space_of(source[2], resources).channels
    for count in output_counts(source[3]):
        if count != takes:
            gives = f"{quoted(' '.join(inks))} gives {counted(count, 'value')}"
            return f"the function of the colour {gives}; its colour space takes {takes}"
    return ""


def heaviest(paints: Iterable[Paint]) -> Paint:
    """Stands for many colours: the worst of them."""
    paints = list(paints)
    worst = max(paints, key=lambda paint: (bool(paint.foreign), paint.total), default=Paint())
    fault = max((paint.fault for paint in paints), default="")
    return replace(worst, is_cmyk=False, varies=True, rgb=None, fault=fault)
