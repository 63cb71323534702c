// Sorts generated tables in place. Empty cells stay last.
(() => {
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

  function addButtons() {
    for (const heading of document.querySelectorAll("table[data-sortable] thead th")) {
      if (heading.querySelector("button")) continue;
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading.textContent });
      button.addEventListener("click", () => sort(heading.closest("table"), heading));
      heading.replaceChildren(button);
    }
  }
  addButtons();
  document.addEventListener("almanac:updated", addButtons);
})();
