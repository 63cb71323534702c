import shutil
import socket
import threading
import time
from contextlib import contextmanager

import pytest
import uvicorn
from marionette_driver.marionette import Marionette
from playwright.sync_api import sync_playwright

from tests.browser.drivers import Chromium, Firefox

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def on_loopback(app, port=0):
    server = uvicorn.Server(uvicorn.Config(app, port=port, log_level="warning", lifespan="off"))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    while not server.started:
        assert thread.is_alive()
        time.sleep(0.02)
    yield f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}"
    server.should_exit = True
    thread.join()


@pytest.fixture(scope="session")
def host():
    """Serves any ASGI app on a loopback origin of its own."""
    return on_loopback


@pytest.fixture(scope="session")
def origin(app):
    with on_loopback(app) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("There is no chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def phone(browser, origin):
    """Opens pages at 360 px. A script error, a blocked resource or a foreign request fails."""
    contexts, troubles = [], []

    def open_page(path, **options):
        settings = {"viewport": {"width": 360, "height": 740}, "base_url": origin}
        # The worker would hide requests from `page.route`. test_offline.py allows it.
        settings |= {"service_workers": "block"} | options
        contexts.append(browser.new_context(**settings))
        page = contexts[-1].new_page()
        page.on("pageerror", troubles.append)
        page.on(
            "console", lambda line: "Content Security" in line.text and troubles.append(line.text)
        )
        page.on(
            "request",
            lambda r: r.url.startswith(("http://127.0.0.1:", "data:")) or troubles.append(r.url),
        )
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture(scope="module")
def chromium(browser, origin):
    with browser.new_context(service_workers="block") as context:
        yield Chromium(origin, context.new_page())


@pytest.fixture(scope="module")
def firefox(origin, tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("There is no firefox-esr on PATH.")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folder = str(tmp_path_factory.mktemp("firefox"))
    marionette = Marionette(
        bin=program, port=port, headless=True, workspace=folder, gecko_log=folder
    )
    try:
        marionette.start_session()
        marionette.set_pref("dom.serviceWorkers.enabled", False)
        yield Firefox(origin, marionette)
    finally:
        marionette.cleanup()


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def driver(request):
    driver = request.getfixturevalue(request.param)
    driver.open("/sources")
    return driver


@pytest.fixture
def reader(driver):
    """Each browser in turn, with no hero remembered."""
    driver.run("localStorage.clear()")
    return driver
