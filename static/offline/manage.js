// The offline page: saves and removes editions, and stands in for addresses that are not saved.
(async () => {
  if (!window.almanacOffline) return;
  const { ask, nudge, home } = window.almanacOffline;
  const byId = (id) => document.getElementById(id);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const TROUBLES = {
    busy: "The server is busy. Saving goes on in a moment.",
    connection: "Waiting for a connection.",
    changing: "The almanac is being updated. Saving goes on after that.",
    full: "This device has no room left.",
    gone: "The almanac no longer has this edition.",
  };

  function list(element, hits) {
    element.replaceChildren(...hits.map((hit) => {
      const link = make("a", { className: "head", href: hit.url });
      link.append(make("img", { className: "pic", src: hit.picture, alt: "" }), hit.name);
      const inputs = decodeURIComponent(new URL(hit.url, location).search.slice(1)).replaceAll("&", ", ");
      const item = make("li");
      item.append(link, make("span", { className: "detail", textContent: hit.edition }), make("p", { textContent: hit.summary || inputs }));
      return item;
    }));
  }

  async function standIn() {
    const say = (title, text) => {
      document.title = document.querySelector("h1").textContent = title;
      if (text) document.querySelector("#not-saved .lead").textContent = text;
    };
    byId("again").href = location.href.split("#")[0];
    if (location.pathname === `${home}search`) {
      const sought = new URLSearchParams(location.search).get("q") ?? "";
      const hits = (await ask("find", location.search)) ?? [];
      document.querySelector("[name=q]").value = sought;
      say(`Search for ${sought}`, hits.length ? "Offline, search looks only at the names of saved pages." : "Offline, and no saved page has that name.");
      list(byId("found"), hits);
      byId("found").hidden = false;
    } else if (location.search && (await ask("has", location.pathname))) {
      say("Other inputs need a connection", "This page is saved, but not with the inputs, filters or options in this address.");
      Object.assign(byId("nearest"), { href: location.pathname + location.hash, hidden: false });
    } else say("This page needs a connection");
    byId("not-saved").hidden = false;
  }

  function stateOf(job) {
    if (job.finished && job.failed) return [`Saved, but the server failed to send ${job.failed} of the pages.`, "resume", "remove"];
    if (job.finished) return [`Saved on ${new Date(job.finished).toLocaleDateString("en", { dateStyle: "medium" })}. Ready for offline use.`, "remove"];
    if (job.pending) return [TROUBLES[job.trouble] ?? "Saving. It goes on while any page of the almanac is open.", "pause", "remove"];
    return [TROUBLES[job.trouble] ?? "Paused.", "resume", "remove"];
  }

  function draw(row, job) {
    const [line, bar] = [row.querySelector("p"), row.querySelector("progress")];
    const [words, ...orders] = job ? stateOf(job) : [line.dataset.unsaved, "save"];
    bar.hidden = !job || Boolean(job.finished);
    if (job) Object.assign(bar, { max: job.total || 1, value: job.done });
    line.textContent = bar.hidden ? words : `${Math.floor(100 * bar.position)}%. ${words}`;
    if (row.dataset.said && row.dataset.said !== words) byId("spoken").textContent = `${row.querySelector("a").textContent}: ${words}`;
    row.dataset.said = words;
    const hadFocus = row.contains(document.activeElement) && document.activeElement;
    for (const button of row.querySelectorAll("button")) button.hidden = !orders.includes(button.value);
    if (hadFocus?.hidden) row.querySelector("button:not([hidden])").focus();
  }

  const rows = document.querySelectorAll(".saves > li");
  let timer;
  async function drawAll() {
    const jobs = await ask("progress");
    // A worker that is never left idle cannot be replaced by a newer one.
    clearTimeout(timer);
    timer = setTimeout(drawAll, jobs?.some((job) => job.pending && job.trouble !== "changing") ? 500 : 4000);
    if (jobs) for (const row of rows) draw(row, jobs.find((job) => job.shelf === row.dataset.edition));
  }

  async function drawVisited() {
    const pages = (await ask("visited")) ?? [];
    list(document.querySelector("#visited ul"), pages);
    byId("visited").hidden = !pages.length;
  }

  for (const row of rows) {
    row.addEventListener("click", ({ target }) => {
      if (!target.matches("button")) return;
      // Asks the browser not to clear the copies when it is short of room.
      if (target.value === "save") navigator.storage?.persist?.();
      nudge(target.value, row.dataset.edition).then(drawAll);
    });
  }
  document.querySelector("#visited button").addEventListener("click", () => nudge("remove", "_visited").then(drawVisited));

  byId("unable").hidden = true;
  const doubt = setTimeout(() => (byId("unable").hidden = false), 10000);
  if (location.pathname !== `${home}offline`) await standIn();
  await drawAll();
  clearTimeout(doubt);
  byId("unable").hidden = true;
  drawVisited();
})();
