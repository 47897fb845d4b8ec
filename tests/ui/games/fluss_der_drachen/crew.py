"""Tables that are ready to sail, and scripted people who race by touch, mouse or keys."""

from math import cos, sin

from tabletop.engine.opening import new_ledger
from tabletop.engine.players import COLOURS, Player
from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pieces import PICTURES
from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop_ui.games.fluss_der_drachen.art.mats import Pad
from tabletop_ui.games.fluss_der_drachen.places import CLEARINGS, on_island
from tests.games.fluss_der_drachen.positions import CALL, motion, now
from tests.games.fluss_der_drachen.sailing import berth_at
from tests.support.tables import NAMES, ListJournal
from tests.ui.real_time import LEFT, RIGHT, Controls

GAME = GAMES["fluss-der-drachen"]
ADA, BEN, CY, DEE = range(4)
KEYS = (
    ("Left", "Right", "Space", "Return"),
    ("A", "D", "Q", "E"),
    ("J", "L", "U", "O"),
    ("F", "H", "R", "Y"),
)
"""Each person's keys for left, right, roll and call."""


def placed(seats=2, *, seed=7, edges=None, computers=(), **options):
    """Ada is to name a mooring. From the meadow on, the pictures are one, one, two, give, steal."""
    players = [
        Player(
            NAMES[seat],
            COLOURS[seat],
            "easy" if seat in computers else None,
            edges[seat] if edges else "bottom",
        )
        for seat in range(seats)
    ]
    given = {name.replace("_", "-"): value for name, value in options.items()}
    ledger = new_ledger(GAME, players, given, seed)
    table = Table(ledger, ListJournal(ledger.records))
    for seat in range(seats):
        table.play(seat, m.PlaceDragons(PICTURES))
    return table


def moored(table, goal=None, play=None):
    """The blower wins a race with no physics: the ship simply lies at the mooring."""
    play, seat = play or table.play, table.head.state.board.seat
    if goal is not None:
        play(seat, m.NameMooring(goal))
    play(table.to_act[0], m.Go())
    play(seat, motion(table.head.state, 8, berth_at(table.head.state.board.race.goal)))
    play(seat, m.BeginCall(now(table.head.state)))
    play(seat, motion(table.head.state, CALL))
    play(seat, m.FinishCall(now(table.head.state)))
    play(seat, m.Settle(now(table.head.state)))
    return table


def turns(table, *goals):
    """A turn for each goal, ended by the first listed action."""
    for goal in goals:
        seat = moored(table, goal).to_act[0]
        table.play(seat, GAME.legal_moves(table.view(seat))[0])
    return table


def labels(user):
    return [target.label for target in user.scene.targets()]


def tap(user, label):
    user.tap(next(target.at for target in user.scene.targets() if target.label == label))


def board(user):
    return user.table.head.state.board


class Crew(Controls):
    """They go by the screen: where the ship is drawn, and which pads are lit."""

    def __init__(self, user):
        super().__init__(user)
        self._reach = None

    def set_out(self, goal):
        self.user.tap(CLEARINGS[goal])
        if board(self.user).phase == "go" and self.user.scene.frame.actor is not None:
            self.user.press("Go!")
        self.user.qtbot.waitUntil(lambda: board(self.user).in_run)
        self.count_down()

    def pad(self, seat, side):
        placed = self.user.scene.placed((f"{side} pad", seat))
        return placed.x, placed.y

    def is_lit(self, seat, side):
        pad = self.user.scene.placed((f"{side} pad", seat)).drawing.drawing
        assert isinstance(pad, Pad)
        return pad.is_lit and pad.kind != "breath"

    def way(self):
        """1 to blow the ship on, -1 to blow it back, or 0 if it will drift to the pebbles."""
        race = board(self.user).race
        reach = river.reach_of(Pose(*self.moment.pose).berth.mast)
        was, self._reach = self._reach or reach, reach
        # It drifts for half a second's worth of its speed, which is thirty frames'.
        short = river.MOORINGS[race.goal].reach - reach - 30 * (reach - was)
        return 0 if abs(short) < 14 or race.verdict else 1 if short > 0 else -1

    def straw(self, way):
        x, y = Pose(*self.moment.pose).berth.mast
        heading = river.heading_at(self._reach + 12 * way)
        return on_island((x - 40 * way * cos(heading), y - 40 * way * sin(heading)))

    def blow_by_touch(self, calls=True):
        seat, way = board(self.user).seat, self.way()
        self.touch({0: self.straw(way)} if way else {})
        if calls and self.is_lit(seat, "right"):
            self.tap(self.pad(seat, "right"))

    def blow_by_mouse(self):
        way = self.way()
        if way:
            self.mouse(self.straw(way), LEFT)
            return
        self.mouse(self.straw(1))
        if self.is_lit(board(self.user).seat, "right"):
            self.mouse(self.straw(1), RIGHT)

    def blow_by_keys(self):
        seat, way = board(self.user).seat, self.way()
        left, right, _, call = KEYS[seat]
        self.hold_keys(*{-1: [left], 0: [], 1: [right]}[way])
        if self.is_lit(seat, "right"):
            self.hit(call)

    def roll_by_touch(self, calls=True):
        for seat in board(self.user).rollers:
            for side in ("right", "left") if calls else ("left",):
                if self.is_lit(seat, side):
                    self.tap(self.pad(seat, side), finger=seat + 1)

    def roll_by_keys(self):
        for seat in board(self.user).rollers:
            for side, key in zip(("left", "right"), KEYS[seat][2:], strict=True):
                if self.is_lit(seat, side):
                    self.hit(key)

    def race(self, *doings):
        self.play_out(lambda: [doing() for doing in doings])
