import re

from playwright.sync_api import expect

HERO = "/shattered-3.3.6/hero"


def test_a_build_is_entered_class_first_and_serves_every_page(phone):
    page = phone(HERO)
    expect(page.get_by_label("Subclass", exact=True)).to_have_count(0)
    page.get_by_label("Class", exact=True).select_option("warrior")
    expect(page.locator("#field-subclass option")).to_have_text(["–", "Berserker", "Gladiator"])
    page.get_by_label("Hero level").fill("4")
    page.get_by_label("Iron Will").select_option("iron-will:2")
    # Levels 2 to 4 earn a point each.
    expect(page.locator("#group-tier-1")).to_contain_text("2 of 3 points spent")
    expect(page.locator("[value='hearty-meal:1']")).to_be_enabled()
    expect(page.locator("[value='hearty-meal:2']")).to_be_disabled()
    page.get_by_label("Your buffs and debuffs", exact=True).select_option("barkskin")
    page.get_by_label("Amount").fill("5")
    expect(page.locator("#share-link")).to_have_value(
        re.compile(
            r"/hero\?level=4&weapon=dagger&armor=cloth-armor&hero_class=warrior"
            r"&talents=iron-will:2&buffs=barkskin:5$"
        )
    )
    for path in ("mobs/goo", "floors/3", "which-weapon", "builds", "next-upgrade"):
        page.goto(f"/shattered-3.3.6/{path}")
        expect(page.locator("#hero-bar")).to_contain_text(re.compile("Iron Will 2, Barkskin 5"))
    page.goto(HERO)
    page.get_by_label("Class", exact=True).select_option("mage")
    expect(page.locator("#group-tier-1")).to_contain_text("0 of 3 points spent")


def test_divine_inspiration_is_remembered_with_the_hero(phone):
    page = phone(f"{HERO}?hero_class=warrior&level=3&talents=iron-will:2")
    page.get_by_label("Divine Inspiration").check()
    expect(page.locator("#group-tier-1")).to_contain_text("2 of 4 points spent")
    page.get_by_label("Hearty Meal").select_option("hearty-meal:2")
    expect(page.locator("#group-tier-1")).to_contain_text("4 of 4 points spent")
    page.goto("/shattered-3.3.6/mobs/goo")
    expect(page.locator("#hero-bar")).to_contain_text("Divine Inspiration")
    expect(page.locator("main")).not_to_contain_text("points in tier 1")
    page.goto(HERO)
    expect(page.get_by_label("Divine Inspiration")).to_be_checked()
    expect(page.locator("#group-tier-1")).to_contain_text("4 of 4 points spent")


def test_a_build_is_entered_without_javascript(phone):
    page = phone(
        f"{HERO}?hero_class=warrior&subclass=gladiator&level=30", java_script_enabled=False
    )
    page.get_by_label("Strongman").select_option("strongman:3")
    page.get_by_label("Challenges").select_option(index=1)
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator("#hero-bar")).to_contain_text("Strongman 3")
    expect(page.locator("#answer table").first).to_be_visible()


def test_a_second_build_changes_without_touching_the_hero(reader):
    reader.open("/shattered-3.3.6/builds?mob=gnoll-brute")
    reader.enter(level="12", strength="15", weapon="sword", weapon_upgrade="3")
    reader.enter(b_weapon="longsword", b_weapon_upgrade="0")
    reader.reload()
    assert "A: Sword +3 B: Longsword +0" in reader.text()
    reader.open("/shattered-3.3.6/floors/12")
    assert "Your hero: level 12, strength 15, Sword +3" in reader.text("#hero-bar")
