"""What must not be missed among the latest sightings: cards just turned up, answers, the goal."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.events import acts, fates, flow, world
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike.art.cards import CardFace
from tabletop_ui.games.dragonstrike.figures import card_face, item_face
from tabletop_ui.games.dragonstrike.readings import GO_HOME, clues_from
from tabletop_ui.kit.presentation import Choice, Frame, Tray
from tabletop_ui.kit.text import Run


def turned_up(frame: Frame[View], close: Callable[[], None]) -> Tray | None:
    known = frame.view.known
    faces: list[CardFace] = []
    text: list[Run] = []
    title = ""
    for event in frame.news:
        match event:
            case world.TrapSprung(figure=name, card=card):
                faces.append(card_face(CARDS[card]))
                title = f"{name} sprang a trap!"
            case fates.ItemGained(figure=name, item=item, source="gift"):
                faces.append(replace(item_face(item), note=name))
                title = "Gifts for the journey"
            case fates.ItemGained(figure=name, item=item):
                faces.append(item_face(item))
                title = f"Treasure for {name}"
            case acts.SecretSpellCast(figure=name, card=card):
                faces.append(card_face(CARDS[card]))
                title = f"{name} cast a spell"
            case flow.GoalsChanged(met=True) if known.ending is None:
                title, text = "The goal is met!", [*text, Run("\n" * bool(text) + GO_HOME)]
            case flow.Answered(monster=name) if known.pending is None:
                text = clues_from(known, name)
                title = f"What {name} said" if text else title
            case _:
                pass
    choices = [Choice(face.title, close, picture=face) for face in faces]
    return Tray(title, text, choices, close) if title else None
