import json
import sys

from harness import BUILD, ROOT, Case

sys.path.append(str(ROOT / "tests/mutate"))
from edits import edits_of  # noqa: E402
from mutate import edits_under, harmless_edits  # noqa: E402
from scratch import Build, Scratch  # noqa: E402

SOURCE = """int sum(const int* cells) {  // Adds 2 + 2.
  std::uint64_t mask = 0;
  for (int row = 0; row < rows; ++row) {
    mask |= cells[row] << row;
  }
  puts("1 < 2");
}"""


class Mutating(Case):
    def mutate(self, *words, code):
        return self.call(sys.executable, "-B", ROOT / "tests/mutate/mutate.py", BUILD, "--out", "out",
                         "--time", 2, *words, code=code)

    def test_each_kind_of_edit_is_made_and_only_in_code(self):
        lines = {edit.after.strip() for edit in edits_of("a.cpp", SOURCE)}
        self.assertLessEqual({"std::uint32_t mask = 0;", "std::uint64_t mask = 1;", ";",
                              "mask = cells[row] << row;", "if (row < 16) mask |= cells[row] << row;",
                              "mask |= (cells[row] << row) & ((1ULL << 32) - 1);",
                              "for (int row = 0; row < rows && row < 19; ++row) {"}, lines)
        self.assertEqual([line for line in lines if "puts" in line or "2 - 2" in line], [])

    def test_an_id_outlives_a_change_to_other_lines(self):
        ids = [edit.id for edit in edits_of("a.cpp", SOURCE)]
        self.assertEqual([edit.id for edit in edits_of("a.cpp", "\n" + SOURCE)], ids)
        self.assertEqual(len(set(ids)), len(ids))

    def test_every_edit_listed_as_harmless_still_exists(self):
        self.assertEqual(set(harmless_edits()) - {edit.id for edit in edits_under(["core"])}, set())

    def test_edits_are_judged_once_and_the_checkout_is_left_alone(self):
        source = ROOT / "core/src/dice/regions.cpp"
        before = source.read_bytes(), (BUILD / "libexec/banrye/dice_solve").stat().st_mtime_ns
        ids = {edit.after.strip(): edit.id for edit in edits_under(["core/src/dice"])}
        wrong, harmless = ids["return count + value;"], ids["stack.reserve(33);"]
        words = ("--only", wrong, "--only", harmless, "--jobs", 1)
        first = self.mutate(*words, "--again", code=1)
        self.assertIn(f"{wrong}  killed", first.stderr)
        self.assertIn("+ stack.reserve(33);", first.stdout)
        self.assertIn("Killed 1 of the 2", first.stdout)
        self.assertEqual(self.mutate("--only", wrong, code=0).stderr, "")
        self.assertEqual((source.read_bytes(), (BUILD / "libexec/banrye/dice_solve").stat().st_mtime_ns),
                         before)

    def test_only_core_can_be_edited(self):
        self.assertIn("cli/main.cpp is not", self.mutate("cli/main.cpp", code=2).stderr)

    def test_a_build_that_fails_for_another_reason_is_not_blamed_on_the_edit(self):
        source = ROOT / "core/src/dice/regions.cpp"
        scratch = Scratch(Build(BUILD), self.folder / "scratch", source, "int broken(")
        self.assertFalse(scratch.compile(scratch.shipped()))
        with self.assertRaisesRegex(RuntimeError, "could not be made"):
            scratch.make(scratch.shipped()[0], " -o /dev/null/x")


class PlantedInCore(Case):
    def test_a_small_file_that_fails_when_grown_is_shrunk_to_a_case_that_fails_by_itself(self):
        source = ROOT / "core/src/dice/regions.cpp"
        text = source.read_text().replace("column + 1 < columns", "column + 1 < columns && column < 21")
        scratch = Scratch(Build(BUILD, "banrye"), self.folder / "scratch", source, text)
        self.assertTrue(scratch.compile(scratch.objects) and scratch.link("dice_score"))
        self.assertTrue(scratch.make("bin/banrye"))

        def findings(*words):
            done = self.call(scratch.folder / "bin/banrye", *words, "--json", "--timeout", 600, code=1)
            return json.loads(done.stdout)["findings"]

        found, = findings("fuzz", "dice_score", "--runs", 100000, "--seed", 1, "--no-shrink")
        self.assertIn("grows into", found["where"])
        shrunk, = findings("shrink", found["path"], "--target", "dice_score", "--time", 3600)
        self.assertEqual(shrunk["input"].split()[:2], ["2", "23"])
        self.assertNotIn("grows into", shrunk["where"])
