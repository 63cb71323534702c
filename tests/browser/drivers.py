"""Chromium and Firefox behind the same few verbs."""

import time

from marionette_driver.errors import MarionetteException
from playwright.sync_api import Error

_SET = """
const control = document.querySelector(arguments[0]);
control.closest("details")?.setAttribute("open", "");
if (control.type === "checkbox") control.checked = Boolean(arguments[1]);
else control.value = arguments[1];
control.dispatchEvent(new Event("input", { bubbles: true }));
"""
_SETTLED = """
const { answer, hero } = document.documentElement.dataset;
return document.readyState === "complete" && hero !== "loading" && answer !== "busy";
"""


class Driver:
    """Each verb returns once the page has its answer."""

    def __init__(self, origin):
        self.origin = origin

    def settle(self):
        deadline = time.monotonic() + 30
        while True:
            try:
                if self.run(_SETTLED):
                    return
            except self.interrupted:
                pass
            assert time.monotonic() < deadline, "The page never settled."
            time.sleep(0.02)

    def open(self, path):
        self._open(self.origin + path)
        self.settle()

    def reload(self):
        self._reload()
        self.settle()

    def back(self):
        self._back()
        self.settle()

    def follow(self, text):
        self._follow(text)
        self.settle()

    def enter(self, **values):
        for name, value in values.items():
            self.run(_SET, f"#inputs [name={name}]", value)
        self.settle()

    def text(self, selector="[data-live=answer]"):
        found = self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)
        return " ".join(found.split())

    @property
    def address(self):
        return self.run("return location.pathname + location.search")

    @property
    def inputs(self):
        """What the form shows."""
        pairs = self.run("return [...new FormData(document.forms.inputs)]")
        return {name: ",".join(v for n, v in pairs if n == name and v) for name, _ in pairs}


class Chromium(Driver):
    def __init__(self, origin, page):
        super().__init__(origin)
        self.page, self.interrupted = page, Error
        self._open, self._reload, self._back = page.goto, page.reload, page.go_back

    def _follow(self, text):
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=text, exact=True).first.click()

    def run(self, script, *arguments):
        return self.page.evaluate(f"(all) => (function () {{ {script} }})(...all)", list(arguments))

    def type_slowly(self, selector, text):
        self.page.focus(selector)
        self.page.keyboard.type(text, delay=200)


class Firefox(Driver):
    def __init__(self, origin, marionette):
        super().__init__(origin)
        self.marionette, self.interrupted = marionette, MarionetteException
        self._open, self._reload = marionette.navigate, marionette.refresh
        self._back = marionette.go_back

    def _follow(self, text):
        link = self.marionette.find_element("link text", text)
        link.click()

    def run(self, script, *arguments):
        return self.marionette.execute_script(script, arguments, sandbox=None)

    def type_slowly(self, selector, text):
        self.run("document.querySelector(arguments[0]).focus()", selector)
        keys = self.marionette.actions.sequence("key", "keyboard")
        for key in text:
            keys.send_keys(key).pause(200)
        keys.perform()
