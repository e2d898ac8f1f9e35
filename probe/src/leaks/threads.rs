//! The threads' stacks as roots. For the scan a signal stops each other thread, which leaves its registers on its stack.

use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};
use std::time::{Duration, Instant};
use std::{io, mem, thread::sleep};

use super::heap;
use super::mappings::Writable;
use crate::{session, thread};

/// Programs are used to getting it for no reason.
const STOP: c_int = libc::SIGURG;

/// A thread that has not stopped by then blocks the signal. Its whole stack is scanned.
const PATIENCE: Duration = Duration::from_millis(200);

/// A stopped thread would find its system call interrupted, so it stays until the process has ended. If that does not happen
/// within this time, the exit may be waiting for a lock that the thread holds.
const LINGER: Duration = Duration::from_secs(1);

/// What the C library keeps beside a thread's variables, such as the values of `pthread_setspecific`.
const DESCRIPTOR_BYTES: usize = 4096;

type Routine = unsafe extern "C-unwind" fn(*mut c_void) -> *mut c_void;

next! {
    fn pthread_create(thread: *mut libc::pthread_t, how: *const c_void, routine: Routine, argument: *mut c_void) -> c_int,
        or libc::EAGAIN;
}

/// Learns the bounds of each new thread's stack, with its variables at the top.
#[unsafe(export_name = "pthread_create")]
unsafe extern "C" fn create(
    thread: *mut libc::pthread_t,
    how: *const c_void,
    routine: Routine,
    argument: *mut c_void,
) -> c_int {
    unsafe extern "C-unwind" fn begin(start: *mut c_void) -> *mut c_void {
        // SAFETY: `create` wrote that pair, and the attributes are initialized before they are read.
        unsafe {
            let (routine, argument) = start.cast::<(Routine, *mut c_void)>().read();
            let (mut attributes, mut base, mut size) = (mem::zeroed(), std::ptr::null_mut(), 0);
            if libc::pthread_getattr_np(libc::pthread_self(), &mut attributes) == 0 {
                libc::pthread_attr_getstack(&attributes, &mut base, &mut size);
                libc::pthread_attr_destroy(&mut attributes);
                heap::with(|heap| heap.thread_stacks.insert(thread::current().id(), base.addr()..base.addr() + size));
            }
            libc::free(start);
            routine(argument)
        }
    }

    // SAFETY: the caller's promise. The pair is in tracked memory, since the argument may be an object's only reference.
    unsafe {
        if !session::seeks_leaks() {
            return pthread_create(thread, how, routine, argument);
        }
        let start = libc::malloc(size_of::<(Routine, *mut c_void)>());
        if start.is_null() {
            return libc::EAGAIN;
        }
        start.cast::<(Routine, *mut c_void)>().write((routine, argument));
        let error = pthread_create(thread, how, begin, start);
        if error != 0 {
            libc::free(start);
        }
        error
    }
}

/// The first thread's descriptor, and a place on its stack.
static FIRST_THREAD: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];

pub fn note_first() {
    // SAFETY: the call takes no arguments.
    let descriptor = unsafe { libc::pthread_self() } as usize;
    FIRST_THREAD[0].store(descriptor, Release);
    FIRST_THREAD[1].store((&raw const descriptor).addr(), Release);
}

/// Unlike the others', they are not on its stack.
pub fn first_threads_variables(bytes_per_thread: usize) -> Range<usize> {
    let (descriptor, reach) = (FIRST_THREAD[0].load(Acquire), bytes_per_thread + DESCRIPTOR_BYTES);
    descriptor.saturating_sub(reach)
        ..descriptor + if cfg!(target_arch = "x86_64") { DESCRIPTOR_BYTES } else { 2 * reach }
}

pub struct Stack {
    thread: u32,
    bounds: Range<usize>,
    /// Where the part in use begins, once that is known.
    pointer: AtomicUsize,
}

impl Stack {
    pub fn in_use(&self) -> Range<usize> {
        let pointer = self.pointer.load(Acquire);
        if self.bounds.contains(&pointer) { pointer..self.bounds.end } else { self.bounds.clone() }
    }
}

static STACKS: AtomicPtr<Vec<Stack>> = AtomicPtr::new(std::ptr::null_mut());
static IS_RELEASED: AtomicBool = AtomicBool::new(false);

pub fn stacks(heap: &heap::Heap, writable: &Writable) -> io::Result<&'static [Stack]> {
    let mut stacks = Vec::new();
    for entry in std::fs::read_dir("/proc/self/task")? {
        let Some(thread) = entry?.file_name().to_str().and_then(|name| name.parse().ok()) else { continue };
        let first = || writable.around(FIRST_THREAD[1].load(Acquire)).filter(|_| thread == std::process::id());
        let bounds = heap.thread_stacks.get(&thread).cloned().or_else(first);
        stacks.extend(bounds.map(|bounds| Stack { thread, bounds, pointer: AtomicUsize::new(0) }));
    }
    let stacks = Box::leak(Box::new(stacks));
    STACKS.store(stacks, Release);
    Ok(stacks)
}

/// Nothing may be allocated until [`release`], since a stopped thread may hold the allocator's lock.
pub fn stop_others(stacks: &[Stack], own_pointer: usize) {
    // SAFETY: zeroes are a valid action, and the handler is safe at any moment.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (stop as *const () as usize, libc::SA_RESTART);
        libc::sigaction(STOP, &action, std::ptr::null_mut());
    }
    for stack in stacks {
        if stack.thread == thread::current().id() {
            stack.pointer.store(own_pointer, Release);
        // SAFETY: the call takes only numbers.
        } else if unsafe { libc::syscall(libc::SYS_tgkill, std::process::id(), stack.thread, STOP) } != 0 {
            stack.pointer.store(1, Release);
        }
    }
    let start = Instant::now();
    while stacks.iter().any(|stack| stack.pointer.load(Acquire) == 0) && start.elapsed() < PATIENCE {
        sleep(Duration::from_micros(200));
    }
}

extern "C" fn stop(_: c_int) {
    thread::unnoticed(|| {
        let id = thread::current().id();
        // SAFETY: the list is never freed.
        let stack =
            unsafe { STACKS.load(Acquire).as_ref() }.and_then(|all| all.iter().find(|stack| stack.thread == id));
        if let Some(stack) = stack.filter(|stack| stack.pointer.load(Acquire) == 0) {
            stack.pointer.store((&raw const id).addr(), Release);
            while !IS_RELEASED.load(Acquire) {
                sleep(Duration::from_millis(20));
            }
            sleep(LINGER);
        }
    });
}

pub fn release() {
    IS_RELEASED.store(true, Release);
}

#[cfg(target_arch = "x86_64")]
const CALLEE_SAVED: [c_int; 6] = [3, 6, 12, 13, 14, 15];
#[cfg(target_arch = "aarch64")]
const CALLEE_SAVED: [c_int; 11] = [19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29];

/// This thread as it was when it called `exit`. The frames below are strewn with what `main` left behind.
pub struct AtExit {
    pub pointer: usize,
    pub registers: [usize; CALLEE_SAVED.len()],
    exit: usize,
    is_next: bool,
}

pub fn at_exit() -> AtExit {
    unsafe extern "C" {
        safe fn _Unwind_Backtrace(visit: extern "C" fn(usize, *mut c_void) -> c_int, state: *mut c_void) -> c_int;
        safe fn _Unwind_GetRegionStart(frame: usize) -> usize;
        safe fn _Unwind_GetCFA(frame: usize) -> usize;
        safe fn _Unwind_GetGR(frame: usize, register: c_int) -> usize;
    }
    extern "C" fn visit(frame: usize, state: *mut c_void) -> c_int {
        const END_OF_STACK: c_int = 5;
        // SAFETY: `at_exit` passed its state.
        let state = unsafe { &mut *state.cast::<AtExit>() };
        // The first frame serves if `exit` is not found.
        if state.is_next || state.pointer == 0 {
            state.pointer = _Unwind_GetCFA(frame);
            state.registers = CALLEE_SAVED.map(|register| _Unwind_GetGR(frame, register));
        }
        if mem::replace(&mut state.is_next, _Unwind_GetRegionStart(frame) == state.exit) { END_OF_STACK } else { 0 }
    }

    // SAFETY: the name is terminated.
    let exit = unsafe { libc::dlsym(libc::RTLD_NEXT, c"exit".as_ptr()) }.addr();
    let mut state = AtExit { pointer: 0, registers: [0; _], exit, is_next: false };
    _Unwind_Backtrace(visit, (&raw mut state).cast());
    state
}
