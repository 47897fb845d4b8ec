"""Who sees what. The heroes share all they know, so theirs is the public view."""

from tabletop.engine.values import MASTER, Audience, Viewer, seat_of
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.events.hidden import HiddenEvent
from tabletop.games.dragonstrike.state import State, View


def view_for(state: State, viewer: Viewer) -> View:
    return View(state.known, seat_of(viewer), state.secrets if _sees_secrets(viewer) else None)


def observe(_before: State, event: Event, viewer: Viewer) -> Event | None:
    """No event is part secret and part public, so each is seen whole or not at all."""
    return event if _sees_secrets(viewer) or not isinstance(event, HiddenEvent) else None


def _sees_secrets(viewer: Viewer) -> bool:
    return viewer is Audience.ALL or viewer == MASTER
