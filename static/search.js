// Suggestions under the search box, driven by the arrow keys. "/" jumps to the box.
(() => {
  const form = document.querySelector("form[data-suggest]");
  const box = form.elements.q;
  const basis = form.elements.basis?.value;
  const list = Object.assign(document.createElement("ul"), { id: "suggestions", hidden: true });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", "Suggestions");
  form.append(list);
  box.setAttribute("role", "combobox");
  box.setAttribute("aria-autocomplete", "list");
  box.setAttribute("aria-controls", list.id);
  let chosen = -1;
  let request;

  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", at === index));
    if (index < 0) box.removeAttribute("aria-activedescendant");
    else box.setAttribute("aria-activedescendant", list.children[index].id);
  }

  function show(hits, notice) {
    const text = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    list.replaceChildren(...hits.map((hit, index) => {
      const option = Object.assign(document.createElement("li"), { id: `suggestion-${index}` });
      option.setAttribute("role", "option");
      const url = new URL(hit.url, location);
      if (basis) url.searchParams.set("basis", basis);
      option.dataset.url = url.pathname + url.search + url.hash;
      option.append(Object.assign(new Image(), { className: "pic", src: hit.picture, alt: "" }));
      option.append(text("b", hit.name), text("small", `${hit.edition} · ${hit.kind === "hubs" ? "overview" : hit.kind}`), text("span", hit.key_numbers || hit.summary));
      if (notice && !index) option.append(text("em", notice));
      return option;
    }));
    list.hidden = !hits.length;
    box.setAttribute("aria-expanded", !list.hidden);
    choose(-1);
  }

  function close() {
    request?.abort();
    show([]);
  }

  box.addEventListener("input", async () => {
    if (!box.value.trim()) return close();
    request?.abort();
    request = new AbortController();
    const query = new URLSearchParams([...new FormData(form), ["limit", 7]]);
    query.delete("basis");
    try {
      const response = await fetch(`${form.dataset.suggest}?${query}`, { signal: request.signal });
      const { results, notice } = await response.json();
      show(results ?? [], notice);
    } catch (error) {
      if (error.name !== "AbortError") show([]);
    }
  });
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const places = list.children.length + 1;
    if (step) choose(((chosen + 1 + step + places) % places) - 1);
    else if (event.key === "Enter" && chosen >= 0) location.href = list.children[chosen].dataset.url;
    else if (event.key === "Escape" && !list.hidden) close();
    else return;
    event.preventDefault();
  });
  box.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => {
    const option = target.closest("[data-url]");
    if (option) location.href = option.dataset.url;
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    box.focus();
  });
  show([]);
})();
