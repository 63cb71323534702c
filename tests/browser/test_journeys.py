import re

from fastapi.responses import HTMLResponse
from playwright.sync_api import expect

ANSWER = "[data-live=answer]"


def test_from_search_to_the_demon_to_a_comparison_with_the_mech(phone):
    page = phone("/sps-0.9.4")
    page.get_by_role("combobox", name="Search").fill("demon")
    expect(page.get_by_role("option").first).to_contain_text("HP 66")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Compare with other skins").click()
    page.get_by_label("Skin 2").select_option("mech")
    page.get_by_label("Hero level", exact=True).fill("30")
    expect(page.locator(ANSWER).get_by_role("row").nth(1)).to_have_text(re.compile("HP201257"))
    expect(page).to_have_url(re.compile(r"/compare\?skins=demon,mech&level=30$"))


def test_a_calculator_updates_live_and_recovers_from_bad_input(phone):
    page = phone("/sps-0.9.4/calculators/ring-of-force")
    upgrade = page.locator("[name=upgrade]")
    upgrade.fill("x")
    expect(upgrade).to_have_attribute("aria-invalid", "true")
    upgrade.fill("+30")
    expect(page.locator(ANSWER)).to_contain_text("408")
    expect(upgrade).to_have_attribute("aria-invalid", "false")
    expect(upgrade).to_be_focused()


def test_a_records_own_calculator_stays_on_its_page(phone):
    page = phone("/sps-0.9.4/skins/demon")
    page.locator("[name=level]").fill("30")
    expect(page.locator(ANSWER)).to_contain_text("201")
    expect(page).to_have_url(re.compile(r"/skins/demon\?level=30"))
    expect(page.get_by_role("link", name="v0.9.8")).to_have_attribute(
        "href", re.compile(r"^/sps-0.9.8/skins/demon\?level=30")
    )


def test_the_hero_is_remembered_from_one_enemy_to_the_next(phone):
    page = phone("/shattered-1.3.1/mobs/goo")
    page.locator("[name=level]").fill("4")
    page.locator("[name=strength]").fill("12")
    page.locator("[name=weapon]").select_option("hand-axe")
    page.goto("/shattered-1.3.1/mobs/sewer-crab")
    # Accuracy 17 against evasion 5 hits 29 times in 34.
    expect(page.locator(ANSWER)).to_contain_text("85.29%")


def test_calculators_and_the_grid_work_without_javascript(phone):
    page = phone("/sps-0.9.4/calculators/ring-of-force", java_script_enabled=False)
    page.locator("[name=upgrade]").fill("100")
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator(ANSWER)).to_contain_text("1248")
    page.goto("/sps-0.9.4/compare")
    for name in ("Demon", "Mech"):
        page.get_by_role("checkbox", name=name, exact=True).check()
    page.get_by_role("button", name="Compare these").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Demon vs Mech")


def test_a_generated_table_sorts(phone):
    page = phone("/sps-0.9.4/tables/starting-stats")
    page.get_by_role("button", name="HP").click()
    expect(page.locator("tbody th").first).to_have_text("Demon")


def test_two_calculators_embedded_on_another_origin(phone, host):
    snippets = [
        phone(f"/sps-0.9.4/calculators/{path}").locator("#embed-code").input_value()
        for path in ("ring-of-force?upgrade=10", "hero-stats?skin=demon&level=30")
    ]
    with host(HTMLResponse(f"<!doctype html><body style='margin:0'>{''.join(snippets)}")) as blog:
        page = phone(blog, viewport={"width": 320, "height": 2000})
        ring, hero = (page.frame_locator("iframe").nth(index) for index in (0, 1))
        expect(ring.locator(ANSWER)).to_contain_text("84")
        expect(hero.locator(ANSWER)).to_contain_text("201")

        def fitted_height(index):
            frame = page.frames[index + 1]
            height = frame.evaluate("Math.ceil(document.body.getBoundingClientRect().height)")
            expect(page.locator("iframe").nth(index)).to_have_css("height", f"{height}px")
            assert frame.evaluate("document.documentElement.scrollWidth") <= 320
            return height

        before = fitted_height(0), fitted_height(1)
        ring.locator("[name=upgrade]").fill("30")
        expect(ring.locator(ANSWER)).to_contain_text("game code: 306")
        assert fitted_height(0) > before[0]
        assert fitted_height(1) == before[1]


def test_the_api_docs_load_offline(phone):
    expect(phone("/docs").locator("#operations-tag-skins")).to_be_visible()
