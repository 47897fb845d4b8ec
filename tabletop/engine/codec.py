"""JSON for stored values. Only the tags listed in a type decode, and old tags are upcast first."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw

from tabletop.engine.errors import Undecodable
from tabletop.engine.words import printable

_T = TypeVar("_T")

Upcast = Callable[[dict[str, Any]], dict[str, Any]]
"""Rewrites the JSON object of an old tag as that of a later one."""

_LONGEST_CAUSE = 200
_encoder = msgspec.json.Encoder()


def encode(value: object) -> bytes:
    """`value` as one line of JSON."""
    return _encoder.encode(value)


class Codec(Generic[_T]):
    """Decodes one type strictly. `upcasts` maps each retired tag to its rewrite."""

    def __init__(self, kind: object, upcasts: Mapping[str, Upcast] | None = None) -> None:
        self.kind = kind
        self._decoder: msgspec.json.Decoder[_T] = msgspec.json.Decoder(kind)
        self._upcasts = upcasts or {}

    def decode(self, data: bytes | Raw) -> _T:
        """The value in `data`. Raises `Undecodable`."""
        try:
            try:
                return self._decoder.decode(data)
            except msgspec.ValidationError:
                # No retired tag is in the type, so current data never pays for this second pass.
                if not self._upcasts:
                    raise
                return self._decoder.decode(encode(self._upcast(msgspec.json.decode(data))))
        except (ValueError, RecursionError) as error:
            raise Undecodable(printable(str(error)[:_LONGEST_CAUSE])) from error

    def _upcast(self, value: object) -> object:
        if isinstance(value, list):
            return [self._upcast(item) for item in value]
        while isinstance(value, dict) and (tag := str(value.get("type"))) in self._upcasts:
            try:
                value = self._upcasts[tag](value)
            except (LookupError, TypeError, AttributeError) as error:
                raise ValueError(f"Object is not a whole `{tag}`") from error
        if isinstance(value, dict):
            return {name: self._upcast(field) for name, field in value.items()}
        return value
