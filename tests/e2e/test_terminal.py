"""What a person reads and types in a terminal."""

import fcntl
import os
import re
import struct
import termios
import unicodedata

from harness import Case, program


def width_of(line):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line)


def read_to_end(terminal):
    chunks = []
    with open(terminal, "rb", buffering=0) as screen:
        try:
            while chunk := screen.read(4096):
                chunks.append(chunk)
        except OSError:  # The other end has closed.
            pass
    return b"".join(chunks).decode()


class Terminal(Case):
    def shown(self, columns, *words):
        terminal, child_end = os.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        self.start(*words, stdout=child_end, stderr=child_end, extra={"TERM": "dumb"})
        os.close(child_end)
        return read_to_end(terminal).splitlines()

    def test_prose_fills_the_width_and_commands_stay_whole(self):
        source = self.write("a.cpp", program("tiles.cpp", "MISSING_BREAK"))
        for language, columns in (("en", 44), ("ko", 44), ("en", 160)):
            lines = self.shown(columns, "check", "2048", source, "--seed", 1, "--lang", language)
            lines += self.shown(columns, "show", "2048", "--lang", language)
            lines += self.shown(columns, "trace", "2048", "--mutant", "none", "--lang", language)
            widths = [width_of(line) for line in lines if not re.search(r"\.banrye/|bin/banrye", line)]
            self.assertTrue(columns - 10 < max(widths) <= columns, lines)
            self.assertTrue(any(line.endswith("banrye fix 2048 a.cpp --seed 1") for line in lines))
