"use strict";

const tip = document.querySelector(".tip");
let shown = null;

function show(spot) {
  if (spot === shown) return;
  shown?.classList.remove("shown");
  shown = spot;
  tip.hidden = !spot;
  if (!spot) return;
  spot.classList.add("shown");
  const [name, ...figures] = spot.getAttribute("aria-label").split("\n");
  tip.replaceChildren(Object.assign(document.createElement("b"), { textContent: name }), figures.join("\n"));
  tip.style.left = "0";
  const at = spot.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 4;
  const above = at.top - tip.offsetHeight - 6;
  tip.style.left = `${scrollX + Math.max(4, Math.min(room, at.left + (at.width - tip.offsetWidth) / 2))}px`;
  tip.style.top = `${scrollY + (above > 0 ? above : at.bottom + 6)}px`;
}

// The nearest point, since points overlap and a finger is wider than they are.
function nearest(drawing, spots, event) {
  const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
  let best = null;
  let reach = 14;
  for (const spot of spots) {
    const distance = Math.hypot(spot.cx.baseVal.value - at.x, spot.cy.baseVal.value - at.y);
    if (distance < reach) [best, reach] = [spot, distance];
  }
  return best;
}

for (const drawing of document.querySelectorAll("svg.drawing")) {
  const spots = [...drawing.querySelectorAll(".spot")];
  for (const type of ["pointermove", "click"]) {
    drawing.addEventListener(type, (event) => show(nearest(drawing, spots, event)));
  }
  drawing.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && show(null));
  drawing.parentElement.addEventListener("scroll", () => show(null));
}
for (const button of document.querySelectorAll(".enlarge")) {
  button.addEventListener("click", () => {
    const scroller = button.previousElementSibling;
    button.setAttribute("aria-pressed", scroller.classList.toggle("enlarged"));
    scroller.scrollLeft = (scroller.scrollWidth - scroller.clientWidth) / 2;
  });
}
document.addEventListener("click", (event) => event.target.closest("svg.drawing") || show(null));
document.addEventListener("focusin", (event) => show(event.target.closest(".spot")));
// A map is one stop for the tab key; the arrows go through its points.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") show(null);
  if (!event.target.matches(".spot") || !event.key.startsWith("Arrow")) return;
  event.preventDefault();
  const forward = ["ArrowRight", "ArrowDown"].includes(event.key);
  (forward ? event.target.nextElementSibling : event.target.previousElementSibling)?.focus();
});

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

// Numbers go from the largest and words from A, then the other way, then back to the report's own order.
function sort(table, rows, header, column) {
  const numeric = rows.some((row) => row.cells[column].dataset.order);
  const turns = numeric ? ["descending", "ascending"] : ["ascending", "descending"];
  const direction = turns[turns.indexOf(header.getAttribute("aria-sort")) + 1];
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  table.classList.toggle("sorted", Boolean(direction));
  const ordered = [...rows];
  if (direction) {
    header.setAttribute("aria-sort", direction);
    const key = (row) => (numeric ? row.cells[column].dataset.order : row.cells[column].textContent);
    const compare = numeric ? (first, second) => first - second : collator.compare;
    const sign = direction === "ascending" ? 1 : -1;
    // Blanks come last either way.
    ordered.sort((a, b) => (key(a) && key(b) ? sign * compare(key(a), key(b)) : !key(a) - !key(b)));
  }
  // Nets and bases keep their places.
  const free = ordered.filter((row) => !row.matches(".net-row, .base-row"));
  table.tBodies[0].append(...rows.map((row) => (row.matches(".net-row, .base-row") ? row : free.shift())));
}

for (const titles of document.querySelectorAll("tr.titles")) {
  const table = titles.closest("table");
  const rows = [...table.tBodies[0].rows];
  if (rows.length < 3 || table.querySelector(".heading-row")) continue;
  let next = 0;
  for (const header of titles.cells) {
    const column = next;
    next += header.colSpan;
    if (!header.textContent) continue;
    const button = Object.assign(document.createElement("button"), { textContent: header.textContent });
    button.addEventListener("click", () => sort(table, rows, header, column));
    header.replaceChildren(button);
  }
}
