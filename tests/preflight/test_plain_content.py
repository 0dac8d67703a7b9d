"""The quick reader of plain content gives what qpdf gives."""

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.preflight.reading import content_streams
from pipeline.preflight.reading.objects import Malformed, reading
from pipeline.preflight.reading.plain_content import plain_pieces

PIECES = [
    *("1 2 m", "3.5 -4 l", "1 2 3 4 5 6 c", "0 0 .5 9. re", "h", "f*", "s", "W* n", "q", "Q"),
    *("/F1 1 Tf", "[<0001> -12 <00020003>] TJ", "<0041> Tj", "[] 0 d", "/X1 Do", "0 0 0 1 k"),
    *("1 2 3 4 v", "(a m) Tj", "% 1 2 m", "[<001>] TJ", "1 m", "1 2m", "7", "/m", "1.2.3 w", "-"),
    *("1 2 3 m 4 l", "1 2 m 3 4 l 5 h", "1 2 m 3 4 l h 5 6 m f", "1.2.3 4 m"),
]


def plain(value):
    if isinstance(value, list | tuple | pikepdf.Array):
        return list(map(plain, value))
    if isinstance(value, pikepdf.Object):
        return bytes(value) if isinstance(value, pikepdf.String) else value.unparse()
    return (
        value if isinstance(value, str | bytes) else getattr(value, "shape", None) or float(value)
    )


def read(content):
    with pikepdf.new() as pdf:
        try:
            with reading("it"):
                return plain(content_streams.ContentStreams().of_form(pdf.make_stream(content)))
        except Malformed:
            return "malformed"


def read_by_qpdf(content):
    def refuse(_):
        raise ValueError

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(content_streams, "plain_pieces", refuse)
        return read(content)


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=7), st.data())
def test_any_content(pieces, data):
    between = st.sampled_from([" ", " ", "\n", "  "])
    content = "".join(data.draw(between) * bool(n) + p for n, p in enumerate(pieces)).encode()
    content += data.draw(st.sampled_from([b"", b" ", b"\n"]))
    assert read(content) == read_by_qpdf(content)


def test_what_cardpress_writes_is_plain(good):
    for path in good.glob("*.pdf"):
        with pikepdf.open(path) as pdf:
            content = pdf.pages[0].Contents.read_bytes()
        assert all(map(plain_pieces, content.splitlines()))
        assert read(content) == read_by_qpdf(content) != "malformed"
