// Remembers one hero for each game, in this browser only. A page whose address has no hero is
// replaced by one that has. This script blocks the page below it, so no other answer is drawn.
(() => {
  const root = document.documentElement;
  // The server rewrites these with each answer.
  const page = document.currentScript.dataset;
  const names = page.names.split(",");
  const keeps = "keeps" in page;
  const key = `almanac-hero:${page.game}`;
  const heroIn = (query) => new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => names.includes(name)));
  const isSame = (one, other) => String([...heroIn(one)].sort()) === String([...heroIn(other)].sort());

  function recall() {
    try {
      // Release 1.0 kept the values themselves, for each edition.
      const older = JSON.parse(localStorage.getItem(`almanac-hero:${page.edition}`));
      const hero = JSON.parse(localStorage.getItem(key)) ?? (older && { edition: page.edition, query: String(new URLSearchParams(older)) });
      return typeof hero?.query === "string" ? hero : null;
    } catch {
      return null;
    }
  }

  function remember(hero) {
    try {
      for (const each of Object.keys(localStorage)) if (each.startsWith(`${key}-`)) localStorage.removeItem(each);
      if (hero) localStorage.setItem(key, JSON.stringify(hero));
      else localStorage.removeItem(key);
    } catch {
      // Storage is switched off. The address still holds the hero.
    }
    sayWhose();
  }
  const heroOf = (query) => ({ edition: page.edition, query: String(heroIn(query)) });

  function sayWhose() {
    const hero = recall();
    const mine = hero && String(heroIn(hero.query)) && [page.hero, location.search].some((query) => isSame(hero.query, query));
    root.dataset.hero = mine ? "mine" : hero ? "other" : "unsaved";
  }

  let checked, touched;
  function open() {
    const hero = (checked = recall());
    const wanted = hero && "wanted" in page && !root.dataset.answer && heroIn(hero.query);
    if (!wanted || !String(wanted)) return sayWhose();
    const query = new URLSearchParams(location.search);
    // An address that already has it must not be asked for again, whatever the server says.
    if ([...wanted.keys()].every((name) => query.has(name))) return sayWhose();
    for (const [name, value] of wanted) query.set(name, value);
    if (hero.edition !== page.edition || !keeps) query.set("carried_from", hero.edition);
    const address = `${location.pathname}?${String(query).replace(/%2C/g, ",").replace(/%3A/g, ":")}${location.hash}`;
    // A saved copy has no server to ask. It keeps its answer back, and offline/page.js says why.
    if (root.dataset.saved) return void (root.dataset.withheld = address);
    root.dataset.hero = "loading";
    location.replace(address);
  }
  open();
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("storage", () => {
    checked = recall();
    sayWhose();
  });

  function isPlausible({ name, value, dataset }) {
    const number = Number(value.replace(/,/g, ""));
    return !names.includes(name) || !value.trim() || (Number.isInteger(number) && number >= dataset.low && number <= dataset.high);
  }

  // An edit is saved at once, as the reader may leave before the answer. The answer can undo it.
  document.addEventListener("almanac:edited", ({ detail: { control, query } }) => {
    if (!keeps || !names.includes(control.name)) return;
    touched = true;
    remember([...control.form.querySelectorAll("[data-low]")].every(isPlausible) ? heroOf(query) : checked);
  });
  document.addEventListener("almanac:updated", () => {
    if (!touched) return sayWhose();
    if (!("faulty" in page)) [checked, touched] = [heroOf(page.hero), false];
    remember(checked);
  });
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-hero-reset]")) remember((checked = null));
    if (target.matches("[data-hero-keep]")) remember((checked = heroOf(page.hero)));
  });
})();
