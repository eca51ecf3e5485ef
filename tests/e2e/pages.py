"""What the tests of a page share."""

import shutil
import tempfile
from pathlib import Path

from browser import Browser
from harness import Case

PHONE, LAPTOP = 390, 1280


class PageCase(Case):
    @classmethod
    def setUpClass(cls):
        cls.browsers = {}

    def browser(self, *kind):
        if kind not in self.browsers:
            home = Path(self.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            self.browsers[kind] = Browser(kind[0], home, *kind[1:])
            self.addClassCleanup(self.browsers[kind].close)
        return self.browsers[kind]

    def in_each(self, name="page.html", forces_colours=False):
        """Yields the page in each browser at each width, once it is known to fit."""
        self.need("chromedriver")
        self.assertNotRegex((self.folder / name).read_text(), r"https?:|src=\"|href=\"")
        for driver in ("chromedriver", "geckodriver"):
            if not shutil.which(driver):
                self.skipTest(f"{driver} is missing; it comes from conda-forge")
            if driver == "geckodriver" and not shutil.which("firefox"):
                self.lacking("firefox")
            for width in (PHONE, LAPTOP):
                page = self.browser(driver, forces_colours)
                page.open(self.folder / name, width)
                self.assert_fits(page)
                yield page

    def assert_fits(self, page):
        self.assertEqual(page.value("""all('html, .board').map((one) =>
            one.scrollWidth - one.clientWidth).filter((over) => over > 0)"""), [])
