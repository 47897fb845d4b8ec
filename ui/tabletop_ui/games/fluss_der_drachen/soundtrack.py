"""Which sound each sighting makes."""

from tabletop_ui.kit.soundtrack import Soundtrack


class FlussSoundtrack(Soundtrack):
    pass
