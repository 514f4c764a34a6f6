// Sorting, unfolding, copying and saving tables.

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const FIXED = ".heading-row, .net-row, .base-row, .total-row";

// Numbers go from the largest and words from A, then the other way, then back to the report's own order.
function sort(table, rows, header, column) {
  const free = rows.filter((row) => !row.matches(FIXED));
  const numeric = free.some((row) => row.cells[column].dataset.order);
  const turns = numeric ? ["descending", "ascending"] : ["ascending", "descending"];
  const direction = turns[turns.indexOf(header.getAttribute("aria-sort")) + 1];
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  table.classList.toggle("sorted", Boolean(direction));
  if (direction) {
    header.setAttribute("aria-sort", direction);
    const key = (row) => (numeric ? row.cells[column].dataset.order : row.cells[column].textContent);
    const compare = numeric ? (first, second) => parseFloat(first) - parseFloat(second) : collator.compare;
    const sign = direction === "ascending" ? 1 : -1;
    let headings = 0;
    const runs = new Map(rows.map((row) => [row, (headings += row.matches(".heading-row"))]));
    // Rows stay under their heading, and blanks come last either way.
    const order = (a, b) => (key(a) && key(b) ? sign * compare(key(a), key(b)) : !key(a) - !key(b));
    free.sort((a, b) => runs.get(a) - runs.get(b) || order(a, b));
  }
  const unfolded = rows.filter((row) => !row.matches(".extra")).length;
  const placed = rows.map((row) => (row.matches(FIXED) ? row : free.shift()));
  placed.forEach((row, index) => row.classList.toggle("extra", index >= unfolded));
  table.tBodies[0].append(...placed);
}

function makeSortable(table) {
  const rows = [...table.tBodies[0].rows];
  if (rows.filter((row) => !row.matches(FIXED)).length < 3) return;
  let next = 0;
  for (const header of table.querySelector(".titles")?.cells ?? []) {
    const column = next;
    next += header.colSpan;
    if (!header.textContent) continue;
    header.replaceChildren(make("button", { onclick: () => sort(table, rows, header, column) }, header.textContent));
  }
}

// A spreadsheet reads numbers as its user's browser writes them, whatever the report's language.
const decimalMark = (1.5).toLocaleString(navigator.language, { numberingSystem: "latn" })[1];

function valueOf(cell) {
  if (cell.dataset.order) return cell.dataset.order.replace(".", decimalMark);
  const text = cell.textContent.trim().replace(/\s+/g, " ");
  // A label must not be taken for a formula.
  return /^[=+\-@]/.test(text) ? `'${text}` : text;
}

// A value for each column but those of pictures. A title that spans several columns is given to each.
function gridOf(table, wanted = () => true) {
  const body = [...table.tBodies[0].rows];
  const cells = body.find((row) => !row.matches(".heading-row"))?.cells ?? [];
  const bars = [...cells].map((cell) => cell.matches(".bar, :has(svg)"));
  const valuesOf = (cell) =>
    Array.from({ length: cell.colSpan }, (_, at) => (!wanted(cell) ? null : at && body.includes(cell.parentElement) ? "" : valueOf(cell)));
  return [...table.rows].map((row) => [...row.cells].flatMap(valuesOf).filter((_, column) => !bars[column]));
}

// The parts of a wide table are put side by side again, row by row, however each is sorted.
function wholeGrid(tables, sources) {
  const [first, ...others] = tables.map((table) => {
    const [grid, rows] = [gridOf(table), [...table.rows]];
    const at = (row) => grid[rows.indexOf(row)];
    const titles = [...table.tHead.rows].map(at);
    return [titles.length > 1 ? titles[0] : titles[0].map(() => ""), titles.at(-1), ...sources.get(table).map(at)];
  });
  const repeated = Number(tables[0].dataset.repeated ?? 1);
  const joined = first.map((row, index) => [...row, ...others.flatMap((other) => other[index].slice(repeated))]);
  const order = [...tables[0].tBodies[0].rows].map((row) => joined[2 + sources.get(tables[0]).indexOf(row)]);
  return [...joined.slice(joined[0].some(Boolean) ? 0 : 1, 2), ...order];
}

function delimited(grid, separator) {
  const quoted = (text) => (text.includes(separator) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);
  return grid.map((row) => row.map(quoted).join(separator)).join("\r\n");
}

let toCopy = null;

// Cells that the reader selects are copied as numbers too. A part of one cell is left as it is.
function selectedGrid() {
  const selection = getSelection();
  const common = selection.rangeCount ? selection.getRangeAt(0).commonAncestorContainer : null;
  if (!common?.matches?.("table, thead, tbody, tr, .scroller:has(table)")) return null;
  const wanted = (cell) => selection.containsNode(cell, true) && cell.offsetParent;
  const rows = gridOf(common.closest("table") ?? common.querySelector("table"), wanted);
  const kept = rows.filter((row) => row.some((value) => value !== null));
  return kept.map((row) => (kept.length > 1 ? row.map((value) => value ?? "") : row.filter((value) => value !== null)));
}

document.addEventListener("copy", (event) => {
  const grid = toCopy ?? selectedGrid();
  if (!grid) return;
  event.clipboardData.setData("text/plain", delimited(grid, "\t"));
  event.preventDefault();
});

// Unlike navigator.clipboard, this works on a page that is served without HTTPS, or shown in a notebook.
function copy(grid, pressed) {
  toCopy = grid;
  if (document.execCommand("copy")) pressed.textContent = say("copied");
  toCopy = null;
  setTimeout(() => (pressed.textContent = say("copy")), 1500);
}

function save(grid, name) {
  const file = new Blob(["\ufeff", delimited(grid, decimalMark === "," ? ";" : ","), "\r\n"], { type: "text/csv" });
  make("a", { href: URL.createObjectURL(file), download: `${name}.csv` }).click();
}

// A table that fits keeps its titles at the top of the window. One that does not scrolls in its own frame, and says so.
const widths = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const fits = target.firstElementChild.offsetWidth <= target.offsetWidth + 1;
    target.dataset.fits = fits;
    if (target.isConnected) target.previousElementSibling.textContent = fits ? "" : say("more_columns");
  }
});

function equip(exhibit) {
  const tables = [...exhibit.querySelectorAll("table")];
  if (!tables.length || !tables.every((table) => table.tHead && table.tBodies.length)) return;
  const sources = new Map(tables.map((table) => [table, [...table.tBodies[0].rows]]));
  const tools = make("div", { className: "tools" });
  const count = tables[0].querySelectorAll(".extra").length.toLocaleString(document.documentElement.lang);
  if (count !== "0") {
    exhibit.classList.add("folded");
    const unfold = button(say("unfold", { count }), () => {
      const folded = exhibit.classList.toggle("folded");
      unfold.textContent = folded ? say("unfold", { count }) : say("fold");
      if (folded) unfold.scrollIntoView({ block: "nearest" });
    });
    unfold.classList.add("unfold");
    tools.append(make("span", { className: "left-out footnote" }, say("left_out", { count })), unfold);
  }
  tools.append(
    button(say("copy"), (event) => copy(wholeGrid(tables, sources), event.target)),
    button(say("save"), () => save(wholeGrid(tables, sources), exhibit.dataset.name)),
  );
  (tables.at(-1).closest(".scroller") ?? tables.at(-1)).after(tools);
  for (const table of tables) {
    makeSortable(table);
    if (!table.parentElement.matches(".scroller")) continue;
    table.parentElement.before(make("p", { className: "hint footnote" }));
    widths.observe(table.parentElement);
  }
}

document.querySelectorAll("div.exhibit").forEach(equip);
