"""Scripted people, who see the board and work the window with fingers, the mouse or keys."""

import math
from random import Random

from tabletop.engine.run import Glimpse, Limits
from tabletop.games.drachenturm.moves import TakePrince
from tabletop.games.drachenturm.pilots.course import stand, way
from tabletop.games.drachenturm.pilots.rescuer import Rescuer, Skill
from tabletop.games.drachenturm.pose import PRINCE, unpack
from tabletop.games.drachenturm.shapes import heading
from tabletop.games.drachenturm.tower import TOP
from tabletop_ui.games.drachenturm.lens import LENSES
from tabletop_ui.games.drachenturm.rescuing import GO
from tests.games.drachenturm.tables import built, play
from tests.ui.real_time import LEFT, Controls

LOOK = 1 / 30
"""They look, and move their hands, this often."""
QUICK = Skill(Limits(), pace=75)


def in_scene(point, storey=TOP):
    return LENSES[storey].in_scene(point)


def readying(seats=1, field=0, **settings):
    """A table at which the first seat has the prince, and nobody is ready yet."""
    table = built(seats, field, **settings)
    if seats > 1:
        play(table, TakePrince())
    return table


class Team:
    """Everyone at a user's table. It taps each of them ready, and waits out the countdown."""

    def __init__(self, user):
        self.user, self.controls = user, Controls(user)
        self.seats = range(len(user.table.players))
        self.minds = [Rescuer(seat, QUICK, Random(seat)) for seat in self.seats]
        self.most_at_work = 0
        """The most sliders that were ever on the floor at once."""
        for _ in self.seats:
            user.tap(GO.at)
        self.controls.count_down()

    @property
    def board(self):
        return self.user.scene.frame.view.board

    @property
    def figures(self):
        return unpack(self.controls.moment.pose)

    def slider(self, seat):
        return self.figures.sliders[self.board.slider_of(seat)]

    def seen(self, point):
        return in_scene(point, self.figures.princess.storey)

    def wish(self, seat):
        moment = self.controls.moment
        return self.minds[seat].hand(Glimpse(moment.tick, self.user.scene.frame.view, moment.pose))

    def act(self):
        down = sum(self.slider(seat).lifted == 0 for seat in self.seats)
        self.most_at_work = max(self.most_at_work, down)
        self.move_hands()

    def move_hands(self):
        """These people only watch."""

    def play_out(self):
        self.controls.play_out(self.act, LOOK)
        return self.user.table.head.state.board


class WithMouse(Team):
    def move_hands(self):
        hand = self.wish(0)
        if hand.at:
            self.controls.mouse(self.seen(hand.at), LEFT)
        else:
            self.controls.mouse(self.seen(hand.hover or self.slider(0).at))


class WithFingers(Team):
    """A finger cannot hover. It lets go, and comes down where its slider should fly to."""

    def __init__(self, user):
        super().__init__(user)
        self.fingers = {}
        self._was_pushing = set()

    def move_hands(self):
        for seat in self.seats:
            hand, finger = self.wish(seat), self.fingers.get(seat)
            goal = hand.at or hand.hover
            is_astray = hand.hover and finger and math.dist(hand.hover, finger) > 9
            if not goal or is_astray or (hand.hover and seat in self._was_pushing):
                self._put(seat, None)
            elif hand.at or not finger:
                self._put(seat, goal)
            (self._was_pushing.add if hand.at else self._was_pushing.discard)(seat)
        # Knights take hold again at once, so that a finger which comes down can only be one's.
        for seat in self.seats:
            if seat not in self.fingers and self.board.slider_of(seat) != PRINCE:
                self._put(seat, self.slider(seat).at)

    def _put(self, seat, point):
        if point and seat not in self.fingers:
            drawn = self.user.scene.placed(("slider", self.board.slider_of(seat)))
            self._send({**self.fingers, seat: self.user.scene.in_run_units((drawn.x, drawn.y))})
        others = {each: at for each, at in self.fingers.items() if each != seat}
        self._send({**others, seat: point} if point else others)

    def _send(self, fingers):
        self.fingers = fingers
        self.controls.touch({seat: self.seen(at) for seat, at in fingers.items()})


class WithKeys(Team):
    """Each holds the keys that the board shows for them: eight directions, and one to lift."""

    def __init__(self, user):
        super().__init__(user)
        self._is_pushing = False
        self._was_at, self._stalled = None, 0

    def move_hands(self):
        held = []
        for seat in self.seats:
            is_prince = self.board.slider_of(seat) == PRINCE
            direction, lifts = self._push(seat) if is_prince else self._guard(seat)
            keys = self.user.scene.frame.keys[seat]
            held += _keys_for(keys, direction) + [keys.act] * lifts
        self.controls.hold_keys(*held)

    def _guard(self, seat):
        hand, mine = self.wish(seat), self.slider(seat).at
        post = hand.at or hand.hover or mine
        return (heading(mine, post), True) if math.dist(mine, post) > 6 else ((0, 0), False)

    def _push(self, seat):
        her, mine = self.figures.princess, self.slider(seat).at
        pace = math.dist(her.at, self._was_at or her.at) / LOOK
        self._was_at, self._stalled = her.at, (self._stalled + 1) * (pace < 8)
        wanted, to_her = way(her.storey, her.at), heading(mine, her.at)
        place = stand(her.at, wanted)
        is_behind = wanted[0] * to_her[0] + wanted[1] * to_her[1] > 0.55
        if her.sunk or math.dist(mine, her.at) > 32 or not (is_behind or self._stalled):
            self._is_pushing = False
        elif math.dist(mine, place) < 6 and pace < 30:
            self._is_pushing = True
        if self._is_pushing:
            return heading(mine, (her.x + 6 * wanted[0], her.y + 6 * wanted[1])), False
        return (heading(mine, place) if math.dist(mine, place) > 3 else (0, 0)), True


def _keys_for(keys, direction):
    x, y = direction
    shares = ((keys.right, x), (keys.left, -x), (keys.down, y), (keys.up, -y))
    return [key for key, share in shares if share > math.sin(math.pi / 8)]
