"""An animated GIF, packed a frame at a time so that only the last is ever held."""

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
"""The palette's last entry, through which the frame before shows."""
_UNSEEN = 3
"""A change of no more than this in any channel is not worth its bytes."""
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
            changed = _changes(self._shown, frame)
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


def _changes(before: Image.Image, after: Image.Image) -> Image.Image:
    red, green, blue = ImageChops.difference(before, after).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.point([255 * (level > _UNSEEN) for level in range(256)])


def _in_few_colours(patch: Image.Image, changed: Image.Image) -> Image.Image:
    unchanged = ImageChops.invert(changed)
    # As one flat colour, what is not to be shown takes up only one entry of the palette.
    patch.paste((0, 0, 0), mask=unchanged)
    few = patch.quantize(_UNCHANGED, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    few.putpalette(bytes(few.getpalette() or ()).ljust(3 * 256, b"\0"))
    few.paste(_UNCHANGED, mask=unchanged)
    return few
