"""DragonStrike, as the game contract asks for it."""

from pathlib import Path

from tabletop.engine.codec import Codec
from tabletop.engine.game import Codecs, Game
from tabletop.engine.traits import Brief, Options
from tabletop.engine.values import MASTER, Outcome, Seat
from tabletop.games.dragonstrike import (
    bots,
    chances,
    choices,
    faults,
    imagining,
    narration,
    secrecy,
)
from tabletop.games.dragonstrike.advice import advise
from tabletop.games.dragonstrike.bots.hard import FightGuide
from tabletop.games.dragonstrike.content.adventure import GRADES, Adventure
from tabletop.games.dragonstrike.content.files import (
    holds_a_board,
    load_adventure,
)
from tabletop.games.dragonstrike.events import Event, fold
from tabletop.games.dragonstrike.moves import Move
from tabletop.games.dragonstrike.rules import judge, setup, turns
from tabletop.games.dragonstrike.rules.goals import HEROES_WIN
from tabletop.games.dragonstrike.state import State, View
from tabletop.games.dragonstrike.traits import TRAITS


class DragonStrike(Game[Adventure, State, Move, Event, View, Event]):
    traits = TRAITS
    codecs = Codecs[Adventure, Move, Event](Codec(Adventure), Codec(Move), Codec(tuple[Event, ...]))
    guide = FightGuide()

    start = staticmethod(setup.shuffle)
    legal_moves = staticmethod(choices.legal_moves)
    decide = staticmethod(judge.decide)
    advance = staticmethod(judge.advance)
    evolve = staticmethod(fold.evolve)
    view = staticmethod(secrecy.view_for)
    observe = staticmethod(secrecy.observe)
    imagine = staticmethod(imagining.imagine)
    sides = staticmethod(chances.sides)
    prospects = staticmethod(chances.prospects)
    advise = staticmethod(advise)
    narrate = staticmethod(narration.narrate)
    faults = staticmethod(faults.faults)
    choose = staticmethod(bots.choose)

    def load(self, options: Options) -> Adventure:
        return load_adventure(str(options["adventure"]))

    def brief(self, adventure: Adventure) -> Brief:
        face = adventure.face
        return Brief(
            face.title,
            face.story,
            face.aim,
            setting=face.board.name,
            grade=face.grade,
            rank=(GRADES.index(face.grade) + 1, len(GRADES)),
            party=face.party_in_words,
            seats=(face.party[0] + 1, face.party[1] + 1),
        )

    def offers(self, file: Path) -> bool:
        return not holds_a_board(file)

    def initial(self, seats: int, options: Options, adventure: Adventure) -> State:
        return setup.unpack(
            adventure,
            seats,
            dragon_slaying=bool(options["dragon-slaying"]),
            question_timer=bool(options["question-timer"]),
            rules="1993" if options["rules"] == "1993" else "summary",
        )

    def to_act(self, state: State) -> tuple[Seat, ...]:
        seat = turns.awaited(state.known)
        return () if seat is None else (seat,)

    def outcome(self, state: State) -> Outcome | None:
        known = state.known
        if known.ending is None:
            return None
        return Outcome(tuple(range(1, known.seats)) if known.ending in HEROES_WIN else (MASTER,))
