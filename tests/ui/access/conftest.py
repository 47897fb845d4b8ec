from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible

from tabletop_ui.kit import speech
from tests.ui.access.typist import Typist


@pytest.fixture
def heard(monkeypatch):
    """Everything that is handed to a screen reader to say, in order."""
    said = []
    ear = SimpleNamespace(
        AnnouncementPoliteness=QAccessible.AnnouncementPoliteness,
        updateAccessibility=lambda event: said.append(event.message()),
    )
    monkeypatch.setattr(speech, "QAccessible", ear)
    return said


@pytest.fixture
def typist(user):
    user.window.settings.reduced_motion = True
    return Typist(user)
