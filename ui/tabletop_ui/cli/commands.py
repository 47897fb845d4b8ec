"""The commands and their flags, which are public: once released, each keeps working."""

from typing import Annotated

from typer import Argument, Context, Exit, Option, Typer

from tabletop.bots.processes import cores
from tabletop.bots.simulation import Simulation
from tabletop.engine.errors import BadRequest
from tabletop.engine.opening import new_ledger
from tabletop.engine.table import Table
from tabletop.engine.textfile import as_path
from tabletop.games import find_game
from tabletop.review.outline import Outline
from tabletop.review.transcript import transcript
from tabletop.storage.replay import read_replay
from tabletop_ui.cli import drawing
from tabletop_ui.cli.arguments import parse_levels, parse_options, parse_players
from tabletop_ui.cli.backup import backup
from tabletop_ui.cli.check import check
from tabletop_ui.cli.games import list_games
from tabletop_ui.cli.launch import open_replay, open_window
from tabletop_ui.cli.log import print_log
from tabletop_ui.cli.simulate import simulate
from tabletop_ui.cli.terminal import say
from tabletop_ui.cli.verify import verify

_FAILED = 1
_INTERRUPTED = 130

# Files are taken as text: typer's own check would call an unreadable file a bad call.
_File = Annotated[str, Argument(metavar="FILE", help="A replay file.")]
_Game = Annotated[str, Argument(metavar="GAME", help="A game's id, as `games` lists it.")]
_Options = Annotated[
    list[str] | None,
    Option("--option", metavar="KEY=VALUE", help="Set one of the game's options. Repeatable."),
]
_Seed = Annotated[
    int | None, Option("--seed", metavar="N", help="The same seed gives the same luck.")
]
_Viewer = Annotated[
    str | None,
    Option(
        "--as",
        metavar="PLAYER",
        help="Show what this player may see, or with `all`, everything."
        " By default, what the whole table may see.",
    ),
]
_Json = Annotated[bool, Option("--json", help="Print JSON.")]

# Without rich, typer repeats a user's words as they were typed, and starts sooner.
app = Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"token_normalize_func": str.lower},
)


@app.callback(invoke_without_command=True)
def _lobby(
    context: Context,
    version: Annotated[bool, Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """A table for dragon board games. With no command, it opens the lobby."""
    if version:
        from importlib import metadata

        say(f"dragon-table {metadata.version('dragon-table')}")
        raise Exit
    if context.invoked_subcommand is None:
        raise Exit(open_window(None))


@app.command("play")
def _play(
    game: _Game,
    players: Annotated[
        list[str] | None,
        Option(
            "--player",
            metavar="NAME[:LEVEL]",
            help="Seat a person, or with a level a computer. Repeat it in the order of play."
            " By default, you play the computer.",
        ),
    ] = None,
    options: _Options = None,
    seed: _Seed = None,
) -> None:
    """Open a new table."""
    rules = find_game(game)
    seated = parse_players(rules.traits, players or ())
    ledger = new_ledger(rules, seated, parse_options(rules.traits, options or ()), seed)
    raise Exit(open_window(ledger))


@app.command("open")
def _open(file: _File) -> None:
    """Open a replay."""
    raise Exit(open_replay(as_path(file)))


@app.command("games")
def _games(as_json: _Json = False) -> None:
    """List the games, their player counts and their options."""
    list_games(as_json=as_json)


@app.command("simulate")
def _simulate(
    game: _Game,
    bots: Annotated[
        str | None,
        Option(
            "--bots",
            metavar="LEVEL,LEVEL,...",
            help="A computer level for each seat. By default the fewest seats,"
            " or an adventure's suggested party, at normal if the game has that level.",
        ),
    ] = None,
    games: Annotated[int, Option("--games", metavar="N", help="How many games to play.")] = 100,
    options: _Options = None,
    seed: _Seed = None,
    save: Annotated[
        str | None, Option("--save", metavar="DIR", help="Write each game's replay here.")
    ] = None,
    jobs: Annotated[
        int | None,
        Option(
            "--jobs",
            metavar="N",
            help="How many games to play at once. By default, one on each core."
            " The result is the same.",
        ),
    ] = None,
    as_json: _Json = False,
) -> None:
    """Let computers play, and print their win rates."""
    rules = find_game(game)
    if games < 1:
        raise BadRequest(f"The number of games must be 1 or more, not {games}.")
    if jobs is not None and jobs < 1:
        raise BadRequest(f"The number of jobs must be 1 or more, not {jobs}.")
    chosen = parse_options(rules.traits, options or ())
    simulation = Simulation(rules, parse_levels(rules, bots, chosen), chosen, seed)
    folder = None if save is None else as_path(save)
    # More would gain nothing, and each takes memory.
    jobs = min(jobs or cores(), cores())
    if not simulate(simulation, games, jobs, folder, as_json=as_json):
        raise Exit(_INTERRUPTED)


@app.command("verify")
def _verify(files: Annotated[list[str], Argument(metavar="FILE...", help="Replay files.")]) -> None:
    """Check replays against the rules."""
    if not verify([as_path(file) for file in files]):
        raise Exit(_FAILED)


@app.command("backup")
def _backup(
    file: Annotated[str, Argument(metavar="FILE", help="The copy to write, such as games.sqlite.")],
) -> None:
    """Copy the library of saved games. It is safe while they are being played."""
    backup(as_path(file))


@app.command("check")
def _check(
    file: Annotated[str, Argument(metavar="FILE", help="An adventure, a board or a volcano.")],
    output: Annotated[
        str | None,
        Option("--output", metavar="PICTURE", help="Also draw it, secrets and all, as a PNG file."),
    ] = None,
) -> None:
    """Check an adventure, a board or a volcano that you have written."""
    check(as_path(file), None if output is None else as_path(output))


@app.command("log")
def _log(
    file: _File,
    viewer: _Viewer = None,
    diff: Annotated[bool, Option("--diff", help="Also show what each event changed.")] = False,
    kinds: Annotated[
        list[str] | None,
        Option("--kind", metavar="KIND", help="Only events of this kind. Repeatable."),
    ] = None,
    paths: Annotated[
        list[str] | None,
        Option("--path", metavar="PATH", help="Only events that changed this place. Repeatable."),
    ] = None,
    as_json: _Json = False,
) -> None:
    """Print a game, an event a line."""
    table = Table(read_replay(as_path(file)))
    outline = Outline(table, table.viewer(viewer))
    print_log(outline, kinds=kinds or (), paths=paths or (), with_changes=diff, as_json=as_json)


@app.command("transcript")
def _transcript(file: _File, viewer: _Viewer = None) -> None:
    """Print a game by rounds, with its key moments, notes and variations."""
    table = Table(read_replay(as_path(file)))
    for line in transcript(table, table.viewer(viewer)):
        say(line)


@app.command("render")
def _render(
    file: _File,
    output: Annotated[
        str, Option("--output", metavar="PICTURE", help="The PNG or GIF file to write.")
    ],
    step: Annotated[
        int | None,
        Option(
            "--at",
            metavar="STEP",
            help="A step as `log` numbers it, or 0 for the start. By default, the last."
            " A GIF ends there.",
        ),
    ] = None,
    viewer: _Viewer = None,
) -> None:
    """Draw one step as a PNG, or the game as a GIF. It needs no display."""
    drawing.render(as_path(file), as_path(output), step, viewer)
