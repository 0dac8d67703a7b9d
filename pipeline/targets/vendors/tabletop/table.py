"""Turns each kind of component into things on the table, and jobs that make their files."""

from collections.abc import Callable, Iterator
from functools import partial

from pipeline.drawing.components import Booklet, Component, Deck, Piece, Product, Trim
from pipeline.drawing.document import Document
from pipeline.drawing.inks import ScreenInks
from pipeline.drawing.pen import Art
from pipeline.drawing.shapes import INCH
from pipeline.targets.target import Job, Output
from pipeline.targets.vendors.pixels import pixels, png_of
from pipeline.targets.vendors.spec import Vendor
from pipeline.targets.vendors.tabletop import objects
from pipeline.targets.vendors.tabletop.assets import Assets
from pipeline.targets.vendors.tabletop.card_sheets import back_of, card_sheets, has_one_back
from pipeline.targets.vendors.tabletop.objects import State, Thing

_SMALLEST_PICTURE = 512  # pixels: players zoom in on tokens
_SHEET_WEIGHT = 0.01  # for each card


class Tabletop:
    def __init__(self, vendor: Vendor, product: Product) -> None:
        self.assets = Assets(product)
        self.things: list[Thing] = []
        self.jobs: list[Job] = []
        self.files: dict[str, list[str]] = {}  # by component
        self._vendor, self._product = vendor, product
        self._sheets = 0  # each has a key of its own, so that decks can be mixed
        self._faces: dict[tuple[str, Art, Trim], str] = {}

    def add(self, name: str, component: Component) -> None:
        if isinstance(component, Deck):
            self._add_deck(name, component)
        elif isinstance(component, Booklet):
            url = self._asset(name, f"{name}.pdf", partial(self._pdf, name, component), 0.3)
            self.things.append(Thing(objects.book(component.title, url), component.trim))
        else:
            self._add_tiles(name, component)

    def _add_deck(self, name: str, deck: Deck) -> None:
        one_back, cards = has_one_back(deck), []
        sheets = card_sheets(deck, self._vendor)
        for number, sheet in enumerate(sheets, 1):
            stem = f"{name}-{number:0{max(len(str(len(sheets))), 2)}}"
            draw = partial(sheet.png, self._product.theme)
            weight = _SHEET_WEIGHT * len(sheet.pieces)
            face = self._png(name, f"{stem}-face", partial(draw, backs=False), weight)
            if one_back:
                back = self._face(name, f"{name}-back", back_of(deck, deck.pieces[0]), deck.trim)
            else:
                back = self._png(name, f"{stem}-back", partial(draw, backs=True), weight)
            source = objects.card_sheet(
                face, back, sheet.columns, sheet.rows, unique_back=not one_back
            )
            self._sheets += 1
            for slot, piece in enumerate(sheet.pieces):
                # A name shows under the pointer, so a secret card has none.
                nickname = "" if deck.material.opaque else "".join(piece.words[:1])
                card = objects.card(nickname, deck.trim, self._sheets, slot, source)
                cards += [card] * piece.copies
        face_down = one_back and len(deck.pieces) > 1
        self.things.append(Thing(objects.deck(deck.title, cards, face_down=face_down), deck.trim))

    def _add_tiles(self, name: str, component: Component) -> None:
        """Pieces that come in several copies share a bag. The rest lie on the table."""
        bagged: list[State] = []
        sizes = {piece.trim for piece in component.pieces if piece.copies > 1}
        for number, piece in enumerate(component.pieces, 1):
            stem = f"{name}-{number:02}" if len(component.pieces) > 1 else name
            tile = self._tile(name, stem, component, piece)
            if piece.trim in sizes:
                bagged += [tile] * piece.copies
            else:
                self.things.append(Thing(tile, piece.trim))
        if bagged:
            self.things.append(Thing(objects.bag(component.title, bagged), objects.BAG))

    def _tile(self, name: str, stem: str, component: Component, piece: Piece) -> State:
        front = self._face(name, f"{stem}-face", piece.front, piece.trim)
        back = self._face(name, f"{stem}-back", piece.back or piece.front, piece.trim)
        nickname = component.title if len(component.pieces) == 1 else ""
        return objects.tile(nickname, piece.trim, component.material.thickness, front, back)

    def _face(self, name: str, stem: str, art: Art, trim: Trim) -> str:
        """The address of one face's picture. Art that is used again keeps its first file."""
        if (name, art, trim) not in self._faces:
            inches = max(trim.width, trim.height) / INCH
            dpi = max(self._vendor.dpi, _SMALLEST_PICTURE / inches)
            dpi = min(dpi, self._vendor.most_pixels / inches)
            weight = max(pixels(trim, dpi)) / self._vendor.most_pixels / 2
            draw = partial(png_of, self._product.theme, art, trim, dpi)
            self._faces[name, art, trim] = self._png(name, stem, draw, weight)
        return self._faces[name, art, trim]

    def _png(self, name: str, stem: str, draw: Callable[[], bytes], weight: float) -> str:
        file = f"{stem}.png"
        return self._asset(name, file, lambda: self.assets.outputs(file, draw(), name), weight)

    def _pdf(self, name: str, booklet: Booklet) -> Iterator[Output]:
        product, pages = self._product, booklet.pieces
        title = f"{product.title}: {booklet.title}"
        document = Document(title, ScreenInks(product.theme), language=product.labels.language)
        for page in pages:
            with document.page(page.name, page.trim.width, page.trim.height) as pen:
                page.front(pen)
        return self.assets.outputs(f"{name}.pdf", document.finish(), name, document.page_names)

    def _asset(
        self, name: str, file: str, make: Callable[[], Iterator[Output]], weight: float
    ) -> str:
        self.jobs.append(Job(file, make, weight))
        self.files.setdefault(name, []).append(file)
        return self.assets.url(file)
