// The summary, the tables and the search box.

const { report, findings, outcome, timelines } = JSON.parse(byId("data").textContent);
const FIRST_ROWS = 6;
const NEEDS_EXIT = "Unknown, as the program did not reach exit().";

// A column is a title, a row's value (what sorting and searching see) and, if it differs, a row's appearance.
const text = (title, value, show) => ({ title, value: (row) => value(row) ?? "", show });
const number = (title, value, format = (n) => n.toLocaleString("en")) => ({
  title,
  value,
  show: (row) => [format(value(row))],
  isNumber: true,
});

const image = (path) => text("Image", (row) => baseName(path(row)), (row) => [element("small", "", baseName(path(row)))]);

function definitions(title, className, of) {
  const line = ({ name, image }) =>
    element("div", "", element("span", className, name), " ", element("small", "", baseName(image)));
  const value = (row) => of(row).map(({ name, image }) => `${name} ${baseName(image)}`).join(" ");
  return text(title, value, (row) => of(row).map(line));
}

const CHANGES = { add: "runs", replace: "replaced by", exchange: "exchanged with" };
const changeColumns = [
  text("Method", (row) => row.method),
  text("Change", (row) => `${CHANGES[row.kind]} ${row.with}`),
  text("Caller", (row) => describeCode(row.caller)),
  image((row) => row.caller?.image),
  number("Times", (row) => row.count),
];

const TABLES = [
  ...findingTables(findings ?? []),
  {
    id: "startup",
    title: "Start-up",
    note: "Times, here and above, leave out the cost of recording. Click a row to see it on the timeline.",
    rows: (program) => program.startup.calls,
    activate: timeline.reveal,
    columns: [
      number("Self", (row) => row.self_ns, milliseconds),
      number("Total", (row) => row.total_ns, milliseconds),
      text("Call", (row) => row.name + (row.finished ? "" : " never returned")),
      text("Caused by", (row) => row.cause),
      text("Caller", (row) => describeCode(row.caller)),
      image((row) => row.image),
    ],
  },
  {
    id: "collisions",
    title: "Methods shadowed by categories",
    note: "The category linked or loaded last wins.",
    rows: (program) => program.collisions,
    columns: [
      text("Method", (row) => row.method),
      definitions("Wins", "wins", (row) => [row.winner]),
      definitions("Loses", "loses", (row) => row.losers),
    ],
  },
  { id: "swizzles", title: "Swizzles", rows: (program) => program.swizzles, columns: changeColumns },
  { id: "added", title: "Methods added at run time", rows: (program) => program.added_methods, columns: changeColumns },
  {
    id: "realized",
    title: "Classes realized",
    note: "A class gets its rw when it is realized, and an rwe when something is added to it.",
    rows: (program) => program.realized_classes,
    columns: [
      text("Class", (row) => row.name),
      image((row) => row.image),
      text("Realized by", (row) => describeCode(row.caller) || "the runtime, while loading"),
      text("Through", (row) => row.cause),
      text("Has an rwe because", (row) => row.rwe?.reason),
    ],
  },
  {
    id: "unused",
    title: "Classes never used",
    note: "They got no message and no +load, and have no subclass that did.",
    rows: (program) => program.unused_classes,
    columns: [
      text("Class", (row) => row.name),
      image((row) => row.image),
      text("Realized", (row) => (row.realized ? "yes" : "no")),
    ],
  },
  {
    id: "associations",
    title: "Associations alive at exit",
    rows: (program) => program.associations,
    columns: [
      number("Count", (row) => row.count),
      text("Owner", (row) => row.owner),
      text("Key", (row) => row.key),
      text("Value", (row) => row.value),
      text("Policy", (row) => row.policy),
    ],
  },
  {
    id: "memory",
    title: "Class memory",
    note: "Classes and metaclasses.",
    rows: ({ memory }) =>
      [
        { part: "ro: written by the compiler", ...memory.ro },
        { part: "rw: allocated on realizing", ...memory.rw },
        { part: "rwe: allocated when something is added", ...memory.rwe },
      ].filter((row) => "count" in row),
    columns: [number("Count", (row) => row.count), number("Bytes", (row) => row.bytes), text("Part", (row) => row.part)],
  },
  {
    id: "images",
    title: "Images",
    rows: (program) => program.images,
    columns: [
      number("Start-up", (row) => row.startup_ns, milliseconds),
      number("Classes", (row) => row.classes),
      number("Categories", (row) => row.categories),
      text("Path", (row) => row.path),
    ],
  },
];

let program;
let matches = () => true;

// Returns how many rows match the search.
function drawTable(table) {
  const all = table.rows(program);
  const searched = table.columns.filter((column) => !column.isNumber);
  const rows = (all ?? []).filter((row) => matches(searched.map((column) => column.value(row)).join(" ").toLowerCase()));
  if (table.order) {
    const { column, sign } = table.order;
    const compare = column.isNumber ? (a, b) => a - b : (a, b) => a.localeCompare(b);
    rows.sort((a, b) => sign * compare(column.value(a), column.value(b)));
  }

  const count = !all ? NEEDS_EXIT : rows.length < all.length ? `${rows.length} of ${all.length}` : all.length || "none";
  const title = element("h2", "", table.title, element("small", "", String(count)));
  const parts = [element("div", "bar", title, element("p", "note", (rows.length && table.note) || ""))];
  const least = rows.length > 2 * FIRST_ROWS ? FIRST_ROWS : rows.length;
  const limit = Math.max(table.limit ?? 0, least);
  if (rows.length) {
    const head = element("thead", "", element("tr", "", ...table.columns.map((column) => drawHeading(table, column))));
    const body = element("tbody", "", ...rows.slice(0, limit).map((row) => drawRow(table, row)));
    parts.push(element("div", "scroller", element("table", "", head, body)));
  }
  const resize = (className, label, newLimit) => {
    const button = element("button", className, label);
    button.addEventListener("click", () => {
      table.limit = newLimit;
      drawTable(table);
      const section = byId(table.id);
      // The rows that have just appeared stay in view.
      const next = section.querySelector(`.${className}`) ?? section.querySelector(".more, .fewer");
      next.focus({ preventScroll: newLimit > limit });
    });
    return button;
  };
  const extra = Math.min(rows.length - limit, 1000);
  if (extra > 0) parts.push(resize("more", `Show ${extra} more`, limit + extra));
  if (Math.min(rows.length, limit) > least) parts.push(resize("fewer", "Show fewer", 0));
  byId(table.id).replaceChildren(...parts);
  return rows.length;
}

function drawHeading(table, column) {
  const button = element("button", "", column.title);
  const heading = element("th", column.isNumber ? "number" : "", button);
  const sign = table.order?.column === column ? table.order.sign : 0;
  if (sign) heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  button.addEventListener("click", () => {
    table.order = { column, sign: -sign || (column.isNumber ? -1 : 1) };
    drawTable(table);
    byId(table.id).querySelector("[aria-sort] button").focus();
  });
  return heading;
}

// Lets a long selector wrap after any of its colons.
const breakable = (text) => text.split(/(?<=:)(?=\w)/).flatMap((part) => [part, element("wbr")]);

function drawRow(table, row) {
  const contents = (column) => column.show?.(row) ?? breakable(column.value(row));
  const cell = (column) => element("td", column.isNumber ? "number" : "", ...contents(column));
  const line = element("tr", table.activate ? "linked" : "", ...table.columns.map(cell));
  if (table.activate) {
    line.tabIndex = 0;
    line.addEventListener("click", () => table.activate(row));
    line.addEventListener("keydown", (event) => event.key === "Enter" && table.activate(row));
  }
  return line;
}

function drawSummary() {
  const { startup, collisions, swizzles, unused_classes, associations } = program;
  const card = (id, figure, label, isNotable) => {
    const link = element("a", isNotable ? "notable" : "", element("b", "", figure.toLocaleString("en")), label);
    link.href = `#${id}`;
    return link;
  };
  byId("summary").replaceChildren(
    card("startup", milliseconds(startup.load_ns), "in +load"),
    card("startup", milliseconds(startup.initialize_ns), "in +initialize"),
    card("collisions", collisions.length, "shadowed methods", collisions.length),
    card("swizzles", swizzles.length, "swizzles", swizzles.length),
    card("unused", unused_classes.length, "classes never used"),
    card("associations", associations?.reduce((sum, row) => sum + row.count, 0) ?? "?", "associations at exit"),
  );
}

// Draws the tables and the timeline, and says in the header where the hits are.
function applySearch() {
  const query = byId("search").value.trim().toLowerCase();
  const words = query.split(/\s+/);
  matches = (text) => words.every((word) => text.includes(word));
  const places = [
    { id: "timeline", title: "Timeline", count: timeline.search(matches) },
    ...TABLES.map((table) => ({ ...table, count: drawTable(table) })),
  ].filter((place) => place.count);
  const link = ({ id, title, count }) => {
    const node = Object.assign(element("a", "", `${title}: ${count}`), { href: `#${id}` });
    if (id === "timeline") node.addEventListener("click", () => setTimeout(timeline.firstHit));
    return node;
  };
  const total = places.reduce((sum, place) => sum + place.count, 0);
  const summary = element("b", "", total === 1 ? "1 match" : `${total.toLocaleString("en")} matches`);
  byId("hits").replaceChildren(summary, ...places.map(link));
  byId("hits").hidden = !query;
}

// Each entry of the browser's history remembers its program. One that a link has just made takes the current one.
function showProgram() {
  const saved = history.state?.program;
  const index = report.programs[saved] ? saved : Math.max(report.programs.indexOf(program), 0);
  history.replaceState({ program: index }, "");
  byId("program").selectedIndex = index;
  if (program !== report.programs[index]) {
    program = report.programs[index];
    drawSummary();
    timeline.show(timelines[index], program.pid);
    applySearch();
  }
}

byId("search").addEventListener("input", applySearch);
byId("search").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !byId("hits").hidden) byId("hits").querySelector("a")?.click();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === byId("search")) return;
  event.preventDefault();
  byId("search").focus();
});
byId("program").addEventListener("change", (event) => {
  history.pushState({ program: event.target.selectedIndex }, "");
  showProgram();
});
addEventListener("popstate", showProgram);
addEventListener("pageshow", showProgram);

const header = document.querySelector("header");
new ResizeObserver(() => {
  const covered = getComputedStyle(header).position === "sticky" ? header.offsetHeight : 0;
  document.documentElement.style.setProperty("--header", `${covered}px`);
}).observe(header);

document.title = `robjc report: ${baseName(report.command[0])}`;
byId("command").textContent = report.command.join(" ");
byId("outcome").textContent = `The program ${outcome}.`;
byId("outcome").classList.toggle("failed", report.status.code !== 0);
byId("program").hidden = report.programs.length < 2;
for (const { executable, pid } of report.programs) {
  byId("program").append(element("option", "", `${baseName(executable)} (pid ${pid})`));
}
for (const { id } of TABLES) byId("tables").append(Object.assign(element("section"), { id }));
showProgram();
