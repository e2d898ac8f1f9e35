// The timeline: a lane per thread, with calls stacked by depth under a row of instant marks.
// Only what is in view is drawn, and no more than one step of a kind per pixel.
"use strict";

const byId = (id) => document.getElementById(id);

// Children that are strings become text nodes, so nothing from the program is ever parsed as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) node.append(child);
  return node;
}

const baseName = (path) => (path ? path.slice(path.lastIndexOf("/") + 1).replace(/\.so[.\d]+$/, ".so") : "");
const milliseconds = (ns) => `${(ns / 1e6).toFixed(3)} ms`;
const describeCode = (code) => (code ? code.function + (code.source ? ` (${baseName(code.source)})` : "") : "");

const timeline = (() => {
  const ROW = 20;
  const FIRST_ROW = 32;
  const KINDS = {
    map: "image mapped",
    init: "image initialized",
    load: "+load",
    initialize: "+initialize",
    realize: "class realized",
    attach: "category attached",
    add: "method added",
    replace: "method replaced",
    exchange: "method exchanged",
  };
  const lanes = byId("lanes");
  let threads, whole, view, selected, leftOut;
  // Every step, in the order of time.
  let ordered = [];
  let matches = () => true;

  const isCall = (step) => step.duration_ns !== undefined;

  function show({ steps, left_out }, pid) {
    threads = new Map();
    whole = 1000;
    for (const step of steps) {
      const name = `${step.pid === pid ? "" : `forked process ${step.pid}, `}thread ${step.tid}`;
      if (!threads.has(name)) threads.set(name, { steps: [], rows: 0 });
      const thread = threads.get(name);
      thread.steps.push(step);
      step.thread = thread;
      if (isCall(step)) thread.rows = Math.max(thread.rows, step.depth + 1);
      whole = Math.max(whole, step.to * 1.01);
      step.text = facts(step).map((fact) => fact[1]).join(" ").toLowerCase();
    }
    ordered = [...steps].sort((a, b) => a.from - b.from);
    leftOut = left_out;
    view = { start: 0, length: whole };
    select(null);
    draw();
  }

  function facts(step) {
    return [
      [KINDS[step.kind], step.name],
      ["at", milliseconds(step.from)],
      ["total", isCall(step) && (step.finished ? milliseconds(step.total_ns) : "never returned")],
      ["self", isCall(step) && milliseconds(step.self_ns)],
      ["with", step.with],
      ["runs", !step.with && step.implementation !== step.name && step.implementation],
      ["caused by", step.cause],
      ["caller", describeCode(step.caller)],
      ["during", step.during],
      ["image", baseName(step.image)],
    ].filter((fact) => fact[1]);
  }

  // The calls that a call makes itself. Steps that lie within it follow it directly in its thread.
  function callsInside(call) {
    const { steps } = call.thread;
    const inner = [];
    for (let at = steps.indexOf(call) + 1; steps[at]?.depth > call.depth; at++) {
      if (isCall(steps[at]) && steps[at].depth === call.depth + 1) inner.push(steps[at]);
    }
    return inner.sort((a, b) => b.total_ns - a.total_ns);
  }

  function innerCall(step) {
    const button = element("button", "", `${step.name} `, element("small", "", milliseconds(step.total_ns)));
    button.addEventListener("click", () => {
      frame(step);
      lanes.focus({ preventScroll: true });
    });
    return element("li", "", button);
  }

  function select(step) {
    selected = step;
    const hint =
      "Click a step for details, or use the arrow keys. Drag to pan. Zoom with + and -, Ctrl+scroll or a double click.";
    const rows = step ? facts(step) : [[hint + (leftOut ? ` ${leftOut} late marks are left out.` : ""), ""]];
    const row = ([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value));
    const inner = step && isCall(step) ? callsInside(step) : [];
    const list = element("ul", "", ...inner.map(innerCall));
    const inside = element("div", "inside", element("dt", "", `calls inside it: ${inner.length}`), element("dd", "", list));
    byId("details").replaceChildren(...rows.map(row), ...(inner.length ? [inside] : []));
    // Nothing is drawn anew, as a double click needs the same element for both of its clicks.
    for (const node of lanes.querySelectorAll(".step")) node.classList.toggle("selected", node.step === step);
  }

  function draw() {
    const scale = lanes.clientWidth / view.length;
    const drawn = document.createDocumentFragment();
    for (const [name, thread] of threads) drawn.append(drawLane(name, thread, scale));
    lanes.replaceChildren(drawn);
    drawAxis(scale);
  }

  function drawLane(name, thread, scale) {
    const lane = element("div", "lane", element("span", "", name));
    lane.style.height = `${FIRST_ROW + thread.rows * ROW + 4}px`;
    const taken = new Set();
    for (const step of thread.steps) {
      if (step.to < view.start || step.from > view.start + view.length) continue;
      const left = Math.max(step.from - view.start, 0) * scale;
      const width = Math.min(step.to - view.start, view.length) * scale - left;
      const found = matches(step.text);
      const pixel = `${step.kind} ${isCall(step) && step.depth} ${found} ${Math.round(left)}`;
      if (width < 1 && taken.has(pixel) && step !== selected) continue;
      taken.add(pixel);

      const node = element("div", `step ${step.kind} ${isCall(step) ? "call" : "mark"}`, width > 40 ? step.name : "");
      node.classList.toggle("dimmed", !found);
      node.classList.toggle("selected", step === selected);
      node.classList.toggle("unfinished", step.finished === false);
      node.title = isCall(step) ? step.name : `${KINDS[step.kind]}: ${step.name}`;
      node.style.left = `${left}px`;
      node.style.top = `${isCall(step) ? FIRST_ROW + step.depth * ROW : FIRST_ROW - 13}px`;
      if (isCall(step)) node.style.width = `${Math.max(width, 2)}px`;
      node.step = step;
      lane.append(node);
    }
    return lane;
  }

  function drawAxis(scale) {
    const least = 90 / scale;
    const power = 10 ** Math.floor(Math.log10(least));
    const gap = power * [1, 2, 5, 10].find((factor) => power * factor >= least);
    const digits = Math.max(0, Math.ceil(6 - Math.log10(gap)));
    const ticks = [];
    for (let ns = Math.ceil(view.start / gap) * gap; ns < view.start + view.length - gap / 2; ns += gap) {
      const tick = element("span", "", `${(ns / 1e6).toFixed(digits)} ms`);
      tick.style.left = `${(ns - view.start) * scale}px`;
      ticks.push(tick);
    }
    byId("axis").replaceChildren(...ticks);
  }

  function look(start, length) {
    view = { start: Math.max(0, Math.min(start, whole - length)), length };
    draw();
  }

  const bounded = (length) => Math.min(Math.max(length, 1000), whole);

  // Keeps the time at `anchor`, a fraction of the width, where it is.
  function zoom(factor, anchor = 0.5) {
    const length = bounded(view.length / factor);
    look(view.start + (view.length - length) * anchor, length);
  }

  // Zooms around the selected step, and brings it into view if it is not.
  function zoomOnSelection(factor) {
    if (!selected) return zoom(factor);
    const length = bounded(view.length / factor);
    look((selected.from + selected.to - length) / 2, length);
  }

  function showSelected() {
    lanes.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
  }

  // Selects a step, and gives it most of the width.
  function frame(step) {
    const length = isCall(step) ? bounded((step.to - step.from) * 1.5) : view.length;
    select(step);
    look((step.from + step.to - length) / 2, length);
    showSelected();
  }

  function reveal(call) {
    frame(ordered.find((step) => step.start_ns === call.start_ns && step.name === call.name));
    byId("timeline").scrollIntoView({ block: "nearest" });
  }

  // Selects a step, and pans only as far as it takes to show it.
  function moveTo(step) {
    if (!step) return;
    select(step);
    const isInView = step.to >= view.start && step.from <= view.start + view.length;
    look(isInView ? view.start : step.from - view.length / 4, view.length);
    showSelected();
  }

  const hits = () => ordered.filter((step) => matches(step.text));

  // The next or the previous step that the search leaves lit.
  function neighbour(direction) {
    const at = selected ? ordered.indexOf(selected) : direction > 0 ? -1 : ordered.length;
    const candidates = direction > 0 ? ordered.slice(at + 1) : ordered.slice(0, at).reverse();
    return candidates.find((step) => matches(step.text));
  }

  function outerCall(inner) {
    const { thread, depth } = inner;
    return thread.steps.slice(0, thread.steps.indexOf(inner)).findLast((step) => isCall(step) && step.depth < depth);
  }

  function innerStep(call) {
    const next = call.thread.steps[call.thread.steps.indexOf(call) + 1];
    return next?.depth > call.depth ? next : null;
  }

  // Returns how many steps match.
  function search(test) {
    matches = test;
    draw();
    return hits().length;
  }

  const KEYS = {
    ArrowRight: () => moveTo(neighbour(1)),
    ArrowLeft: () => moveTo(neighbour(-1)),
    ArrowUp: () => selected && moveTo(outerCall(selected)),
    ArrowDown: () => moveTo(selected ? innerStep(selected) : neighbour(1)),
    Home: () => moveTo(hits()[0]),
    End: () => moveTo(hits().at(-1)),
    Enter: () => selected && frame(selected),
    Escape: () => select(null),
    "+": () => zoomOnSelection(2),
    "=": () => zoomOnSelection(2),
    "-": () => zoomOnSelection(1 / 2),
    0: () => look(0, whole),
  };
  lanes.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    KEYS[event.key]();
  });

  const anchorOf = (event) => (event.clientX - lanes.getBoundingClientRect().left) / lanes.clientWidth;
  let drag = null;
  lanes.addEventListener("pointerdown", (event) => {
    drag = { x: event.clientX, start: view.start, step: event.target.step ?? null, moved: false };
    lanes.setPointerCapture(event.pointerId);
  });
  lanes.addEventListener("pointermove", (event) => {
    if (!drag || (!drag.moved && Math.abs(event.clientX - drag.x) < 4)) return;
    drag.moved = true;
    look(drag.start - ((event.clientX - drag.x) * view.length) / lanes.clientWidth, view.length);
  });
  lanes.addEventListener("pointerup", () => drag && !drag.moved && select(drag.step));
  lanes.addEventListener("lostpointercapture", () => (drag = null));
  lanes.addEventListener("dblclick", (event) => {
    const fits = selected && isCall(selected) && bounded((selected.to - selected.from) * 1.5) < view.length / 1.2;
    if (fits) frame(selected);
    else zoom(3, anchorOf(event));
  });
  lanes.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 200), anchorOf(event));
  }, { passive: false });
  byId("zoom-in").addEventListener("click", () => zoomOnSelection(2));
  byId("zoom-out").addEventListener("click", () => zoomOnSelection(1 / 2));
  byId("zoom-fit").addEventListener("click", () => look(0, whole));
  addEventListener("resize", draw);

  function firstHit() {
    moveTo(hits()[0]);
    lanes.focus({ preventScroll: true });
  }

  return { show, reveal, search, firstHit };
})();
