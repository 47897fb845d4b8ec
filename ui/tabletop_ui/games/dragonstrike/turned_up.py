"""What must not be missed among the latest sightings: cards just turned up, answers, the goal."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.events import acts, fates, flow, story, world
from tabletop.games.dragonstrike.rules.doors import demand
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike.art.cards import CardFace
from tabletop_ui.games.dragonstrike.figures import card_face, item_face
from tabletop_ui.games.dragonstrike.readings import GO_HOME, advice, clues_from, paragraphs
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Choice, Frame, Tray
from tabletop_ui.kit.text import Run


def turned_up(frame: Frame[View], close: Callable[[], None]) -> Tray | None:
    known = frame.view.known
    faces: list[CardFace] = []
    text: list[list[Run]] = []
    title = ""
    for event in frame.news:
        match event:
            case world.TrapSprung(figure=name, card=card):
                faces.append(card_face(CARDS[card]))
                title = f"{name} sprang a trap!"
            case fates.ItemGained(figure=name, item=item, source="gift"):
                faces.append(replace(item_face(item), note=name))
                title = title or "Gifts for the journey"
            case fates.ItemGained(figure=name, item=item):
                faces.append(item_face(item))
                title = f"Treasure for {name}"
            case acts.SecretSpellCast(figure=name, card=card):
                faces.append(card_face(CARDS[card]))
                title = f"{name} cast a spell"
            case flow.GoalsChanged(met=True) if known.ending is None:
                title = "The goal is met!"
                text.append([Run(GO_HOME)])
            case flow.Answered(monster=name) if known.pending is None:
                if said := clues_from(known, name):
                    title = f"What {name} said"
                    text.append(said)
            case story.FixtureRead(name=name, text=words) if faces:
                text.append([Run(f"{name}: ", theme.LEGAL, True), Run(words)])
            case story.FixtureRead(name=name, text=words):
                title = name
                text.append([Run(words)])
            case story.SealFound(seal) if known.seal(seal.edge):
                title = "The door is sealed"
                text.append([Run(f"No Feat or spell will open it. {demand(seal)}")])
            case story.PartsJoined(item=item):
                faces.append(item_face(item))
                title = "The parts are joined!"
            case story.TwistCame(words) if words:
                title = title or "Read this aloud"
                text.append([Run(words)])
            case story.AdviceGiven(words):
                title = title or "Advice"
                text.append([Run(words)] if title == "Advice" else advice(words))
            case _:
                pass
    choices = [Choice(face.title, close, picture=face) for face in faces]
    return Tray(title, paragraphs(text), choices, close) if title else None
