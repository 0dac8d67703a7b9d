"""What to order from a shop for each component, and the faces to send it."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from pipeline.drawing.components import Booklet, Component, Deck, Folded, Sheet, Trim
from pipeline.drawing.pen import Art
from pipeline.frozen import frozen
from pipeline.targets.vendors.fitting import Fit, next_size_up, same_size, scaled
from pipeline.targets.vendors.slugs import Slug, slugs_for
from pipeline.targets.vendors.spec import Stock, Vendor

UNLISTED = "unlisted"  # the source of a size that the vendor may not stock
_THICK = 1.0  # mm: board, as against card


class ShopFace(NamedTuple):
    number: int  # of its card, page or slug, from 1
    side: str
    name: str  # "12 front"
    art: Art  # on the product, from the corner of its trim


@frozen
class ShopOrder:
    name: str
    component: Component
    stock: Stock
    bleed: float
    faces: Sequence[ShopFace]
    fit: Fit | None = None  # either this
    slugs: Sequence[Slug] = ()  # or these

    @property
    def count(self) -> int:
        return self.faces[-1].number

    @property
    def page(self) -> Trim:
        return self.stock.size.grown(self.bleed)

    @property
    def crease_guide(self) -> str:
        return f"{self.name}/where-to-fold.svg"

    def path(self, number: int, side: str, suffix: str = "png") -> str:
        """A deck has a folder for each side, to be uploaded whole. Names differ across a game."""
        is_deck = isinstance(self.component, Deck)
        digits = max(len(str(self.count)), 3 if is_deck else 2)
        folder = f"{self.name}/{side}" if is_deck else self.name
        return f"{folder}/{self.name}-{number:0{digits}}-{side}.{suffix}"


def order_for(vendor: Vendor, name: str, component: Component) -> ShopOrder | None:
    """None if the vendor cannot make it. Nothing is scaled but the pages of a book."""
    if isinstance(component, Deck):
        return _on_stock(vendor, name, component, _card_fit(vendor, component))
    if isinstance(component, Booklet):
        return _booklet(vendor, name, component)
    thick = component.material.thickness >= _THICK
    cut = _cut(vendor, name, component, [slug for slug in vendor.slugs if slug.thick == thick])
    if not cut and isinstance(component, Folded) and component.compact:
        return order_for(vendor, name, component.compact)
    if not isinstance(component, Sheet):
        return cut
    alike = [sheet for sheet in vendor.sheets if sheet.thick == thick]
    trim, bleed = component.trim, vendor.bleed
    larger = next_size_up(trim, alike, bleed) or next_size_up(trim, vendor.sheets, bleed)
    return (
        _on_stock(vendor, name, component, same_size(trim, alike))
        or cut
        or _on_stock(vendor, name, component, larger)
    )


def _card_fit(vendor: Vendor, deck: Deck) -> Fit | None:
    if fit := same_size(deck.trim, vendor.cards):
        return fit
    if vendor.any_card_size:
        return Fit(deck.trim, Stock("", deck.trim, UNLISTED, vendor.sides))
    if deck.material.opaque:  # secret cards: cut down by hand, they could be told apart
        return None
    return next_size_up(deck.trim, vendor.cards, vendor.bleed)


def _on_stock(vendor: Vendor, name: str, component: Component, fit: Fit | None) -> ShopOrder | None:
    if fit is None:
        return None
    return ShopOrder(name, component, fit.stock, vendor.bleed, list(_faces(component, fit)), fit)


def _faces(component: Component, fit: Fit) -> Iterator[ShopFace]:
    """Both sides of every copy. Faces that share their art share it here too."""

    @cache
    def placed(art: Art, is_back: bool) -> Art:
        return partial(fit.draw, art, is_back)

    for number, piece in enumerate(component.each_copy(), 1):
        back = piece.back or (component.hidden if isinstance(component, Deck) else piece.front)
        front_side, *back_sides = fit.stock.sides
        yield ShopFace(number, front_side, f"{piece.name} front", placed(piece.front, False))
        for side in back_sides:  # unless it is turned, a back lies as a front does
            yield ShopFace(number, side, f"{piece.name} back", placed(back, fit.turned))


def _booklet(vendor: Vendor, name: str, booklet: Booklet) -> ShopOrder | None:
    fit = scaled(booklet.trim, vendor.booklets, vendor.bleed)
    if fit is None or len(booklet.pieces) > vendor.most_pages:
        return None
    faces = [
        ShopFace(number, "page", page.name, partial(fit.draw, page.front, False))
        for number, page in enumerate(booklet.pieces, 1)
    ]
    return ShopOrder(name, booklet, fit.stock, vendor.bleed, faces, fit)


def _cut(vendor: Vendor, name: str, component: Component, stocks: list[Stock]) -> ShopOrder | None:
    slugs = slugs_for(component.each_copy(), stocks, vendor.bleed, vendor.gap)
    if not slugs:
        return None
    faces = [
        ShopFace(number, side, f"{number} {side}", partial(slug.draw, bool(index)))
        for number, slug in enumerate(slugs, 1)
        for index, side in enumerate(slug.stock.sides)
    ]
    return ShopOrder(name, component, slugs[0].stock, 0, faces, slugs=slugs)
