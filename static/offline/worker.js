// The service worker's events. Pages come from the network whenever it answers in time.
const PATIENCE = 4000;
const STAY_AWAKE = 30000;
const OFFLINE_PAGE = `${ROOT}offline`;
const NOT_OURS = /^(api|embed|docs|data\.db|openapi\.json|healthz)(\/|$)/;

async function keepShell() {
  for (const address of [OFFLINE_PAGE, ROOT]) {
    const response = await fetch(address, { cache: "no-cache" });
    const html = await response.text();
    if (!response.ok || versionOf(html) !== VERSION) throw new Error(`${address} is not of this version.`);
    await keepPage(SHELL, address, html, response.headers, (file) => fetch(file));
  }
}

addEventListener("install", (event) => {
  const prepare = async () => {
    await keepShell();
    // Not on activation: pages ask for work as soon as that begins, and would find none.
    if ((await pagesOn(VISITED)).length) await note(newJob(VISITED));
    await skipWaiting();
  };
  event.waitUntil(prepare());
});

addEventListener("activate", (event) => event.waitUntil(dropOlderFiles(SHELL).then(() => clients.claim())));

// The marks tell the page's scripts, before anything is drawn, that the server is out of reach.
async function marked(copy, status = 200) {
  const html = await copy.text();
  const marks = `data-saved="${savedAt(copy)}"${versionOf(html) === VERSION ? "" : " data-outdated"}`;
  return new Response(html.replace("<html", `<html ${marks}`), { status, headers: copy.headers });
}

// Nothing, if the server fails or is too slow.
const inTime = (asked) => Promise.race([asked.then((response) => (response.status < 500 ? response : null), () => null), sleep(PATIENCE)]);

async function page(event) {
  const { url } = event.request;
  // The browser's own cache would hide that the connection is gone.
  const asked = fetch(new Request(event.request, { cache: "no-cache" }));
  event.waitUntil(asked.then((response) => keepVisited(url, response.clone())).catch(() => {}));
  const fresh = await inTime(asked);
  if (fresh) return fresh;
  const copy = await newestCopy(url);
  if (copy) return marked(copy);
  const standIn = await newestCopy(OFFLINE_PAGE);
  if (!standIn) return asked;
  const isFound = pathOf(url) === "search" && (await findNames(new URL(url).searchParams)).length;
  return isFound ? marked(standIn) : asked.catch(() => marked(standIn, 503));
}

async function suggestions(request) {
  const asked = fetch(request);
  const fresh = await inTime(asked);
  if (fresh) return fresh;
  const results = await findNames(new URL(request.url).searchParams);
  return results.length ? Response.json({ results }) : asked;
}

async function file(request) {
  return (await newestCopy(request.url).catch(() => null)) ?? fetch(request);
}

// A form's own requests are left alone: only the server answers for new inputs.
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  if (request.mode === "navigate") {
    if (!NOT_OURS.test(pathOf(request.url))) event.respondWith(page(event));
  } else if (isFile(request.url)) event.respondWith(file(request));
  else if (pathOf(request.url) === "api/v1/search") event.respondWith(suggestions(request));
});

const QUESTIONS = {
  progress,
  visited: visitedPages,
  find: (query) => findNames(new URLSearchParams(query)),
  has: async (address) => Boolean(await newestCopy(address)),
  keep: async (address) => NOT_OURS.test(pathOf(address)) || keepVisited(address, await fetch(address)),
};

let lastOrder = Promise.resolve();

// In turn, as two tabs may give orders at once. "work" changes nothing and only carries on.
function obey(order, shelf) {
  const follow = async () => {
    if (order !== "work") await stopWork().then(() => ORDERS[order](shelf));
    work();
    return progress();
  };
  return (lastOrder = lastOrder.then(follow, follow));
}

addEventListener("message", (event) => {
  const [name, argument] = event.data;
  const reply = async () => {
    const answer = name in QUESTIONS ? QUESTIONS[name](argument) : obey(name, argument);
    event.ports[0].postMessage(await answer.catch(() => null));
    // An open page keeps asking while there is work, which keeps the worker alive.
    if (running && !(name in QUESTIONS)) await Promise.race([running.done, sleep(STAY_AWAKE)]);
  };
  event.waitUntil(reply());
});
