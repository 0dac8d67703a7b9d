"""Rules for a file as a whole."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import pikepdf

from pipeline.drawing.colours import profile_fault, profile_version
from pipeline.preflight import rules
from pipeline.preflight.reading.marks import Mark
from pipeline.preflight.rules import Flaw
from pipeline.wording import without_controls

_XMP_VERSION = re.compile(rb"GTS_PDFXVersion\s*(?:>|=\s*[\"'])\s*(PDF/X[^<\"']*)")


def document_flaws(pdf: pikepdf.Pdf) -> Iterator[Flaw]:
    root: Any = pdf.Root
    standard = _standard(pdf)
    if not standard:
        yield Flaw(rules.NOT_PDFX, "the file does not say that it is PDF/X")
    elif "/ID" not in pdf.trailer:
        yield Flaw(rules.NOT_PDFX, "the file says that it is PDF/X, but has no file ID")
    if fault := _intent_fault(root, standard):
        yield Flaw(rules.NO_OUTPUT_INTENT, fault)
    if flat := flat_standard(pdf):
        yield from _flat_file_flaws(pdf, flat)
    action = root.get("/OpenAction")
    opens_with_script = isinstance(action, pikepdf.Dictionary) and "/JS" in action
    if opens_with_script or "/AA" in root or "/JavaScript" in root.get("/Names", {}):
        yield Flaw(rules.INTERACTIVE, "the file holds a script")


def flat_standard(pdf: pikepdf.Pdf) -> str:
    """The PDF/X that the file claims, if it is one from before transparency: X-1a or X-3."""
    standard = _standard(pdf)
    return without_controls(standard[:20]) if standard.startswith(("PDF/X-1", "PDF/X-3")) else ""


def flat_page_flaws(page: Any, marks: Sequence[Mark], standard: str) -> Iterator[Flaw]:
    """A press that trusts the claim may not blend at all. A group with nothing to blend is mild."""
    if any(mark.is_transparent for mark in marks):
        yield Flaw(rules.BREAKS_PDFX, f"the page has transparency, which {standard} forbids")
    elif "/Group" in page:
        message = f"the page is a transparency group, which {standard} forbids"
        yield Flaw(rules.BREAKS_PDFX, message, "warning")


def _flat_file_flaws(pdf: pikepdf.Pdf, standard: str) -> Iterator[Flaw]:
    root: Any = pdf.Root
    profiles = (intent.get("/DestOutputProfile") for intent in root.get("/OutputIntents", []))
    versions = [profile_version(p.read_bytes()) for p in profiles if isinstance(p, pikepdf.Stream)]
    streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
    for is_there, what in (
        ("/OCProperties" in root, "layers"),
        (4 in versions, "a profile of ICC version 4"),
        (any("/Group" in stream for stream in streams), "a transparency group"),
    ):
        if is_there:
            message = f"the file has {what}, which {standard} forbids"
            yield Flaw(rules.BREAKS_PDFX, message, "warning")


def _standard(pdf: pikepdf.Pdf) -> str:
    """PDF/X-4 names itself in its XMP, and the older kinds in the Info dictionary."""
    xmp = pdf.Root.get("/Metadata")
    if isinstance(xmp, pikepdf.Stream) and (match := _XMP_VERSION.search(xmp.read_bytes())):
        return match[1].decode("latin-1")
    info: Any = pdf.trailer.get("/Info")
    return str(info.get("/GTS_PDFXVersion", "")) if isinstance(info, pikepdf.Dictionary) else ""


def _intent_fault(root: Any, standard: str) -> str | None:
    intents = [i for i in root.get("/OutputIntents", []) if i.get("/S") == "/GTS_PDFX"]
    if len(intents) != 1:
        return f"the file has {len(intents) or 'no'} PDF/X output intent{'s' if intents else ''}"
    profile = intents[0].get("/DestOutputProfile")
    if isinstance(profile, pikepdf.Stream):
        fault = profile_fault(profile.read_bytes())
        return fault and f"the output intent's profile {fault}"
    # Before PDF/X-4, a condition in a registry could be named in place of its profile.
    is_named = "/RegistryName" in intents[0] and standard.startswith(("PDF/X-1", "PDF/X-3"))
    return None if is_named else "the output intent has no profile embedded"
