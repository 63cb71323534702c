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
const loading = document.readyState !== "complete" || hero === "loading";
return !(loading || answer === "busy" || window.leaving);
"""
_LEAVING = """
window.leaving = true;
addEventListener("pageshow", ({ persisted }) => persisted && (window.leaving = false));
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

    def _leave(self, script, *arguments):
        self.run(f"{_LEAVING} setTimeout(() => {{ {script} }});", *arguments)
        self.settle()

    def open(self, path):
        self._leave("location.assign(arguments[0])", self.origin + path)

    def reload(self):
        self._leave("location.reload()")

    def back(self):
        self._leave("history.back()")

    def follow(self, text):
        links = "[...document.querySelectorAll('a')]"
        self._leave(f"{links}.find((a) => a.textContent === arguments[0]).click()", text)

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

    def run(self, script, *arguments):
        return self.page.evaluate(f"(all) => (function () {{ {script} }})(...all)", list(arguments))

    def type_slowly(self, selector, text):
        self.page.focus(selector)
        self.page.keyboard.type(text, delay=200)


class Firefox(Driver):
    def __init__(self, origin, marionette):
        super().__init__(origin)
        self.marionette, self.interrupted = marionette, MarionetteException

    def run(self, script, *arguments):
        return self.marionette.execute_script(script, arguments, sandbox=None)

    def type_slowly(self, selector, text):
        self.run("document.querySelector(arguments[0]).focus()", selector)
        keys = self.marionette.actions.sequence("key", "keyboard")
        for key in text:
            keys.send_keys(key).pause(200)
        keys.perform()
