//! The trace, in Chrome's Trace Event format. It is a stored format, described in docs/tool.md: fields may be
//! added, but changing or removing one needs a new `VERSION`.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::history::{History, Step};
use crate::terminal::image_name;

const VERSION: u32 = 1;

/// One event per line, so that `grep` works and no more than one is in memory.
pub fn write(out: &mut dyn Write, histories: &[History]) -> io::Result<()> {
    write!(out, r#"{{"version":{VERSION},"displayTimeUnit":"ms","traceEvents":["#)?;
    let origin = histories.first().map_or(0, |history| history.start_ns);
    let events = histories.iter().flat_map(|history| {
        names(history).chain(history.steps.iter().map(move |step| event(step, history.start_ns - origin)))
    });
    for (index, event) in events.enumerate() {
        write!(out, "{}\n{event}", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "\n]}}")
}

fn names(history: &History) -> impl Iterator<Item = Value> {
    let pids: BTreeSet<_> = history.steps.iter().map(|step| step.pid).chain([history.pid]).collect();
    pids.into_iter().map(|pid| {
        let program = image_name(Some(&history.executable));
        let name = if pid == history.pid { program.to_owned() } else { format!("{program} (forked)") };
        json!({"name": "process_name", "ph": "M", "ts": 0, "pid": pid, "tid": pid, "args": {"name": name}})
    })
}

fn event(step: &Step, offset_ns: u64) -> Value {
    let microseconds = |ns: u64| json!(ns as f64 / 1e3);
    let mut event = json!({
        "name": format!("{}{}", step.kind.verb(), step.name),
        "cat": step.kind,
        "ph": if step.span.is_some() { "X" } else { "i" },
        "ts": microseconds(offset_ns + step.start_ns),
        "pid": step.pid,
        "tid": step.tid,
        "args": step.details,
    });
    match &step.span {
        Some(span) => {
            event["dur"] = microseconds(span.duration_ns);
            event["args"]["total_ns"] = span.total_ns.into();
            event["args"]["self_ns"] = span.self_ns.into();
            event["args"]["finished"] = span.finished.into();
        }
        None => event["s"] = "t".into(),
    }
    event
}
