//! `+load`: classes in the order scheduled, each after its superclasses, then categories.
//!
//! Each thread has its own queue and holds no lock while it calls, so `+load` cannot deadlock with the dynamic loader.
//! A `+load` that opens another image only adds to the queue; the outer loop gets to it.
//!
//! Two threads have queues only when one is inside `dlopen` while the other runs the program's own constructors. A call
//! may then need a class's `+load` that the other thread queued:
//!
//! | That `+load` | The thread that needs it |
//! |---|---|
//! | has not begun | calls it first; the thread that queued it, on reaching it, waits until it has returned, unless that is the one in `dlopen`, for which the next row holds |
//! | is running | leaves the rest of its queue to the other thread, which may be waiting for it inside that `+load` |

use std::cell::Cell;
use std::collections::VecDeque;
use std::ffi::CStr;
use std::sync::{Arc, OnceLock};

use super::waiting;
use crate::core::class::{Class, Flags, MethodList, Realized};
use crate::core::dispatch::{Imp, Sel};
use crate::core::event::{self, Event};
use crate::core::object::pool;
use crate::core::runtime::{Guarded, Runtime};
use crate::sys::{self, Map, thread};

struct State {
    /// By thread.
    queues: Map<usize, Queue>,
    /// The classes whose own `+load` is queued or running.
    unfinished: Map<Realized, Unfinished>,
    /// Whether two threads have ever had queues at once.
    has_had_two_queues: bool,
}

static STATE: Guarded<State> =
    Guarded::new(State { queues: sys::map(), unfinished: sys::map(), has_had_two_queues: false });

per_thread! {
    /// Whether this thread is inside the loop that calls `+load`.
    fn is_loading() -> Cell<bool>
}

#[derive(Default)]
struct Queue {
    /// The calls to make next, in order: classes, and the categories whose turn has come.
    first: VecDeque<Call>,
    /// Categories' calls, which begin once `first` is empty.
    categories: VecDeque<Call>,
}

#[derive(Clone, Copy)]
struct Call {
    class: Realized,
    category: Option<&'static CStr>,
    imp: Imp,
}

struct Unfinished {
    imp: Imp,
    /// The thread that queued it.
    owner: usize,
    /// The thread that is calling it.
    caller: Option<usize>,
    ended: Arc<OnceLock<()>>,
}

/// Where a category's `+load` goes in the queue.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    AfterClasses,
    Next,
}

/// The `+load` in a list of class methods, which need not be interned.
pub fn find(class_methods: Option<MethodList>) -> Option<Imp> {
    class_methods?.find_text(c"load")?.imp()
}

/// Whether the class itself, not a category, was compiled with a `+load`. The class need not be realized.
pub fn is_defined_by(class: Class) -> bool {
    find(class.ro().metaclass().methods()).is_some()
}

fn queue(runtime: &mut Runtime) -> &mut Queue {
    let state = STATE.get_mut(runtime);
    state.has_had_two_queues |= state.queues.keys().any(|&owner| owner != thread::id());
    state.queues.entry(thread::id()).or_default()
}

/// Realizes `class`, and queues its own `+load` behind those of its superclasses. Each is queued once.
#[doc(alias("schedule_class_load"))]
pub fn schedule_class(class: Class, runtime: &mut Runtime) {
    if waiting::postpone_class_load(class, runtime) {
        return;
    }
    let unscheduled = |class: &Realized| !class.flags().contains(Flags::LOAD_SCHEDULED);
    let waiting: Vec<Realized> = class.realize_locked(runtime).ancestry().take_while(unscheduled).collect();
    for class in waiting.into_iter().rev() {
        class.set_flags(Flags::LOAD_SCHEDULED);
        if let Some(imp) = find(class.meta(runtime).base_methods(runtime)) {
            queue(runtime).first.push_back(Call { class, category: None, imp });
            let unfinished = Unfinished { imp, owner: thread::id(), caller: None, ended: Arc::default() };
            STATE.get_mut(runtime).unfinished.insert(class, unfinished);
        }
    }
}

/// Queues a category's `+load`, and its class's if that is still to come.
pub fn schedule_category(class: Class, name: &'static CStr, imp: Imp, runtime: &mut Runtime) {
    schedule_category_at(Place::AfterClasses, class, name, imp, runtime);
}

pub fn schedule_category_at(place: Place, class: Class, name: &'static CStr, imp: Imp, runtime: &mut Runtime) {
    schedule_class(class, runtime);
    let call = Call { class: class.realize_locked(runtime), category: Some(name), imp };
    let queue = queue(runtime);
    if place == Place::Next { &mut queue.first } else { &mut queue.categories }.push_back(call);
}

enum Step {
    Call(Call),
    Wait(Arc<OnceLock<()>>),
}

impl State {
    fn next_step(&mut self) -> Option<Step> {
        let me = thread::id();
        loop {
            let queue = self.queues.get_mut(&me)?;
            // Classes that arrive during a pass over the categories wait for its end.
            if queue.first.is_empty() {
                std::mem::swap(&mut queue.first, &mut queue.categories);
            }
            let Some(&call) = queue.first.front() else {
                self.queues.remove(&me);
                return None;
            };
            // If this is the only queue there has been, the superclasses' calls were ahead in it, so they need no check.
            let ancestry = call.class.ancestry().take(if self.has_had_two_queues { usize::MAX } else { 1 });
            let needed = ancestry.filter(|class| self.unfinished.contains_key(class)).last();
            let Some((class, unfinished)) = needed.and_then(|class| Some((class, self.unfinished.get_mut(&class)?)))
            else {
                queue.first.pop_front();
                match call.category {
                    Some(_) => return Some(Step::Call(call)),
                    None => continue,
                }
            };
            match unfinished.caller {
                None => {
                    unfinished.caller = Some(me);
                    return Some(Step::Call(Call { class, category: None, imp: unfinished.imp }));
                }
                // Any other thread holds the dynamic loader's lock, which that `+load` may need.
                Some(_) if unfinished.owner == me && thread::is_initial() => {
                    return Some(Step::Wait(unfinished.ended.clone()));
                }
                Some(caller) => self.hand_over(me, caller),
            }
        }
    }

    fn hand_over(&mut self, from: usize, to: usize) {
        let Queue { first, categories } = self.queues.remove(&from).unwrap_or_default();
        let queue = self.queues.entry(to).or_default();
        queue.first.extend(first);
        queue.categories.extend(categories);
        self.unfinished.values_mut().filter(|it| it.owner == from).for_each(|it| it.owner = to);
    }
}

impl Call {
    fn make(self) {
        struct Ending(Realized);

        impl Drop for Ending {
            fn drop(&mut self) {
                let unfinished = STATE.get_mut(&mut Runtime::lock()).unfinished.remove(&self.0);
                unfinished.map(|unfinished| unfinished.ended.set(()));
            }
        }

        let Call { class, category, imp } = self;
        let _ending = category.is_none().then(|| Ending(class));
        let _span = event::span(Event::LoadBegan { class, category, imp }, Event::LoadEnded);
        // SAFETY: `+load` takes no arguments.
        unsafe { imp.cast::<unsafe extern "C-unwind" fn(Class, Sel)>()(*class, sel!(c"load")) };
    }
}

/// Calls all that this thread has queued, in one pool, unless it is doing so already. No lock may be held.
#[doc(alias("call_load_methods"))]
pub fn run() {
    struct Loading;

    impl Drop for Loading {
        fn drop(&mut self) {
            is_loading().set(false);
        }
    }

    if is_loading().replace(true) {
        return;
    }
    let _loading = Loading;
    let next_step = || STATE.get_mut(&mut Runtime::lock()).next_step();
    let mut token = None;
    loop {
        match next_step() {
            Some(Step::Wait(ended)) => _ = ended.wait(),
            Some(Step::Call(call)) => {
                token.get_or_insert_with(|| pool::push_for_load(call.imp));
                call.make();
            }
            // What the pool releases may open more images.
            None => match token.take() {
                // SAFETY: the `+load` methods that used the pool have returned.
                Some(token) => unsafe { pool::pop(token) },
                None => return,
            },
        }
    }
}

/// In a forked child.
pub fn forget_other_threads(runtime: &mut Runtime) {
    let (state, me) = (STATE.get_mut(runtime), thread::id());
    state.queues.retain(|&owner, _| owner == me);
    state.unfinished.retain(|_, unfinished| unfinished.caller.is_none_or(|caller| caller == me));
}
