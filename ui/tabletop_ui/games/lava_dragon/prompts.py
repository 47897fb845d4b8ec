"""The one sentence that says what the actor can do."""

from functools import partial

from tabletop.games.lava_dragon.moves import KnockOff, Roll, Stay
from tabletop.games.lava_dragon.state import View
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt


def prompt_for(scene: GameScene[View]) -> Prompt:
    board = scene.frame.view.board
    duty = board.duties[0]
    stay = [Choice("Stay", partial(scene.play, Stay()))]
    at_summit = board.knights[duty.seat] in board.volcano.summit
    match duty.kind:
        case "square":
            return Prompt("add your first square to the die.", "Tap a glowing face.")
        case "roll":
            roll = Choice("Roll", partial(scene.play, Roll()), main=True, icon="dice-multiple")
            return Prompt("roll the die.", "Orange wins the game!" if at_summit else "", [roll])
        case "lava" if board.lifted:
            put_back = Choice("Put it back", scene.taken_back.emit)
            return Prompt("put the lava in a rival’s way.", "Tap a glowing space.", [put_back])
        case "lava" if any(isinstance(move, KnockOff) for move in scene.frame.moves):
            return Prompt("orange!", "Tap lava to move it, or a glowing knight to knock him off.")
        case "lava":
            return Prompt("orange! Move one lava block.", "Tap the one you want.")
        case "rope":
            return Prompt("you may climb the rope.", "Tap a glowing space.", stay)
        case "steps" if at_summit:
            return Prompt("you are on the summit.", "Stay, and hope to roll orange.", stay)
        case "steps":
            lead = "take a step." if duty.steps == 1 else f"take up to {duty.steps} steps."
            return Prompt(lead, "Tap a glowing space.", stay)
