"""The site without a connection. The network is cut by stopping the server."""

import asyncio
import json
import re
import time
from contextlib import ExitStack
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from starlette.responses import Response

from tests.sample import MOTH, edit

ANSWER = "[data-live=answer]"
EXPERIENCE = "/sps-0.9.4/calculators/experience"
SWORD, BRUTE = "/shattered-3.3.6/items/greatsword", "/shattered-3.3.6/mobs/gnoll-brute"
SLOW = 60_000


class Server:
    """Can be stopped, and started again at the same address. It notes what it is asked."""

    def __init__(self, host):
        self.host, self.running, self.port = host, ExitStack(), 0
        self.asked, self.instead, self.delay = [], {}, 0

    def start(self, app):
        self.stop()
        self.app = app
        self.origin = self.running.enter_context(self.host(self, self.port))
        self.port = urlsplit(self.origin).port

    def stop(self):
        self.running.close()

    async def __call__(self, scope, receive, send):
        self.asked.append((scope["path"], time.monotonic()))
        await asyncio.sleep(self.delay)
        replies = self.instead.get(scope["path"])
        await (replies.pop() if replies else self.app)(scope, receive, send)

    def times(self, path):
        return [when for asked, when in self.asked if asked == path]


@pytest.fixture
def server(host):
    server = Server(host)
    yield server
    server.stop()


@pytest.fixture
def visit(browser, server):
    """Starts the server and opens a page. A script error or a blocked resource fails."""
    troubles = []
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.on("pageerror", troubles.append)
        context.on("console", lambda m: "Content Security" in m.text and troubles.append(m.text))

        def first_visit(app, path):
            server.start(app)
            page.goto(server.origin + path)
            return page

        yield first_visit
    assert troubles == []


def until(page, script, *arguments):
    deadline = time.monotonic() + SLOW / 1000
    while not page.evaluate(script, *arguments):
        assert time.monotonic() < deadline, script
        time.sleep(0.05)


def kept(page):
    until(page, "navigator.serviceWorker.controller && almanacOffline.ask('has', location.href)")


def go(page, path):
    return page.goto(re.match(r"http://[^/]+", page.url)[0] + path)


def press(page, order):
    page.get_by_role("button", name=f"{order} Toy 1").click(timeout=SLOW)


def says(page, words):
    expect(page.locator("[data-edition=toy-1]")).to_contain_text(words, timeout=SLOW)


def save(page):
    press(page, "Save")
    says(page, "Ready for offline use")


def test_the_browser_finds_the_site_installable(visit, serve_content):
    page = visit(serve_content(public_url="http://localhost/wiki").app, "/wiki/toy-1")
    kept(page)
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["start_url"] == "/wiki/"
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    for icon in json.loads(manifest["data"])["icons"]:
        measure = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
        assert icon["sizes"].startswith(f"{page.evaluate(measure, icon['src'])}x")


def test_visited_pages_are_kept_from_the_first_and_others_say_so(visit, server, serve_content):
    page = visit(serve_content().app, "/toy-1/mobs/moth")
    kept(page)
    go(page, "/toy-1/floors/1")
    kept(page)
    server.stop()
    for path, name in (("/toy-1/mobs/moth", "Moth"), ("/toy-1/floors/1", "Floor 1")):
        go(page, path)
        expect(page.locator("h1")).to_contain_text(name)
        expect(page.get_by_text("Offline: this copy is from")).to_be_visible()
    go(page, "/toy-1/mobs/slug")
    expect(page.locator("h1")).to_have_text("This page needs a connection")
    expect(page.locator("#visited li")).to_have_count(2)
    page.get_by_role("button", name="Remove visited pages").click()
    expect(page.locator("#visited")).to_be_hidden()
    go(page, "/toy-1/mobs/moth")
    expect(page.locator("h1")).to_have_text("This page needs a connection")


@pytest.mark.parametrize("prefix", ["", "/games/wiki"])
def test_a_saved_edition_has_its_pages_pictures_and_search(visit, server, serve_content, prefix):
    client = serve_content(public_url=f"http://localhost{prefix}")
    page = visit(client.app, f"{prefix}/offline")
    save(page)
    server.stop()
    listed = re.findall(r"<loc>http://localhost(.*?/toy-1.*?)<", client.get("/sitemap.xml").text)
    assert f"{prefix}/toy-1/mobs/slug" in listed
    for path in [*listed, f"{prefix}/"]:
        assert go(page, path).status == 200, path
        page.evaluate("Promise.all([...document.images].map((i) => (i.loading = '', i.decode())))")
        assert page.evaluate("document.styleSheets[0].cssRules.length")
    page.get_by_role("combobox", name="Search").first.fill("cooks kn")
    page.get_by_role("option", name="Cook's Knife").click()
    expect(page.locator("h1")).to_contain_text("Cook's Knife")
    page.get_by_role("combobox", name="Search").fill("miller")
    page.keyboard.press("Enter")
    page.locator("#found").get_by_role("link", name="Moth").click()
    expect(page).to_have_url(f"{server.origin}{prefix}/toy-1/mobs/moth")
    go(page, f"{prefix}/toy-2/mobs/moth")
    expect(page.locator("h1")).to_have_text("This page needs a connection")


def test_the_later_pages_of_a_long_list_are_saved(visit, server, serve_content, monkeypatch):
    monkeypatch.setattr("wiki.pages.indexes._ROWS_OF_AN_INDEX", 1)
    monkeypatch.setattr("wiki.pages.indexes._ROWS_OF_A_HUB", 1)
    page = visit(serve_content().app, "/offline")
    save(page)
    server.stop()
    assert go(page, "/toy-1/mobs?offset=1").status == 200
    expect(page.locator("main").get_by_role("link", name="Slug")).to_be_visible()


def test_saving_asks_in_turn_and_waits_as_told(visit, server, serve_content):
    page = visit(serve_content().app, "/offline")
    kept(page)
    server.instead["/toy-1/mobs/moth"] = [Response(status_code=503, headers={"Retry-After": "3"})]
    server.asked, server.delay = [], 0.1
    press(page, "Save")
    says(page, "The server is busy")
    assert 0 < page.locator("[data-edition=toy-1] progress").evaluate("bar => bar.position") < 1
    says(page, "Ready for offline use")
    refused, _ = server.times("/toy-1/mobs/moth")
    times = [when for path, when in server.asked if path.startswith(("/toy-1", "/pictures"))]
    assert min(when for when in times if when > refused) - refused >= 3
    assert min(later - when for when, later in pairwise(times)) >= 0.1


def test_a_save_is_paused_cut_off_resumed_and_removed(visit, server, serve_content):
    app = serve_content().app
    page = visit(app, "/offline")
    server.instead["/toy-1/mobs/moth"] = [Response(status_code=503, headers={"Retry-After": "2"})]
    press(page, "Save")
    says(page, "The server is busy")
    press(page, "Pause")
    says(page, "Paused")
    server.stop()
    page.reload()
    press(page, "Resume")
    says(page, "Waiting for a connection")
    server.start(app)
    says(page, "Ready for offline use")
    assert len(server.times("/toy-1/mobs")) == 1
    press(page, "Remove")
    says(page, "About")
    assert not [name for name in page.evaluate("caches.keys()") if "toy-1" in name]
    server.stop()
    assert go(page, "/toy-1/mobs/moth").status == 503


def test_a_page_that_the_server_fails_on_is_counted_and_tried_again(visit, server, serve_content):
    page = visit(serve_content().app, "/offline")
    server.instead["/toy-1/mobs/slug"] = [Response(status_code=500)]
    press(page, "Save")
    says(page, "failed to send 1 of the pages")
    press(page, "Resume")
    says(page, "Ready for offline use")


def test_saved_and_visited_pages_follow_the_content(visit, server, serve_content, content):
    page = visit(serve_content().app, "/toy-2/mobs/moth")
    kept(page)
    go(page, "/offline")
    save(page)
    edit(content, MOTH, "It eats the cook's coat.", "It has given up wool.")
    (content / "toy-1/mobs/slug.md").unlink()
    changed = serve_content().app
    server.start(changed)
    server.asked = []
    go(page, "/toy-1")
    deadline = time.monotonic() + SLOW / 1000
    while not server.times("/toy-1/mobs/moth"):
        assert time.monotonic() < deadline, server.asked
        page.wait_for_timeout(100)
    until(page, "almanacOffline.ask('progress').then((jobs) => jobs?.every((j) => j.finished))")
    server.stop()
    for edition in ("toy-1", "toy-2"):
        go(page, f"/{edition}/mobs/moth")
        expect(page.locator("main")).to_contain_text("It has given up wool.")
    assert go(page, "/toy-1/mobs/slug").status == 503
    addresses = page.evaluate(
        """async () => (await Promise.all((await caches.keys()).map(
            async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url)"""
    )
    assert set(re.findall(r"\?v=(\w+)", " ".join(addresses))) == {changed.state.site.version}


def test_a_silent_or_failing_server_gives_way_to_the_copy(visit, server, serve_content):
    page = visit(serve_content().app, "/toy-1/mobs/moth")
    kept(page)
    server.instead["/toy-1/mobs/moth"] = [Response(status_code=502)]
    page.reload()
    expect(page.get_by_text("Offline: this copy is from")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Offline: this copy is from")).to_have_count(0)
    server.delay = 6
    page.reload()
    expect(page.get_by_text("Offline: this copy is from")).to_be_visible()


def test_a_calculator_keeps_its_table_and_answers_no_other_inputs(visit, server, app):
    page = visit(app, f"{EXPERIENCE}?level=7")
    kept(page)
    at_seven = page.locator(ANSWER).inner_text()
    go(page, EXPERIENCE)
    kept(page)
    server.stop()
    page.locator("[name=level]").fill("5")
    expect(page.locator(ANSWER)).to_contain_text("Other inputs need a connection")
    expect(page.locator(".tiles")).to_have_count(0)
    page.get_by_role("link", name="Back to the saved inputs").click()
    expect(page.locator("#table table")).to_be_visible()
    expect(page.get_by_text("Other inputs need a connection.")).to_be_visible()
    expect(page.locator("[name=level]")).to_be_disabled()
    for query in ("level=8", "level=7&basis=code", "level=70"):
        go(page, f"{EXPERIENCE}?{query}")
        expect(page.locator("h1")).to_have_text("Other inputs need a connection")
        expect(page.locator(f"{ANSWER}, table")).to_have_count(0)
    page.get_by_role("link", name="Open the saved page").click()
    expect(page).to_have_url(server.origin + EXPERIENCE)
    go(page, f"{EXPERIENCE}?level=7")
    assert page.locator(ANSWER).inner_text() == at_seven


def test_a_remembered_hero_gets_its_own_answer_or_none(visit, server, app):
    page = visit(app, SWORD)
    kept(page)
    go(page, BRUTE)
    kept(page)
    page.locator("[name=strength]").fill("19")
    expect(page.locator("#hero-bar")).to_contain_text("strength 19")
    go(page, BRUTE)
    expect(page).to_have_url(re.compile("strength=19"))
    page.wait_for_load_state()
    kept(page)
    mine, hero = page.locator(ANSWER).inner_text(), page.evaluate("({ ...localStorage })")
    server.stop()

    go(page, BRUTE)
    expect(page).to_have_url(re.compile("strength=19"))
    expect(page.locator(ANSWER)).to_have_text(mine, use_inner_text=True)
    go(page, SWORD)
    expect(page.get_by_text("There is no saved answer for your hero")).to_be_visible()
    expect(page.locator(ANSWER)).to_be_hidden()
    expect(page.locator("#tools table").first).to_be_visible()
    expect(page.get_by_text("Not for your hero").first).to_be_visible()
    page.get_by_role("button", name="Show the example instead").click()
    expect(page.locator(ANSWER)).to_be_visible()
    expect(page.get_by_text("This is the example, not your hero")).to_be_visible()
    assert page.evaluate("({ ...localStorage })") == hero


def test_an_embed_registers_and_keeps_nothing(visit, app):
    page = visit(app, "/embed/sps-0.9.4/experience")
    page.wait_for_load_state("networkidle")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("caches.keys()") == []
    expect(page.locator("link[rel=manifest]")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_offline_page_fits_a_phone_and_passes_axe(visit, server, serve_content, scheme):
    page = visit(serve_content().app, "/offline")
    page.emulate_media(color_scheme=scheme)
    save(page)
    server.stop()
    go(page, "/search?q=moth")
    expect(page.locator("#found li")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_each_edition_is_under_15_mb_to_save(client, library):
    """Estimated from every 25th page and picture, with a kilobyte of headers for each."""

    def cost(address):
        response = client.get(address)
        assert response.status_code == 200, address
        return response.num_bytes_downloaded + 1000

    for edition in library.editions:
        address = f"/offline/{edition}.json"
        contents = client.get(address).json()
        wanted = [*contents["pages"], *sorted({name["picture"] for name in contents["names"]})]
        assert cost(address) + 25 * sum(map(cost, wanted[::25])) < 15_000_000, edition


def test_firefox_saves_an_edition_too(firefox, server, serve_content):
    def wait_for(words):
        deadline = time.monotonic() + SLOW / 1000
        while words not in firefox.text("main"):
            assert time.monotonic() < deadline, firefox.text("main")
            time.sleep(0.2)

    server.start(serve_content().app)
    firefox.marionette.set_pref("dom.serviceWorkers.enabled", True)
    firefox.marionette.navigate(f"{server.origin}/offline")
    wait_for("Save Toy")
    firefox.run("document.querySelector('[data-edition=toy-1] [value=save]').click()")
    wait_for("Ready for offline use")
    server.stop()
    firefox.marionette.navigate(f"{server.origin}/toy-1/mobs/moth")
    wait_for("Offline: this copy is from")
    assert "Moth" in firefox.text("h1")
    firefox.marionette.navigate(f"{server.origin}/toy-1/mobs/moth?depth=2")
    wait_for("Other inputs need a connection")
