"""A person at a DragonStrike screen, who finds each move by taps and buttons."""

import re

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from tabletop.bots.computer import ask
from tabletop.engine.values import Audience
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.offers import describe
from tabletop_ui.games.dragonstrike.actions import KINDS, intents
from tabletop_ui.games.dragonstrike.showing import point_of
from tabletop_ui.shell.table.peek_button import HOLD
from tabletop_ui.shell.table.screen import TableScreen
from tests.games.dragonstrike.scenes import at, edge
from tests.ui.user import User


class Player(User):
    @property
    def room(self):
        return self.window.page

    @property
    def known(self):
        return self.table.head.state.known

    @property
    def secrets(self):
        return self.table.head.state.secrets

    @property
    def viewer(self):
        return self.page.viewpoint.viewer

    @property
    def last_move(self):
        played = self.table.ledger.records[self.table.head.number]
        return self.table.game.codecs.move.decode(played.move)

    @property
    def reading(self):
        """The tray's title and text."""
        tray = self.page.pane.tray
        return f"{tray.accessibleName()} {tray.accessibleDescription()}" if tray.isVisible() else ""

    def __getitem__(self, name):
        return self.known.named[name]

    def secret_screens(self):
        """All that exist, shown or not."""
        screens = self.window.findChildren(TableScreen)
        return [screen for screen in screens if screen.viewpoint.viewer is not Audience.PUBLIC]

    def paint_only_for_pictures(self):
        """Painting after every click is most of the time that a test takes."""
        self.window.setUpdatesEnabled(False)
        return self

    def picture(self, widget=None):
        self.scene.settle()
        was_painting = self.window.updatesEnabled()
        self.window.setUpdatesEnabled(True)
        picture = (widget or self.window).grab().toImage()
        self.window.setUpdatesEnabled(was_painting)
        return picture

    def board_picture(self):
        return self.picture(self.page.pane.view.viewport())

    def find(self, words):
        """The button with this label; or else the shortest label with these words, in any case."""
        found = [
            (label, b) for label, b in self.buttons().items() if words.lower() in label.lower()
        ]
        return min(found, key=lambda pair: len(pair[0]))[1] if found else None

    def press(self, *labels):
        for words in labels:
            button, tray = self.find(words), self.page.pane.tray
            assert button, f"No {words!r} among {list(self.buttons())}."
            assert button.isEnabled(), f"{words!r} is disabled."
            if not self._can_reach(button) and not tray.isAncestorOf(button):
                self.close_tray()
            while not self._can_reach(button):
                scroll = self.buttons()["Scroll down"]
                assert scroll.isEnabled(), f"{words!r} cannot be reached."
                self.click(scroll)
            self.click(button)

    def confirm(self):
        (main,) = (b for b in self.page.pane.prompt.buttons if b.property("kind") == "main")
        self.click(main)

    def close_tray(self):
        if close := self.buttons().get("Close"):
            self.click(close)

    def touch(self, *places):
        """Squares or edges, perhaps by name: `A1`, or `B2 C2` for the line between two."""
        for place in places:
            if isinstance(place, str):
                place = edge(place) if " " in place else at(place)
            point = point_of(place)
            if not self.can_see(point):
                self.close_tray()
            if not self.can_see(point):
                self.press("Fit the board")
            self.tap(point)

    def can_see(self, point):
        pane = self.page.pane
        return pane.childAt(pane.view.mapFromScene(*point)) is pane.view.viewport()

    def open_viewers(self):
        self.press("Viewing")
        (menu,) = (menu for menu in self.page.findChildren(QMenu) if menu.isVisible())
        return menu

    def pick(self, words):
        """From the menu of viewers."""
        menu = self.open_viewers()
        (action,) = (a for a in menu.actions() if re.search(words, a.text(), re.IGNORECASE))
        self.click(menu, menu.actionGeometry(action).center())

    def take_the_device(self, viewer="Dragon Master"):
        self.pick(viewer)
        self.press("Nobody else")

    def hold_peek(self):
        """Returns the button, for `let_go`."""
        button = self.find("peek")
        QTest.mousePress(button, Qt.MouseButton.LeftButton)
        button.findChild(QVariantAnimation).setCurrentTime(HOLD)
        self.settle()
        return button

    def let_go(self, button):
        QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
        self.settle()

    def end_turn(self):
        self.press("End turn")

    def make(self, move):
        """Find a listed move on the screen and make it, and no other."""
        before, offer = self.table.head, describe(self.known, move)
        if "Begin" in self.buttons():
            self.press("Begin")
        if isinstance(move, moves.Order):
            self._order(offer)
        else:
            self.press(offer.label)
        assert self.table.head.parent is before, f"{offer.label}: {self.prompt} {self.notice}"
        assert self.last_move == move

    def _order(self, offer):
        if self.scene.shown_figure.name != offer.figure:
            self.touch(self[offer.figure].square)
        if offer.group == "walk":
            self.touch(offer.square)
            if offer.label.lower() not in self.prompt.lower():
                self.press("Other", offer.label)
        else:
            self.press("Actions", KINDS[offer.group][0])
            if self.page.pane.tray.isVisible():
                is_card = offer.group in ("spell", "item")
                (intent,) = intents(self.known, [offer])
                self.press(
                    previews.card_of(self.known, offer.move).name if is_card else intent.label
                )
            if not any(b.property("kind") == "main" for b in self.page.pane.prompt.buttons):
                self.touch(offer.edge or offer.square)
        self.confirm()

    def _can_reach(self, button):
        window = button.window()
        return window.childAt(button.mapTo(window, button.rect().center())) is button


class AtThePlayersWindow(Player):
    def __init__(self, master):
        super().__init__(master.qtbot, master.room.displays.window)


def win(master, heroes):
    """Everyone plays a short, lucky game to its end as the easy computer would."""
    while (table := master.table).outcome is None:
        assert table.head.depth < 300
        seat = table.next_seat
        (heroes if seat else master).make(ask(table, seat, "easy").answer())
