"""A flag that writes a file replaces only an earlier report."""

from harness import Case
from test_check_problems import problem

RIGHT = "a = int(input())\nprint(a + 2)\n"
JOBS = {"--html": [("check", "p", "a.py"), ("fix", "p", "a.py"), ("grade", "p", "class"),
                   ("trace", "2048", "1.in"), ("repro", "1.in")],
        "--patch": [("fix", "p", "a.py")], "--csv": [("grade", "p", "class")],
        "--junit": [("grade", "p", "class")]}


class OutputFiles(Case):
    def setUp(self):
        super().setUp()
        problem(self, "input = 'N:1..9'", reference_py=RIGHT)
        self.write("a.py", RIGHT.replace("+", "-"))
        self.write("class/ann.py", RIGHT)

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def test_every_verb_refuses_before_it_starts(self):
        others = {"1.in": "1\n2\n", "class/empty.py": "", "index.html": "<!DOCTYPE html>\n<p>Mine",
                  "marks.csv": "\ufeffname,verdict,passed,total,percent,notes,bonus\r\n",
                  "mine.diff": "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n",
                  "tests.xml": '<?xml version="1.0"?>\n<testsuites tests="1" failures="0">\n'}
        for name, text in others.items():
            self.write(name, text)
        (self.folder / "link.html").symlink_to("p/reference.py")
        before = self.contents()
        for flag, jobs in JOBS.items():
            for job in jobs:
                for name in ("a.py", "p/reference.py", "p/problem.toml", "class/ann.py", "link.html",
                             *others):
                    self.assertIn(f"{flag} would replace {name},", self.refusal(*job, flag, name))
        self.assertEqual(self.contents(), before)

    def test_what_else_is_known_at_the_start(self):
        grade = ("grade", "p", "class")
        self.write("marks-reports/ann.py.html", "My remarks")
        self.assertIn("replace marks-reports/ann.py.html", self.refusal(*grade, "--html", "marks.html"))
        self.assertIn("both name ./m", self.refusal(*grade, "--csv", "m", "--junit", "./m"))
        self.assertIn("Not a directory", self.refusal("check", "p", "a.py", "--html", "a.py/b.html"))
        self.assertIn("No such file", self.refusal("check", "p", "a.py", "--html", "no/../a.py"))
        self.assertFalse((self.folder / ".banrye").exists())

    def test_an_earlier_report_is_replaced_and_keeps_its_mode(self):
        self.write("m.csv", "\ufeffname,verdict,passed,total,percent,notes\r\nold,pass,1,1,100.0,\r\n")
        self.write("m.xml", "")
        jobs = [("grade", "p", "class", "--csv", "m.csv", "--junit", "m.xml", "--html", "m.html"),
                ("fix", "p", "a.py", "--patch", "a.diff", "--html", "a.html", "--no-guide")]
        files = [self.folder / name for name in
                 ("m.csv", "m.xml", "m.html", "m-reports/ann.py.html", "a.diff", "a.html")]
        for mode in (None, 0o600, 0o664):
            for path in files if mode else []:
                path.chmod(mode)
                path.write_bytes(path.read_bytes() + b"stale")
            for code, job in enumerate(jobs):
                self.banrye(*job, "--cases", 3, code=code, umask=0o022)
            for path in files if mode else []:
                self.assertEqual((path.stat().st_mode & 0o777, b"stale" in path.read_bytes()),
                                 (mode, False), path)
        self.assertIn("ann.py,pass", self.banrye(*jobs[0][:3], "--csv", "/dev/stdout").stdout)
