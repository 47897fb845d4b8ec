"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import tabletop

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_readmes_program_plays_and_exports_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example("README.md", "python"), {})
    assert tabletop.read_replay("game.jsonl").outcome is not None


def test_the_example_volcano_can_be_played(tmp_path):
    (tmp_path / "molehill.txt").write_text(example("docs/volcanoes.md", "text"))
    with tabletop.Library() as library:
        options = {"volcano": tmp_path / "molehill.txt"}
        table = library.new("lava-dragon", ["Ada", "Ben"], options=options)
    assert table.state.knights == ("a5", "e1")
    assert table.state.volcano.summit == ("c3",)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
