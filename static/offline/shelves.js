// Part of the service worker: where copies are kept. A shelf is one cache, which holds pages and
// the files that they use. There is one for each saved edition, besides these two.
const SHELL = "_shell";
const VISITED = "_visited";
const MOST_VISITED = 200;

const ROOT = registration.scope;
// Several sites may share an origin, each under its own prefix.
const cacheName = (shelf) => `almanac ${ROOT} ${shelf}`;
const openShelf = (shelf) => caches.open(cacheName(shelf));
const pathOf = (address) => new URL(address, ROOT).pathname.slice(new URL(ROOT).pathname.length);
const isFile = (address) => /^(static|pictures)\//.test(pathOf(address));
const versionOf = (html) => html.match(/\/static\/offline\/page\.js\?v=(\w+)/)?.[1];

// Every parameter counts, so a copy can only answer the inputs that it was made for.
function keyOf(address) {
  const url = new URL(address, ROOT);
  url.hash = "";
  url.searchParams.sort();
  return url.href;
}

async function shelves() {
  const start = cacheName("");
  return (await caches.keys()).filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
}

const copyOn = (shelf, address) => caches.match(keyOf(address), { cacheName: cacheName(shelf), ignoreVary: true });
const savedAt = (copy) => Number(copy.headers.get("x-saved"));

async function newestCopy(address) {
  const copies = await Promise.all((await shelves()).map((shelf) => copyOn(shelf, address)));
  return copies.filter(Boolean).sort((one, other) => savedAt(other) - savedAt(one))[0];
}

function linksIn(html) {
  const links = [...html.matchAll(/ (?:src|href)="(\/[^"]*)"/g)].map(([, link]) => keyOf(link.replaceAll("&amp;", "&")));
  return [...new Set(links)].filter((link) => link.startsWith(ROOT));
}

// A file's address holds the site's version, so an older page keeps its own scripts and style.
async function keepFiles(shelf, addresses, get) {
  const cache = await openShelf(shelf);
  for (const address of addresses) {
    if (await copyOn(shelf, address)) continue;
    const file = (await newestCopy(address)) ?? (await get(address));
    if (file.ok) await cache.put(keyOf(address), file);
    else if (file.status !== 404) throw new Error(`${address} answered ${file.status}.`);
  }
}

// Scripts and style come first, as the page must never be shown without them.
async function keepPage(shelf, address, html, sent, get) {
  const files = linksIn(html).filter(isFile);
  await keepFiles(shelf, files.filter((file) => pathOf(file).startsWith("static/")), get);
  const headers = new Headers(sent);
  for (const name of ["content-encoding", "content-length", "etag", "vary"]) headers.delete(name);
  headers.set("x-saved", Date.now());
  await (await openShelf(shelf)).put(keyOf(address), new Response(html, { headers }));
  await keepFiles(shelf, files.filter((file) => pathOf(file).startsWith("pictures/")), get);
}

// The oldest first.
async function pagesOn(shelf) {
  const requests = await (await openShelf(shelf)).keys();
  return requests.map(({ url }) => url).filter((url) => !isFile(url));
}

async function keepVisited(address, response) {
  if (response.status === 404) await (await openShelf(VISITED)).delete(keyOf(address));
  if (!response.ok || response.redirected || !response.headers.get("content-type")?.startsWith("text/html")) return;
  const html = await response.text();
  if (!versionOf(html) || pathOf(address) === "offline") return;
  await keepPage(VISITED, address, html, response.headers, (file) => fetch(file, { priority: "low" }));
  const cache = await openShelf(VISITED);
  for (const page of (await pagesOn(VISITED)).slice(0, -MOST_VISITED)) await cache.delete(page);
}

async function dropOlderFiles(shelf) {
  const cache = await openShelf(shelf);
  for (const request of await cache.keys()) {
    if (isFile(request.url) && new URL(request.url).searchParams.get("v") !== VERSION) await cache.delete(request);
  }
}
