import io

from PIL import Image

from pipeline.drawing.bitmaps import Bitmap, png_of_grid


def test_cells_go_to_their_slots_in_whatever_order_they_come():
    def cell(slot):
        return Bitmap.of_rgb(2, 300, bytes([slot + 1, 0, 0, 0, 0, 9] * 300))

    png = png_of_grid(((slot, cell(slot)) for slot in (5, 0, 3, 1)), (2, 300), 3, 2, 100)
    image = Image.open(io.BytesIO(png))
    assert image.size == (6, 600)
    for y, reds in ((0, (1, 2, 0)), (299, (1, 2, 0)), (300, (4, 0, 6)), (599, (4, 0, 6))):
        expected = [pixel for red in reds for pixel in ((red, 0, 0), (0, 0, 9 * bool(red)))]
        assert [image.getpixel((x, y)) for x in range(6)] == expected
