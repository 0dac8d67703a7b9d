"""What preflight looks for, and its limits."""

from typing import NamedTuple

from pipeline.drawing.colours import INK_LIMIT
from pipeline.drawing.prepress import LEAST_DPI
from pipeline.errors import WrongUsage
from pipeline.findings import Rule, Severity
from pipeline.frozen import frozen


@frozen
class Limits:
    bleed: float = 3  # millimetres
    margin: float = 3  # millimetres from text to a cut
    ink: float = INK_LIMIT
    dpi: float = LEAST_DPI
    knife_gap: float = 2.4  # millimetres between two knives of a die

    def __post_init__(self) -> None:
        for flag, figure, least, most in (
            ("--bleed", self.bleed, 0, 50),
            ("--margin", self.margin, 0, 50),
            ("--ink-limit", self.ink, 100, 400),
            ("--dpi", self.dpi, 1, 2400),
            ("--knife-gap", self.knife_gap, 0, 50),
        ):
            if not (isinstance(figure, int | float) and least <= figure <= most):
                raise WrongUsage(f"{flag} must be a figure from {least} to {most}, not {figure!r}.")


class Flaw(NamedTuple):
    """What a check yields. It does not know which file or page it was given."""

    rule: Rule
    message: str
    severity: Severity | None = None  # where it is milder than the rule's


@frozen
class Problem:
    rule: str
    severity: Severity
    file: str
    page: int | None  # counted from 1; None for the file as a whole
    message: str
    hint: str

    @classmethod
    def of(cls, flaw: Flaw, file: object, page: int | None = None) -> "Problem":
        rule, message, severity = flaw
        return cls(rule.name, severity or rule.severity, str(file), page, message, rule.reason)


DAMAGED = Rule("damaged", "error", "Export or build the file again, or fetch another copy.")
ENCRYPTED = Rule("encrypted", "error", "A shop cannot impose a locked file. Save it unprotected.")
NO_OUTPUT_INTENT = Rule(
    "no-output-intent", "error", "Export as PDF/X, with the CMYK profile of the press embedded."
)
NOT_PDFX = Rule("not-pdfx", "warning", "Shops trust a file that says which PDF/X it keeps to.")
BREAKS_PDFX = Rule(
    "breaks-pdfx", "error", "Flatten the file as you export it, or export it as PDF/X-4."
)
INTERACTIVE = Rule(
    "interactive", "error", "PDF/X allows no scripts, and no annotations inside the bleed."
)

PAGE_BOXES = Rule(
    "page-boxes", "error", "A page needs a TrimBox, inside its BleedBox, inside its MediaBox."
)
NARROW_BLEED = Rule("narrow-bleed", "error", "A cut drifts. Export with a wider bleed.")
ART_STOPS_SHORT = Rule(
    "art-stops-short",
    "error",
    "Run the art on to the bleed's edge, or a drifting cut shows it end.",
)
TEXT_NEAR_CUT = Rule("text-near-cut", "error", "A cut drifts. Move the text further in.")

FONT_NOT_EMBEDDED = Rule(
    "font-not-embedded", "error", "The printer would put another font in its place. Embed it."
)
RGB = Rule("rgb", "error", "A press prints CMYK. Convert the colours, so that you see the result.")
SPOT_COLOUR = Rule("spot-colour", "warning", "A spot colour is one more plate to pay for.")
INK = Rule("ink-limit", "error", "Too much ink does not dry, and marks the next sheet.")
RICH_BLACK_TEXT = Rule(
    "rich-black-text", "warning", "Text in several inks blurs. Use black ink alone."
)
REVERSED_TEXT = Rule(
    "reversed-text", "warning", "Ink spreads, and fills in fine letters. Use larger or bolder type."
)
HAIRLINE = Rule("hairline", "error", "A line under 0.25 pt breaks up or vanishes on the plate.")
WHITE_OVERPRINT = Rule(
    "white-overprint", "error", "White is no ink: overprinted, it vanishes. Let it knock out."
)
LOW_RESOLUTION = Rule(
    "low-resolution", "error", "Use a picture with more pixels, or print it smaller."
)
TRANSPARENCY = Rule(
    "transparency", "warning", "Older presses flatten it badly, and its ink cannot be added up."
)
DIE_KNOCKS_OUT = Rule(
    "die-knocks-out", "error", "It would leave a white line in the art. Set it to overprint."
)
DIE_NOT_ON_LAYER = Rule(
    "die-not-on-layer", "warning", "A shop hides the die by its layer. Give it one of its own."
)
KNIVES_TOO_CLOSE = Rule(
    "knives-too-close", "warning", "A die cannot be made so. Share one knife, or widen the slot."
)
NOT_ALL_CHECKED = Rule(
    "not-all-checked", "warning", "Simplify the page, or ask the shop to check it for this."
)

PAGE_COUNT = Rule("page-count", "error", "Pages were lost or added after the build. Build again.")
CHANGED_FILE = Rule(
    "changed-file", "error", "It was edited, or comes from another build. Build again."
)
MISSING_FILE = Rule("missing-file", "error", "The order would be incomplete. Build again.")
UNLISTED_FILE = Rule(
    "unlisted-file", "warning", "A shop prints what it is sent. Move the file out of the folder."
)
MIXED_REVISIONS = Rule(
    "mixed-revisions", "error", "The parts may disagree. Build again without --only or --paper."
)
