// Remembers the reader's hero, in this browser only, so that each enemy's page fights with it.
(() => {
  const panel = document.querySelector("[data-hero]");
  if (!panel) return;
  const form = panel.querySelector("form");
  const key = `almanac-hero:${panel.dataset.hero}`;
  const controls = ["level", "strength", "weapon", "weapon_upgrade", "armor", "armor_upgrade", "skin"]
    .map((name) => form.elements[name])
    .filter(Boolean);
  try {
    const hero = JSON.parse(localStorage.getItem(key));
    if (hero) {
      for (const control of controls) control.value = hero[control.name] ?? "";
      form.requestSubmit();
    }
    form.addEventListener("input", () => {
      localStorage.setItem(key, JSON.stringify(Object.fromEntries(controls.map((each) => [each.name, each.value]))));
    });
  } catch {
    // Storage is switched off: the form simply starts fresh.
  }
})();
