"""A headless browser, driven through the W3C WebDriver protocol."""

import copy
import json
import os
import re
import socket
import subprocess
import urllib.error
import urllib.request

OPTIONS = {
    "chromedriver": {"goog:chromeOptions": {"args": [
        "--headless", "--disable-gpu", "--disable-quic", "--disable-background-networking",
        "--disable-component-update", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND",
        *["--no-sandbox"] * (os.geteuid() == 0)]}},
    "geckodriver": {"moz:firefoxOptions": {"args": ["-headless"],
                                           "prefs": {"network.dns.disabled": True}}},
}
LEFT, RIGHT, END, BACKSPACE, ENTER = "\ue012", "\ue014", "\ue010", "\ue003", "\ue007"


def options_for(driver, forces_colours):
    options = copy.deepcopy(OPTIONS[driver])
    if forces_colours and driver == "chromedriver":
        options["goog:chromeOptions"]["args"].append("--force-high-contrast")
    elif forces_colours:
        options["moz:firefoxOptions"]["prefs"]["browser.display.document_color_use"] = 2
    return options


class Browser:
    def __init__(self, driver, home, forces_colours=False):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.address = f"http://127.0.0.1:{port}/session"
        flags = ["--websocket-port=0"] * (driver == "geckodriver")
        log = home / "driver.log"
        with open(log, "w") as output:
            self.driver = subprocess.Popen([driver, f"--port={port}", *flags], stdout=output,
                                           stderr=output, env={**os.environ, "HOME": str(home)})
        try:
            while not re.search("started successfully|Listening on", log.read_text()):
                try:
                    code = self.driver.wait(0.05)
                    raise RuntimeError(f"{driver} ended with {code}: {log.read_text()}")
                except subprocess.TimeoutExpired:
                    pass
            session = self.ask("", capabilities={"alwaysMatch": options_for(driver, forces_colours)})
        except BaseException:
            self.driver.kill()
            raise
        self.address += "/" + session["sessionId"]
        self.ask("/window/rect", width=1400, height=1000)

    def ask(self, path, method="POST", **fields):
        body = json.dumps(fields).encode() if method == "POST" else None
        request = urllib.request.Request(self.address + path, body, method=method,
                                         headers={"Content-Type": "application/json"})
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(f"{path} {fields}: {error.read().decode()}") from None

    def close(self):
        try:
            self.ask("", "DELETE")
        finally:
            self.driver.kill()
            self.driver.wait()

    def open(self, page, width, height=800):
        """In a frame, which can be as narrow as a phone. A window cannot."""
        frame = page.with_name("frame.html")
        frame.write_text(f'<body style="margin: 0"><iframe src="{page.name}" '
                         f'style="border: 0; width: {width}px; height: {height}px"></iframe>')
        self.ask("/url", url="about:blank")
        self.ask("/url", url=frame.as_uri())
        self.ask("/frame", id=0)

    def value(self, expression):
        return self.ask("/execute/sync", args=[], script=f"""
            const all = (selector) => [...document.querySelectorAll(selector)];
            const box = (selector) => all(selector)[0].getBoundingClientRect();
            return {expression};""")

    def texts(self, selector):
        return self.value(f"all({json.dumps(selector)}).map((one) => one.textContent)")

    def element(self, selector):
        (name,) = self.ask("/element", using="css selector", value=selector).values()
        return f"/element/{name}"

    def click(self, selector):
        self.ask(self.element(selector) + "/click")

    def type(self, selector, text):
        self.ask(self.element(selector) + "/value", text=text)

    def press(self, keys):
        """Wherever the focus is. Unlike `type`, it leaves the selection alone."""
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.ask("/actions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])
