import pytest
from PySide6.QtCore import QRectF, QSize

from tabletop.games import GAMES
from tabletop_ui.games import PRESENTATIONS
from tabletop_ui.kit.annotations import Caption, Ripples, Ruling, Swoop
from tabletop_ui.kit.illustration import HEIGHT, WIDTH


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_has_a_picture_of_its_own_with_all_its_marks_on_the_page(game):
    lessons, pictures = PRESENTATIONS[game].teacher.lessons, []
    assert 4 <= len(lessons) <= 7
    for lesson in lessons:
        illustration = lesson.draw()
        for placed in illustration.layers:
            if isinstance(placed.drawing, Caption | Ripples | Ruling | Swoop):
                box = placed.drawing.bounds().translated(placed.x, placed.y)
                assert QRectF(0, 0, WIDTH, HEIGHT).contains(box), (lesson.title, placed)
        picture = illustration.picture(QSize(40, 30))
        assert len({picture.pixel(x, 15) for x in range(40)}) > 20, lesson.title
        assert picture not in pictures
        pictures.append(picture)
