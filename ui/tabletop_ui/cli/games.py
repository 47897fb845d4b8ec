"""`games`: what can be played, by how many, with which options."""

from tabletop.engine.traits import Option, Traits
from tabletop.engine.words import listed
from tabletop.games import GAMES, traits_of
from tabletop_ui.cli.arguments import spell
from tabletop_ui.cli.terminal import say, say_columns, say_json


def list_games(*, as_json: bool) -> None:
    every = [traits_of(game) for game in GAMES]
    if as_json:
        say_json([_as_json(traits) for traits in every])
        return
    for index, traits in enumerate(every):
        if index:
            say()
        say(f"{traits.id}: {traits.title}, for {traits.seat_range} players")
        say(f"  {traits.blurb}")
        say(f"  Computer levels: {listed(traits.levels)}.")
        say_columns([row for option in traits.options for row in _rows(option)], indent="  ")


def _rows(option: Option) -> list[tuple[str, str]]:
    choices = [*map(spell, option.choices), *(["a file's path"] if option.takes_file else [])]
    if option.span is not None:
        choices.append("any number from {} to {}".format(*option.span))
    return [
        (option.name, option.help),
        ("", f"{listed(choices, 'or')} (default: {spell(option.default)})"),
    ]


def _as_json(traits: Traits) -> dict[str, object]:
    options = {
        option.name: {"default": option.default, "choices": option.choices, "help": option.help}
        for option in traits.options
    }
    return {"id": traits.id, "title": traits.title, "players": traits.seats, "options": options}
