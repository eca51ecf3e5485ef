import json
import re

from harness import ROOT, Case


def marked_texts():
    """Every text in a tr(...) or phrase(...), with adjacent literals joined."""
    literal = r'"(?:[^"\\]|\\.)*"'
    texts = set()
    for folder in ("core", "fuzz", "cli"):
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            for call in re.finditer(rf"\b(?:tr|phrase)\(((?:\s*{literal})+)", path.read_text()):
                texts.add("".join(map(json.loads, re.findall(literal, call[1]))))
    return texts


class Catalogue(Case):
    korean = json.loads((ROOT / "cli" / "messages" / "ko.json").read_text(encoding="utf-8"))

    def test_nothing_is_missing_and_nothing_is_left_over(self):
        self.assertEqual(marked_texts(), set(self.korean))

    def test_each_translation_has_its_texts_blanks(self):
        for english, korean in self.korean.items():
            blanks = (set(re.findall(r"\{[^}]*\}", text)) for text in (english, korean))
            self.assertEqual(*blanks, english)
