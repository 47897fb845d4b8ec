"""The one sentence that says what to do, for whoever reads it out."""

from functools import partial

from tabletop.engine.words import listed
from tabletop.games.drachenturm.moves import Ready
from tabletop.games.drachenturm.pose import princess_in
from tabletop.games.drachenturm.state import Board, View
from tabletop.games.drachenturm.tower import FLOORS, GROUND, TOP
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt


def prompt_for(scene: GameScene[View]) -> Prompt | None:
    board = scene.frame.view.board
    match board.phase:
        case "turning":
            colours = listed(board.free_markings, "or")
            wanted = f"a {colours} companion" if colours else "the next level"
            return Prompt("turn a tile over.", f"Look for {wanted}.")
        case "placing" if board.setting.steady_hands:
            piece = "the level" if board.in_hand == ("level",) else "a companion"
            return Prompt("steady hands!", f"Drag {piece} to the ring, and let go gently.")
        case "placing":
            return Prompt("a joker!", "Tap the companion you want.")
        case "choosing":
            return Prompt("choose your slider.", "The prince pushes, and knights guard.")
        case "readying":
            ready = Choice("Ready", partial(scene.play, Ready()), main=True, icon="play")
            is_prince = board.holders[0] == scene.frame.actor
            job = "Push Zaffira along the arrows." if is_prince else "Keep Zaffira from falling."
            return Prompt(f"you are {'the prince' if is_prince else 'a knight'}.", job, [ready])
        case "rescuing" | "saved" | "lost":
            return None


def run_hint(board: Board) -> str:
    storey, obstacles = board.rescue.storey if board.rescue else TOP, board.setting.obstacles
    if "silence" in obstacles:
        return "Not a word!"
    if "pass-sliders" in obstacles and storey != TOP:
        return "Let go, and take the slider that has your colour now!"
    if _is_in_a_pit(board):
        return "She is stuck in a pit. Push her out!"
    if storey == TOP:
        return "Out of the door, round the balcony and down the hole!"
    return "Into the carriage!" if storey == GROUND else "Down the next hole!"


def _is_in_a_pit(board: Board) -> bool:
    if board.rescue is None or board.rescue.motion is None:
        return False
    her = princess_in(board.rescue.motion.last)
    return any(pit.depth(her.at) >= 0 for pit in FLOORS[her.storey].pits)
