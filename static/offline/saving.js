// Part of the service worker: fills and refreshes shelves, one request at a time. Each shelf has a
// job, which is stored as it goes, since a browser may stop the worker at any moment.
const GAP = 15;
const LONGEST_BACKOFF = 60000;
const LONGEST_REQUEST = 60000;
const PAGES_BETWEEN_NOTES = 10;
const JOBS = "_jobs";

const contentsAddress = (edition) => `${ROOT}offline/${edition}.json`;
const jobAddress = (shelf) => `${ROOT}offline/jobs/${shelf}`;
const isPending = (job) => !job.paused && (job.version !== VERSION || !job.finished);
const newJob = (shelf) => ({ shelf, version: null, pages: [], left: [], failed: [], finished: null });

class Trouble extends Error {}
class Busy extends Error {
  constructor(retryAfter) {
    super("busy");
    this.wait = (/^\d+$/.test(retryAfter) ? retryAfter * 1000 : Date.parse(retryAfter) - Date.now()) || 0;
  }
}

async function jobs() {
  const stored = await (await openShelf(JOBS)).matchAll();
  const all = await Promise.all(stored.map((each) => each.json()));
  return all.map((job) => (job.shelf === running?.job?.shelf ? running.job : job));
}
const note = async (job) => (await openShelf(JOBS)).put(jobAddress(job.shelf), Response.json(job));

function sleep(time, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = () => reject(signal.reason);
    signal?.addEventListener("abort", stop);
    setTimeout(() => resolve(signal?.removeEventListener("abort", stop)), time);
  });
}

async function politely(address, stopped) {
  await sleep(GAP, stopped);
  const signal = AbortSignal.any([stopped, AbortSignal.timeout(LONGEST_REQUEST)]);
  const cache = isFile(address) ? "default" : "no-store";
  const response = await fetch(address, { signal, cache, redirect: "manual", priority: "low" });
  if ([429, 502, 503, 504].includes(response.status)) throw new Busy(response.headers.get("retry-after"));
  return response;
}

// A proxy may still hold the old site, or this worker may be the old one. Either passes.
function checkVersion(version) {
  if (version === VERSION) return;
  registration.update().catch(() => {});
  throw new Trouble("changing");
}

async function plan(job, get) {
  if (job.shelf === VISITED) job.pages = await pagesOn(VISITED);
  else {
    const response = await get(contentsAddress(job.shelf));
    if (!response.ok) throw new Trouble(response.status === 404 ? "gone" : "connection");
    const { version, pages, names } = await response.clone().json();
    checkVersion(version);
    await (await openShelf(job.shelf)).put(contentsAddress(job.shelf), response);
    // Pictures first, or the first lists would fetch them all while the progress stands still.
    job.pages = [...new Set([...names.map(({ picture }) => picture), ...pages].map(keyOf))];
  }
  Object.assign(job, { version: VERSION, left: [...job.pages], failed: [], finished: null });
}

async function savePage(job, address, get) {
  if (isFile(address)) return keepFiles(job.shelf, [address], get);
  const response = await get(address);
  if (response.status >= 500) return void job.failed.push(address);
  if (!response.ok) {
    // It has moved or gone. Only a page that the edition lists is missed.
    if (job.shelf !== VISITED) job.failed.push(address);
    else await (await openShelf(VISITED)).delete(address);
    return;
  }
  const html = await response.text();
  checkVersion(versionOf(html));
  await keepPage(job.shelf, address, html, response.headers, get);
  if (job.shelf === VISITED) return;
  const isSequel = (link) => pathOf(link) === pathOf(address) && /^\?offset=\d+$/.test(new URL(link).search);
  const sequels = linksIn(html).filter((link) => isSequel(link) && !job.pages.includes(link));
  job.pages.push(...sequels);
  job.left.push(...sequels);
}

async function finish(job) {
  if (job.shelf !== VISITED) {
    const cache = await openShelf(job.shelf);
    const listed = new Set([...job.pages, contentsAddress(job.shelf)]);
    for (const page of await pagesOn(job.shelf)) if (!listed.has(page)) await cache.delete(page);
  }
  if (!job.failed.length) await dropOlderFiles(job.shelf);
  job.finished = Date.now();
}

async function step(job, get) {
  if (job.version !== VERSION) return plan(job, get);
  if (!job.left.length) return finish(job);
  await savePage(job, job.left[0], get);
  job.left.shift();
}

async function carryOut(job, signal) {
  let refusals = 0;
  while (isPending(job)) {
    try {
      await sleep(Math.max(0, (job.notBefore ?? 0) - Date.now()), signal);
      await step(job, (address) => politely(address, signal));
      [job.trouble, refusals] = [null, 0];
      if (job.left.length % PAGES_BETWEEN_NOTES === 0) await note(job);
    } catch (error) {
      if (!(error instanceof Busy)) throw error;
      // The server's wait is the least. Chance keeps many readers from returning at once.
      const wait = Math.max(error.wait, Math.min(LONGEST_BACKOFF, 1000 * 2 ** refusals++));
      Object.assign(job, { trouble: "busy", notBefore: Date.now() + wait * (1 + Math.random() / 4) });
      // One costly page must not hold up the others.
      job.left.push(...job.left.splice(0, 1));
      await note(job);
    }
  }
}

let running = null;

async function runJobs(run) {
  for (const job of (await jobs()).filter(isPending)) {
    if (run.signal.aborted) return;
    run.job = job;
    try {
      await carryOut(job, run.signal);
    } catch (error) {
      if (error.name === "QuotaExceededError") Object.assign(job, { trouble: "full", paused: true });
      else if (!run.signal.aborted) job.trouble = error instanceof Trouble ? error.message : "connection";
      if (job.trouble === "gone") job.paused = true;
    }
    await note(job);
  }
}

function work() {
  if (running) return;
  const stopper = new AbortController();
  running = { stopper, signal: stopper.signal };
  running.done = runJobs(running).catch(console.error).finally(() => (running = null));
}

async function stopWork() {
  running?.stopper.abort();
  await running?.done;
}

// What a page may ask for. Work is stopped before a job is changed, so that nothing undoes it.
const ORDERS = {
  async save(shelf) {
    const job = (await jobs()).find((each) => each.shelf === shelf) ?? newJob(shelf);
    await note({ ...job, left: [...job.left, ...job.failed], failed: [], finished: null, paused: false, trouble: null });
  },
  resume: (shelf) => ORDERS.save(shelf),
  async pause(shelf) {
    const job = (await jobs()).find((each) => each.shelf === shelf);
    if (job) await note({ ...job, paused: true, trouble: null });
  },
  async remove(shelf) {
    await caches.delete(cacheName(shelf));
    await (await openShelf(JOBS)).delete(jobAddress(shelf));
  },
};

async function progress() {
  return (await jobs()).map((job) => ({
    shelf: job.shelf,
    total: job.pages.length,
    done: job.version === VERSION ? job.pages.length - job.left.length : 0,
    failed: job.failed.length,
    finished: job.version === VERSION ? job.finished : null,
    pending: isPending(job),
    trouble: job.trouble,
  }));
}
