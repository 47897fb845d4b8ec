"""Words that must fit a box."""

from tabletop_ui.kit import theme
from tabletop_ui.kit.text import Paragraph, Run, squeezed

GOAL = (Run("Find the Root, the Stem and the Bud, ", bold=True), Run("and carry them home. " * 4))


def test_words_keep_their_size_if_they_fit_and_shrink_if_they_must():
    usual, small = (Paragraph(GOAL, size, 200).height for size in (16, theme.SMALL))
    assert squeezed(GOAL, 16, 200, usual).height == usual
    assert squeezed(GOAL, 16, 200, small).height == small


def test_words_that_cannot_fit_fill_the_lines_that_do():
    line = Paragraph([Run("Root")], theme.SMALL, 200).height
    assert squeezed(GOAL, 16, 200, 2.5 * line).height == 2 * line
