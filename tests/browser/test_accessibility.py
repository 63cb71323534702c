import pytest
from axe_playwright_python.sync_playwright import Axe

PAGES = [
    "/",
    "/sources",
    "/docs",
    "/search?q=rat",
    "/sps-0.9.4",
    "/sps-0.9.4/skins?hp__gte=30&sort=-hp",
    "/sps-0.9.4/skins",
    "/sps-0.9.4/items?where=tier&offset=50",
    "/shattered-3.3.6/weapons",
    "/shattered-3.3.6/potions",
    "/shattered-3.3.6/talents",
    "/sps-0.9.4/skins/demon",
    "/sps-0.9.4/items/ring-of-force",
    "/sps-0.9.4/floors/99",
    "/sps-0.9.4/floors/39",
    "/sps-0.9.4/calculators",
    "/sps-0.9.4/calculators/hero-stats?level=0",
    "/sps-0.9.4/compare?skins=demon,mech,gnoll,tester,slime,maid&level=30",
    "/sps-0.9.4/tables/stat-defaults",
    "/sps-0.9.4/map",
    "/shattered-1.3.1/disputes",
    "/shattered-1.3.1/mobs/king-of-dwarves",
    "/shattered-1.3.1/calculators/fight",
    "/shattered-3.3.6/which-weapon",
    "/shattered-3.3.6/hero?hero_class=warrior&level=9&talents=iron-will:2&buffs=barkskin:3",
    "/shattered-3.3.6/builds?level=4&weapon=sword&b_weapon=whip",
    "/shattered-3.3.6/next-upgrade",
    "/shattered-3.3.6/floors/2?level=3",
    "/embed/shattered-3.3.6/which-weapon",
    "/shattered-3.3.6/changes",
    "/embed/sps-0.9.4/ring-of-force",
    "/embed/sps-0.9.4/compare?skins=demon,mech",
]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("path", PAGES)
def test_a_page_fits_a_phone_and_axe_finds_nothing_serious(phone, path, scheme):
    page = phone(path, color_scheme=scheme)
    page.wait_for_selector("h1, .info .title")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    violations = Axe().run(page).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
