"""Colours as they are authored, in CMYK, and as they look on a screen."""

import io
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from pipeline.frozen import frozen

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

INK_LIMIT = 240  # per cent, all four inks together
LEAST_CONTRAST = 4.5  # between text and its ground
_BLACK_LUMINANCE, _BLACK_TINGE = 0.05, 28  # the tinge is how far red, green and blue differ, of 255

Cmyk = tuple[float, ...]  # four values, 0 to 100
Rgb = tuple[int, ...]  # three values, 0 to 255


class Mix(NamedTuple):
    """A flat colour `share` of the way from one named colour to another. No transparency."""

    base: str
    other: str
    share: float


Colour = str | Mix  # a name from the theme, or "white" or "black"


@frozen
class Swatch:
    cmyk: Cmyk
    given_rgb: Rgb | None = None  # a colour given in hex keeps its value on screens

    @classmethod
    def from_rgb(cls, rgb: Rgb) -> "Swatch":
        if len(set(rgb)) == 1:  # greys print steadiest in black ink alone
            return cls((0, 0, 0, round(100 - rgb[0] / 2.55)), rgb)
        cmyk = tuple(value / 2.55 for value in _converted(rgb, "RGB", "CMYK"))
        return cls(tuple(int(value) for value in within_ink_limit(cmyk)), rgb)

    @property
    def rgb(self) -> Rgb:
        return self.given_rgb or _converted(
            tuple(round(v * 2.55) for v in self.cmyk), "CMYK", "RGB"
        )

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG 2 defines it."""
        shares = [value / 255 for value in self.rgb]
        red, green, blue = (
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    @property
    def prints_black(self) -> bool:
        """Whether its inks make black, warm or cool, and not a dark colour such as navy."""
        printed = Swatch(self.cmyk)
        tinge = max(printed.rgb) - min(printed.rgb)
        return printed.luminance < _BLACK_LUMINANCE and tinge <= _BLACK_TINGE

    def contrast(self, other: "Swatch") -> float:
        dark, light = sorted((self.luminance, other.luminance))
        return (light + 0.05) / (dark + 0.05)

    def mixed(self, other: "Swatch", share: float) -> "Swatch":
        def between(a: tuple[float, ...], b: tuple[float, ...]) -> list[float]:
            return [x + (y - x) * share for x, y in zip(a, b, strict=True)]

        in_hex = self.given_rgb and other.given_rgb
        rgb = tuple(map(round, between(self.rgb, other.rgb))) if in_hex else None
        return Swatch(tuple(between(self.cmyk, other.cmyk)), rgb)


WHITE = Swatch((0, 0, 0, 0), (255, 255, 255))
BLACK = Swatch((0, 0, 0, 100), (0, 0, 0))


def within_ink_limit(cmyk: Cmyk) -> Cmyk:
    """Trades the grey that cyan, magenta and yellow make together for black, as far as needed."""
    *colours, black = cmyk
    traded = min(max(sum(cmyk) - INK_LIMIT, 0) / 2, *colours)
    colours, black = [value - traded for value in colours], min(black + traded, 100)
    share = min(1, (INK_LIMIT - black) / (sum(colours) or 1))
    return (*(value * share for value in colours), black)


@cache
def shipped_profile() -> bytes:
    """FOGRA39: coated paper on an offset press."""
    return (files("pipeline.drawing") / "profiles" / "FOGRA39L_coated.icc").read_bytes()


@cache
def transform(source: str, result: str) -> "ImageCmsTransform":
    """Between "CMYK" (the shipped profile) and "RGB" (sRGB)."""
    from PIL import ImageCms

    profiles = {
        "CMYK": ImageCms.ImageCmsProfile(io.BytesIO(shipped_profile())),
        "RGB": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")),
    }
    # A palette is a few colours: an optimised table would take longer to build than it saves.
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOOPTIMIZE
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    return ImageCms.buildTransform(
        profiles[source], profiles[result], source, result, intent, flags
    )


@cache
def _converted(values: tuple[int, ...], source: str, result: str) -> tuple[int, ...]:
    from PIL import Image

    return tuple(transform(source, result).apply(Image.new(source, (1, 1), values)).tobytes())


@lru_cache(maxsize=1)  # the files of a build have one profile
def profile_fault(data: bytes) -> str | None:
    """Why this cannot be the profile of a press, if it cannot."""
    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(data)).profile
    except OSError:
        return "is not an ICC colour profile"
    if (profile.xcolor_space, profile.device_class) != ("CMYK", "prtr"):
        return "is not the profile of a CMYK printer"
    return None


def profile_version(data: bytes) -> int:
    """The major version in an ICC profile's header."""
    return int.from_bytes(data[8:9])
