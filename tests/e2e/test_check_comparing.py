"""What counts as the same output."""

from harness import Case
from test_check_problems import problem

TRIANGLE = "n = int(input())\nfor i in range(1, n + 1): print(' ' * (n - i) + '*' * i)\n"
FLAT = "print(*('*' * i for i in range(1, int(input()) + 1)))\n"


class Layout(Case):
    def test_by_tokens_a_pass_says_that_the_layout_differs(self):
        problem(self, "input = 'N:1..9'", reference_py=TRIANGLE)
        self.assert_noted(self.check("p", "class/a.py", FLAT, "pass"), "--compare lines")
        self.assertEqual(self.check("p", "class/b.py", TRIANGLE + "print(' ')", "pass")["notes"], [])
        flat, padded = self.json("grade", "p", "class")["results"]
        self.assert_noted(flat, "layout differs")
        self.assertEqual(padded["notes"], [])

    def test_the_flag_and_the_key_make_it_count(self):
        problem(self, "input = 'N:1..9'\ncompare = 'lines'", reference_py=TRIANGLE)
        self.assertEqual(self.check("p", "class/a.py", FLAT, "wrong-answer")["input"], "2\n")
        self.check("p", "class/a.py", FLAT, "pass", "--compare", "tokens")
        self.assertEqual(self.json("grade", "p", "class", code=1)["results"][0]["verdict"],
                         "wrong-answer")
        shown = self.banrye("check", "--reference", "p/reference.py", "--input", "N:1..9", "class/a.py",
                            "--compare", "lines", code=1).stdout
        self.assertRegex(shown, "Check again: .*--compare lines")

    def test_letters_in_either_case(self):
        problem(self, "input = 'N:1..2'", reference_py="print('YES')")
        self.check("p", "a.py", "print('Yes')", "pass", "--compare", "nocase")
        self.check("p", "a.py", "print('Yes')", "wrong-answer")

    def test_refusals(self):
        self.assertIn("one of tokens",
                      self.refusal("check", "--input", "N:1", "a.py", "--compare", "bytes"))
        self.assertIn("one number", self.refusal("check", "dice", "a.py", "--compare", "lines"))
        self.assertIn("line 2, column 11: compare must be",
                      self.refusal("show", problem(self, "input = 'N:1'\ncompare = 'line'")))
        problem(self, "input = 'N:1'\nchecker = 'c.py'", c_py="")
        self.assertIn("decides alone", self.refusal("check", "p", "a.py", "--compare", "lines"))

    def test_a_folder_of_testcase_ac_is_judged_as_on_that_site(self):
        for name, text in {"correct.py": TRIANGLE, "sample_1.in": "2\n",
                           "sample_1.out": " *  \r\n**\r\n"}.items():
            self.write(f"p/{name}", text)
        self.check("p", "a.py", FLAT, "wrong-answer")
        self.check("p", "a.py", "print(' * **')", "pass")
        self.write("p/checker.cpp", """#include <cstdio>
            int main(int, char** files) {
              for (int file = 2; file < 4; ++file) {
                int last = 0;
                for (FILE* in = fopen(files[file], "r"); int next = fgetc(in) + 1;) last = next - 1;
                if (last != '*') return 2;
              }
            }""")
        self.check("p", "a.py", "print('*', end=' \\n\\n')", "pass")
