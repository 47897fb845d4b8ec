"""What the players have been taught already."""

from msgspec import Struct


class Learnt(Struct):
    wants_tips: bool = True
    tips: dict[str, tuple[str, ...]] = {}
    """By game, the titles of those that have been read."""

    def note(self, game: str, title: str) -> None:
        self.tips[game] = tuple(sorted({*self.tips.get(game, ()), title}))
