// Updates results as a form changes. The server renders them; this swaps the [data-live] parts.
(() => {
  document.documentElement.classList.add("scripted");
  const LISTS = ["skins", "subclasses", "weapons"];

  function addressOf(form) {
    const data = new FormData(form);
    const pairs = [];
    for (const name of new Set(data.keys())) {
      const value = data.getAll(name).map((text) => text.trim()).join(",").replace(/,+$/, "");
      // A cleared menu stays in the address, or the page would go back to its default.
      const cleared = LISTS.includes(name) ? name !== "subclasses" : form.elements[name].dataset?.hadValue;
      if (value || cleared) pairs.push(`${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`);
    }
    return form.getAttribute("action") + (pairs.length ? `?${pairs.join("&")}` : "");
  }

  function swap(fresh) {
    const focused = document.activeElement?.id;
    const open = [...document.querySelectorAll("details[id][open]")].map((each) => each.id);
    for (const part of document.querySelectorAll("[data-live]")) {
      const next = fresh.querySelector(`[data-live="${part.dataset.live}"]`);
      if (!next || !part.isConnected || part.innerHTML === next.innerHTML) continue;
      part.className = next.className;
      part.replaceChildren(...next.cloneNode(true).childNodes);
    }
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    for (const control of document.querySelectorAll("[aria-describedby^='field-']")) {
      const invalid = fresh.getElementById(control.id)?.getAttribute("aria-invalid");
      control.setAttribute("aria-invalid", invalid ?? "false");
      if (invalid) control.closest("details")?.setAttribute("open", "");
    }
    if (focused && document.activeElement?.id !== focused) document.getElementById(focused)?.focus();
    document.dispatchEvent(new Event("almanac:updated"));
  }

  function watch(form) {
    const ownsAddress = form.dataset.liveForm === "address";
    let timer, request;
    for (const menu of form.querySelectorAll("select")) if (menu.value) menu.dataset.hadValue = "yes";

    async function update() {
      request?.abort();
      request = new AbortController();
      const address = addressOf(form);
      try {
        const response = await fetch(address, { signal: request.signal });
        const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
        if (!fresh.querySelector("[data-live='answer']")) throw new Error(response.statusText);
        // On a record's page, the calculator's switches are not the page's own.
        if (!ownsAddress) for (const each of fresh.querySelectorAll(".switch")) each.remove();
        swap(fresh);
        if (ownsAddress) {
          history.replaceState(null, "", address);
          document.title = fresh.title;
        }
        document.querySelector("[data-follows-form]")?.setAttribute("href", address);
      } catch (error) {
        if (error.name === "AbortError") return;
        // Old numbers beside new inputs would be wrong numbers.
        const notice = document.createElement("p");
        notice.className = "notice error";
        notice.textContent = "The almanac could not be reached. Change an input to try again.";
        for (const part of document.querySelectorAll("[data-live='work']")) part.replaceChildren();
        document.querySelector("[data-live='answer']").replaceChildren(notice);
      }
    }

    form.addEventListener("input", ({ target }) => {
      if (target.name === "skins") target.closest(".slot").querySelector("[name=subclasses]").value = "";
      clearTimeout(timer);
      timer = setTimeout(update, target.type === "text" ? 150 : 0);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      update();
    });
  }
  document.querySelectorAll("form[data-live-form]").forEach(watch);

  document.addEventListener("click", async ({ target }) => {
    if (!target.dataset?.copy) return;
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
