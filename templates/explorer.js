// The reader picks a question and a grouping. Every figure and every test comes ready in REPORT.explorer.

const { waves, groupings, questions, low, tones } = REPORT.explorer;
const MOST_LINES = 6;
const INKS = { grid: "#d5dade", muted: "#5a646e", everyone: "#79838d" };

const decimal = (value, decimals) =>
  value.toLocaleString(document.documentElement.lang, { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
    .replace(/^-(?=[0.,]*$)/, "").replace("-", "−").replaceAll("\u202f", "\u00a0");

function written(value, { style, decimals }, bare = false) {
  if (value === null) return "";
  if (style !== "percent") return (style === "score" && value >= 0.5 ? "+" : "") + decimal(value, decimals);
  const figure = value > 0 && value < 0.5 ? "<1" : value >= 99.5 && value < 100 ? ">99" : decimal(value, 0);
  return bare ? figure : say("percent", { figure });
}

// Everyone, then the groups of a grouping. Each has a base and figures for each wave, of which the last is the latest.
function groupsOf(question, figures, grouping) {
  const start = 1 + groupings.slice(0, grouping).reduce((count, [, names]) => count + names.length, 0);
  const places = [[say("everyone"), 0], ...(groupings[grouping]?.[1] ?? []).map((name, index) => [name, start + index])];
  const groups = places.map(([name, place]) => {
    const [rest, previous, ...own] = question.groups[place];
    const byWave = waves.map((_, wave) => {
      const [base, ...wholes] = own[wave - waves.length + own.length] ?? [0];
      const values = figures.map(({ decimals }, at) => (wholes[at] == null ? null : wholes[at] / 10 ** (decimals + 2)));
      return { base, values, mark: base && base < low ? "*" : "" };
    });
    return { name, rest, previous, byWave, ...byWave.at(-1) };
  });
  return groups.filter((group) => group.base);
}

function styled(element, style) {
  Object.assign(element.style, style);
  return element;
}

const keyOf = (entries) =>
  make("p", { className: "key" }, ...entries.map(([name, colour]) => make("span", {}, styled(make("i"), { background: colour }), name)));
const barRow = (group, ...marks) =>
  make("div", { className: "bar-row" }, make("span", {}, group.name + group.mark), make("div", {}, ...marks));

function stackedBars(question, figures, groups) {
  const segment = (value, at) => {
    const [background, color] = question.colours[at];
    const title = `${figures[at].label}: ${written(value, figures[at])}`;
    return styled(make("span", { title }, value >= 6 ? written(value, figures[at], true) : ""), { background, color, width: `${value ?? 0}%` });
  };
  const rows = groups.map((group) => barRow(group, ...group.values.slice(0, question.colours.length).map(segment)));
  return [keyOf(question.colours.map(([colour], at) => [figures[at].label, colour])), ...rows];
}

function plainBars(figure, groups) {
  const values = groups.map((group) => group.values[figure.at]);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const length = (value) => `${(78 * Math.abs(value)) / (most - least || 1)}%`;
  return groups.map((group, index) => {
    const value = values[index];
    const bar = { marginLeft: length(Math.min(value, 0) - least), width: length(value) };
    bar.background = index || groups.length === 1 ? tones[value < 0 ? 1 : 0] : INKS.everyone;
    return barRow(group, styled(make("span"), bar), make("b", {}, written(value, figure)));
  });
}

function figureCell(value, figure, mark, sign) {
  const className = [mark && "low", { "^": "above", v: "below" }[sign]].filter(Boolean).join(" ");
  const cell = make("td", { className }, value === null ? "" : written(value, figure) + mark);
  if (value !== null) cell.dataset.order = value + (figure.style === "percent" ? "%" : "");
  return cell;
}

function tableOf(name, titles, groups, cellsOf, notes) {
  const head = [make("th", { className: "text", scope: "col" }, say("group")), ...titles.map((title) => make("th", { scope: "col" }, title))];
  const rows = groups.map((group, index) =>
    make("tr", { className: index ? "ruled" : "total-row" }, make("th", { className: "text", scope: "row" }, group.name), ...cellsOf(group)));
  const table = make("table", {}, make("thead", {}, make("tr", { className: "titles" }, ...head)), make("tbody", {}, ...rows));
  const exhibit = make("div", { className: "exhibit" }, make("div", { className: "scroller" }, table));
  exhibit.dataset.name = name;
  equip(exhibit);
  exhibit.append(make("p", { className: "footnote" }, [...notes, table.querySelector(".low") && say("low_base")].filter(Boolean).join(" ")));
  return exhibit;
}

function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Round values around the figures. Shares span 20 points at least, so that a small change looks small.
function ticksOf(values, figure) {
  const isShare = figure.style === "percent";
  let [least, most] = [Math.min(...values), Math.max(...values)];
  const spare = Math.max((isShare ? 20 : 4 / 10 ** figure.decimals) - (most - least), 0) / 2;
  [least, most] = isShare ? [Math.max(least - spare, 0), Math.min(most + spare, 100)] : [least - spare, most + spare];
  const power = 10 ** Math.floor(Math.log10((most - least) / 5));
  const step = Math.max([1, 2, 5, 10].find((times) => times * power >= (most - least) / 5) * power, 1 / 10 ** figure.decimals);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

function trendChart(figure, lines, width) {
  const valueIn = (group, wave) => group.byWave[wave].values[figure.at];
  const ticks = ticksOf(lines.flatMap(({ group }) => waves.map((_, wave) => valueIn(group, wave))).filter((it) => it !== null), figure);
  const margin = 14 + 7.5 * Math.max(...ticks.map((tick) => written(tick, figure).length));
  const [height, top, bottom] = [270, 12, 242];
  const isYears = waves.every((wave, index) => /^\d{4}$/.test(wave) && !(wave <= waves[index - 1]));
  const places = waves.map((wave, index) => (isYears ? Number(wave) : index));
  const x = (wave) => margin + 10 + ((width - 2 * margin - 14) * (places[wave] - places[0])) / (places.at(-1) - places[0]);
  const y = (value) => bottom - ((bottom - top) * (value - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const text = (words, attributes) => drawn("text", { "font-size": 13, fill: INKS.muted, ...attributes }, words);
  const marks = ticks.flatMap((tick) => [
    drawn("path", { d: `M${margin} ${y(tick)}H${width - margin}`, stroke: INKS.grid }),
    text(written(tick, figure), { x: margin - 6, y: y(tick) + 4, "text-anchor": "end" }),
  ]);
  let free = Infinity;
  for (let wave = waves.length - 1; wave >= 0; wave--) {
    const half = 3.6 * waves[wave].length;
    const middle = Math.min(Math.max(x(wave), half), width - half);
    if (middle + half > free) continue;
    marks.push(text(waves[wave], { x: middle, y: height - 8, "text-anchor": "middle" }));
    free = middle - half - 6;
  }
  const spots = [];
  for (const { group, colour } of lines) {
    const known = waves.map((_, wave) => wave).filter((wave) => valueIn(group, wave) !== null);
    const d = known.map((wave) => `${known.includes(wave - 1) ? "L" : "M"}${x(wave)} ${y(valueIn(group, wave))}`).join("");
    marks.push(drawn("path", { d, fill: "none", stroke: colour, "stroke-width": 2.2, "stroke-dasharray": colour === INKS.everyone ? "5 4" : "none" }));
    for (const wave of known) {
      const { base, mark } = group.byWave[wave];
      const at = { cx: x(wave), cy: y(valueIn(group, wave)) };
      const words = [group.name, `${waves[wave]} · ${written(valueIn(group, wave), figure)}${mark}`, say("base_of", { base: decimal(base, 0) })];
      marks.push(drawn("circle", { ...at, r: waves.length > 16 ? 2 : 3.5, fill: colour }));
      spots.push(drawn("circle", { ...at, r: 7, class: "spot", role: "img", tabindex: spots.length ? -1 : 0, "aria-label": words.join("\n") }));
    }
  }
  // The latest figures, moved apart where they would overlap.
  let next = top - 4;
  const ends = lines.map((line) => ({ ...line, value: line.group.values[figure.at] })).filter((end) => end.value !== null);
  for (const { value, colour } of ends.sort((a, b) => b.value - a.value)) {
    const level = Math.max(y(value), next);
    if (level <= bottom) marks.push(text(written(value, figure), { x: width - margin + 5, y: level + 4, fill: colour, "font-weight": 600 }));
    next = level + 14;
  }
  return drawn("svg", { class: "drawing", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": figure.measured }, ...marks, ...spots);
}

function trendOf(question, figure, groups, followed, width) {
  const colourOf = (index) => (index ? tones[(index - 1) % tones.length] : groups.length > 1 ? INKS.everyone : tones[0]);
  const chosen = groups.length > MOST_LINES + 1 ? groups.filter((group, index) => !index || group.name === followed) : groups;
  const lines = chosen.map((group, index) => ({ group, colour: colourOf(index) }));
  const cellsOf = (group) =>
    group.byWave.map(({ values, mark }, wave) =>
      figureCell(values[figure.at], figure, mark, wave === waves.length - 1 && group.previous[figure.at]));
  return [
    make("p", { className: "caption" }, say("trend")),
    make("p", { className: "measure" }, figure.measured),
    keyOf(lines.length > 1 ? lines.map(({ group, colour }) => [group.name, colour]) : []),
    trendChart(figure, lines, width),
    tableOf("trend", waves, groups, cellsOf, [say("versus_previous"), question.note]),
  ];
}

function setUp(explorer) {
  const choice = (name) => explorer.querySelector(`select[name=${name}]`);
  const view = explorer.querySelector(".view");
  const offer = (name, labels, chosen) => {
    choice(name).replaceChildren(...labels.map((label, index) => new Option(label, index, false, index === chosen)));
    choice(name).parentElement.hidden = labels.length < 2;
  };

  function update() {
    const question = questions[choice("question").selectedIndex];
    const figures = question.figures.map(([label, measured, style, decimals], at) => ({ label, measured, style, decimals, at }));
    const figure = figures[choice("figure").selectedIndex];
    const grouping = choice("grouping").selectedIndex - 1;
    const groups = groupsOf(question, figures, grouping);
    const isStacked = question.colours.length > 0;
    const hasTrend = groups[0].byWave.filter(({ values }) => values[figure.at] !== null).length > 1;
    choice("figure").parentElement.hidden = figures.length < 2 || (isStacked && waves.length < 2);
    choice("followed").parentElement.hidden = !hasTrend || groups.length <= MOST_LINES + 1;
    const cellsOf = (group) => [
      ...figures.map((it) => figureCell(group.values[it.at], it, group.mark, group.rest[it.at])),
      figureCell(group.base, { decimals: 0 }, group.mark),
    ];
    show(null);
    view.replaceChildren(
      make("p", { className: "caption" }, [question.label, groupings[grouping]?.[0]].filter(Boolean).join(" · ")),
      make("p", { className: "measure" }, [isStacked ? say("answers") : figure.measured, waves.at(-1)].filter(Boolean).join(", ")),
      make("div", { className: "bars" }, ...(isStacked ? stackedBars(question, figures, groups) : plainBars(figure, groups))),
      tableOf("answers", [...figures.map((it) => it.label), say("base")], groups, cellsOf, [groups.length > 1 && say("versus_rest")]),
      ...(hasTrend ? trendOf(question, figure, groups, choice("followed").selectedOptions[0]?.text, view.clientWidth || 600) : []),
    );
  }

  // The figure that was chosen stays chosen where the next question has it too.
  function offerFigures() {
    const { figures, lead } = questions[choice("question").selectedIndex];
    const labels = figures.map(([label]) => label);
    const kept = labels.indexOf(choice("figure").selectedOptions[0]?.text);
    offer("figure", labels, kept < 0 ? lead : kept);
  }

  const offerGroups = () => offer("followed", groupings[choice("grouping").selectedIndex - 1]?.[1] ?? [], 0);
  for (const hidden of document.querySelectorAll(".needs-script")) hidden.hidden = false;
  offer("question", questions.map((it) => it.label), 0);
  offer("grouping", [say("everyone"), ...groupings.map(([name]) => name)], Math.min(groupings.length, 1));
  offerFigures();
  offerGroups();
  choice("question").addEventListener("change", offerFigures);
  choice("grouping").addEventListener("change", offerGroups);
  explorer.addEventListener("change", update);
  let width = view.clientWidth;
  addEventListener("resize", () => width !== (width = view.clientWidth) && update());
  update();
}

document.querySelectorAll(".explorer").forEach(setUp);
