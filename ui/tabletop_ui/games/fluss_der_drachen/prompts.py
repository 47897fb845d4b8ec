"""The one sentence that says what the actor can do."""

from collections.abc import Callable
from functools import partial
from random import Random

from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.choices import gems_due
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPE_NAMES
from tabletop.games.fluss_der_drachen.state import Board, View
from tabletop_ui.games.fluss_der_drachen.choosing import Draft
from tabletop_ui.games.fluss_der_drachen.stage import is_own_view
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt

Take = Callable[[m.Move | Draft], None]


def prompt_for(scene: GameScene[View], draft: Draft, take: Take) -> Prompt | None:
    board = scene.frame.view.board
    match board.phase:
        case "age":
            return Prompt("are you a child or an adult?", "Water on the die stops adults too.")
        case "place" if not is_own_view(scene.frame):
            return Prompt("hide your five dragons.", private=True)
        case "place" | "return":
            return _sending(board, draft, take)
        case "name":
            return Prompt("where will you blow the ship?", "Tap a glowing landscape.")
        case "go" if board.race:
            go = Choice("Go!", partial(take, m.Go()), main=True, icon="flag-checkered")
            blower, goal = scene.players[board.seat].name, LANDSCAPE_NAMES[board.race.goal]
            return Prompt("on your marks!", f"{blower} is blowing to {goal}.", [go])
        case "act" if m.Shrug() in scene.frame.moves:
            lead = "nobody has a gem to steal." if board.shown == "steal" else "no gems are left."
            return Prompt(lead, "", [Choice("Carry on", partial(take, m.Shrug()), main=True)])
        case "act":
            return _acting(board, draft, take)
        case _:
            return None


def _sending(board: Board, draft: Draft, take: Take) -> Prompt:
    private = board.phase == "place"
    mix = Choice("Mix them", lambda: take(draft.shuffled(Random())), icon="shuffle-variant")
    if draft.waiting:
        lead = "put a dragon on each landscape." if private else "send your dragons out again."
        return Prompt(lead, "Tap a glowing one.", [mix], private=private)
    done = Choice("Done", partial(take, draft.move(board)), main=True, icon="check")
    lead = "remember where they are." if private else "your dragons are ready."
    return Prompt(lead, "", [mix, done], private=private)


def _acting(board: Board, draft: Draft, take: Take) -> Prompt:
    peek = "Hold your cave card to see what you need."
    if draft.picked is not None:
        lead = "who gets it?" if board.shown == "give" else "take one more gem."
        return Prompt(lead, "", [Choice("Put it back", partial(take, Draft()))])
    if board.shown == "give":
        return Prompt("give a gem away.", "Tap the one to give.")
    if board.shown == "steal":
        return Prompt("steal a gem.", peek)
    return Prompt("take two gems." if gems_due(board) == 2 else "take a gem.", peek)


def run_hint(scene: GameScene[View]) -> str:
    board = scene.frame.view.board
    if board.race is None:
        return ""
    name, goal = scene.players[board.seat].name, LANDSCAPE_NAMES[board.race.goal]
    match board.race.verdict:
        case None if all(scene.players[seat].computer for seat in board.rollers):
            call = "" if board.automatic_calls else ", and call Ratzfatz"
            return f"{name}, blow the ship to {goal}{call}!"
        case None:
            return f"{name} blows to {goal}. Roll it first to stop the ship!"
        case "moored":
            return f"Ratzfatz! {name} has reached {goal}."
        case "stopped":
            return f"Stop! {name}’s turn is over."
        case "late":
            return f"Time is up. {name}’s turn is over."
