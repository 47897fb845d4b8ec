"""A scripted player who makes any Dragon Hunters move as a person would: by tapping."""

from PySide6.QtCore import QRectF

from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, Shoot, TakeAim
from tabletop.games.dragon_hunters.princess.moves import (
    MoveFairy,
    PickDragon,
    SendKnightHome,
    StepDragon,
    UsePortal,
)
from tabletop.games.dragon_hunters.tiles import face
from tabletop_ui.games.dragon_hunters.places import middle, stand


def tap(user, at):
    """After dragging the board, if the place is out of sight."""
    user.scene.settle()
    user.page.pane.view.ensureVisible(QRectF(*at, 1, 1), 70, 90)
    user.tap(at)


def tap_token(user, caption):
    user.scene.settle()
    user.tap(next(target.at for target in user.scene.targets() if target.label == caption))


def make(user, move):
    user.scene.settle()
    board = user.scene.board
    match move:
        case LayTile(square, turns):
            for _ in range(4):
                tap(user, middle(square))
                shown = user.scene.placed(("tile", square)).drawing
                if face(shown.tile, shown.turns).looks == face(shown.tile, turns).looks:
                    break
            user.press("Lay it")
        case Pass():
            user.press("Place nothing")
        case PlaceFollower(spot):
            place(user, spot)
        case UsePortal(spot):
            tap_token(user, "Portal")
            tap(user, middle(spot.square))
            place(user, spot)
        case PlaceBait(animal):
            tap_token(user, animal.title())
            user.press("Place")
        case MoveFairy(spot) | SendKnightHome(spot):
            tap_token(user, "Fairy" if isinstance(move, MoveFairy) else "Princess")
            tap(user, stand(board.land, spot))
        case PickDragon(dragon):
            tap(user, middle(board.dragons[dragon]))
        case StepDragon(to):
            tap(user, middle(to))
        case TakeAim(hunter, dragon):
            head = user.table.head
            if "hunter who shoots" in user.prompt:
                tap(user, middle(hunter))
            if user.table.head is head:
                user.press(f"{dragon.title()} dragon")
        case Shoot(animal):
            user.press(next(label for label in user.buttons() if label.startswith(animal.title())))


def place(user, spot):
    user.scene.settle()
    ring = user.scene.placed(("spot", spot))
    user.tap((ring.x, ring.y))
    user.press("Place")
