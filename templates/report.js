// The figures' tooltips and enlarging, and the way around the page. REPORT, which holds the words, comes before.

const say = (key, values = {}) => REPORT.words[key].replace(/{(\w+)}/g, (_, name) => values[name]);

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (text, onclick) => make("button", { type: "button", className: "tool", onclick }, text);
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
  tip.replaceChildren(make("b", {}, name), figures.join("\n"));
  tip.style.left = "0";
  const at = spot.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 4;
  const above = at.top - tip.offsetHeight - 6;
  tip.style.left = `${scrollX + Math.max(4, Math.min(room, at.left + (at.width - tip.offsetWidth) / 2))}px`;
  tip.style.top = `${scrollY + (above > 0 ? above : at.bottom + 6)}px`;
}

// The nearest point, since points overlap and a finger is wider than they are.
function nearest(event) {
  const drawing = event.target.closest("svg.drawing");
  if (!drawing) return null;
  const scale = drawing.getScreenCTM();
  const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(scale.inverse());
  let best = null;
  let reach = 24 / scale.a;
  for (const spot of drawing.querySelectorAll(".spot")) {
    const distance = Math.hypot(spot.cx.baseVal.value - at.x, spot.cy.baseVal.value - at.y);
    if (distance < reach) [best, reach] = [spot, distance];
  }
  return best;
}

// Not on a click, which a phone moves to whatever it takes for the target.
document.addEventListener("pointerup", (event) => show(nearest(event)));
document.addEventListener("pointermove", (event) => event.pointerType === "mouse" && show(nearest(event)));
document.addEventListener("scroll", (event) => event.target === document || show(null), true);
document.addEventListener("focusin", (event) => event.target.matches(".spot:focus-visible") && show(event.target));
document.addEventListener("focusout", (event) => event.target === shown && show(null));
// A map is one stop for the tab key; the arrows go through its points.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") show(null);
  if (!event.target.matches(".spot") || !event.key.startsWith("Arrow")) return;
  event.preventDefault();
  const forward = ["ArrowRight", "ArrowDown"].includes(event.key);
  (forward ? event.target.nextElementSibling : event.target.previousElementSibling)?.focus();
});

// Where an enlarged figure has most to read.
function fullest(scroller) {
  const origin = scroller.getBoundingClientRect().left - scroller.scrollLeft;
  const texts = [...scroller.querySelectorAll("text")].map((text) => text.getBoundingClientRect());
  const inView = (left) => texts.filter((text) => text.left >= left && text.right <= left + scroller.clientWidth);
  const starts = [origin, ...texts.map((text) => text.left - 4)];
  const amounts = starts.map((left) => inView(left).reduce((sum, text) => sum + text.width, 0));
  return starts[amounts.indexOf(Math.max(...amounts))] - origin;
}

for (const enlarge of document.querySelectorAll(".enlarge")) {
  enlarge.addEventListener("click", () => {
    const scroller = enlarge.previousElementSibling;
    const enlarged = scroller.classList.toggle("enlarged");
    enlarge.textContent = say(enlarged ? "close" : "enlarge");
    scroller.scrollLeft = fullest(scroller);
    enlarge.scrollIntoView({ block: "nearest" });
  });
}

// Once the first screen is left, a bar names the section, and leads to the others and to the top.
const links = [...document.querySelectorAll(".contents a")];
const jump = make("select", { ariaLabel: say("contents"), hidden: !links.length });
jump.append(...links.map((link) => new Option(link.textContent, link.hash)));
jump.addEventListener("change", () => links[jump.selectedIndex].click());
const way = make("nav", { className: "way", hidden: true }, jump, button(`↑ ${say("top")}`, () => scrollTo(0, 0)));
document.body.append(way);
addEventListener("scroll", () => {
  way.hidden = scrollY < innerHeight / 2;
  const passed = (link) => document.getElementById(link.hash.slice(1))?.getBoundingClientRect().top < innerHeight / 3;
  jump.selectedIndex = Math.max(links.findLastIndex(passed), 0);
  links.forEach((link, index) => link.classList.toggle("current", index === jump.selectedIndex));
});
