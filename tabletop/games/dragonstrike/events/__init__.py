"""What can happen, in six families. Every event carries its results."""

from tabletop.games.dragonstrike.events.acts import ActEvent
from tabletop.games.dragonstrike.events.fates import FateEvent
from tabletop.games.dragonstrike.events.flow import FlowEvent
from tabletop.games.dragonstrike.events.hidden import HiddenEvent
from tabletop.games.dragonstrike.events.story import StoryEvent
from tabletop.games.dragonstrike.events.world import WorldEvent

Event = ActEvent | FateEvent | FlowEvent | HiddenEvent | StoryEvent | WorldEvent
