// Sorts, copies and filters tables.
(() => {
  // Empty cells stay last.
  function sort(table, heading) {
    const keyOf = (row) => {
      const cell = row.cells[heading.cellIndex];
      return "number" in cell.dataset ? Number(cell.dataset.number) : cell.textContent.trim();
    };
    const rows = [...table.tBodies[0].rows];
    const numeric = rows.some((row) => typeof keyOf(row) === "number");
    const order = heading.getAttribute("aria-sort");
    const descending = order ? order === "ascending" : numeric;
    const known = (row) => (numeric ? typeof keyOf(row) === "number" : keyOf(row) !== "");
    const compare = (a, b) => (numeric ? a - b : a.localeCompare(b, "en", { numeric: true }));
    const sorted = rows.filter(known).sort((a, b) => compare(keyOf(a), keyOf(b)) * (descending ? -1 : 1));
    table.tBodies[0].append(...sorted, ...rows.filter((row) => !known(row)));
    for (const each of heading.parentNode.cells) each.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  }

  const wordsOf = (node) => node.textContent.replace(/\s+/g, " ").trim();
  const asHtml = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const asMarkdown = (text) => text.replace(/[\\|<>[\]*_`]/g, "\\$&");

  // A disputed number must not travel without the reading that disputes it.
  function cellText(cell) {
    const copy = cell.cloneNode(true);
    for (const other of copy.querySelectorAll(".other")) other.replaceWith(` (${wordsOf(other)})`);
    for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("; ");
    return wordsOf(copy);
  }

  // Those of the whole page, of the table's own section, and of the answer that it is part of.
  function warningsOf(table) {
    const bears = (note) =>
      (note.closest("section") ?? document.body).contains(table) || (note.closest("[data-live]") && table.closest("[data-live]"));
    const notes = [...document.querySelectorAll("main :is(.notice, [data-caveat])")].filter(bears);
    const section = table.closest("section");
    notes.push(...(section?.querySelectorAll(":scope > p.quiet") ?? []));
    return [...new Set(notes.map(wordsOf))];
  }

  function formats(table) {
    const [head, ...body] = [...table.rows].map((row) => [...row.cells].map(cellText));
    const section = table.closest("section[id]");
    const titles = [document.querySelector("h1"), section?.querySelector("h2")].filter(Boolean).map(wordsOf);
    const credit = `${titles.join(": ")}, ${document.querySelector("[data-credit]")?.dataset.credit ?? "Pixel Dungeon Almanac"}`;
    const address = location.href.split("#")[0] + (section ? `#${section.id}` : "");
    const warnings = warningsOf(table);
    const htmlRow = (tag, cells) => `<tr>${cells.map((text) => `<${tag}>${asHtml(text)}</${tag}>`).join("")}</tr>`;
    const markdownRow = (cells) => `| ${cells.map(asMarkdown).join(" | ")} |`;
    return {
      HTML: [
        "<table>", htmlRow("th", head), ...body.map((cells) => htmlRow("td", cells)), "</table>",
        ...warnings.map((text) => `<p>${asHtml(text)}</p>`),
        `<p><a href="${asHtml(address)}">${asHtml(credit)}</a></p>`,
      ].join("\n"),
      Markdown: [
        [head, head.map(() => "---"), ...body].map(markdownRow).join("\n"),
        ...warnings.map(asMarkdown),
        `[${asMarkdown(credit)}](<${address}>)`,
      ].join("\n\n"),
    };
  }

  async function copy(bar, format) {
    const text = formats(bar.previousElementSibling.querySelector("table"))[format];
    const status = bar.querySelector("[role=status]");
    try {
      // An editor takes the rich text, and a plain box takes the markup.
      const types = format === "HTML" ? ["text/plain", "text/html"] : ["text/plain"];
      const item = Object.fromEntries(types.map((type) => [type, new Blob([text], { type })]));
      await navigator.clipboard.write([new ClipboardItem(item)]);
      status.textContent = `Copied as ${format}.`;
    } catch {
      const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, rows: 4 });
      box.setAttribute("aria-label", `The table as ${format}`);
      status.replaceChildren("Selected: copy it now.", box);
      box.select();
    }
  }

  const button = (textContent) => Object.assign(document.createElement("button"), { type: "button", textContent });

  function addCopyBar(box) {
    if (box.nextElementSibling?.matches(".copy") || box.querySelector("input")) return;
    const bar = Object.assign(document.createElement("p"), { className: "copy" });
    const status = document.createElement("span");
    status.setAttribute("role", "status");
    bar.append(status, " Copy as", button("HTML"), "or", button("Markdown"));
    box.after(bar);
  }

  function fit(box) {
    box.classList.toggle("fits", box.querySelector("table").offsetWidth <= box.clientWidth + 1);
  }

  function showSorted(heading) {
    const box = heading.closest(".scroll");
    const hidden = heading.getBoundingClientRect().right - box.getBoundingClientRect().right;
    if (hidden > 0) box.scrollLeft += hidden + 8;
  }

  function enhance() {
    for (const heading of document.querySelectorAll("table[data-sortable] thead th")) {
      if (!heading.querySelector("button")) heading.replaceChildren(button(heading.textContent));
    }
    for (const box of document.querySelectorAll("main .scroll")) {
      addCopyBar(box);
      fit(box);
    }
  }
  enhance();
  document.querySelectorAll(".scroll [aria-sort]").forEach(showSorted);
  document.addEventListener("almanac:updated", enhance);
  document.addEventListener("toggle", enhance, true);
  addEventListener("resize", enhance);

  document.addEventListener("click", ({ target }) => {
    if (target.matches("table[data-sortable] thead button")) sort(target.closest("table"), target.closest("th"));
    if (target.matches(".copy button")) copy(target.closest(".copy"), target.textContent);
    if (!target.closest(".menu")) document.querySelector(".menu[open]")?.removeAttribute("open");
  });

  // The server knows which tests fit a field. Without this script, the form's button asks it.
  document.addEventListener("change", async ({ target }) => {
    if (!target.matches(".filters [name=where]")) return;
    const [where, place] = [target.value, document.getElementById("filter-test")];
    place.replaceChildren();
    const response = await fetch(`${location.pathname}?${new URLSearchParams({ where })}`).catch(() => null);
    const fresh = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html").getElementById(place.id);
    if (fresh && target.value === where) place.replaceChildren(...fresh.childNodes);
  });
})();
