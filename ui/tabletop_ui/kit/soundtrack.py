"""What a game sounds like."""


class Soundtrack:
    """By default a game is silent."""
