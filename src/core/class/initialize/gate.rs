//! Who may run a class's `+initialize`, who must wait for it, and who goes on.
//!
//! | state | where it is kept | a thread that arrives |
//! |---|---|---|
//! | fresh | nowhere | runs it |
//! | running | `active` | goes on if it is the runner or its wait would close a cycle; waits otherwise |
//! | ran, but its superclass is not done | `active` | goes on, having been let past the superclass |
//! | done | the class | goes on |
//!
//! Callers pass each superclass first.

use std::hash::Hash;

use crate::sys::Map;
use crate::sys::sync::Ordering::{Acquire, Release};
use crate::sys::sync::{self, AtomicU32, Mutex};

pub trait Subject: Copy + Eq + Hash {
    fn parent(self) -> Option<Self>;
    fn is_done(self) -> bool;
    /// Called under the gate's lock.
    fn mark_done(self);
}

pub struct Gate<S> {
    pub state: Mutex<State<S>>,
    /// Changes whenever an initializer ends. Waiters sleep on it.
    pub endings: AtomicU32,
}

pub struct State<S> {
    active: Map<S, Active<S>>,
    /// What each waiting thread waits for.
    waiting: Map<usize, S>,
}

struct Active<S> {
    /// `None` once the initializer has returned.
    runner: Option<usize>,
    /// Subclasses that have run, and are done when this class is.
    followers: Vec<S>,
}

impl<S: Subject> State<S> {
    pub const fn new() -> Self {
        State { active: crate::sys::map(), waiting: crate::sys::map() }
    }

    fn runner(&self, subject: S) -> Option<usize> {
        self.active.get(&subject)?.runner
    }

    /// Whether `runner` is `thread` or waits for it, directly or not. No cycle is ever let form, so this ends.
    fn depends_on(&self, runner: usize, thread: usize) -> bool {
        std::iter::successors(Some(runner), |other| self.runner(*self.waiting.get(other)?)).any(|other| other == thread)
    }

    fn end(&mut self, subject: S) {
        if let Some(active) = self.active.get_mut(&subject) {
            active.runner = None;
        }
        if let Some(parent) = subject.parent().and_then(|parent| self.active.get_mut(&parent)) {
            return parent.followers.push(subject);
        }
        let mut finished = vec![subject];
        while let Some(subject) = finished.pop() {
            subject.mark_done();
            finished.extend(self.active.remove(&subject).into_iter().flat_map(|active| active.followers));
        }
    }
}

impl<S: Subject> Gate<S> {
    /// Returns when `thread` may use `subject`. If it returns true, the thread must run the initializer and call `leave`.
    pub fn enter(&self, subject: S, thread: usize) -> bool {
        let mut state = self.state.lock();
        while let Some(runner) = state.runner(subject) {
            if state.depends_on(runner, thread) {
                return false;
            }
            state.waiting.insert(thread, subject);
            let endings = self.endings.load(Acquire);
            drop(state);
            sync::wait(&self.endings, endings);
            state = self.state.lock();
            state.waiting.remove(&thread);
        }
        let is_fresh = !subject.is_done() && !state.active.contains_key(&subject);
        if is_fresh {
            state.active.insert(subject, Active { runner: Some(thread), followers: Vec::new() });
        }
        is_fresh
    }

    pub fn leave(&self, subject: S) {
        let mut state = self.state.lock();
        state.end(subject);
        if !state.waiting.is_empty() {
            self.endings.fetch_add(1, Release);
            sync::wake_all(&self.endings);
        }
    }

    /// Before `subject` is freed, which can happen after its initializer and during its parent's.
    pub fn forget(&self, subject: S) {
        let active = &mut self.state.lock().active;
        if active.remove(&subject).is_some() {
            active.values_mut().for_each(|other| other.followers.retain(|&follower| follower != subject));
        }
    }

    /// In a forked child, where only `survivor` is left, the other threads' initializers count as ended.
    pub fn abandon_others(&self, survivor: usize) {
        let mut state = self.state.lock();
        state.waiting.clear();
        let is_abandoned = |active: &Active<S>| active.runner.is_some_and(|runner| runner != survivor);
        let abandoned: Vec<S> =
            state.active.iter().filter(|(_, active)| is_abandoned(active)).map(|(&it, _)| it).collect();
        abandoned.into_iter().for_each(|subject| state.end(subject));
    }
}
