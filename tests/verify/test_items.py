def weapon(toy, body, parent="Weapon"):
    toy.java(f"class Stick extends {parent} {{ {body} }}")
    return toy.read("Stick")


def test_a_weapon_made_from_its_level(shattered):
    assert weapon(
        shattered,
        """{ tier = 3; ACC = 1.28f; DLY = 0.8f; RCH = 2; }
        int max(int lvl) { return 5 * (tier) + lvl * 3 / 2; }
        int defenseFactor(Char owner) { return 4 + 2 * level; }""",
    ) == {
        "tier": 3,
        "strength": 12,
        "damage_min": 3,
        "damage_max": 15,
        "damage_min_step": 1,
        "damage_max_step": 1.5,
        "accuracy": 1.28,
        "delay": 0.8,
        "reach": 2,
        "block_min": 0,
        "block_max": 4,
        "block_min_step": 0,
        "block_max_step": 2,
    }


def test_a_step_of_a_third_gives_whole_gains_on_time(shattered):
    step = weapon(shattered, "int min(int lvl) { return lvl / 3; }")["damage_min_step"]
    assert [int(u * step) for u in range(1001)] == [u // 3 for u in range(1001)]


def test_growth_that_bends_late_is_no_step(shattered):
    stick = weapon(shattered, "int min(int lvl) { return Math.min(lvl, 500); }")
    assert (stick["damage_min"], stick["damage_min_step"]) == (0, "?")


def test_what_cannot_be_upgraded_has_no_steps_and_a_missile_no_reach(shattered):
    dart = weapon(shattered, "boolean isUpgradable() { return false; }", "MissileWeapon")
    assert dart["damage_max"] == 10
    assert not {"damage_max_step", "reach"} & dart.keys()


def test_armor(shattered, sps):
    mail = weapon(shattered, "Stick() { super(3); }", "Armor")
    assert (mail["tier"], mail["block_max"], mail["block_max_step"]) == (3, 9, 3)
    assert weapon(sps, "", "Armor") == {
        "strength": 11,
        "block_min": 2,
        "block_max": 6,
        "block_min_step": 0,
        "block_max_step": 3,
        "evasion_factor": 1.4,
        "stealth": -0.5,
        "energy_base": 3,
        "upgrade_changes": None,
    }


def test_upgrades_accumulate_through_parents(sps):
    stick = weapon(sps, "Item upgrade(boolean e) { MIN += 2; MAX += 3; return super.upgrade(e); }")
    assert (stick["damage_min_step"], stick["damage_max_step"]) == (3, 5)


def test_changes_follow_single_precision(sps):
    # In floats, 1 + 0.05 + 0.05 is 1.0999999, still below 1.1f. In doubles it would stop there.
    stick = weapon(
        sps,
        """Item upgrade(boolean e) {
            if (ACU < 1.1f) ACU += 0.05f;
            if (ACU > 1.1f && RCH < 3) RCH++;
            return super.upgrade(e);
        }""",
    )
    assert stick["upgrade_changes"] == [
        {"upgrade": 1, "accuracy": 1.05},
        {"upgrade": 2, "accuracy": 1.1},
        {"upgrade": 3, "accuracy": 1.15, "reach": 2},
        {"upgrade": 4, "reach": 3},
    ]


def test_endless_or_random_changes_cannot_be_read(sps):
    for change in ("ACU += 0.1f;", "if (Random.Int(2) == 0) RCH++;"):
        stick = weapon(sps, f"Item upgrade(boolean e) {{ {change} return super.upgrade(e); }}")
        assert (stick["upgrade_changes"], stick["accuracy"], stick["reach"]) == ("?", 1, 1)


def test_a_gun_is_read_through_its_shot(sps):
    gun = weapon(
        sps,
        """int damageRoll(Hero hero) { return 0; }
        class Shot extends MissileWeapon {
            { DLY = 0.25f; }
            int damageRoll(Hero hero) { return Random.Int(Stick.this.MIN, Stick.this.MAX); }
        }""",
    )
    assert (gun["damage_min"], gun["damage_max"], gun["damage_max_step"]) == (1, 4, 2)
    assert gun["delay"] == 0.25


def test_a_melee_weapon_is_not_read_through_what_it_throws(sps):
    sps.java("class MeleeWeapon extends Weapon {}")
    club = weapon(sps, "class Shot extends MissileWeapon { { ACU = 9; MAX = 2; } }", "MeleeWeapon")
    assert (club["accuracy"], club["damage_max"], club["reach"]) == (1, 5, 1)


def test_a_bow_is_read_with_the_strength_that_its_shot_needs(sps):
    bow = weapon(
        sps,
        """{ STR = 8; }
        class Shot extends MissileWeapon {
            float speedFactor(Hero hero) { return hero.STR() < STR ? 3 : DLY; }
        }""",
    )
    assert (bow["strength"], bow["delay"], bow["damage_max"]) == (8, 1, 5)


def test_a_shot_that_deals_its_damage_on_the_side_cannot_be_read(sps):
    def damage(roll, on_hit):
        shot = f"int damageRoll(Hero h) {{ return {roll}; }} void proc(Char foe) {{ {on_hit} }}"
        gun = weapon(sps, f"class Shot extends MissileWeapon {{ {shot} }}")
        return gun["damage_max"], gun["damage_max_step"]

    assert damage(0, "foe.damage(7);") == ("?", "?")
    assert damage(0, "/* foe.damage(7); */") == (0, 0)
    assert damage(3, "foe.damage(7);") == (3, 0)
