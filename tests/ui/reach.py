"""What a finger can get at."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton


def is_in_reach(widget, at):
    window = widget.window()
    under = window.childAt(widget.mapTo(window, at)) or window
    return under is widget or (widget.isAncestorOf(under) and not under.inherits("QAbstractButton"))


def buttons_in_reach(holder):
    shown = (button for button in holder.findChildren(QAbstractButton) if button.isVisible())
    return [each for each in shown if each.isEnabled() and is_in_reach(each, each.rect().center())]


def bare_point(widget):
    """The nearest to its middle that nothing lies over."""
    centre = widget.rect().center()
    grid = (
        QPoint(x, y) for x in range(30, widget.width(), 40) for y in range(30, widget.height(), 40)
    )
    near = sorted(grid, key=lambda point: (point - centre).manhattanLength())
    return next(point for point in near if is_in_reach(widget, point))
