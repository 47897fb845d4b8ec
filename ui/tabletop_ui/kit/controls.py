"""The table's own buttons, pickers and labels."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTransform,
)
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
)

from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, ellipse, faint, painting, rounded_rect
from tabletop_ui.kit.text import width_of, write

Kind = Literal["plain", "main", "flat", "round", "bare", "pill", "secret"]

_ICON = 24
_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def turning(quarters: int, size: QSize) -> tuple[QTransform, QSize]:
    """For a widget read from another edge: from upright to on-screen, and the upright size."""
    upright = size.transposed() if quarters % 2 else size
    transform = QTransform.fromTranslate(size.width() / 2, size.height() / 2).rotate(90 * quarters)
    return transform.translate(-upright.width() / 2, -upright.height() / 2), upright


class Button(QPushButton):
    """Large enough for a finger. Its label is plain text, and it can turn to face any edge."""

    def __init__(
        self,
        label: str,
        act: Callable[[], object] | None = None,
        *,
        icon: str | None = None,
        kind: Kind = "plain",
        icon_only: bool = False,
    ) -> None:
        super().__init__()
        self.quarters = 0
        self._kind = kind
        self._icon_only = icon_only
        self._ringed = self._was_pressed = False
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        # A tap leaves the focus on the board, where the arrow keys are most use.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.relabel(label, icon)
        if act is not None:
            self.clicked.connect(lambda: act())

    def relabel(self, label: str, icon: str | None = None) -> None:
        self.label, self._icon = label, icon
        self.setAccessibleName(label)
        self.setToolTip(label if self._icon_only else "")
        self.updateGeometry()
        self.update()

    def shorten(self, icon_only: bool) -> None:
        self._icon_only = icon_only
        self.relabel(self.label, self._icon)

    @property
    def has_icon(self) -> bool:
        return self._icon is not None

    def sizeHint(self) -> QSize:
        if self._icon_only:
            return QSize(theme.TOUCH, theme.TOUCH)
        padding = 22 if self._kind == "flat" else 40
        return QSize(max(theme.TOUCH, round(self._content_width()) + padding), theme.TOUCH)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ringed = event.reason() in _KEYBOARD
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double tap was not meant for a button that has just appeared."""
        if self._was_pressed:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        transform, size = turning(self.quarters, self.size())
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.rect.setSize(size)
        box = QRectF(0, 0, size.width(), size.height())
        with painting(self) as painter:
            painter.setTransform(transform)
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            self.paint_face(painter, box)
            if self.hasFocus() and self._ringed:
                draw(painter, rounded_rect(box.adjusted(1, 1, -1, -1), 11), None, theme.LEGAL, 2)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        colour = theme.ON_EMBER if self._kind == "main" else theme.TEXT
        colour = colour if self.isEnabled() else theme.DISABLED
        x, y = (box.width() - self._content_width()) / 2, box.height() / 2
        if self._icon:
            paint_icon(painter, self._icon, (x + _ICON / 2, y), _ICON, colour)
            x += _ICON + 7
        if not self._icon_only:
            write(painter, (x, y), self.label, self._font(), colour)

    def _font(self) -> QFont:
        return theme.reading(bold=self._kind != "flat")

    def _content_width(self) -> float:
        if self._icon_only:
            return _ICON
        return width_of(self.label, self._font()) + (_ICON + 7 if self._icon else 0)


def shorten_to_fit(buttons: Sequence[Button], width: float, spacing: int) -> None:
    """One after another gives up its words for its icon, until they all fit in a row."""
    for button in buttons:
        button.shorten(False)
    for button in buttons:
        if sum(each.sizeHint().width() + spacing for each in buttons) - spacing <= width:
            return
        button.shorten(button.has_icon)


def icon_button(label: str, act: Callable[[], object], icon: str, kind: Kind = "flat") -> Button:
    return Button(label, act, icon=icon, kind=kind, icon_only=True)


class Switch(Button):
    """On or off."""

    def __init__(self, label: str, on: bool) -> None:
        super().__init__(label, kind="bare")
        self.setCheckable(True)
        self.setChecked(on)

    def sizeHint(self) -> QSize:
        return QSize(60, theme.TOUCH)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        on, middle = self.isChecked(), box.center()
        track = rounded_rect(QRectF(middle.x() - 25, middle.y() - 14, 50, 28), 14)
        draw(painter, track, theme.EMBER if on else theme.TABLE, faint(theme.WHITE, 0.2), 1)
        knob = ellipse(middle.x() + (11 if on else -11), middle.y(), 10.5)
        draw(painter, knob, theme.TEXT if on else theme.QUIET)


class Picker(QComboBox):
    """One of a few values, in a list with rows large enough for a finger."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        # The stock delegate ignores the style sheet's row height.
        self.setItemDelegate(QStyledItemDelegate(self))

    def choose(self, value: object) -> None:
        self.setCurrentIndex(max(0, self.findData(value)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            paint_icon(painter, "chevron-down", (self.width() - 17, self.height() / 2), 20)


class Label(QLabel):
    """Always plain text, so that `<b>` in a name is only a name."""

    def __init__(
        self,
        text: str = "",
        size: int = theme.BODY,
        *,
        title: bool = False,
        tone: Literal["plain", "quiet", "trouble"] = "plain",
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self._font = partial(theme.reading, size, bold=title, serif=title)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("tone", tone)
        self.setFont(self._font())
        self.setWordWrap(wrap)
        self.setText(text)

    def changeEvent(self, event: QEvent) -> None:
        # A style sheet that is applied again puts back the font that the label had at first.
        is_new_font = event.type() == QEvent.Type.FontChange
        if is_new_font and self.font().pixelSize() != self._font().pixelSize():
            self.setFont(self._font())
        super().changeEvent(event)
