"""What preflight does to save time finds what the long way finds."""

import pikepdf
import pypdfium2 as pdfium
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pipeline.drawing.raster import rendered
from pipeline.preflight import bleeds
from pipeline.preflight.pages import Boxes
from pipeline.preflight.reading.interpreter import Interpreter
from tests.preflight.spoiling import draw, findings, form


def measures(mark):
    matrices = [each.matrix for each in (mark.area, mark.lettering, *mark.clip.areas) if each]
    return [value for part in (mark.box, mark.clip.box, *matrices) for value in part]


def marks_of(page):
    return Interpreter().marks(page, Boxes.of(page).media)


def assert_moved_as_if_run(page):
    moved = marks_of(page)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Interpreter, "is_first_use", lambda *_: True)
        run = marks_of(page)
    assert [(m.kind, m.paint, *m[4:10]) for m in moved] == [
        (m.kind, m.paint, *m[4:10]) for m in run
    ]
    assert [measures(m) for m in moved] == [pytest.approx(measures(m)) for m in run]
    return moved


@pytest.mark.parametrize(
    "file", ["doubletalk/press/box.pdf", "knock-twice/press/cover-cards.pdf"], ids=["box", "cards"]
)
def test_the_tiles_of_the_shipped_patterns_are_moved_to_where_they_are_drawn(built, file):
    with pikepdf.open(built / file) as pdf:
        assert sum(len(assert_moved_as_if_run(page.obj)) for page in pdf.pages) > 100


def test_a_moved_form_keeps_its_own_clips_and_takes_those_of_its_place(spoiler):
    with spoiler.file() as pdf:
        tile = form(pdf, "0 0 4 4 re W n 2 2 9 9 re f 20 20 1 1 re f", BBox=[0, 0, 3, 30])
        places = "/R Do 1 0 0 1 10 0 cm 0 0 12.5 3 re W n /R Do 1 0 0 1 10 0 cm /R Do"
        draw(pdf, f"{places} 1 0 0 1 10 0 cm /R Do", alone=True, XObject=tile)
        boxes = [mark.box for mark in assert_moved_as_if_run(pdf.pages[0].obj)]
    expected = [(2, 2, 3, 4), (12, 2, 13, 3), (22, 2, 22.5, 3)]
    assert boxes == [pytest.approx(box) for box in expected]


def test_a_border_has_the_pixels_of_the_whole_page(built):
    with pdfium.PdfDocument(built / "knock-twice/press/cover-cards.pdf") as pdf:
        whole, edges = (rendered(pdf[1], 278, 380, border).to_numpy() for border in (None, 23))
        assert (edges[23:-23, 23:-23] == 255).all()
        edges[23:-23, 23:-23] = whole[23:-23, 23:-23]
        assert abs(edges.astype(int) - whole).max() <= 2


ENDS = st.sampled_from([-5, 0, 3, 4, 20, 50, 66.5, 80, 91.9, 120])
INKS = st.sampled_from(["0 0 0 0 k", "1 0 0 0 k", "0 0 0 1 k"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.lists(st.tuples(INKS, ENDS, ENDS, ENDS, ENDS, st.booleans()), min_size=1, max_size=2))
def test_rectangles_are_judged_as_they_would_be_if_rendered(spoiler, rectangles):
    with spoiler.file() as pdf:
        del pdf.pages[1:]
        shapes = (
            f"{ink} {a} {b} m {c} {b} l {c} {d} l {a} {d} l f"
            if is_upright
            else f"{ink} {a} {b} m {c} {d} l {c} {b} l {a} {d} l f"
            for ink, a, b, c, d, is_upright in rectangles
        )
        draw(pdf, " ".join(shapes), alone=True)
    quick = findings(spoiler.path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bleeds, "_runs_straight_out", lambda *_: False)
        assert quick == findings(spoiler.path)
