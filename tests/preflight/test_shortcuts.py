"""What preflight does to save time finds what the long way finds."""

import pikepdf
import pypdfium2 as pdfium
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pipeline.drawing.raster import rendered
from pipeline.preflight import coats, knives
from pipeline.preflight.coats import Coat
from pipeline.preflight.pages import Boxes
from pipeline.preflight.reading.geometry import Area, Matrix, Path, winding
from pipeline.preflight.reading.interpreter import Interpreter
from tests.preflight.spoiling import draw, findings, form, image, separation, text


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


DIE = "/OC /L BDC /R CS 1 SC 0.2 w 10 10 45 70 re 25 30 15 20 re S EMC"
WHOLE = "1 0 0 0 k -5 -5 99 120 re f"
TO_THE_DIE = "10 10 45 70 re"


def short_art(spoiler, operators, die="", resources=None):
    """The findings about the bleed. All findings must be the same if every page is rendered."""
    with spoiler.file() as pdf:
        del pdf.pages[1:]
        plate = separation("CutContour")
        draw(
            pdf,
            f"q {operators} Q {die}",
            alone=True,
            ColorSpace=plate,
            **(resources(pdf) if resources else {}),
        )
    quick = findings(spoiler.path)
    with pytest.MonkeyPatch.context() as patch:
        for question in ("is_inked", "is_bare", "is_alike"):
            patch.setattr(Coat, question, lambda *_: False)
        assert quick == findings(spoiler.path)
    return [finding for finding in quick if finding["rule"] == "art-stops-short"]


ENDS = st.sampled_from([-5, 0, 3, 4, 10, 20, 50, 55, 66.5, 80, 91.9, 120])
INKS = st.sampled_from(["0 0 0 0 k", "0 0 0.01 0 k", "1 0 0 0 k", "0 0 0 1 k"])
SHAPES = st.sampled_from(
    [
        "{0} {1} m {2} {1} l {2} {3} l {0} {3} l f",
        "{0} {1} m {2} {3} l {2} {1} l {0} {3} l f",
        "{0} {1} m {2} {1} l {2} {3} l {0} {3} l W n -9 -9 200 200 re f",
        "1 G 6 w {0} {1} m {0} {3} l S",
    ]
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(
    st.lists(st.tuples(INKS, SHAPES, ENDS, ENDS, ENDS, ENDS), min_size=1, max_size=3),
    st.sampled_from(["", DIE]),
)
def test_shapes_are_judged_as_they_would_be_if_rendered(spoiler, shapes, die):
    short_art(spoiler, " ".join(f"{ink} {s.format(*ends)}" for ink, s, *ends in shapes), die)


def slanting_form(pdf):
    return {"XObject": form(pdf, "1 0 0 0 k -99 -99 200 200 re f", BBox=[-20, -20, 20, 20])}


def white_picture(pdf):
    return {"XObject": image(pdf, 2, [0, 0, 0, 0])}


def state(source):
    return lambda pdf: {"ExtGState": source}


DIAMOND = "0.7071 0.7071 -0.7071 0.7071 35 45 cm"


@pytest.mark.parametrize(
    ("operators", "resources"),
    [
        pytest.param(f"{WHOLE} 1 g 0 20 10 50 re f", None, id="white shape"),
        pytest.param(f"{WHOLE} 1 G 4 w 8 20 m 8 70 l S", None, id="white line"),
        pytest.param(f"{WHOLE} 10 0 0 50 0 20 cm /R Do", white_picture, id="white picture"),
        pytest.param(f"{TO_THE_DIE} W n {'-9 -9 200 200 re W n ' * 20}{WHOLE}", None, id="clips"),
        pytest.param(f"{TO_THE_DIE} f 7 Tr {text(20, 20)} {WHOLE}", None, id="text as a clip"),
        pytest.param(f"{TO_THE_DIE} f /R gs {WHOLE}", state("<< /ca 0.001 >>"), id="faint"),
        pytest.param(
            "0 0 0 rg -5 -5 99 120 re f /R gs 1 1 1 rg 0 20 10 50 re f",
            state("<< /BM /Difference >>"),
            id="blended",
        ),
    ],
)
def test_a_ground_does_not_hide_what_takes_the_bleed_away(spoiler, operators, resources):
    assert short_art(spoiler, operators, DIE, resources)


def test_a_slanting_form_is_cropped_to_its_own_box(spoiler):
    die = f"{DIAMOND} /OC /L BDC /R CS 1 SC 0.2 w -20 -20 40 40 re S EMC"
    assert short_art(spoiler, f"{DIAMOND} /R Do", die, slanting_form)


@pytest.mark.parametrize("die", ["", DIE])
def test_a_plain_ground_is_not_rendered(spoiler, monkeypatch, die):
    with spoiler.file() as pdf:
        del pdf.pages[1:]
        draw(pdf, f"{WHOLE} {die}", alone=True, ColorSpace=separation("CutContour"))
    monkeypatch.setattr(pdfium, "PdfDocument", None)
    assert not {"damaged", "art-stops-short"} & spoiler.rules()


def test_past_its_limit_on_looks_a_coat_is_sure_of_nothing(spoiler, monkeypatch):
    with spoiler.file() as pdf:
        draw(pdf, f"1 0 0 0 k {TO_THE_DIE} f", alone=True)
        coat = Coat(marks_of(pdf.pages[0].obj))

    def answers():
        return {coat.is_inked((20, 20)), coat.is_bare((5, 5)), coat.is_alike((20, 20), (30, 30))}

    assert answers() == {True}
    monkeypatch.setattr(coats, "_MOST_LOOKS", 0)
    assert answers() == {False}


def test_an_intricate_cut_is_left_to_the_limit_of_the_whole_die():
    scribble = [(n / 1000, 0) for n in range(200)]
    squares = [[(x, 0), (x + 9, 0), (x + 9, 9), (x, 9), (x, 0)] for x in (20, 40)]
    assert list(knives._unsettled([scribble, *squares], 2.4)) == [scribble]


NUMBERS = st.integers(-20, 20)


@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=3, max_size=9), NUMBERS, NUMBERS)
def test_an_area_holds_what_its_placed_outline_goes_round(corners, x, y):
    path = Path("m" + "l" * (len(corners) - 1), [value for point in corners for value in point])
    matrix, point = Matrix(0.8, 0.6, 1.1, -0.9, 3, -2), (x + 0.01234, y + 0.05678)
    assert Area(path, matrix).holds(point) == bool(winding(matrix.points(corners), point))


PLACES, SIDES = st.sampled_from([0, 9, 11, 12, 13.5, 30]), st.sampled_from([1, 8, 10, 45])


@given(st.lists(st.tuples(PLACES, PLACES, SIDES, SIDES), min_size=3, max_size=6))
def test_cuts_that_are_set_aside_have_no_fault(boxes):
    cuts = [[(x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)] for x, y, w, h in boxes]
    quick = sorted(knives._narrow_places(list(knives._unsettled(cuts, 2.4)), 2.4))
    assert quick == sorted(knives._narrow_places(cuts, 2.4))
