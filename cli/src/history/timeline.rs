//! The steps that the runtime took, and the nesting of those that last: +load and +initialize.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use serde::Serialize;

use super::Code;
use super::pauses::Pauses;
use crate::log::Address;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Map,
    Init,
    Load,
    Initialize,
    Realize,
    Attach,
    Add,
    Replace,
    Exchange,
}

#[derive(Serialize)]
pub struct Step {
    pub kind: Kind,
    /// The image, class, category or method.
    pub name: String,
    pub pid: u32,
    pub tid: u64,
    pub start_ns: u64,
    /// How many calls it lies within.
    pub depth: usize,
    #[serde(flatten)]
    pub span: Option<Span>,
    #[serde(flatten)]
    pub details: Details,
}

#[derive(Default, Serialize)]
pub struct Span {
    /// By the clock.
    pub duration_ns: u64,
    /// Without the time spent on recording.
    pub total_ns: u64,
    /// Without the calls inside it, too.
    pub self_ns: u64,
    /// False if the program ended first.
    pub finished: bool,
}

#[derive(Default, Serialize)]
pub struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<Rc<str>>,
    /// The message that made +initialize necessary, or the runtime's function that realized the class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The code that runs for this +initialize, or from now on for this method.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub implementation: Option<String>,
    /// The other method of an exchange.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caller: Option<Rc<Code>>,
    /// The innermost +load or +initialize that was running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub during: Option<String>,
}

/// When and where a record was made.
#[derive(Clone, Copy)]
pub struct Moment {
    pub pid: u32,
    pub tid: u64,
    pub ns: u64,
    pub overhead: u64,
}

#[derive(Default)]
pub struct Timeline {
    pub steps: Vec<Step>,
    threads: HashMap<(u32, u64), Thread>,
    last_ns: HashMap<u32, u64>,
    pauses: Vec<Range<u64>>,
}

#[derive(Default)]
struct Thread {
    calls: Vec<Call>,
    /// The steps of its latest run of realizations, until they get their caller.
    realizations: Vec<usize>,
    /// As of its last record.
    ns: Option<u64>,
    overhead: u64,
}

struct Call {
    step: usize,
    stack: Address,
    overhead: u64,
    inner_ns: u64,
}

impl Timeline {
    /// Notes that the thread was alive at this moment.
    pub fn advance(&mut self, now: Moment) {
        let thread = self.threads.entry((now.pid, now.tid)).or_default();
        if let Some(before) = thread.ns.filter(|_| now.overhead > thread.overhead) {
            self.pauses.push(before..before + (now.overhead - thread.overhead));
        }
        (thread.ns, thread.overhead) = (Some(now.ns), now.overhead);
        let last = self.last_ns.entry(now.pid).or_default();
        *last = now.ns.max(*last);
    }

    /// The thread's innermost running call, and the stack pointer at its start.
    pub fn running(&self, now: Moment) -> Option<(&Step, Address)> {
        let call = self.threads.get(&(now.pid, now.tid))?.calls.last()?;
        Some((&self.steps[call.step], call.stack))
    }

    pub fn mark(&mut self, now: Moment, kind: Kind, name: String, mut details: Details) -> usize {
        let outer = self.running(now).map(|(step, _)| step);
        let depth = outer.map_or(0, |step| step.depth + 1);
        details.during = outer.map(|step| step.name.clone());
        let realizations = &mut self.threads.entry((now.pid, now.tid)).or_default().realizations;
        match kind {
            Kind::Realize => realizations.push(self.steps.len()),
            Kind::Attach => {}
            _ => realizations.clear(),
        }
        self.steps.push(Step { kind, name, pid: now.pid, tid: now.tid, start_ns: now.ns, depth, span: None, details });
        self.steps.len() - 1
    }

    pub fn take_realizations(&mut self, now: Moment) -> Vec<usize> {
        std::mem::take(&mut self.threads.entry((now.pid, now.tid)).or_default().realizations)
    }

    /// Turns the step into a call that lasts until the matching `end`.
    pub fn begin(&mut self, now: Moment, step: usize, stack: Address) {
        let call = Call { step, stack, overhead: now.overhead, inner_ns: 0 };
        self.threads.entry((now.pid, now.tid)).or_default().calls.push(call);
    }

    /// A child that was forked inside a call ends one that it never began, which is ignored.
    pub fn end(&mut self, now: Moment) {
        if let Some(thread) = self.threads.get_mut(&(now.pid, now.tid)) {
            thread.close(&mut self.steps, now.ns, true);
        }
    }

    /// Calls that never returned last until their process's last record.
    pub fn finish(mut self) -> (Vec<Step>, Pauses) {
        for ((pid, _), thread) in &mut self.threads {
            while !thread.calls.is_empty() {
                thread.close(&mut self.steps, self.last_ns[pid], false);
            }
        }
        (self.steps, Pauses::new(self.pauses))
    }
}

impl Thread {
    fn close(&mut self, steps: &mut [Step], ns: u64, finished: bool) {
        let Some(call) = self.calls.pop() else { return };
        let duration_ns = ns.saturating_sub(steps[call.step].start_ns);
        let total_ns = duration_ns.saturating_sub(self.overhead.saturating_sub(call.overhead));
        let self_ns = total_ns.saturating_sub(call.inner_ns);
        steps[call.step].span = Some(Span { duration_ns, total_ns, self_ns, finished });
        if let Some(outer) = self.calls.last_mut() {
            outer.inner_ns += total_ns;
        }
    }
}

impl Kind {
    /// The words that go before a step's name in a title.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Map => "map ",
            Self::Init => "initialize ",
            Self::Load | Self::Initialize => "",
            Self::Realize => "realize ",
            Self::Attach => "attach ",
            Self::Add => "add ",
            Self::Replace => "replace ",
            Self::Exchange => "exchange ",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn self_time_leaves_out_inner_calls_and_recording() {
        let mut timeline = Timeline::default();
        for (ns, overhead, begins) in [(0, 0, true), (100, 10, true), (400, 30, false), (1000, 35, false)] {
            let now = Moment { pid: 1, tid: 1, ns, overhead };
            timeline.advance(now);
            if begins {
                let step = timeline.mark(now, Kind::Load, String::new(), Details::default());
                timeline.begin(now, step, 0);
            } else {
                timeline.end(now);
            }
        }
        let spans = timeline.finish().0.into_iter().filter_map(|step| step.span);
        let times: Vec<_> = spans.map(|span| (span.duration_ns, span.total_ns, span.self_ns)).collect();
        assert_eq!(times, [(1000, 965, 685), (300, 280, 280)]);
    }
}
