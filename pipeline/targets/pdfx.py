"""PDF/X documents: inks, pages with a TrimBox, an output intent, and metadata.

PDF/X-1a allows no layers, so the caller must draw no die lines in one.
"""

import hashlib
import io
import os
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from html import escape
from typing import Literal

from pipeline import __version__
from pipeline.drawing.colours import profile_version, shipped_profile
from pipeline.drawing.components import Product, Trim
from pipeline.drawing.document import Document
from pipeline.drawing.inks import ProcessInks
from pipeline.drawing.pdf_objects import Entries, Indirect, Stream, pdf_text
from pipeline.drawing.pen import Pen
from pipeline.errors import Fault
from pipeline.wording import quoted, without_controls

Standard = Literal["PDF/X-4", "PDF/X-1a:2003"]
X4: Standard = "PDF/X-4"
X1A: Standard = "PDF/X-1a:2003"

_PDF_VERSIONS = {X4: (1, 6), X1A: (1, 4)}
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)
_PRODUCER = f"cardpress {__version__}"
_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
}


def press_document(product: Product, title: str, standard: Standard = X4) -> Document:
    inks, language = ProcessInks(product.theme), product.labels.language
    return Document(title, inks, language=language, version=_PDF_VERSIONS[standard])


@contextmanager
def bled_page(document: Document, name: str, trim: Trim, bleed: float) -> Iterator[Pen]:
    """A page that ends where its bleed does. The pen starts at the corner of the trim."""
    size = trim.grown(bleed)
    page = document.page(
        name, size.width, size.height, trim=trim.box.moved(bleed, bleed), bleed=bleed
    )
    with page as pen, pen.at(bleed, bleed):
        yield pen


def finish_as_pdfx(
    document: Document, title: str, profile: bytes | None = None, standard: Standard = X4
) -> bytes:
    """The file, in place of `document.finish()`. Without a profile it is for FOGRA39."""
    refuse_unfit_profile(profile, standard)
    date = build_date()
    stamp = date.strftime("(D:%Y%m%d%H%M%S+00'00')")
    document.info |= {
        "Title": pdf_text(title),
        "Producer": pdf_text(_PRODUCER),
        "CreationDate": stamp,
        "ModDate": stamp,
        "Trapped": "/False",
        "GTS_PDFXVersion": pdf_text(standard),
    }
    if standard == X1A:
        document.info["GTS_PDFXConformance"] = pdf_text(standard)
    packet = _xmp(title, standard, date, document.identity + _digest(profile))
    document.catalog["Metadata"] = Stream({"Type": "/Metadata", "Subtype": "/XML"}, packet)
    document.catalog["OutputIntents"] = [Indirect(_output_intent(profile))]
    return document.finish()


def refuse_unfit_profile(profile: bytes | None, standard: Standard) -> None:
    """PDF/X-1a is PDF 1.4, which is older than version 4 of ICC profiles."""
    if profile and standard == X1A and (version := profile_version(profile)) > 2:
        raise Fault(
            f"The profile {quoted(profile_name(profile))} is of ICC version {version}, and "
            f"{standard} takes only version 2. Give --profile a version 2 profile, or build "
            "this target with no profile of your own."
        )


def build_date() -> datetime:
    """PDF/X demands dates, and the clock would change the bytes of every build."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    try:
        return datetime.fromtimestamp(int(epoch), UTC) if epoch else _UNDATED
    except (ValueError, OverflowError, OSError):
        raise Fault(
            f"SOURCE_DATE_EPOCH is {quoted(epoch)}. Make it the seconds since 1970, or unset it."
        ) from None


@cache
def profile_name(profile: bytes | None) -> str:
    if profile is None:
        return "FOGRA39"
    from PIL import ImageCms

    description = ImageCms.ImageCmsProfile(io.BytesIO(profile)).profile.profile_description
    return without_controls(description or "").strip() or "CMYK"


def _output_intent(profile: bytes | None) -> Entries:
    """ISO 32000-1, 14.11.5. Only a condition in the ICC's registry may be named as one."""
    name = pdf_text(profile_name(profile))
    condition = {"OutputConditionIdentifier": "(Custom)", "OutputCondition": name}
    if profile is None:
        condition = {
            "OutputConditionIdentifier": name,
            "OutputCondition": "(Offset printing on coated paper, ISO 12647-2)",
            "RegistryName": "(http://www.color.org)",
        }
    embedded = Stream({"N": 4, "Filter": "/FlateDecode"}, _compressed(profile))
    kind = {"Type": "/OutputIntent", "S": "/GTS_PDFX"}
    return {**kind, **condition, "Info": name, "DestOutputProfile": embedded}


@cache
def _compressed(profile: bytes | None) -> bytes:
    return zlib.compress(profile or shipped_profile())


@cache
def _digest(profile: bytes | None) -> bytes:
    return hashlib.sha256(profile or b"").digest()


def _xmp(title: str, standard: Standard, date: datetime, identity: bytes) -> bytes:
    when = date.isoformat()
    name = uuid.uuid5(uuid.NAMESPACE_OID, identity.hex())
    properties = {
        "dc:format": "application/pdf",
        "dc:title": f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(title)}</rdf:li></rdf:Alt>',
        "xmp:CreateDate": when,
        "xmp:ModifyDate": when,
        "xmp:MetadataDate": when,
        "xmp:CreatorTool": "cardpress",
        "xmpMM:DocumentID": f"uuid:{name}",
        "xmpMM:InstanceID": f"uuid:{uuid.uuid5(name, when)}",
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
        "pdf:Producer": _PRODUCER,
        "pdf:Trapped": "False",
        "pdfxid:GTS_PDFXVersion": standard,
    }
    namespaces = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in _NAMESPACES.items())
    lines = [
        '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">',
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">',
        f'<rdf:Description rdf:about="" {namespaces}>',
        *(f"<{key}>{value}</{key}>" for key, value in properties.items()),
        "</rdf:Description></rdf:RDF></x:xmpmeta>",
        '<?xpacket end="w"?>',
    ]
    return "\n".join(lines).encode()
