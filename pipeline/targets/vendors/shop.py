"""A print-on-demand shop's folder: a PNG for each face or a PDF for each component, and a note."""

from collections.abc import Iterator, Sequence
from functools import partial

from pipeline.drawing.components import Deck, Folded, Product
from pipeline.drawing.pen import Art
from pipeline.targets.die_svg import die_svg
from pipeline.targets.pdfx import (
    X1A,
    bled_page,
    build_date,
    finish_as_pdfx,
    press_document,
    refuse_unfit_profile,
)
from pipeline.targets.target import Job, Options, Output
from pipeline.targets.vendors.cut_file import cut_file
from pipeline.targets.vendors.note import Note
from pipeline.targets.vendors.orders import ShopFace, ShopOrder, order_for
from pipeline.targets.vendors.pixels import bitmaps, pixels
from pipeline.targets.vendors.shop_note import shop_note
from pipeline.targets.vendors.spec import Vendor

_BATCH = 90_000_000  # pixels in one job: 96 faces of poker cards, about half a second
_UNSHARED = 4  # other faces share little art, so a pixel takes so many times as long as a card's


def jobs(vendor: Vendor, product: Product, options: Options) -> Iterator[Job]:
    names = options.chosen(product)
    orders = {name: order_for(vendor, name, product.components[name]()) for name in names}
    for order in filter(None, orders.values()):
        if vendor.format == "pdf":
            build_date()  # a bad SOURCE_DATE_EPOCH is refused before any work starts
            profile = options.settings(product).profile
            refuse_unfit_profile(profile, X1A)
            yield Job(order.name, partial(_pdf, vendor, product, order, profile))
        else:
            yield from _png_jobs(vendor, product, order)
        if order.slugs:
            yield Job(f"{order.name} cuts", partial(_cut_files, order), weight=0)
    if names:
        yield Job("note", partial(shop_note, Note(vendor, product, options), orders), weight=0)


def _png_jobs(vendor: Vendor, product: Product, order: ShopOrder) -> Iterator[Job]:
    """A face that many cards share is drawn and compressed once."""
    alike: dict[Art, list[ShopFace]] = {}
    for face in order.faces:
        alike.setdefault(face.art, []).append(face)
    width, height = pixels(order.page, vendor.dpi)
    groups, step = list(alike.values()), max(_BATCH // (width * height), 1)
    for start in range(0, len(groups), step):
        batch = groups[start : start + step]
        work = partial(_pngs, vendor, product, order, batch)
        title = f"{order.name} from {batch[0][0].number}" if start else order.name
        toil = 1 if isinstance(order.component, Deck) else _UNSHARED
        yield Job(title, work, weight=toil * len(batch) * width * height / _BATCH)


def _pngs(
    vendor: Vendor, product: Product, order: ShopOrder, groups: Sequence[Sequence[ShopFace]]
) -> Iterator[Output]:
    arts = [faces[0].art for faces in groups]
    for index, bitmap in bitmaps(product.theme, arts, order.stock.size, vendor.dpi, order.bleed):
        data = bitmap.png(vendor.dpi)
        for face in groups[index]:
            yield Output(order.path(face.number, face.side), data, [order.name])


def _pdf(
    vendor: Vendor, product: Product, order: ShopOrder, profile: bytes | None
) -> Iterator[Output]:
    title = f"{product.title}: {order.component.title}"
    document = press_document(product, title, X1A)
    faces = order.faces
    if vendor.back_first:
        faces = sorted(faces, key=lambda face: (face.number, face.side == order.stock.sides[0]))
    for face in faces:
        with bled_page(document, face.name, order.stock.size, order.bleed) as pen:
            face.art(pen)
    data = finish_as_pdfx(document, title, profile, X1A)
    yield Output(f"{order.name}.pdf", data, [order.name], document.page_names)


def _cut_files(order: ShopOrder) -> Iterator[Output]:
    component = order.component
    die = component.die if isinstance(component, Folded) else None
    for number, slug in enumerate(order.slugs, 1):
        data = cut_file(slug.cuts(die), slug.stock.size, slug.stock.nick)
        yield Output(order.path(number, "cut", "svg"), data, [order.name])
    if die:
        yield Output(order.crease_guide, die_svg(die, component.title), [order.name])
