// Shows the reader's language beside our names. Pages are the same for all, so it is added here.
(() => {
  const { api, edition } = document.currentScript.dataset;
  const form = document.querySelector("form[data-language]");
  const loaded = new Map();
  let language = new URLSearchParams(location.search).get("lang");
  try {
    language ??= localStorage.getItem("language");
  } catch {}

  function namesOf(edition) {
    const url = `${api}/${edition}/languages`;
    const json = async (path) => (await fetch(path)).json();
    const code = language;
    const load = async () => {
      const { results } = await json(url);
      return results.some((each) => each.code === code) ? (await json(`${url}/${code}`)).names : {};
    };
    if (!loaded.has(edition)) loaded.set(edition, load().catch(() => ({})));
    return loaded.get(edition);
  }

  async function label(element, address) {
    const url = new URL(address, location);
    const [, edition, record] = url.pathname.match(/\/([a-z]+-[\d.]+)\/([^/]+\/[^/]+)$/) ?? [];
    if (!record || url.origin !== location.origin) return;
    const code = language;
    const name = (await namesOf(edition))[record];
    if (!name || code !== language || element.querySelector(".local-name")) return;
    const small = Object.assign(document.createElement("small"), { className: "local-name", textContent: name });
    small.lang = code === "in" ? "id" : code;
    element.append(small);
  }

  function labelAll() {
    if (!language) return;
    const heading = document.querySelector("h1");
    if (heading && edition) label(heading, location.pathname);
    for (const link of document.querySelectorAll("main a[href]:not([href^='#'], nav a, .switches a)")) label(link, link.href);
    for (const option of document.querySelectorAll("[role=option][data-url]")) label(option.querySelector("b"), option.dataset.url);
  }

  if (form) {
    const menu = form.elements.lang;
    form.querySelector("button").hidden = true;
    // A language that this edition lacks leaves the menu blank, so that "nothing" can be chosen.
    menu.value = language ?? "";
    menu.addEventListener("change", () => {
      language = menu.value;
      try {
        localStorage.setItem("language", language);
      } catch {}
      loaded.clear();
      document.querySelectorAll(".local-name").forEach((name) => name.remove());
      labelAll();
    });
  }
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    if (added.some((node) => node.matches?.(":not(.local-name)"))) labelAll();
  }).observe(document.body, { childList: true, subtree: true });
  labelAll();
})();
