"""The choices, laid out large over the island: what each shows, and what can be tapped."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from tabletop.engine.players import Colour, Player
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.choices import actions, gems_due, open_moorings
from tabletop.games.fluss_der_drachen.pieces import (
    COLOURS,
    LANDSCAPE_NAMES,
    LANDSCAPES,
    PICTURE_NAMES,
    PICTURES,
    Gem,
    Half,
    Picture,
    by_colour,
)
from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.games.fluss_der_drachen.art.die import Emblem
from tabletop_ui.games.fluss_der_drachen.art.dragons import CAPTIONS, Dragon, Portrait
from tabletop_ui.games.fluss_der_drachen.art.gems import CaveCard, Jewel
from tabletop_ui.games.fluss_der_drachen.art.island import Dusk
from tabletop_ui.games.fluss_der_drachen.art.signs import Eye, King, Number, ShipCard, Stage
from tabletop_ui.games.fluss_der_drachen.choosing import Draft, Offer, Privacy
from tabletop_ui.games.fluss_der_drachen.facing import Facing
from tabletop_ui.games.fluss_der_drachen.places import CLEARINGS, Z, gem_on_card
from tabletop_ui.kit.drawing import Drawing, Glow, Tag
from tabletop_ui.kit.medallion import RADIUS
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Frame
from tabletop_ui.kit.scaled import Scaled
from tabletop_ui.kit.signs import RoundButton
from tabletop_ui.kit.sprite import Placed

SHOWN = "shown dragon"

_PITCH = 156
"""Between things to tap: a finger's width, however small the board is drawn."""
_CHOICE_X = 250
_ROWS_OF_GEMS = _PITCH / 100


def is_own_view(frame: Frame[View]) -> bool:
    """Whether the curtain is up for the seat whose go it is, and not for another."""
    return frame.view.caves[frame.view.board.seat] is not None


class Staging:
    """Positions on the stage are from the middle of the island."""

    def __init__(self, frame: Frame[View], players: Sequence[Player], draft: Draft) -> None:
        self.sprites: dict[Hashable, Placed] = {}
        self.offers: list[Offer] = []
        self._board, self._players, self._draft = frame.view.board, players, draft
        self._colour = players[self._board.seat].colour
        self.facing = Facing() if frame.actor is None else Facing.of(players[frame.actor])
        is_chosen_here = frame.actor is not None
        match self._board.phase:
            case "age" if is_chosen_here:
                self._ask_age()
            case "place" if is_chosen_here and is_own_view(frame):
                self._send_dragons(face_up=True)
            case "place" if is_chosen_here:
                self._look_away()
            case "return" if is_chosen_here:
                self._send_dragons(face_up=False)
            case "name":
                self._name_mooring()
            case "act" if self._board.shown:
                self._act(self._board.shown)
            case "over":
                self._crown()
            case _:
                pass
        self.offers.sort(key=lambda offer: offer.urge == "none")
        if not is_chosen_here:
            self.offers = []

    def covers(self, at: Point) -> bool:
        stage = self.sprites.get("stage")
        return bool(stage and stage.drawing.bounds().translated(stage.x, stage.y).contains(*at))

    def _put(self, key: Hashable, drawing: Drawing, x: float, y: float, layer: float = 2) -> Point:
        is_long = isinstance(drawing, Stage | Tag) or key == "large card"
        facing = self.facing.lengthways if is_long else self.facing
        self.sprites[key] = facing.on_stage(Placed(drawing, x, y, Z.STAGE + layer))
        return facing.point(x, y)

    def _raise(self, width: float, height: float, y: float = 0) -> None:
        self._put("stage", Stage(width, height, self._colour), 0, y, 0)

    def _ask_age(self) -> None:
        self._raise(860, 440)
        for adult, x, scale, words in ((False, -200, 1.2, "Child"), (True, 200, 2.2, "Adult")):
            self._put(("age", adult), Dragon(self._colour, scale), x, 50 * scale - 15)
            self._put(("age tag", adult), Tag(words, self._colour, 28), x, 162, 3)
            self.offers.append(Offer(words, self.facing.point(x, 0), m.SayAge(adult), 172))
        self._put("water too", Emblem("water", 46), 336, -128, 3)

    def _look_away(self) -> None:
        rivals = [seat for seat in self._board.rollers if not self._players[seat].computer]
        self._raise(620 + 180 * len(rivals), 340)
        left = -140 - 90 * len(rivals)
        self._put("hider", _portrait(self._colour, 116), left, -6)
        self._put("open eye", Eye(is_open=True), left - 92, 92, 3)
        for index, seat in enumerate(rivals):
            x = left + 250 + 180 * index
            self._put(("rival", seat), _portrait(self._players[seat].colour, 64), x, -6)
            self._put(("shut eye", seat), Eye(is_open=False), x - 50, 58, 3)
        at = self._put("begin", RoundButton("go", 84), 30 - left, 0)
        self.offers.append(Offer("Only I am looking", at, Privacy(), 100, urge="own"))

    def _name_mooring(self) -> None:
        for place in LANDSCAPES:
            if place not in open_moorings(self._board):
                self.sprites["dusk", place] = Placed(Dusk(place), z=Z.GROUND)
                continue
            label, move = f"Blow to {LANDSCAPE_NAMES[place]}", m.NameMooring(place)
            self.offers.append(Offer(label, CLEARINGS[place], move, landscape=place))

    def _send_dragons(self, face_up: bool) -> None:
        draft = self._draft
        if draft.waiting:
            self._raise(5 * (_PITCH + 20) + 30, 200)
        else:
            at = self._put("done", RoundButton("tick", 84), 0, 0)
            self.offers.append(Offer("Done", at, draft.move(self._board), 100, urge="own"))
        for place, dragon in zip(LANDSCAPES, draft.sent, strict=True):
            name, (x, y) = LANDSCAPE_NAMES[place], CLEARINGS[place]
            label = f"Send it to {name}" if dragon is None else f"Fetch it from {name}"
            offer = Offer(label, (x, y), draft.sending(place), landscape=place)
            self.offers.append(offer if dragon is None else replace(offer, urge="none"))
            if dragon is not None:
                self._stand(dragon, face_up, (x, y), (0, 36))
        for dragon in draft.waiting:
            x, y = self.facing.point((dragon - 2) * (_PITCH + 20), 0)
            is_in_hand = dragon == draft.in_hand
            self._stand(dragon, face_up, (x, y), (-14 * face_up, 44 if is_in_hand else 66))
            if is_in_hand:
                self.sprites["in hand"] = Placed(Glow("#FFD866", 150, 1), x, y, Z.STAGE + 1)
            name = PICTURE_NAMES[PICTURES[dragon]] if face_up else f"dragon {dragon + 1}"
            taken = replace(draft, in_hand=dragon)
            self.offers.append(Offer(f"Pick up {name}", (x, y), taken, 90, urge="none"))

    def _stand(self, dragon: int, face_up: bool, at: Point, feet: Point) -> None:
        def put(drawing: Drawing, aside: float, layer: float) -> Placed:
            x, y = self.facing.turned(feet[0] + aside, feet[1])
            return Placed(drawing, at[0] + x, at[1] + y, Z.STAGE + layer, turn=self.facing.degrees)

        scale = 1.15 if dragon == self._draft.in_hand else 0.95
        figure = Dragon(self._colour, scale)
        if face_up:
            figure = Dragon(self._colour, scale, PICTURES[dragon], 1)
        else:
            self.sprites["number", dragon] = put(Number(dragon + 1), 48, 3)
        self.sprites["sent", dragon] = put(figure, 0, 2)

    def _act(self, picture: Picture) -> None:
        board, picked = self._board, self._draft.picked
        self._raise(1260, 520)
        self._put(SHOWN, Dragon(self._colour, 2.5, picture, 1), -462, 120)
        self._put("deed", Tag(CAPTIONS[picture], self._colour, 32), -462, 200, 3)
        if actions(board) == [m.Shrug()]:
            at = self._put("done", RoundButton("tick", 84), _CHOICE_X, 0)
            self.offers.append(Offer("Carry on", at, m.Shrug(), 100, urge="own"))
        elif picture == "steal":
            self._steal()
        elif picture == "give" and picked is not None:
            self._give(picked, board.ship_card[picked])
        else:
            self._take()

    def _take(self) -> None:
        board, picked = self._board, self._draft.picked
        self._put("large card", Scaled(ShipCard(), _ROWS_OF_GEMS), _CHOICE_X, 0, 1)
        for index, gem in enumerate(board.ship_card):
            x, y = (axis * _ROWS_OF_GEMS for axis in gem_on_card(index))
            if index == picked:
                at = self._put(("large gem", index), Jewel(gem, 52), -190, 170, 3)
                self.offers.append(Offer("Put it back", at, Draft(), urge="none"))
                continue
            at = self._put(("large gem", index), Jewel(gem, 44), _CHOICE_X + x, y)
            outcome: m.Move | Draft = Draft(picked=index)
            if picked is not None:
                outcome = m.Take(by_colour((board.ship_card[picked], gem)))
            elif board.shown != "give" and gems_due(board) == 1:
                outcome = m.Take((gem,))
            self.offers.append(Offer(f"The {gem} gem", at, outcome, _PITCH / 2))

    def _give(self, picked: int, gem: Gem) -> None:
        rivals = self._board.rollers
        for index, seat in enumerate(rivals):
            player, x = self._players[seat], _CHOICE_X + (index - (len(rivals) - 1) / 2) * 220
            at = self._put(("rival", seat), _portrait(player.colour, 76), x, 50)
            self._put(("rival tag", seat), Tag(player.name, player.colour, 20), x, 180)
            self.offers.append(Offer(f"Give it to {player.name}", at, m.Give(gem, seat), 104))
        at = self._put(("large gem", picked), Jewel(gem, 52), _CHOICE_X, -150, 3)
        self.offers.append(Offer("Put it back", at, Draft(), urge="none"))

    def _steal(self) -> None:
        rivals = self._board.rollers
        for row, seat in enumerate(rivals):
            player, y = self._players[seat], (row - (len(rivals) - 1) / 2) * _PITCH
            self._put(("rival", seat), _portrait(player.colour, 54), -92, y)
            for column, gem in enumerate(COLOURS):
                count = self._board.clans[seat].gems.count(gem)
                jewel = Jewel(gem, 40, count)
                at = self._put(("loot", seat, gem), jewel, 50 + column * _PITCH, y)
                if count:
                    label = f"{player.name}’s {gem} gem"
                    self.offers.append(Offer(label, at, m.Steal(gem, seat), _PITCH / 2))

    def _crown(self) -> None:
        self._raise(960, 440, -110)
        self._put("splendour", Glow("#FFD866", 330, 0.9), -250, -110, 1)
        self._put("king", King(self._colour), -250, 40)
        halves: tuple[tuple[Half, int], ...] = ("left", 70), ("right", 282)
        for (half, x), card in zip(halves, self._board.clan.filled, strict=False):
            self._put(("whole cave", half), CaveCard(half, card, scale=2.8), x, -110)


def _portrait(colour: Colour, radius: float) -> Drawing:
    return Scaled(Portrait(colour), radius / RADIUS)
