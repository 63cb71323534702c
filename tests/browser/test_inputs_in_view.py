"""An answer belongs to the inputs in view, whatever the browser or the network does."""

import re

import pytest
from playwright.sync_api import expect

ANSWER = "[data-live=answer]"
GUARD, BRUTE = "/shattered-3.3.6/mobs/prison-guard", "/shattered-3.3.6/mobs/gnoll-brute"
HERO = {
    "level": "8",
    "strength": "12",
    "hp": "14",
    "weapon": "sword",
    "weapon_upgrade": "2",
    "armor": "mail-armor",
    "armor_upgrade": "1",
}


def shows(reader, hero):
    return reader.inputs.items() >= hero.items()


def test_the_hero_goes_from_the_guard_to_the_brute_and_to_every_tool(reader):
    reader.open(GUARD)
    reader.enter(**HERO)
    reader.open(BRUTE)
    assert "30.23%" in reader.text()
    assert "Its worst hit kills you yes" in reader.text()
    assert "Your hero: level 8, strength 12, 14 HP, Sword +2, Mail Armor +1" in reader.text(
        "#hero-bar"
    )
    reader.follow("Which weapon beats it?")
    assert shows(reader, HERO | {"mob": "gnoll-brute", "upgrade": "2"})
    reader.enter(level="9")
    for path in ("/shattered-3.3.6/calculators/fight", "/shattered-1.3.1/mobs/goo"):
        reader.open(path)
        assert shows(reader, HERO | {"level": "9"})
    reader.open("/shattered-3.3.6/items/greatsword")
    assert shows(reader, {"strength": "12", "weapon": "greatsword"})
    reader.open("/sps-0.9.4/mobs/marsupial-rat")
    assert "An example hero" in reader.text("#hero-bar")


def test_a_reset_forgets_the_hero(reader):
    reader.open(GUARD)
    reader.enter(**HERO)
    reader.follow("Reset hero")
    assert (reader.address, reader.inputs["hp"]) == (GUARD, "")
    reader.open(BRUTE)
    assert "An example hero" in reader.text("#hero-bar")


def test_an_untouched_or_invalid_hero_is_not_saved(reader):
    reader.open("/shattered-3.3.6/mobs/giant-piranha")
    reader.enter(depth="3")
    reader.open(GUARD)
    assert reader.address == GUARD
    reader.enter(**HERO)
    reader.enter(level="99")
    reader.open(BRUTE)
    assert shows(reader, HERO)


def test_a_friends_link_leaves_the_saved_hero_alone(reader):
    reader.open(GUARD)
    reader.enter(**HERO)
    reader.open(f"{BRUTE}?level=20&weapon=whip")
    assert "This hero: level 20, Whip +0, no armor" in reader.text("#hero-bar")
    reader.follow("Use my own hero")
    assert shows(reader, HERO)


def test_another_version_names_what_it_cannot_take(reader):
    reader.open(GUARD)
    reader.enter(**HERO | {"weapon": "katana"})
    reader.follow("v1.3.1")
    assert "Weapon (Katana)" in reader.text("#left-out")
    assert shows(reader, {"hp": "14", "weapon": ""})
    reader.open("/shattered-1.3.1/mobs/goo")
    assert "Weapon (Katana)" in reader.text("#left-out")


def test_a_records_inputs_survive_back_reload_and_the_basis(reader):
    reader.open("/sps-0.9.4/items/ring-of-force")
    reader.enter(weapon="greatsword")
    reader.open("/sources")
    reader.back()
    assert re.search("10 .*60", reader.text())
    reader.enter(upgrade="30", weapon="")
    reader.reload()
    reader.follow("Game code")
    assert shows(reader, {"upgrade": "30", "weapon": ""})
    assert "Max damage 306" in reader.text()


def test_a_menu_that_the_browser_restored_gets_its_answer(reader):
    reader.open("/sps-0.9.4/items/ring-of-force")
    reader.run(
        "document.querySelector('[name=weapon]').value = 'greatsword';"
        "dispatchEvent(new PageTransitionEvent('pageshow'))"
    )
    reader.settle()
    assert re.search("10 .*60", reader.text())


def test_a_cleared_weapon_stays_cleared(reader):
    reader.open("/sps-0.9.4/calculators/reach")
    reader.enter(weapon="")
    reader.reload()
    reader.enter(ring_of_accuracy="0")
    reader.reload()
    assert reader.inputs["weapon"] == ""
    assert "1 tile" in reader.text()


def test_a_menu_can_be_typed_into_while_answers_arrive(reader):
    reader.open("/sps-0.9.4/compare?skins=demon,slime")
    reader.type_slowly("#field-2-skins", "mech")
    reader.settle()
    assert reader.text("h1") == "Demon vs Mech"


def test_the_grid_keeps_the_subclasses(phone):
    page = phone("/sps-0.9.4/compare?skins=ninja,classic-soldier&level=30")
    page.locator("#field-2-subclasses").select_option("agent")
    expect(page.locator("h1")).to_contain_text("Agent")
    page.get_by_role("checkbox", name="Demon", exact=True).check()
    page.get_by_role("button", name="Compare these").click()
    expect(page.locator("h1")).to_have_text("Ninja vs Classic Soldier (Agent) vs Demon")
    expect(page.locator("[name=level]").first).to_have_value("30")


def test_no_answer_is_drawn_before_the_remembered_heros(phone):
    page = phone(GUARD)
    page.locator("[name=hp]").fill("14")
    page.add_init_script(
        """new MutationObserver(() => {
            const answer = document.querySelector("[data-live=answer]");
            if (answer && !location.search && getComputedStyle(answer).visibility !== "hidden") {
                sessionStorage.seen = "yes";
            }
        }).observe(document, { childList: true, subtree: true })"""
    )
    page.goto(BRUTE)
    expect(page.locator("[name=hp]")).to_have_value("14")
    assert page.evaluate("sessionStorage.seen") is None


def test_a_slow_reply_veils_the_old_answer_and_holds_back_old_links(phone):
    page, held = phone(BRUTE), []
    page.route(f"**{BRUTE}?*", lambda route: held.append(route))
    page.locator("[name=strength]").fill("19")
    expect(page.locator(ANSWER)).to_have_attribute("aria-busy", "true")
    expect(page.locator(f"{ANSWER} .tiles")).to_have_css("filter", "blur(5px)")
    page.get_by_role("link", name="Which weapon beats it?").click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page).to_have_url(re.compile("which-weapon.*strength=19"))


@pytest.mark.parametrize("other", [None, "/sources", "/sps-0.9.4/calculators/experience?level=2"])
def test_a_failed_or_foreign_reply_leaves_no_numbers(phone, client, other):
    page = phone("/sps-0.9.4/calculators/experience")
    body = other and client.get(other).text
    page.route(
        "**/*", lambda r: r.fulfill(body=body, content_type="text/html") if body else r.abort()
    )
    page.locator("[name=level]").fill("5")
    expect(page.locator(ANSWER)).to_have_text(re.compile("^The almanac could not be reached"))
    expect(page.locator("#work")).to_be_empty()
    page.unroute("**/*")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#embed-code")).to_have_value(re.compile("level=5"))


def test_the_game_code_basis_survives_search_the_logo_and_a_404(phone):
    page = phone("/sps-0.9.4/skins/demn?basis=code")
    page.get_by_role("link", name="Demon").first.click()
    page.get_by_role("link", name="Pixel Dungeon Almanac, home").click()
    page.get_by_role("combobox", name="Search").fill("mech")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/search.*basis=code"))
    page.get_by_role("combobox", name="Search").fill("ninja")
    page.get_by_role("option").first.click()
    expect(page).to_have_url(re.compile(r"/skins/ninja\?basis=code$"))


def test_a_themed_embed_works_in_a_local_file(phone, browser, tmp_path):
    page = phone("/sps-0.9.4/calculators/ring-of-force")
    page.get_by_text("Embed", exact=True).click()
    page.get_by_label("Theme").select_option("dark")
    expect(page.locator("#embed-code")).to_have_value(re.compile("theme=dark"))
    (tmp_path / "notes.html").write_text(page.locator("#embed-code").input_value())
    with browser.new_context() as context:
        notes = context.new_page()
        notes.goto((tmp_path / "notes.html").as_uri())
        frame = notes.frame_locator("iframe")
        expect(frame.locator(ANSWER)).to_contain_text("84")
        expect(frame.locator("body")).to_have_css("background-color", "rgb(23, 20, 30)")
