"""The rule for light text on a darker ground, which ink spreads into and plates drift over."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from pipeline.preflight import rules
from pipeline.preflight.reading.marks import Lettering, Mark
from pipeline.preflight.rules import Flaw
from pipeline.wording import quoted

_SMALLEST, _THINNEST = 6, 0.4  # points: the size, and the mean width of a stroke
_DARKEST = 0.15  # luminance: text darker than this is printed, whatever lies round it
_CONTRAST = 2
_MOST_QUOTED = 40  # letters
_NEARLY_WHITE = 0.7  # on a picture or gradient, such text can only be reversed
_MOST_LOOKS = 2_000_000  # at marks beneath text, on one page


def reversed_text_flaws(marks: Sequence[Mark]) -> Iterator[Flaw]:
    """One for each size and font on the page."""
    reported, looks = set(), 0
    for index, mark in enumerate(marks):
        if not (lettering := mark.lettering) or mark.is_miniature or mark.paint.is_technical:
            continue
        if mark.paint.luminance < _DARKEST or mark.overprint:
            continue
        way = lettering.typeface, round(lettering.points, 1)
        if way in reported or not (weakness := _weakness(lettering)):
            continue
        if (looks := looks + index) > _MOST_LOOKS:
            yield Flaw(rules.NOT_ALL_CHECKED, "there is too much to check all reversed text")
            return
        if _is_reversed(mark, lettering, marks[:index]):
            reported.add(way)
            words = _words(marks[index : index + _MOST_QUOTED])
            text = f"the reversed text {quoted(words)}" if words else "reversed text"
            yield Flaw(rules.REVERSED_TEXT, f"{text} {weakness}")


def _words(marks: Sequence[Mark]) -> str:
    """The text that the marks begin with. Some programs show each letter by itself."""
    runs = [mark.lettering for mark in marks if mark.lettering]
    first = runs[0]
    if len(first.codes) > 1:
        return first.text
    line = takewhile(lambda run: run.matrix[:4] == first.matrix[:4], runs)
    line = takewhile(lambda run: abs(run.matrix.f - first.matrix.f) < 0.01, line)
    return "".join(run.text or " " for run in line).strip()


def _weakness(lettering: Lettering) -> str:
    if (size := lettering.points) < _SMALLEST - 0.01:
        return f"is {min(round(size, 1), _SMALLEST - 0.1):g} pt, under {_SMALLEST} pt"
    if (stem := lettering.typeface.stem) and stem * size < _THINNEST:
        return f"has strokes of {int(stem * size * 100) / 100:g} pt, under {_THINNEST} pt"
    return ""


def _is_reversed(text: Mark, lettering: Lettering, earlier: Sequence[Mark]) -> bool:
    grounds = [m for m in reversed(earlier) if m.is_ground and m.box.meets(text.box)]
    light = text.paint.luminance
    for point in filter(text.clip.holds, lettering.some_centres()):
        ground = next((mark.paint for mark in grounds if mark.covers(point)), None)
        if ground and ground.varies:
            if light > _NEARLY_WHITE:
                return True
        elif ground and (light + 0.05) / (ground.luminance + 0.05) >= _CONTRAST:
            return True
    return False
