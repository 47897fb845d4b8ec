"""Laying pictures out in a panel."""

from PySide6.QtCore import QRectF

from tabletop_ui.kit.shapes import grid


def test_a_wide_box_holds_one_row():
    assert grid(3, QRectF(0, 0, 300, 60), 50) == (50, [(100, 30), (150, 30), (200, 30)])


def test_a_tall_box_wraps_and_centres_its_last_row():
    assert grid(3, QRectF(0, 0, 100, 200), 50) == (50, [(25, 75), (75, 75), (50, 125)])
