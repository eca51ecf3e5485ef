import re
import shlex
import signal

from harness import BUILD, REGRESSION, ROOT, SMALLEST, Case, processes_with

QUICK = ("--empty", "--seed", 1, "--runs", 100000, "--jobs", 1)


class Findings(Case):
    def test_the_missing_break_is_found_saved_shrunk_and_reproduced(self):
        report = self.json("fuzz", "2048_solve", "--mutant", "missing-break", *QUICK, code=1)
        finding, = report["findings"]
        self.assertRegex(finding["path"], r"^\.banrye/findings/2048_solve/[0-9a-f]{16}\.in$")
        self.assertEqual((self.folder / finding["path"]).read_text(), finding["input"])
        self.assertTrue(finding["input"].startswith("3\n"))
        self.assertTrue((self.folder / finding["original"]).exists())
        shown = self.call(*shlex.split(finding["repro"]), code=1).stdout
        self.assertRegex(shown, r"first at move \d of [UDLR]+ \(left\), row \d: .* becomes")
        self.banrye("repro", finding["path"], finding["original"])

    def test_shrink_keeps_a_wrong_final_answer(self):
        large = REGRESSION / "2048" / "missing-break-too-high.in"
        text = self.json("shrink", large, "--mutant", "missing-break", "--time", 600, code=1)["input"]
        self.assertEqual((text[0], sorted(text.split()[1:])[-5:]), ("3", list("02248")))
        self.assertIsNone(self.json("shrink", SMALLEST)["input"])

    def test_repro_compares_with_the_answer_file(self):
        self.write("cases/a.in", SMALLEST.read_text())
        self.write("cases/a.ans", "16\r\n")
        self.write("cases/crash-1", b"\xff\x00")
        finding, = self.json("repro", "cases", code=1)["findings"]
        self.assertEqual((finding["expected"], finding["actual"]), ("16", "8"))

    def test_repro_saves_what_came_from_a_pipe(self):
        report = self.json("repro", "--mutant", "two-rings", stdin="3 3 9" + " 1" * 9, code=1)
        self.assertEqual([one["target"] for one in report["findings"]][-1], "dice_roll")
        self.assertTrue((self.folder / report["findings"][0]["path"]).exists())

    def test_repro_does_not_pass_what_it_could_not_check(self):
        self.assertEqual(self.json("repro", self.write("typo.in", "2\n2 3\n"), code=2)["line"], 2)
        self.banrye("repro", "typo.in", "--target", "parse")
        self.banrye("repro", SMALLEST, "--mutant", "two-rings", code=2)

    def test_the_table_gives_edges_out_of_a_total_and_counts_large_boards(self):
        words = ("fuzz", "2048_solve", "--empty", "--seed", 1, "--runs", 300, "--jobs", 1)
        row, = self.json(*words)["targets"]
        self.assertGreater(row["large_cases"], 100)
        self.assertTrue(0 < row["coverage"] < row["edges"])
        self.assertRegex(self.banrye(*words).stdout, rf"2048_solve .* \d+/{row['edges']} .* clean\n")

    def test_a_target_is_an_ordinary_libfuzzer_program(self):
        target = BUILD / "libexec" / "banrye" / "2048_move"
        self.assertIn("Done 200 runs", self.call(target, "-runs=200", "-seed=1").stderr)
        done = self.call(target, "-seed=1", "-exact_artifact_path=found", "--mutant=merges-twice",
                         code=None)
        self.assertIn("==banrye==      where | move 1", done.stderr)
        self.banrye("solve", "2048", "found")
        self.call(target, code=2, env={"BANRYE_MUTANT": "two-rings"})


class Drills(Case):
    def drill(self, mutant, kind, *flags):
        words = ("--mutant", mutant, "--timeout", 2)
        finding, = self.json("fuzz", "2048_move", *words, *QUICK, *flags, code=1)["findings"]
        self.assertRegex(finding["kind"], kind)
        again = self.json("repro", finding["path"], "--target", "2048_move", *words, code=1)
        self.assertEqual(again["findings"][0]["kind"], finding["kind"])
        self.banrye("repro", finding["path"])
        return finding

    def test_a_read_past_the_end(self):
        finding = self.drill("drill-crash", r"heap-buffer-overflow at .*drills.cpp:\d+")
        self.assertEqual(finding["input"], "2\n2 2\n0 0\n")
        self.assertRegex(finding["where"], r"(?s)\nREAD of size 1 .*\n  read_past_end  \S*drills.cpp:20"
                                           r".*\nallocated by .*\n  read_past_end  \S*drills.cpp:19")

    def test_undefined_behaviour(self):
        self.drill("drill-overflow", r"undefined-behavior at .*drills.cpp", "--no-shrink")

    def test_a_death_with_no_report(self):
        finding = self.drill("drill-vanish", "^sudden death$", "--no-shrink")
        self.assertEqual(finding["actual"], "exit code 7")

    def test_a_hang(self):
        self.drill("drill-hang", "^timeout$", "--no-shrink")


class Corpora(Case):
    def test_cmin_merges_and_drops_what_adds_nothing(self):
        for number in range(30):  # A smaller map would grow, in a way that depends on K.
            self.write(f"more/{number}", f"30 30 {number + 100}\n" + ("1 " * 29 + "1\n") * 30)
        row, = self.json("cmin", "dice_score", "--empty", "--from", "more")["targets"]
        self.assertEqual(row["before"], 30)
        self.assertLess(row["after"], 5)
        self.assertEqual(len(list((self.folder / row["folder"]).iterdir())), row["after"])
        self.assertEqual(len(list((self.folder / "more").iterdir())), 30)

    def test_ctrl_c_stops_the_children_and_keeps_the_corpus(self):
        seeds = sorted((ROOT / "corpus").rglob("*"))
        child = self.start("fuzz", "dice_roll", "--time", 600, "--empty", "--jobs", 1)
        self.wait_until(lambda: list(self.folder.glob(".banrye/.banrye-*/corpus/*")))
        child.send_signal(signal.SIGINT)
        self.assertIn("Interrupted", child.communicate()[0])
        self.assertEqual(processes_with(str(self.folder)), [])
        self.assertEqual([path.name for path in (self.folder / ".banrye").iterdir()], ["corpus"])
        self.assertEqual(sorted((ROOT / "corpus").rglob("*")), seeds)


class Coverage(Case):
    def test_the_corpus_alone_is_reported_as_lcov(self):
        self.need("genhtml")
        report = self.json("coverage", "--out", "a b%p")
        records = (self.folder / report["path"]).read_text().splitlines()
        counts = [line.split(",")[1] for line in records if line.startswith("DA:")]
        self.assertEqual((report["lines"], report["reached"]),
                         (len(counts), len(counts) - counts.count("0")))
        self.assertIn(f"SF:{ROOT}/core/src/2048/search.cpp", records)
        self.assertTrue((self.folder / report["html"]).exists())
        missed = {file["name"]: file["missed"] for file in report["files"]}
        self.assertEqual(missed["core/src/2048/search.cpp"] + missed["core/src/dice/walk.cpp"], [])

    def test_a_target_reaches_only_its_own_puzzle(self):
        files = self.json("coverage", "dice_score")["files"]
        reached = {file["name"]: file["reached"] for file in files}
        self.assertEqual(reached["core/src/2048/search.cpp"], 0)
        self.assertGreater(reached["core/src/dice/regions.cpp"], 0)
        self.assertIn("llvm-cov", self.json("coverage", code=2, env={"PATH": ""})["error"])


class Debugging(Case):
    def test_the_printed_command_stops_a_built_in_target_at_its_wrong_answer(self):
        self.need("gdb")
        told = self.banrye("repro", SMALLEST, "--mutant", "missing-break", code=1).stdout
        command = re.search("Debug: +(.*)", told)[1]
        self.assertRegex(self.call("sh", "-c", f"{command} -- --batch -ex 'frame 1'").stdout,
                         r"\n#1 .* in banrye::.*\n$")


class Sight(Case):
    def test_every_mutant_is_caught(self):
        self.assertTrue(all(mutant["caught"] for mutant in self.json("mutants")["mutants"]))

    def test_a_shard_of_every_sweep_is_clean(self):
        sweeps = self.json("exhaust", "--full", "--shard", "1/3000")["sweeps"]
        self.assertEqual(len(sweeps), 15)
        self.assertTrue(all(sweep["complete"] and sweep["batches"] > 0 for sweep in sweeps))

    def test_each_sweep_can_fail(self):
        for only, mutant in [("lines of 3", "missing-break-up"), ("3x3", "too-few-moves"),
                             ("rolls", "roll-reversed-north"), ("2x2", "one-move-short")]:
            finding, = self.json("exhaust", "--only", only, "--mutant", mutant, code=1)["findings"]
            self.call(*shlex.split(finding["repro"]), code=1)
