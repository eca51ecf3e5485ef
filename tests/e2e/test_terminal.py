"""What a person reads and types in a terminal."""

import fcntl
import os
import re
import struct
import subprocess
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
            command = f"banrye --lang {language} fix 2048 a.cpp --seed 1"
            self.assertTrue(any(line.endswith(command) for line in lines))

    def test_help_fits_the_width_in_both_languages(self):
        for language, columns in (("en", 40), ("ko", 40), ("ko", 70)):
            for verb in ([], ["check"]):
                lines = self.shown(columns, *verb, "--help", f"--lang={language}")
                prose = [line for line in lines if "banrye " not in line]
                self.assertLessEqual(max(map(width_of, prose)), columns, lines)
                self.assertEqual("cores" in "".join(lines), language == "en" and bool(verb))
                self.assertEqual("사용법" in lines[2] + lines[3], language == "ko")


class InKorean(Case):
    def test_the_numbers_keep_their_places_and_json_stays_english(self):
        words = ("repro", self.write("a.in", "4\n0 4 2 2\n" + "0 0 0 0\n" * 3), "--lang", "ko",
                 "--mutant", "missing-break", "--target", "2048_move")
        where = self.json(*words, code=1)["findings"][0]["where"]
        self.assertEqual(where, "move 1 of L (left), row 1: 0 4 2 2 becomes 8 0 0 0, not 4 4 0 0")
        self.assertIn("L의 1번째 이동(왼쪽), 1행: 0 4 2 2이(가) 4 4 0 0 대신 8 0 0 0이(가) 됩니다",
                      self.banrye(*words, code=1).stdout)

    def test_a_wrong_command_line(self):
        for words in (["solve"], ["show", "--1"], ["show", "--1", "--2"], ["fuzz", "--time"],
                      ["fuzz", "--time", 1, "--time", 2]):
            told = self.banrye("--lang", "ko", *words, code=2).stderr
            self.assertRegex(re.sub(r"banrye:|'.*'|--time", "", told), "^[^a-z]*[가-힣][^a-z]*$")


class Completions(Case):
    LINES = [("chec", "check"), ("--ver", "--version"), ("solve dic", "dice"), ("fuzz --em", "--empty"),
             ("repro x --mutant two-r", "two-rings"), ("export dice x --format kat", "kattis")]

    def test_bash(self):
        script = self.banrye("manual", "bash").stdout
        for line, wanted in self.LINES:
            asked = (f"COMP_WORDS=(banrye {line}); COMP_CWORD={len(line.split())}; _banrye;"
                     "echo ${COMPREPLY[*]}")
            self.assertEqual(self.call("bash", "-c", script + asked).stdout, wanted + "\n")

    def test_fish(self):
        self.need("fish")
        self.write("main.cpp", "")
        script = self.banrye("manual", "fish").stdout
        for line, wanted in [*self.LINES, ("check 2048 mai", "main.cpp"), ("fuzz --time mai", "")]:
            offers = self.call("fish", "-c", f"{script}complete -C 'banrye {line}'",
                               env={"HOME": str(self.folder / "home")}).stdout
            self.assertEqual(offers.split()[:1], wanted.split(), line)

    def test_zsh_completes_on_the_first_tab(self):
        self.need("zsh")
        self.write("main.cpp", "")
        self.write("functions/_banrye", self.banrye("manual", "zsh").stdout)
        starts = ("fpath=(functions $fpath); autoload -Uz compinit; compinit -u -D",
                  "autoload -Uz compinit; compinit -u -D; source functions/_banrye")
        for number, (line, wanted) in enumerate([*self.LINES, ("check 2048 mai", "main.cpp")]):
            self.write(".zshrc", starts[number % 2] + '\nbanrye() { echo "$@" >typed; exit }')
            terminal, child_end = os.openpty()
            with subprocess.Popen(["zsh", "-d", "-i"], stdin=child_end, stdout=child_end,
                                  stderr=child_end, cwd=self.folder, start_new_session=True,
                                  env={**os.environ, "ZDOTDIR": str(self.folder), "TERM": "xterm"}):
                os.close(child_end)
                os.write(terminal, f"banrye {line}\t\n".encode())
                shown = read_to_end(terminal)
            self.assertEqual((self.folder / "typed").read_text().split()[-1], wanted, shown)
