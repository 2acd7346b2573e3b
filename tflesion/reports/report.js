"use strict";
const byId = (id) => document.getElementById(id);
const body = byId("cases").tBodies[0];
const slider = byId("slice");
const colourOf = (rgb) => `rgb(${rgb.join()})`;
let view = null;

function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

function drawSlice() {
  const slice = view.slices[slider.value];
  const [height, width] = view.shape;
  const size = Math.max(width, height) / 28;
  const word = (text, x, y, anchor, fill = "white") =>
    shape("text", { x, y, fill, "text-anchor": anchor, "font-size": size }, text);
  byId("position").textContent = `${Number(slider.value) + 1} of ${view.slices.length}`;
  byId("panels").replaceChildren(...slice.pictures.map((picture, number) => {
    const panel = shape("svg", { viewBox: `0 0 ${width} ${height}`, role: "img" });
    const marks = shape("g", { class: "marks" });
    for (const mark of slice.marks) {
      const colour = colourOf(mark.colour);
      marks.append(shape("path", { d: mark.path, stroke: colour, fill: colour }));
      if (mark.text) marks.append(word(mark.text, ...mark.at, "end", colour));
    }
    panel.append(
      shape("image", { width, height, href: `data:image/jpeg;base64,${picture}` }),
      marks,
      word(view.sequences[number], 2, size, "start"),
      word(view.sides[0], 2, height / 2, "start"),
      word(view.sides[1], width - 2, height / 2, "end"),
    );
    return panel;
  }));
}

function open(row) {
  if (!row) return;
  body.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "true");
  byId("details").replaceChildren(byId(`details-${row.dataset.number}`).content.cloneNode(true));
  byId("name").textContent = row.cells[0].textContent;
  byId("message").textContent = row.cells[row.cells.length - 1].textContent;
  view = JSON.parse(byId(`view-${row.dataset.number}`).textContent);
  byId("viewer").hidden = !view;
  if (!view) return;
  slider.max = view.slices.length - 1;
  slider.value = view.start;
  byId("scroller").hidden = view.slices.length === 1;
  byId("legend").replaceChildren(...Object.entries(view.legend).map(([text, rgb]) => {
    const entry = document.createElement("span");
    entry.textContent = text;
    entry.style.borderColor = colourOf(rgb);
    return entry;
  }));
  drawSlice();
}

function step(slices) {
  slider.value = Number(slider.value) + slices;
  if (view) drawSlice();
}

function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const natural = new Intl.Collator(undefined, { numeric: true }).compare;
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return [cell.dataset.value ? Number(cell.dataset.value) : cell.textContent, row];
  });
  // Empty cells stay last either way.
  keyed.sort(([a], [b]) =>
    (a === "") - (b === "") || sign * (typeof a === "number" ? a - b : natural(a, b)));
  body.replaceChildren(...keyed.map(([, row]) => row));
}

byId("cases").tHead.addEventListener("click", (event) => sortBy(event.target.closest("th")));
body.addEventListener("click", (event) => open(event.target.closest("tr")));
slider.addEventListener("input", drawSlice);
byId("panels").addEventListener("wheel", (event) => {
  if (view.slices.length === 1) return;
  event.preventDefault();
  step(Math.sign(event.deltaY));
}, { passive: false });
document.addEventListener("keydown", (event) => {
  const current = body.querySelector("[aria-current]");
  const visit = (row) => {
    open(row);
    row?.scrollIntoView({ block: "nearest" });
  };
  const action = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => visit(current.previousElementSibling),
    ArrowDown: () => visit(current.nextElementSibling),
    o: () => byId("overlay").click(),
  }[event.key];
  if (action && !(event.ctrlKey || event.altKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});
open(body.rows[0]);
