"""Internal. The art, rules pages and boards that ship with Dragon Table."""

from importlib.resources import files


def read_text(path: str) -> str:
    """The resource at `path`, such as `volcanoes/classic.txt`."""
    return files(__name__).joinpath(*path.split("/")).read_text(encoding="utf-8")
