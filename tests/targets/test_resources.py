"""What a finished PDF's forms declare."""

import pikepdf


def test_only_a_form_with_text_lists_fonts(built):
    """Poppler reads them all at each use, which made a patterned deck three times as slow."""
    with pikepdf.open(built / "doubletalk/press/category-cards.pdf") as pdf:
        forms = pdf.pages[0].Resources.XObject.values()
        found = {(b" Tf " in form.read_bytes(), "/Font" in form.Resources) for form in forms}
    assert found == {(True, True), (False, False)}
