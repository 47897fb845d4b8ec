"""How to play, and the tips."""

from tabletop_ui.kit.teacher import Teacher


class DragonHuntersTeacher(Teacher):
    pass
