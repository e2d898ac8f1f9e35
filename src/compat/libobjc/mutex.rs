//! GCC's recursive mutexes and its conditions.
//!
//! They belong to the program: the runtime takes none of them. Programs read `owner` and `depth` directly, and only
//! the thread that holds a mutex writes them.

use std::cell::UnsafeCell;
use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicPtr};

use super::thread::objc_thread_id;

const FAILED: c_int = -1;

#[repr(C)]
pub struct ObjcMutex {
    owner: AtomicPtr<c_void>,
    depth: AtomicI32,
    backend: AtomicPtr<libc::pthread_mutex_t>,
}

#[repr(C)]
pub struct ObjcCondition {
    backend: *mut libc::pthread_cond_t,
}

impl ObjcMutex {
    const fn new(backend: *mut libc::pthread_mutex_t) -> Self {
        Self { owner: AtomicPtr::new(ptr::null_mut()), depth: AtomicI32::new(0), backend: AtomicPtr::new(backend) }
    }

    /// How many times the calling thread holds the mutex.
    fn held(&self) -> c_int {
        if self.owner.load(Relaxed) == objc_thread_id() { self.depth.load(Relaxed) } else { 0 }
    }

    fn set_held(&self, depth: c_int) -> c_int {
        self.owner.store(if depth == 0 { ptr::null_mut() } else { objc_thread_id() }, Relaxed);
        self.depth.store(depth, Relaxed);
        depth
    }

    fn acquire(&self, lock: unsafe extern "C" fn(*mut libc::pthread_mutex_t) -> c_int) -> c_int {
        let held = self.held();
        // SAFETY: the backend lives as long as the mutex.
        if held > 0 || unsafe { lock(self.backend.load(Relaxed)) } == 0 { self.set_held(held + 1) } else { FAILED }
    }
}

struct Backend(UnsafeCell<libc::pthread_mutex_t>);

// SAFETY: only the `pthread_mutex_*` functions touch it.
unsafe impl Sync for Backend {}

static SHARED_BACKEND: Backend = Backend(UnsafeCell::new(libc::PTHREAD_MUTEX_INITIALIZER));
static SHARED: ObjcMutex = ObjcMutex::new(SHARED_BACKEND.0.get());

/// A mutex that code written for GCC's runtime takes around its changes to classes. It excludes only such code.
#[unsafe(no_mangle)]
pub static __objc_runtime_mutex: AtomicPtr<ObjcMutex> = AtomicPtr::new((&raw const SHARED).cast_mut());

/// Makes a recursive mutex.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_mutex_allocate() -> *mut ObjcMutex {
    Box::into_raw(Box::new(ObjcMutex::new(Box::into_raw(Box::new(libc::PTHREAD_MUTEX_INITIALIZER)))))
}

/// Waits for a mutex and destroys it. Returns the depth that taking it reached, or -1 for NULL.
/// @header thr.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_mutex_deallocate(mutex: *mut ObjcMutex) -> c_int {
    // SAFETY: the caller gives up null or a mutex from `objc_mutex_allocate`, whose two boxes are freed here.
    unsafe {
        let depth = objc_mutex_lock(mutex.as_ref());
        if depth != FAILED {
            let backend = Box::from_raw(mutex).backend.into_inner();
            libc::pthread_mutex_unlock(backend);
            libc::pthread_mutex_destroy(backend);
            drop(Box::from_raw(backend));
        }
        depth
    }
}

/// Takes a mutex. Returns how many times this thread now holds it, or -1 for NULL.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_mutex_lock(mutex: Option<&ObjcMutex>) -> c_int {
    mutex.map_or(FAILED, |mutex| mutex.acquire(libc::pthread_mutex_lock))
}

/// Like `objc_mutex_lock`, but returns -1 at once if another thread holds the mutex.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_mutex_trylock(mutex: Option<&ObjcMutex>) -> c_int {
    mutex.map_or(FAILED, |mutex| mutex.acquire(libc::pthread_mutex_trylock))
}

/// Releases a mutex once. Returns how many times this thread still holds it, or -1 if it did not.
/// @header thr.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_mutex_unlock(mutex: *mut ObjcMutex) -> c_int {
    // SAFETY: the caller gives null or a mutex, which cannot be destroyed while this thread holds it.
    let Some(mutex) = unsafe { mutex.as_ref() }.filter(|mutex| mutex.held() > 0) else { return FAILED };
    let depth = mutex.set_held(mutex.held() - 1);
    if depth == 0 {
        // SAFETY: this thread locked the backend.
        unsafe { libc::pthread_mutex_unlock(mutex.backend.load(Relaxed)) };
    }
    depth
}

/// Makes a condition.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_condition_allocate() -> *mut ObjcCondition {
    Box::into_raw(Box::new(ObjcCondition { backend: Box::into_raw(Box::new(libc::PTHREAD_COND_INITIALIZER)) }))
}

/// Wakes a condition's waiters and destroys it. Returns 0, or -1 for NULL.
/// @header thr.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_condition_deallocate(condition: *mut ObjcCondition) -> c_int {
    // SAFETY: the caller gives up null or a condition from `objc_condition_allocate`, whose two boxes are freed here.
    unsafe {
        let status = objc_condition_broadcast(condition.as_ref());
        if status != FAILED {
            let backend = Box::from_raw(condition).backend;
            libc::pthread_cond_destroy(backend);
            drop(Box::from_raw(backend));
        }
        status
    }
}

/// Releases the mutex, waits, and takes it again. Returns 0, or -1 unless this thread holds the mutex exactly once.
/// @header thr.h
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_condition_wait(condition: *mut ObjcCondition, mutex: Option<&ObjcMutex>) -> c_int {
    let Some(mutex) = mutex.filter(|mutex| mutex.held() == 1 && !condition.is_null()) else { return FAILED };
    mutex.set_held(0);
    // SAFETY: the caller gives a condition, and this thread holds the backend mutex.
    unsafe { libc::pthread_cond_wait((*condition).backend, mutex.backend.load(Relaxed)) };
    mutex.set_held(1);
    0
}

/// Wakes one of a condition's waiters. Returns 0, or -1 for NULL.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_condition_signal(condition: Option<&ObjcCondition>) -> c_int {
    // SAFETY: the backend lives as long as the condition.
    condition.map_or(FAILED, |condition| unsafe { libc::pthread_cond_signal(condition.backend) })
}

/// Wakes all of a condition's waiters. Returns 0, or -1 for NULL.
/// @header thr.h
#[unsafe(no_mangle)]
pub extern "C" fn objc_condition_broadcast(condition: Option<&ObjcCondition>) -> c_int {
    // SAFETY: the backend lives as long as the condition.
    condition.map_or(FAILED, |condition| unsafe { libc::pthread_cond_broadcast(condition.backend) })
}
