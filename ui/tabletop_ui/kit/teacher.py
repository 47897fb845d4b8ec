"""How a game is taught to someone who has never played it."""


class Teacher:
    """By default a game has only its rules page."""
