import html
import json
import os
import re

from harness import SMALLEST, Case

# A frame can be as narrow as a phone, which a headless window cannot.
DRIVER = """<iframe style="width: 360px" src="page.html" onload="
  const page = this.contentDocument;
  const get = (id) => page.getElementById(id);
  const press = (key) => page.dispatchEvent(new KeyboardEvent('keydown', {key}));
  const fits = () => page.documentElement.scrollWidth <= page.documentElement.clientWidth;
  (async () => { document.body.textContent = JSON.stringify(%s); })();
"></iframe>"""


class Page(Case):
    def evaluate(self, expression):
        self.need("chromium")
        self.write("driver.html", DRIVER % html.escape(expression))
        dom = self.call(
            "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            "--allow-file-access-from-files", f"--user-data-dir={self.folder}/profile",
            *["--no-sandbox"] * (os.geteuid() == 0), "--dump-dom",
            (self.folder / "driver.html").as_uri()).stdout
        return json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.S)[1]))

    def test_it_opens_at_the_difference_steps_and_copies(self):
        self.banrye("repro", SMALLEST, "--mutant", "missing-break", "--html", "page.html", code=1)
        self.assertNotRegex((self.folder / "page.html").read_text(), r"https?:|src=|href=")
        self.assertEqual(self.evaluate("""[
            get('banner').textContent, page.querySelectorAll('.differs').length > 0,
            (press('Home'), get('slider').value), page.querySelectorAll('.differs').length,
            (press('ArrowRight'), get('next').click(), get('slider').value),
            (get('previous').click(), get('slider').value), fits(),
            await new Promise((copied) => {
              Object.defineProperty(page.defaultView.navigator, 'clipboard',
                                    {value: {writeText: copied}});
              get('copy').click();
            })]"""), ["\u2260 First difference", True, "0", 0, "2", "1", True, SMALLEST.read_text()])

    def test_the_largest_map_fits_a_phone(self):
        case = self.banrye("gen", "dice", "--family", "corners", "--size", 20, "--seed", 1).stdout
        self.banrye("trace", "dice", "--mutant", "two-rings", "--html", "page.html", stdin=case)
        self.assertEqual(self.evaluate("""[fits(), page.querySelectorAll('.net').length,
            (press('End'), get('position').textContent)]"""), [True, 2, "1000 / 1000"])

    def test_output_and_file_names_stay_text(self):
        markup = "</script><img src=x><!--"
        name = self.write("<b>\x1b[2J.py", f"print({markup!r} + '\\x1b[2J\\x9b', 0)")
        done = self.banrye("check", "dice", name, "--html", "page.html", code=1)
        self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x9b]")
        title, output, elements = self.evaluate("""[get('title').textContent,
            get('output').textContent, page.querySelectorAll('img, b').length]""")
        self.assertEqual((title, output, elements), ("<b>\\x1B[2J.py: wrong answer",
                                                     markup + "\\x1B[2J\\x9B 0\n", 0))
