"""A program that takes its input or gives its answer in a way of its own."""

from harness import Case, program

QUICK = "--no-sanitizers"


class LocalFiles(Case):
    def test_a_folder_that_it_logs_to_or_enters_is_made(self):
        log = 'sys.stderr = open("{}/err.txt", "w"); print(0, file=sys.stderr)'
        for start, note in ((log.format("logs"), "folder logs,"),
                            (log.format("/Users/me"), "folder /Users/me,"),
                            ('import os; os.chdir("/Users/me"); sys.stdin = open("a." + "solved")',
                             "Users/me/a.solved"),
                            ('import os; here = os.getcwd(); os.chdir("/"); os.chdir(here); '
                             + log.format("logs"), "folder logs,")):
            source = program("dice.py", start=start)
            self.assert_noted(self.check("dice", "a.py", source, "pass", cases=2), note)


class OtherForms(Case):
    def test_a_known_bug_is_not_taken_for_a_retelling(self):
        shared = program("tiles.cpp").replace("Board next = board;", "static Board next; next = board;")
        shared = shared.replace("int way = 0; way < 4 && depth < 5; ++way) {",
                                "int way : {2, 3, 0, 1}) { if (depth == 5) break;")
        self.check("2048", "a.cpp", shared, "wrong-answer", "--no-sanitizers")

    def test_a_retelling_gets_no_verdict(self):
        source = program("dice.c").replace('"%d %d %d", &rows, &columns, &moves) != 3) return 1;',
                                           '"%d %d", &rows, &moves) != 2) return 1; columns = rows;')
        report = self.json("check", "dice", self.write("a.c", source), QUICK, code=2)
        self.assertIsNone(report["verdict"])
        self.assertIn("another format: its first line is 'N K'", report["error"])
        source = program("tiles.cpp").replace('scanf("%d", &size) != 1) size = 0', "true) size = 4")
        self.assertIn("always 4 x 4", self.refusal("check", "2048", self.write("a.cpp", source), QUICK))
