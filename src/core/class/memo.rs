//! Recent answers to questions about classes and protocols, which are asked again with no lock.
//!
//! A question is two words, and has one slot, which a later question may take. Every change that could outdate answers
//! of some [`Kind`] drops them all, in constant time. Writers hold the runtime lock.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;
use crate::sys;
use std::ffi::CStr;
use std::hash::BuildHasher;
use std::mem::transmute_copy;

/// A question's first word is a class, a protocol or a method, to which its kind is added.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Which method answers to a name, or which selector a method has.
    Method,
    /// Whether a class or a protocol conforms to a protocol, or which definition a protocol's record stands for.
    Conformance,
    /// Which ivar or property has a name, or a class's version.
    Member,
}

/// The low bits of the second word of a [`Kind::Member`] question.
pub enum Member {
    Ivar,
    Property,
    Version,
}

#[repr(align(32))]
struct Slot {
    /// The [`CLOCK`] when the slot was written. Zero while that goes on.
    time: AtomicUsize,
    question: [AtomicUsize; 2],
    answer: AtomicUsize,
}

const SLOT_COUNT: usize = 2048;
static SLOTS: [Slot; SLOT_COUNT] = [const {
    Slot { time: AtomicUsize::new(0), question: [const { AtomicUsize::new(0) }; 2], answer: AtomicUsize::new(0) }
}; _];

/// Goes up with each answer.
static CLOCK: AtomicUsize = AtomicUsize::new(0);
/// For each kind, the time of the newest answer that has been dropped.
static DROPPED: [AtomicUsize; 3] = [const { AtomicUsize::new(0) }; _];

#[inline(always)]
fn slot(question: [usize; 2]) -> &'static Slot {
    &SLOTS[sys::scatter(question[0].rotate_left(17) ^ question[1]) >> (usize::BITS - SLOT_COUNT.ilog2())]
}

#[inline(always)]
pub fn get(kind: Kind, subject: usize, detail: usize) -> Option<usize> {
    let question = [subject + kind as usize, detail];
    let slot = slot(question);
    let time = slot.time.load(Acquire);
    let is_same = slot.question[0].load(Acquire) == question[0] && slot.question[1].load(Acquire) == question[1];
    let answer = slot.answer.load(Acquire);
    (is_same && time > DROPPED[kind as usize].load(Acquire) && slot.time.load(Relaxed) == time).then_some(answer)
}

pub fn put(kind: Kind, subject: usize, detail: usize, answer: usize, _: &mut Runtime) {
    let question = [subject + kind as usize, detail];
    let (slot, time) = (slot(question), CLOCK.load(Relaxed) + 1);
    CLOCK.store(time, Relaxed);
    slot.time.store(0, Relaxed);
    slot.question.iter().zip(question).for_each(|(word, value)| word.store(value, Release));
    slot.answer.store(answer, Release);
    slot.time.store(time, Release);
}

/// The remembered answer, or else the one that `work` gives under the runtime lock.
#[inline(always)]
pub fn get_or(kind: Kind, subject: usize, detail: usize, work: impl FnOnce(&mut Runtime) -> usize) -> usize {
    #[cold]
    #[inline(never)]
    fn work_out(kind: Kind, subject: usize, detail: usize, work: impl FnOnce(&mut Runtime) -> usize) -> usize {
        let mut runtime = Runtime::lock();
        let answer = work(&mut runtime);
        put(kind, subject, detail, answer, &mut runtime);
        drop(runtime);
        event::emit(Event::Requested(subject));
        answer
    }
    get(kind, subject, detail).unwrap_or_else(|| work_out(kind, subject, detail, work))
}

/// [`get_or`] for a caller that has the lock. `None` is not remembered.
#[inline(always)]
pub fn get_locked(
    kind: Kind,
    subject: usize,
    detail: usize,
    runtime: &mut Runtime,
    work: impl FnOnce(&mut Runtime) -> Option<usize>,
) -> Option<usize> {
    get(kind, subject, detail).or_else(|| work(runtime).inspect(|&answer| put(kind, subject, detail, answer, runtime)))
}

pub fn drop_answers(kind: Kind, _: &mut Runtime) {
    DROPPED[kind as usize].store(CLOCK.load(Relaxed), Release);
}

/// For a change to the hierarchy itself.
pub fn drop_all(runtime: &mut Runtime) {
    [Kind::Method, Kind::Conformance, Kind::Member].into_iter().for_each(|kind| drop_answers(kind, runtime));
}

/// Finds a member of `subject` by name. `name_of` checks a remembered one, since names are known only by their hash.
///
/// # Safety
/// `T` is a pointer, and no other type is passed with the same `sort`.
#[inline(always)]
pub unsafe fn member<T: Copy>(
    subject: usize,
    name: &CStr,
    sort: Member,
    name_of: impl Fn(T) -> Option<&'static CStr>,
    find: impl FnOnce(&mut Runtime) -> Option<T>,
) -> Option<T> {
    const { assert!(size_of::<Option<T>>() == size_of::<usize>()) };
    let detail = (sys::Hasher.hash_one(name.to_bytes()) as usize) << 2 | sort as usize;
    // SAFETY: only a `T` is stored for this sort, and it is dropped before it is freed.
    let known =
        get(Kind::Member, subject, detail).and_then(|bits| unsafe { transmute_copy::<usize, Option<T>>(&bits) });
    known.filter(|&member| name_of(member) == Some(name)).or_else(|| {
        let mut runtime = Runtime::lock();
        let found = find(&mut runtime);
        // SAFETY: the caller's promise.
        found.inspect(|member| put(Kind::Member, subject, detail, unsafe { transmute_copy(member) }, &mut runtime));
        drop(runtime);
        event::emit(Event::Requested(subject));
        found
    })
}
