// Part of the service worker: search by name among what is kept, in the shape of the API's results.
const wordsOf = (text) => text.toLowerCase().normalize("NFKD").replace(/[\p{M}'’]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };

async function visitedPages() {
  const read = async (url) => {
    const html = (await (await copyOn(VISITED, url))?.text()) ?? "";
    const title = (html.match(/<title>(.*?)<\/title>/s)?.[1] ?? "").replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
    const [name, edition = ""] = title.split(" · ");
    const picture = linksIn(html).find((link) => pathOf(link).startsWith("static/favicon"));
    return { name, edition, kind: "visited", url, picture, summary: "", aliases: [] };
  };
  const pages = (await pagesOn(VISITED)).filter((url) => pathOf(url) && pathOf(url) !== "search");
  return Promise.all(pages.reverse().map(read));
}

// Only those whose page is there, as a save may be unfinished.
async function savedNames({ shelf, left }) {
  const contents = await (await copyOn(shelf, contentsAddress(shelf)))?.json();
  const kept = left.length ? new Set(await pagesOn(shelf)) : null;
  return (contents?.names ?? []).filter(({ url }) => kept?.has(keyOf(url)) ?? true);
}

// Lower is better: the whole name, its start, the starts of its words, then any part of it.
function distance(sought, name) {
  const words = wordsOf(name);
  const [whole, wanted] = [words.join(""), sought.join("")];
  const tests = [
    whole === wanted,
    whole.startsWith(wanted),
    sought.every((part) => words.some((word) => word.startsWith(part))),
    sought.every((part) => whole.includes(part)),
  ];
  return tests.includes(true) ? tests.indexOf(true) : Infinity;
}

// Among so many languages, a few letters are inside some alias of almost anything.
const ALIAS_DISTANCES = [0.5, 4, 5];

async function findNames(query) {
  const sought = wordsOf(query.get("q") ?? "");
  if (!sought.length) return [];
  const lists = await Promise.all([...(await jobs()).map(savedNames), visitedPages()]);
  const firsts = new Map();
  for (const hit of lists.flat()) if (!firsts.has(pathOf(hit.url))) firsts.set(pathOf(hit.url), hit);
  const isAbroad = (hit) => !pathOf(hit.url).startsWith(`${query.get("prefer")}/`);
  return [...firsts.values()]
    .map((hit) => ({ hit, far: Math.min(distance(sought, hit.name), ...hit.aliases.map((alias) => ALIAS_DISTANCES[distance(sought, alias)] ?? Infinity)) }))
    .filter(({ far }) => far < Infinity)
    .sort((one, other) => one.far - other.far || isAbroad(one.hit) - isAbroad(other.hit) || one.hit.name.length - other.hit.name.length)
    .slice(0, Number(query.get("limit")) || 50)
    .map(({ hit }) => hit);
}
