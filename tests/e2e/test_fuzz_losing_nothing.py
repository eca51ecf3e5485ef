"""Whatever goes wrong around a run, its findings and its corpus reach the user."""

import json
import os
import resource
import shutil
import signal
from pathlib import Path

from harness import BUILD, REGRESSION, ROOT, SMALLEST, Case, program

BROKEN = ("--mutant", "merges-twice", "--empty", "--seed", 1, "--runs", 100000, "--no-shrink")


class Installed(Case):
    def install(self, name, **replaced):
        """A copy of the command whose helpers are links, or else the given scripts."""
        prefix = self.folder / name
        (prefix / "bin").mkdir(parents=True)
        shutil.copy(BUILD / "bin/banrye", prefix / "bin")
        (prefix / "share").symlink_to(BUILD / "share")
        (prefix / "libexec/banrye").mkdir(parents=True)
        for helper in (BUILD / "libexec/banrye").iterdir():
            path = prefix / "libexec/banrye" / helper.name
            if helper.name in replaced:
                path.write_text(f"#!/bin/bash\nREAL='{helper}'\n{replaced[helper.name]}\n")
                path.chmod(0o755)
            else:
                path.symlink_to(helper)
        return prefix / "bin/banrye"

    def test_a_target_that_dies_costs_no_other_its_report(self):
        banrye = self.install("p", **{"2048_solve": "exit 3"})
        done = self.call(banrye, "fuzz", "--json", "--jobs", 1, *BROKEN, code=1)
        self.assertEqual([one["target"] for one in json.loads(done.stdout)["findings"]], ["2048_move"])
        self.assertIn("2048_solve ended for no known reason", done.stderr)
        shown = self.call(banrye, "fuzz", "2048_solve", "dice_roll", "--runs", 9, "--empty", code=2)
        self.assertRegex(shown.stdout, r"2048_solve .* error\ndice_roll .* clean\n")
        case = REGRESSION / "2048/missing-break-row.in"
        self.call(banrye, "repro", case, "--mutant", "missing-break", code=1)
        self.call(banrye, "repro", case, code=2)

    def test_a_target_that_is_killed_leaves_its_corpus_and_its_last_input(self):
        script = '[[ $* != *-seed=* ]] || "$REAL" "$@"; kill -KILL $$'
        done = self.call(self.install("p", dice_roll=script), "fuzz", "dice_roll", "--runs", 50,
                         "--empty", "--seed", 1, code=2)
        last, = self.folder.glob(".banrye/unconfirmed/dice_roll/*.in")
        self.assertIn(last.name, done.stderr)
        self.assertGreater(len(list(self.folder.glob(".banrye/corpus/dice_roll/*.in"))), 2)

    def test_a_crash_that_its_input_does_not_cause_is_told_as_such(self):
        script = '[[ $* != *-seed=* ]] || set -- "$@" --mutant=drill-crash; exec "$REAL" "$@"'
        done = self.call(self.install("p", **{"2048_move": script}), "fuzz", "2048_move",
                         "--runs", 100000, "--seed", 1, "--no-shrink", code=1)
        self.assertIn("does not come back on this input alone", done.stdout)
        self.assertNotIn("Reproduce:", done.stdout)

    def test_one_stall_is_no_finding_of_repro(self):
        script = '! mkdir once || set -- "$@" --mutant=drill-hang -timeout=1; exec "$REAL" "$@"'
        self.call(self.install("p", **{"2048_move": script}), "repro", "--target", "2048_move",
                  "--timeout", 600, stdin="2\n2 2\n0 0\n")
        self.assertTrue((self.folder / "once").exists())

    def test_coverage_names_an_input_that_crashes_and_counts_the_rest(self):
        script = 'ln -sf "$REAL" "$0"; echo "running $(head -1 list)"; kill -SEGV $$'
        done = self.call(self.install("p", covered=script), "coverage", "dice_roll", code=1)
        self.assertRegex(done.stdout, r"(?s)core/src/dice/walk\.cpp.*\nFAILED dice_roll: \S*\.in\n$")

    def test_a_target_that_is_slow_to_start_is_still_stopped_cleanly(self):
        banrye = self.install("p", dice_roll='echo "INFO: Seed: 1"; sleep 0.3; exec "$REAL" "$@"')
        self.call(banrye, "fuzz", "dice_roll", "--time", 0.001)

    def test_cmin_works_under_paths_with_spaces(self):
        banrye = self.install("an install")
        shutil.copytree(ROOT / "corpus/dice_roll", self.folder / "my work/corpus/dice_roll")
        done = self.call(banrye, "cmin", "dice_roll", "--json", "--empty", "--out", "my work")
        row, = json.loads(done.stdout)["targets"]
        self.assertTrue(5 < row["after"] < row["before"], row)
        self.assertEqual(len(list((self.folder / row["folder"]).iterdir())), row["after"])

    def test_cmin_removes_nothing_when_the_merge_loses_coverage(self):
        banrye = self.install("p", dice_roll='[[ $* == *-merge=1* ]] || exec "$REAL" "$@"')
        corpus = self.folder / ".banrye/corpus/dice_roll"
        shutil.copytree(ROOT / "corpus/dice_roll", corpus)
        before = sorted(corpus.iterdir())
        self.assertIn("nothing was removed", self.call(banrye, "cmin", "dice_roll", code=2).stderr)
        self.assertEqual(sorted(corpus.iterdir()), before)


class Stopping(Case):
    def test_the_shortest_run_ends_clean_and_checks_something(self):
        for row in self.json("fuzz", "--time", 0.001)["targets"]:
            self.assertGreater(row["runs"], 1, row)

    def test_the_end_of_the_time_cuts_the_seeds_short_and_says_so(self):
        for number in range(200):
            self.write(f".banrye/corpus/2048_deep/{number}", "20\n" + " ".join(
                str(2 << (cell * cell + number) % 7) for cell in range(400)) + " " * number)
        row, = self.json("fuzz", "2048_deep", "--time", 0.001, "--jobs", 1)["targets"]
        self.assertFalse(row["ran_seeds"])
        self.assertLess(row["runs"], 200)

    def test_the_next_run_takes_in_what_a_killed_one_left(self):
        child = self.start("fuzz", "dice_roll", "--time", 600, "--empty", "--jobs", 1)
        self.wait_until(lambda: len(list(self.folder.glob(".banrye/.banrye-*/corpus/*"))) > 3)
        child.kill()
        child.wait()
        self.banrye("fuzz", "parse", "--runs", 1, "--empty")
        self.assertEqual([path.name for path in (self.folder / ".banrye").iterdir()], ["corpus"])
        self.assertGreater(len(list(self.folder.glob(".banrye/corpus/dice_roll/*.in"))), 2)

    def test_a_killed_runs_finding_fails_the_next_run(self):
        self.write(".banrye/.banrye-AbCd12/owner", "2048_solve")
        self.write(".banrye/.banrye-AbCd12/failing", SMALLEST.read_text())
        report = self.json("fuzz", "2048_move", "--runs", 1, "--empty", "--mutant", "missing-break",
                           code=1)
        self.assertEqual([one["target"] for one in report["findings"]], ["2048_solve"])


class Unsaved(Case):
    def setUp(self):
        super().setUp()
        self.write(".banrye/findings", "in the way")

    def test_fuzz_repro_and_exhaust_print_it(self):
        finding, = self.json("fuzz", "2048_move", *BROKEN[:-1], code=1)["findings"]
        self.assertIsNone(finding["path"])
        for words in (("repro",), ("shrink",), ("exhaust", "--only", "lines of 3")):
            shown = self.banrye(*words, "--mutant", "merges-twice", stdin=finding["input"], code=1)
            self.assertRegex(shown.stdout, r"(?s)Input:\n  3\n.*Not saved: +cannot write")

    def test_check_prints_it(self):
        report = self.check("2048", "a.cpp", program("tiles.cpp", "MISSING_BREAK"), "wrong-answer",
                            "--no-sanitizers")
        self.assertEqual((report["input"][0], report["path"]), ("3", None))
        self.assert_noted(report, "Not saved: cannot write")


class Generating(Case):
    def test_ctrl_c_leaves_whole_pairs(self):
        for attempt in range(5):
            out = self.folder / str(attempt)
            child = self.start("gen", "dice", "--count", 2000000000, "--seed", 1, "--out", out, "--json")
            child.stdout.read(1)
            status = Path(f"/proc/{child.pid}/status")
            if attempt == 0:  # Let the pipe fill, so that the signal comes in the middle of a write.
                self.wait_until(lambda: "State:\tS" in status.read_text())
            child.send_signal(signal.SIGINT)
            self.wait_until(lambda: "ShdPnd:\t" + "0" * 16 in status.read_text())
            report = json.loads("{" + child.stdout.read())
            self.assertEqual((child.wait(), report["interrupted"]), (2, True))
            names = {os.path.basename(case["path"])[:-3] for case in report["cases"]}
            self.assertEqual({path.name for path in out.iterdir()},
                             {name + end for name in names for end in (".in", ".ans")})

    def test_cases_come_out_as_they_are_made(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

        child = self.start("gen", "2048", "--count", 2000000000, "--seed", 1, preexec_fn=limit)
        self.assertTrue(child.stdout.readline())
        child.stdout.close()
        self.assertEqual(child.wait(), -signal.SIGPIPE)
