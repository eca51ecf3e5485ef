import json
import re

from harness import ROOT, Case


def marked_texts(marks):
    """Every text in a call of one of these functions, with adjacent literals joined."""
    literal = r'"(?:[^"\\]|\\.)*"'
    texts = set()
    for folder in ("core", "fuzz", "cli"):
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            for call in re.finditer(rf"\b(?:{marks})\(((?:\s*{literal})+)", path.read_text()):
                texts.add("".join(map(json.loads, re.findall(literal, call[1]))))
    return texts


def catalogue():
    return json.loads((ROOT / "cli" / "messages" / "ko.json").read_text(encoding="utf-8"))


class Catalogue(Case):
    def help_texts(self):
        rows = re.compile(r"^  (\S+).*?  +(\S.*)$", re.M)
        overview = self.banrye("--help").stdout
        pages = [self.banrye(name, "--help").stdout for name, _ in rows.findall(overview)
                 if name.isalpha()]
        return {overview.splitlines()[0], *(text for _, text in rows.findall(overview + "".join(pages)))}

    def test_nothing_is_missing_and_nothing_is_left_over(self):
        # A help text may list the languages or the formats, and its pattern is then marked.
        helps = {text for text in self.help_texts() if not re.match(r"C, |oj, ", text)}
        self.assertEqual(marked_texts("tr|phrase|message") | helps, set(catalogue()))

    def test_each_translation_has_its_texts_blanks(self):
        for english, korean in catalogue().items():
            blanks = (set(re.findall(r"\{[^}]*\}", text)) for text in (english, korean))
            self.assertEqual(*blanks, english)
