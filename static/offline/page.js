// On every page but embeds: starts the service worker, and says what a saved copy cannot do.
(() => {
  const root = document.documentElement;
  const home = document.currentScript.dataset.home;
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const NUDGE_EVERY = 10000;

  async function ask(...message) {
    const { active } = await workers.ready;
    const { port1, port2 } = new MessageChannel();
    active.postMessage(message, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      // A worker that is being replaced may never answer.
      setTimeout(() => resolve(null), NUDGE_EVERY);
    });
  }

  let timer;
  async function nudge(order = "work", shelf) {
    clearTimeout(timer);
    timer = setTimeout(nudge, NUDGE_EVERY);
    const jobs = await ask(order, shelf);
    if (jobs && !jobs.some((job) => job.pending)) clearTimeout(timer);
  }
  window.almanacOffline = { ask, nudge, home };

  const opened = location.href;
  addEventListener("load", async () => {
    const isFirst = !workers.controller;
    await workers.register(`${home}service-worker.js`).catch(console.warn);
    if (isFirst) await ask("keep", opened);
    nudge();
  });
  workers.addEventListener("controllerchange", () => nudge());
  addEventListener("online", () => nudge());

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }
  const notice = (...children) => make("p", { className: "notice offline" }, ...children);
  const button = (text, onclick) => make("button", { type: "button", className: "plain", onclick }, text);

  document.addEventListener("almanac:failed", async ({ detail: failure }) => {
    for (const href of [opened.split("#")[0], location.pathname]) {
      if (await ask("has", href)) return failure.append(" ", make("a", { href }, "Back to the saved inputs and their table"));
    }
  });

  if (!root.dataset.saved || document.getElementById("not-saved")) return;
  const day = new Date(Number(root.dataset.saved)).toLocaleDateString("en", { dateStyle: "medium" });
  const changed = "outdated" in root.dataset ? " The almanac has changed since." : "";
  const again = button("Try again", () => location.reload());
  document.querySelector("main").prepend(notice(`Offline: this copy is from ${day}.${changed} `, again));

  const form = document.querySelector("form[data-live-form]");
  if (!form) return;
  const inputs = [...form.elements].filter((control) => control.name && control.labels?.length && form.contains(control));
  for (const control of form.elements) control.disabled = true;
  const explained = notice("Other inputs need a connection.");
  (form.closest(".split") ?? form).before(explained);

  // hero.js found a remembered hero, and this copy was not worked out for it.
  const forHero = root.dataset.withheld;
  if (!forHero) return;
  ask("has", forHero).then((kept) => kept && location.replace(forHero));
  const shown = (control) => (control.type === "checkbox" ? control.checked && "yes" : control.value && (control.selectedOptions?.[0].text ?? control.value));
  const given = inputs.filter((control) => shown(control) && shown(control) !== "0").map((control) => `${control.labels[0].textContent.trim()}: ${shown(control)}`);
  for (const table of document.querySelectorAll("[data-live] .tall")) {
    table.before(notice(`Not for your hero. This table starts from the example inputs (${given.join("; ")}).`));
  }
  const reveal = button("Show the example instead", () => {
    delete root.dataset.withheld;
    explained.replaceChildren("This is the example, not your hero. Other inputs need a connection.");
  });
  explained.replaceChildren("There is no saved answer for your hero. Other inputs need a connection. ", reveal);
})();
