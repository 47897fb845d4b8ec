"""An animated GIF, packed a frame at a time so that only the last is ever held."""

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
"""The palette's last entry, through which the frame before shows."""
_UNSEEN = 3
"""A change of no more than this in any channel is not worth its bytes."""
_COMMON = 160
"""The palette's entries that go to the commonest colours."""
_NEAR_ENOUGH = 20
_BLACK = 0, 0, 0
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_END = b";"


class Gif:
    """Each frame holds only the pixels that changed, with a palette of their own. It uses no Qt."""

    def __init__(self, width: int, height: int) -> None:
        self._size = width, height
        self._shown: Image.Image | None = None
        screen = width.to_bytes(2, "little") + height.to_bytes(2, "little") + b"\x70\x00\x00"
        self._packed = bytearray(b"GIF89a" + screen + _LOOP_FOR_EVER)

    def add(self, pixels: bytes, milliseconds: int) -> None:
        """The pixels are red, green, blue and a spare byte each."""
        frame = Image.frombytes("RGB", self._size, pixels, "raw", "RGBX")
        if self._shown is None:
            self._shown, changed = frame, Image.new("L", self._size, 255)
        else:
            changed = _differing(self._shown, frame, _UNSEEN)
            self._shown.paste(frame, mask=changed)
        box = changed.getbbox() or (0, 0, 1, 1)
        patch = _in_few_colours(frame.crop(box), changed.crop(box))
        self._packed += b"".join(
            GifImagePlugin.getdata(
                patch,
                box[:2],
                duration=milliseconds,
                transparency=_UNCHANGED,
                disposal=1,
                include_color_table=True,
            )
        )

    def finish(self) -> bytes:
        return bytes(self._packed + _END)


def _differing(one: Image.Image, other: Image.Image, tolerance: int) -> Image.Image:
    """A mask of the pixels that differ by more than `tolerance` in any channel."""
    red, green, blue = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.point([255 * (level > tolerance) for level in range(256)])


def _in_few_colours(patch: Image.Image, changed: Image.Image) -> Image.Image:
    """Median cut is kind to skies but loses a small bright piece, so those get a second palette."""
    unchanged = ImageChops.invert(changed)
    # As one flat colour, what is not to be shown takes up only one entry of a palette.
    patch.paste(_BLACK, mask=unchanged)
    few = patch.quantize(_COMMON, Image.Quantize.MEDIANCUT)
    lost = _differing(patch, few.convert("RGB"), _NEAR_ENOUGH)
    patch.paste(_BLACK, mask=ImageChops.invert(lost))
    rare = patch.quantize(_UNCHANGED - _COMMON, Image.Quantize.FASTOCTREE)
    palette = _palette(few, _COMMON) + _palette(rare, 256 - _COMMON)
    few.paste(rare.point([min(_COMMON + index, 255) for index in range(256)]), mask=lost)
    few.putpalette(palette)
    few.paste(_UNCHANGED, mask=unchanged)
    return few


def _palette(image: Image.Image, colours: int) -> bytes:
    return bytes(image.getpalette() or ())[: 3 * colours].ljust(3 * colours, b"\0")
