"""The turn's one action. A first tap shows what a piece would claim, and a second places it."""

import math
from collections.abc import Callable
from functools import cached_property, partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF

from tabletop.engine.words import listed
from tabletop.games.dragon_hunters.base.moves import Pass, PlaceFollower
from tabletop.games.dragon_hunters.base.narration import ROLES
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait
from tabletop.games.dragon_hunters.princess.moves import MoveFairy, SendKnightHome, UsePortal
from tabletop.games.dragon_hunters.state import Bait
from tabletop_ui.games.dragon_hunters import figures
from tabletop_ui.games.dragon_hunters.explanations import lighting
from tabletop_ui.games.dragon_hunters.layout import animal, meeple
from tabletop_ui.games.dragon_hunters.marks import Beacon, Outline, Shade, Token
from tabletop_ui.games.dragon_hunters.modes.hints import bait_hint, claim_hint
from tabletop_ui.games.dragon_hunters.modes.mode import Mode
from tabletop_ui.games.dragon_hunters.modes.token_places import Row, token_row
from tabletop_ui.games.dragon_hunters.places import (
    Layer,
    follower_at,
    middle,
    put,
    site,
    spot_at,
    spread,
    stand,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Art, Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Choice, CloseUp, Prompt, Target
from tabletop_ui.kit.scaled import Scaled
from tabletop_ui.kit.shapes import shifted
from tabletop_ui.kit.sight import target_under_finger
from tabletop_ui.kit.signs import Ring
from tabletop_ui.kit.sprite import Sprites

CLOSE_UP = 2.0

FINGER = theme.TOUCH / CLOSE_UP + 1
_REACH = 17
_TOWARDS_TOKENS = 18
_SPOT = Ring(10, 10, 1.8, wash=0.55)

_Errand = Literal["Fairy", "Portal", "Princess"]
_Placing = PlaceFollower | UsePortal | PlaceBait


class _Offer(NamedTuple):
    token: Token
    act: Callable[[], object]


class ActingMode(Mode):
    chosen: _Placing | None = None
    errand: _Errand | None = None
    """Something done away from the new tile."""
    visited: Square | None = None
    """The tile that is being looked at through the portal."""

    def prompt(self) -> Prompt:
        back = Choice("Back", partial(self._go_on, None))
        if self.chosen is not None:
            place = Choice("Place", partial(self.scene.play, self.chosen), main=True, icon="check")
            return Prompt(*self._proposal(self.chosen), [back, place])
        match self.errand:
            case "Fairy":
                return Prompt("move the fairy.", "Tap one of your followers.", [back])
            case "Princess":
                return Prompt("send a knight home.", "Tap one in the princess’s city.", [back])
            case "Portal":
                wanted = "spot, or another tile" if self.visited else "tile"
                return Prompt("use the portal.", f"Tap a glowing {wanted}.", [back])
            case None:
                choices = [
                    Choice("Take back", self.scene.taken_back.emit),
                    Choice("Place nothing", partial(self.scene.play, Pass())),
                ]
                if self._places():
                    return Prompt("place a follower?", "Tap a glowing spot.", choices)
                has_one = self.board.spare_followers(self.board.turn.seat)
                lead = "no follower can go here." if has_one else "no followers left."
                tokens = [offer.token.caption.lower() for offer in self._tokens().values()]
                return Prompt(lead, f"Use the {listed(tokens, 'or')}?", choices)

    def sprites(self) -> Sprites:
        land, colour = self.board.land, self.scene.players[self.board.turn.seat].colour
        for move, at in self._places().items():
            kind = land.feature(move.spot).kind
            if move == self.chosen:
                yield from lighting(land, land.feature(move.spot))
                yield ("follower", move.spot), put(meeple(colour, kind), at, Layer.TOKENS)
            elif self.chosen is None or self.chosen.spot != move.spot:
                yield ("spot", move.spot), put(_SPOT, at, Layer.IN_HAND)
                yield ("role", move.spot), put(meeple(colour, kind, 0.4), at, Layer.PIECES)
        if isinstance(self.chosen, PlaceBait):
            bait = Bait(self.board.turn.seat, self.chosen.animal, self.chosen.spot)
            yield ("bait", bait.spot), animal(self.board, bait, colour)
        if reached := self._through_the_portal():
            for square in land.tiles:
                glow = put(Outline(theme.LEGAL, glowing=True), middle(square), Layer.MARKS, 0.5)
                shade = put(Shade(), middle(square), Layer.LIGHT)
                yield ("portal", square), glow if square in reached else shade
        for picked in self._picks():
            at = stand(land, picked.spot)
            yield ("pick", picked.spot), put(Ring(32, 32, 5), at, Layer.MARKS)
            yield ("beacon", at), put(Beacon(), at, Layer.TOKENS)
        for at, offer in self._tokens().items():
            yield ("token", offer.token.caption), put(Scaled(offer.token, 0.8), at, Layer.TOKENS)

    def targets(self) -> list[Target]:
        land = self.board.land
        targets = [
            Target(self._role(move.spot).title(), at, partial(self._choose, move))
            for move, at in self._places().items()
        ]
        targets += [
            Target(self._role(move.spot).title(), stand(land, move.spot), partial(self._play, move))
            for move in self._picks()
        ]
        targets += [Target(each.token.caption, at, each.act) for at, each in self._tokens().items()]
        targets += [
            Target("Look here", middle(square), partial(self._visit, square))
            for square in self._through_the_portal()
        ]
        return targets

    def tap(self, at: Point) -> bool:
        if self.errand in ("Fairy", "Princess"):
            return self._tap_follower(at)
        is_looking = self.errand == "Portal" and self.visited is None
        nearest = min(self.targets(), key=lambda target: math.dist(at, target.at), default=None)
        spot = spot_at(self.board.land, at)
        if nearest and math.dist(at, nearest.at) <= _REACH and not is_looking:
            nearest.act()
        elif spot is not None and spot.square == self._square_in_view():
            move = PlaceFollower(spot) if spot.square == self.board.turn.square else UsePortal(spot)
            (self._choose if move in self._places() else self._play)(move)
        elif spot is not None and self.errand == "Portal":
            self._visit(spot.square)
        else:
            return False
        return True

    def close_up(self) -> CloseUp | None:
        square = self._square_in_view()
        x, y = (0, 0) if self.errand else self._row.side
        return square and CloseUp(
            shifted(middle(square), x * _TOWARDS_TOKENS, y * _TOWARDS_TOKENS), CLOSE_UP
        )

    def overview(self) -> QRectF | None:
        return self.around_the_targets() if self._picks() else None

    def _through_the_portal(self) -> list[Square]:
        """The tiles that it reaches, while one is being chosen."""
        if self.errand != "Portal" or self.visited is not None:
            return []
        return list(dict.fromkeys(move.spot.square for move in self.offered(UsePortal)))

    def _square_in_view(self) -> Square | None:
        return self.visited if self.errand else self.board.turn.square

    def _places(self) -> dict[PlaceFollower | UsePortal, Point]:
        """Where a follower may go on the tile in view, each a finger from the next."""
        every: list[PlaceFollower | UsePortal] = [
            *self.offered(PlaceFollower),
            *self.offered(UsePortal),
        ]
        moves = [move for move in every if move.spot.square == self._square_in_view()]
        points = spread([site(self.board.land, move.spot) for move in moves], FINGER)
        return dict(zip(moves, points, strict=True))

    def _picks(self) -> list[MoveFairy | SendKnightHome]:
        if self.errand == "Fairy":
            return [*self.offered(MoveFairy)]
        return [*self.offered(SendKnightHome)] if self.errand == "Princess" else []

    def _tokens(self) -> dict[Point, _Offer]:
        return {} if self.errand else dict(zip(self._row.places, self._offers(), strict=True))

    @cached_property
    def _row(self) -> Row:
        square = self.board.turn.square
        assert square is not None
        return token_row(self.board, self.scene.players, square, len(self._offers()))

    def _offers(self) -> list[_Offer]:
        # Only the tile matters to bait, so one place on it is as good as another.
        bait = {move.animal: move for move in self.offered(PlaceBait)}
        offers = [
            _Offer(
                Token(figures.Animal(kind), kind.title(), move == self.chosen),
                partial(self._choose, move),
            )
            for kind, move in bait.items()
        ]
        errands: tuple[tuple[_Errand, Drawing, object], ...] = (
            ("Fairy", figures.Fairy(), self.offered(MoveFairy)),
            ("Portal", Art("dragon-hunters/tile/portal"), self.offered(UsePortal)),
            ("Princess", figures.Princess(), self.offered(SendKnightHome)),
        )
        offers += [
            _Offer(Token(figure, errand, chosen=False), partial(self._go_on, errand))
            for errand, figure, moves in errands
            if moves
        ]
        return offers

    def _tap_follower(self, at: Point) -> bool:
        if target := target_under_finger(self.scene, at):
            target.act()
            return True
        board = self.board
        spots = {move.spot for move in self._picks()}
        wanted = follower_at(board, at, (each for each in board.followers if each.spot in spots))
        if follower := wanted or follower_at(board, at, board.followers):
            self._play((MoveFairy if self.errand == "Fairy" else SendKnightHome)(follower.spot))
        return follower is not None

    def _choose(self, move: _Placing) -> None:
        if move == self.chosen:
            self._play(move)
        else:
            self.chosen = move
            self.changed()

    def _play(self, move: _Placing | MoveFairy | SendKnightHome) -> None:
        self.scene.play(move)

    def _go_on(self, errand: _Errand | None) -> None:
        self.errand, self.chosen, self.visited = errand, None, None
        self.changed()

    def _visit(self, square: Square) -> None:
        self.visited, self.chosen = square, None
        self.changed()
        if not self._places():
            self.scene.noticed.emit("The portal can reach nothing on that tile. Try another.")

    def _role(self, spot: Spot) -> str:
        return ROLES[self.board.land.feature(spot).kind]

    def _proposal(self, move: _Placing) -> tuple[str, str]:
        if isinstance(move, PlaceBait):
            return f"put out your {move.animal}?", bait_hint(move.animal)
        return f"a {self._role(move.spot)} here?", claim_hint(self.board, move.spot)
