// The tables of `robjc leaks`, `robjc run --zombies` and `robjc messages`. Each has the rows of every process.

function findingTables(processes) {
  const frameName = (frame) => frame.function ?? "?";
  const framePlace = (frame) => (frame.source && baseName(frame.source)) || `${baseName(frame.image)}+0x${frame.offset.toString(16)}`;
  const stack = (title, of) => {
    const line = (frame) => element("div", "", frameName(frame), " ", element("small", "", framePlace(frame)));
    const value = (row) => of(row).map((frame) => `${frameName(frame)} ${framePlace(frame)}`).join(" ");
    return text(title, value, (row) => of(row).map(line));
  };
  const inProcess = (process) => `${baseName(process.executable)} (pid ${process.pid})`;
  const unchecked = processes.filter((process) => process.unchecked);
  const withSeconds = (sample) => sample.live.map((row) => ({ ...row, seconds: sample.seconds }));
  const liveColumns = [
    number("Count", (row) => row.count),
    number("Bytes", (row) => row.bytes),
    text("Class", (row) => row.class),
  ];

  // `of` gives a process's rows, or nothing if the command did not look for them.
  const tables = [
    {
      id: "unchecked",
      title: "Not checked for leaks",
      of: (process) => process.unchecked && [process],
      columns: [text("Cause", (row) => row.unchecked)],
    },
    {
      id: "cycles",
      title: "Retain cycles",
      of: (process) => process.cycles,
      columns: [
        number("Count", (row) => row.count),
        text("Path", (row) => row.path),
        text("Ownership", (row) => (row.inferred ? "inferred" : "declared")),
        stack("Allocated at", (row) => row.stack),
      ],
    },
    {
      id: "leaks",
      title: "Leaks",
      note: unchecked.length ? "Not every process was checked." : "Objects that nothing reached at exit.",
      of: (process) => process.leaks,
      columns: [
        number("Count", (row) => row.count),
        number("Bytes", (row) => row.bytes),
        number("In buffers", (row) => row.buffer_bytes),
        number("In a cycle", (row) => row.in_cycles),
        number("Held by a leak", (row) => row.held),
        text("Class", (row) => row.class),
        stack("Allocated at", (row) => row.stack),
      ],
    },
    { id: "live", title: "Alive at the end", of: (process) => process.live, columns: liveColumns },
    {
      id: "samples",
      title: "Alive at each signal",
      of: (process) => process.samples?.flatMap(withSeconds),
      columns: [number("Seconds", (row) => row.seconds, (n) => n.toFixed(1)), ...liveColumns],
    },
    {
      id: "zombies",
      title: "Zombies",
      of: (process) => process.zombies,
      columns: [
        text("Use", (row) => row.summary),
        stack("Sent at", (row) => row.sent),
        stack("Last released at", (row) => row.released),
        stack("Allocated at", (row) => row.allocated),
      ],
    },
    {
      id: "messages",
      title: "Messages",
      of: (process) => process.methods,
      columns: [
        number("Count", (row) => row.count),
        text("Method", (row) => row.method + (row.forwarded ? " forwarded" : "")),
      ],
    },
  ];
  return tables
    .filter((table) => processes.some(table.of))
    .map((table) => {
      const rows = processes.flatMap((process) => (table.of(process) || []).map((row) => ({ ...row, process })));
      const extra = processes.length > 1 ? [text("Process", (row) => inProcess(row.process))] : [];
      return { ...table, rows: () => rows, columns: [...table.columns, ...extra] };
    });
}
