"""The syntax that board and adventure files share: `[headings]` over `key: value` lines."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tabletop.engine.errors import BadFile
from tabletop.engine.words import fold, is_control, quote, suggest

_Word = TypeVar("_Word", bound=str)

_ENTRY = re.compile(r"([^:=]+|.)\s*[:=](.*)")
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Text:
    """Some words of a file, which know where they stand and so can be blamed."""

    words: str
    file: str
    line: int | None

    def fault(self, cause: str) -> BadFile:
        return BadFile(self.file, cause, self.line)

    def part(self, words: str) -> "Text":
        return replace(self, words=words.strip())

    def parts(self) -> list["Text"]:
        """The items of a list with commas."""
        return [self.part(words) for words in self.words.split(",") if words.strip()]

    def one_of(self, known: Sequence[_Word], kind: str) -> _Word:
        for word in known:
            if plain(word) == plain(self.words):
                return word
        raise self.fault(f"There is no {kind} {quote(self.words)}. {suggest(self.words, known)}")

    def number(self, least: int, most: int) -> int:
        if not re.fullmatch(r"[0-9]{1,4}", self.words) or not least <= int(self.words) <= most:
            raise self.fault(f"Write a number from {least} to {most}, not {quote(self.words)}.")
        return int(self.words)

    def is_yes(self) -> bool:
        return self.one_of(("yes", "no"), "answer") == "yes"

    def name(self) -> str:
        if not 0 < len(self.words) <= 60 or "\n" in self.words:
            raise self.fault(f"A name has 1 to 60 characters, unlike {quote(self.words)}.")
        return self.words


@dataclass
class Section:
    heading: Text
    """Empty for the lines at the top of the file."""
    entries: list[tuple[Text, Text]] = field(default_factory=list)
    drawing: list[Text] = field(default_factory=list)
    """The lines under `[map]`, with their indents."""

    def allow(self, *keys: str) -> None:
        """Refuse any other key, since a misspelt one would quietly do nothing."""
        for key, _ in self.entries:
            if not any(known.endswith("…") and _starts(key, known[:-1]) for known in keys):
                key.one_of(keys, "setting here called")

    def titled(self, word: str) -> Text | None:
        """The rest of its heading, if that starts with `word`."""
        heading = self.heading
        if not heading.words or not _starts(heading, word):
            return None
        return heading.part(heading.words.split(maxsplit=1)[1])

    def every(self, key: str) -> list[Text]:
        return [value for name, value in self.entries if plain(name.words) == key]

    def beginning(self, word: str) -> list[tuple[Text, Text]]:
        """The entries whose keys start with `word`, without it."""
        return [
            (key.part(key.words.split(maxsplit=1)[1]), value)
            for key, value in self.entries
            if _starts(key, word)
        ]

    def get(self, key: str) -> Text | None:
        values = self.every(key)
        if len(values) > 1:
            raise values[1].fault(f"{quote(key)} is given twice.")
        return values[0] if values else None

    def words(self, key: str) -> str:
        value = self.get(key)
        return value.words if value else ""

    def need(self, key: str) -> Text:
        value = self.get(key)
        if value is None or not value.words:
            raise (value or self.heading).fault(f'It needs a line such as "{key}: …".')
        return value


def plain(words: str) -> str:
    """A key that ignores letter case, spacing, hyphens and the shape of apostrophes."""
    return " ".join(fold(words).replace("-", " ").replace("’", "'").split())


def read_sections(text: str, file: str) -> list[Section]:
    """The file's top lines, and then each heading with its own."""
    sections = [Section(Text("", file, None))]
    key_indent, after_gap = 0, False
    # Some editors save an accent apart from its letter, which would push a map out of line.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff"))
    for number, raw in enumerate(_LINE_BREAK.split(text), start=1):
        typed = raw.expandtabs(4).replace("\N{NO-BREAK SPACE}", " ").rstrip()
        line, section = Text(typed.strip(), file, number), sections[-1]
        indent = len(typed) - len(line.words)
        if any(map(is_control, typed)):
            raise line.fault("This line holds a control code. Save the file as plain text.")
        if not line.words or line.words.startswith("#"):
            after_gap = after_gap or not line.words
            continue
        if section.entries and indent > key_indent and not line.words.startswith("["):
            key, value = section.entries[-1]
            joint = "\n" if after_gap else " "
            section.entries[-1] = key, value.part(value.words + joint + line.words)
        elif line.words.startswith("["):
            if not line.words.endswith("]") or not line.words[1:-1].strip():
                raise line.fault("A heading is some words between [ and ].")
            sections.append(Section(line.part(line.words[1:-1])))
        elif plain(section.heading.words) == "map":
            section.drawing.append(replace(line, words=typed))
        elif entry := _ENTRY.fullmatch(line.words):
            section.entries.append((line.part(entry[1]), line.part(entry[2])))
            key_indent = indent
        else:
            raise line.fault(
                f'{quote(line.words)} is neither "name: value" nor a [heading].'
                " To carry on the line above, start this one with spaces."
            )
        after_gap = False
    return sections


def _starts(key: Text, word: str) -> bool:
    first, *rest = key.words.split()
    return bool(rest) and plain(first) == word.strip()
