"""Which sound each sighting makes."""

from tabletop_ui.kit.soundtrack import Soundtrack


class LavaDragonSoundtrack(Soundtrack):
    pass
