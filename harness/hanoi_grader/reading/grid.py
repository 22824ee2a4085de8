"""A screen for programs that move the cursor.

Terminal emulators show only the final screen. Judging also needs to know which text one turn wrote, and
whether that text was still there when the program stopped.
"""

from __future__ import annotations

import re

ROWS, COLUMNS = 100, 240
_PIECE = re.compile(r"\x1b\[([\d;]*)([@-~])|\x1b([78])|([\n\r\b\t])|([^\x1b\n\r\b\t]+)")


class Grid:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._row = self._column = self._top = 0
        self._saved = (0, 0)
        self._written: list[tuple[int, int, str]] = []

    def feed(self, text: str) -> None:
        for arguments, command, short, control, printable in _PIECE.findall(text):
            if printable:
                self._write(printable)
            elif control == "\n":
                self._row, self._column = self._row + 1, 0
                self._top = max(self._top, self._row - ROWS + 1)
            elif control == "\t":
                self._column = min(self._column // 8 * 8 + 8, COLUMNS)
            elif control:
                self._column = 0 if control == "\r" else max(self._column - 1, 0)
            else:
                numbers = [int(number[:4] or 0) for number in arguments.split(";")]
                self._obey(command or {"7": "s", "8": "u"}[short], numbers[0], (numbers + [0])[1])

    @property
    def cursor(self) -> tuple[int, int]:
        """The row and column, from 1."""
        return self._row - self._top + 1, self._column + 1

    def page(self) -> str:
        return "\n".join(line.rstrip() for line in self._lines[self._top :])

    def take_written(self) -> tuple[str, str]:
        """What was written since the last call, in writing order: the part still on screen, and all of it."""
        written, self._written = self._written, []
        intact = [
            (row, column, text)
            for row, column, text in written
            if row < len(self._lines) and self._lines[row].startswith(text.rstrip(), column)
        ]
        return _joined(intact), _joined(written)

    def _write(self, text: str) -> None:
        self._lines += [""] * (self._row + 1 - len(self._lines))
        text = text[: max(COLUMNS - self._column, 0)]
        line, end = self._lines[self._row], self._column + len(text)
        self._lines[self._row] = line[: self._column].ljust(self._column) + text + line[end:]
        self._written.append((self._row, self._column, text))
        self._column = end

    def _obey(self, command: str, first: int, second: int) -> None:
        row, column, amount = self._row, self._column, max(first, 1)
        if command in "Hf":
            row, column = self._top + amount - 1, max(second, 1) - 1
        elif command in "ABEF":
            row += amount if command in "BE" else -amount
            column = 0 if command in "EF" else column
        elif command in "CD":
            column += amount if command == "C" else -amount
        elif command == "G":
            column = amount - 1
        elif command == "d":
            row = self._top + amount - 1
        elif command == "s":
            self._saved = (row, column)
        elif command == "u":
            row, column = self._saved
        elif command in "JK" and row < len(self._lines):
            line = self._lines[row]
            self._lines[row] = {0: line[:column], 1: " " * (column + 1) + line[column + 1 :]}.get(first, "")
            if command == "J" and first == 0:
                del self._lines[row + 1 :]
        self._row = min(max(row, self._top), self._top + ROWS - 1)
        self._column = min(max(column, 0), COLUMNS)


def _joined(pieces: list[tuple[int, int, str]]) -> str:
    parts, place = [], None
    for row, column, text in pieces:
        if place is not None and place != (row, column):
            parts.append(" " if place[0] == row else "\n")
        parts.append(text)
        place = (row, column + len(text))
    return "".join(parts)
