"""Bare scenes for two toys, so that the shell's real-time and private play can be tested alone."""

from typing import ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tabletop.games import GAMES
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Tag
from tabletop_ui.kit.keys import KeyCap
from tabletop_ui.kit.presentation import Choice, GameScene, PeekSpot, Presentation, Prompt, Standing
from tabletop_ui.kit.run_scene import Grip, RunScene
from tabletop_ui.kit.sprite import Placed
from tests.support.toys import hands, toss

PAD_ROW = 440
PIECE = (0, 100)


def pad(seat):
    return (-300 + 200 * seat, PAD_ROW)


class Bare:
    def board_rect(self):
        return QRectF(-400, 0, 800, 500)

    def tap(self, at):
        self.taps = (*getattr(self, "taps", ()), at)
        return False

    def targets(self):
        return ()


class TossScene(Bare, RunScene):
    """Each station has a pad that calls. Anywhere else, a finger steers for the first one free."""

    uses: ClassVar = {"steer": "Steer", "act": "Spin", "call": "Catch"}

    def present(self):
        self.setBackgroundBrush(QColor(theme.PANEL))
        caps = self.frame.keys.items()
        self.arrange({seat: Placed(KeyCap(keys.call), *pad(seat)) for seat, keys in caps})

    def moving(self, moment):
        across, height = moment.pose
        return {"ball": Placed(Tag("Ball", "blue"), across, 400 - height / 2)}

    def grip(self, at, stations, busy):
        if at[1] > PAD_ROW - 30:
            return Grip(round((at[0] + 300) / 200), "call")
        return next((Grip(station) for station in stations if station not in busy), None)

    def run_hint(self):
        return "Catch the ball!"

    def prompt(self):
        throw = Choice("Throw", lambda: self.play(toss.Throw()))
        return Prompt("throw.", choices=[throw]) if self.frame.moves else None


class Piece:
    def __init__(self):
        self.story = []

    def move(self, at):
        self.at = at

    def drop(self, at, speed):
        self.story.append(speed)

    def put_back(self):
        self.story.append("put back")


class HandsScene(Bare, GameScene):
    """Whoever holds just one card takes their turn in private."""

    def present(self):
        self.arrange({})

    def prompt(self):
        view, actor = self.frame.view, self.frame.actor
        if actor is None:
            return None
        choices = [
            Choice(type(move).__name__, lambda move=move: self.play(move))
            for move in self.frame.moves
        ]
        is_private = len(view.hands[actor]) == 1
        return Prompt("choose.", choices=choices, private=is_private)

    def peek_spots(self):
        seats = range(len(self.players))
        return [PeekSpot(seat, pad(seat), 30, (pad(seat)[0], 340)) for seat in seats]

    def pick_up(self, at):
        if abs(at[0] - PIECE[0]) + abs(at[1] - PIECE[1]) > 30:
            return None
        self.piece = Piece()
        return self.piece


class Looks(Presentation):
    def __init__(self, scene):
        self.scene = scene

    def panels(self, scene):
        return ()

    def portrait(self, view, seat, player):
        return Tag("", player.colour)

    def small_secret(self, view, seat):
        return Tag(str(view.hands[seat]), "white")

    def standings(self, view):
        return [Standing(0, [("Toy", "1")])]


class TossForFour(toss.Toss):
    traits = replace(toss.Toss.traits, seats=(2, 3, 4), secrets=True)


class SecretHands(hands.Hands):
    traits = replace(hands.Hands.traits, secrets=True)


def register(monkeypatch):
    """Do so once the window is open, since the lobby has no boxes for toys."""
    for game, scene in ((TossForFour(), TossScene), (SecretHands(), HandsScene)):
        monkeypatch.setitem(GAMES, game.traits.id, game)
        monkeypatch.setitem(PRESENTATIONS, game.traits.id, Looks(scene))
