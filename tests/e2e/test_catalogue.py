import json
import re

from harness import ROOT, Case

# These are made by code that cannot mark them.
UNMARKED = {"the length of the result", "the length of the result{0}", "the result{0} is {1}, not {2}",
            "{0} is required", "The following argument was not expected: {0}",
            "The following arguments were not expected: {0}", "{0}: 1 required {1} missing",
            "{0}: At Most 1 required but received {1}"}


def marked_texts(marks):
    """Every text in a call of one of these functions, with adjacent literals joined."""
    literal = r'"(?:[^"\\]|\\.)*"'
    texts = set()
    for folder in ("core", "fuzz", "cli"):
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            for call in re.finditer(rf"\b(?:{marks})\(((?:\s*{literal})+)", path.read_text()):
                texts.add("".join(map(json.loads, re.findall(literal, call[1]))))
    return texts


def catalogue(name):
    return json.loads((ROOT / "cli" / "messages" / name).read_text(encoding="utf-8"))


class Catalogue(Case):
    def help_texts(self):
        rows = re.compile(r"^  (\S+).*?  +(\S.*)$", re.M)
        overview = self.banrye("--help").stdout
        pages = [self.banrye(name, "--help").stdout for name, _ in rows.findall(overview)
                 if name.isalpha()]
        return {overview.splitlines()[0], *(text for _, text in rows.findall(overview + "".join(pages)))}

    def test_nothing_is_missing_and_nothing_is_left_over(self):
        self.assertEqual(marked_texts("tr|phrase") | self.help_texts(), set(catalogue("ko.json")))
        self.assertEqual(marked_texts("in_english") | UNMARKED, set(catalogue("ko-afterwards.json")))

    def test_each_translation_has_its_texts_blanks(self):
        for english, korean in [*catalogue("ko.json").items(), *catalogue("ko-afterwards.json").items()]:
            blanks = (set(re.findall(r"\{[^}]*\}", text)) for text in (english, korean))
            self.assertEqual(*blanks, english)
