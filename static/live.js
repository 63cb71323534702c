// Keeps a page and its form together. The address holds every input, and the server draws the
// page from the address alone. So an edit only writes the address, fetches it and takes over
// what differs. Until then, the parts marked [data-live] are veiled.
//
// A control is left out of the address while it is blank or holds its [data-unsaid] value, unless
// it is [data-always]. Controls of one name make a list, with blanks kept in place if they are
// [data-in-place]. An edit clears the controls that [data-clears] selects.
(() => {
  const root = document.documentElement;
  root.classList.add("scripted");
  const PATIENCE = 20000;
  const form = document.querySelector("form[data-live-form]");
  const announce = (name, detail) => document.dispatchEvent(new CustomEvent(`almanac:${name}`, { detail }));

  function queryOf(valueOf) {
    const lists = new Map();
    for (const control of form.elements) {
      if (!control.name) continue;
      const value = valueOf(control).trim();
      const said = "always" in control.dataset || (value && value !== control.dataset.unsaid);
      if (said || "inPlace" in control.dataset) lists.set(control.name, [...(lists.get(control.name) ?? []), { value, said }]);
    }
    return [...lists]
      .filter(([, list]) => list.some(({ said }) => said))
      .map(([name, list]) => [name, list.map(({ value }) => value).join(",").replace(list.length > 1 ? /,+$/ : "", "")])
      .map(([name, value]) => `${name}=${encodeURIComponent(value).replace(/%2C/g, ",").replace(/%3A/g, ":")}`)
      .join("&");
  }
  const inView = (control) => (control.type === "checkbox" && !control.checked ? "" : control.value);
  function asDrawn(control) {
    if (control.type === "checkbox") return control.defaultChecked ? control.value : "";
    if (!control.options) return control.defaultValue;
    return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0]).value;
  }

  const likeness = (node) => `${node.nodeName}#${node.id ?? ""}.${node.classList?.[0] ?? ""}`;

  // Changes nodes in place, so that the focus, open menus and scrolled tables stay as they are.
  function morph(node, fresh) {
    if (node.isEqualNode(fresh)) return;
    if (node.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = fresh.nodeValue);
    for (const name of node.getAttributeNames()) if (name !== "open" && !fresh.hasAttribute(name)) node.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    const old = [...node.childNodes];
    const wanted = new Set([...fresh.children].map((child) => child.id));
    const stays = (each) => (each.id && wanted.has(each.id)) || each.contains(form) || each.contains(document.activeElement);
    for (const child of [...fresh.childNodes]) {
      const at = old.findIndex((each) => likeness(each) === likeness(child) || stays(each));
      if (at >= 0 && likeness(old[at]) === likeness(child)) {
        for (const gone of old.splice(0, at)) gone.remove();
        morph(old.shift(), child);
      } else if (at >= 0 && child.id && old.some((each) => each.id === child.id)) {
        for (const gone of old.splice(0, old.findIndex((each) => each.id === child.id))) gone.remove();
        morph(old.shift(), child);
      } else node.insertBefore(child, old[0] ?? null);
    }
    for (const gone of old) gone.remove();
  }

  function show(page) {
    const typing = document.activeElement;
    const typed = typing?.type === "text" ? typing.value : null;
    morph(document.querySelector("main"), page.querySelector("main"));
    document.title = page.title;
    for (const control of document.querySelectorAll("main :is(input, select, textarea)")) {
      if (control.type === "checkbox") control.checked = control.defaultChecked;
      else {
        const value = control === typing && typed !== null ? typed : asDrawn(control);
        if (control.value !== value) control.value = value;
      }
    }
  }

  const wording = (link) => [...link.childNodes].map((node) => node.nodeValue).join("");
  let timer, request, followed;
  const parts = () => document.querySelectorAll("[data-live]");

  function fail() {
    const notice = Object.assign(document.createElement("p"), { className: "notice error" });
    const retry = Object.assign(document.createElement("button"), { type: "button", textContent: "Try again" });
    retry.addEventListener("click", () => update(0));
    notice.append("The almanac could not be reached, so there is no answer for these inputs. Other inputs need a connection. ", retry);
    for (const part of parts()) part.replaceChildren(...(part.dataset.live === "answer" ? [notice] : []));
    for (const part of parts()) part.removeAttribute("aria-busy");
    root.dataset.answer = "failed";
    announce("failed", notice);
    followed = null;
  }

  async function load(address, query) {
    const mine = (request = new AbortController());
    const deadline = setTimeout(() => mine.abort(), PATIENCE);
    try {
      const response = await fetch(address, { signal: mine.signal });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (mine !== request) return;
      const asked = (text) => String(new URLSearchParams(text));
      const same = page.querySelector("form[data-live-form]")?.getAttribute("action") === form.getAttribute("action");
      if (!same || asked(page.querySelector("main").dataset.query) !== asked(query)) return fail();
      show(page);
      delete root.dataset.answer;
      announce("updated");
      const link = followed && [...document.querySelectorAll("[data-live] a")].find((each) => wording(each) === followed);
      followed = null;
      link?.click();
    } catch {
      if (mine === request) fail();
    } finally {
      clearTimeout(deadline);
    }
  }

  function update(delay) {
    const query = queryOf(inView);
    const address = form.getAttribute("action").split("#")[0] + (query && `?${query}`);
    clearTimeout(timer);
    request?.abort();
    request = null;
    root.dataset.answer = "busy";
    for (const part of parts()) part.setAttribute("aria-busy", "true");
    try {
      history.replaceState(null, "", address + location.hash);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
    timer = setTimeout(() => load(address, query), delay);
    return query;
  }

  if (form) {
    // A menu may fire both events, and some tools fire only the second.
    let last;
    const edited = ({ type, target }) => {
      if (target.form !== form || (type === "change" && (target.type === "text" || queryOf(inView) === last))) return;
      for (const each of target.dataset.clears ? form.querySelectorAll(target.dataset.clears) : []) {
        if (each.type === "checkbox") each.checked = false;
        else each.value = "";
      }
      last = update(target.type === "text" ? 150 : 0);
      announce("edited", { control: target, query: last });
    };
    document.addEventListener("input", edited);
    document.addEventListener("change", edited);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      update(0);
    });
    // A link that is still made of the old inputs waits for the new ones.
    document.addEventListener("click", (event) => {
      const link = event.target.closest("[aria-busy] a");
      if (!link) return;
      event.preventDefault();
      followed = wording(link);
    });
    // Browsers restore menus without any event, and a page can be left before its answer came.
    const catchUp = () => (root.dataset.answer || queryOf(inView) !== queryOf(asDrawn)) && update(0);
    catchUp();
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted || !root.dataset.answer) catchUp();
      setTimeout(() => root.dataset.answer || catchUp());
    });
  }

  document.addEventListener("click", async ({ target }) => {
    if (!target.dataset?.copy || root.dataset.answer) return;
    const source = document.getElementById(target.dataset.copy);
    source.select();
    try {
      await navigator.clipboard.writeText(source.value);
      target.textContent = "Copied";
    } catch {
      target.textContent = "Selected: copy it now";
    }
  });

  if (parent !== window) {
    const report = () => parent.postMessage({ almanacHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
    new ResizeObserver(report).observe(document.body);
    addEventListener("message", ({ data }) => data === "almanac-height" && report());
  }
})();
