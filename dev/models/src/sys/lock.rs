//! Striped locks. The runtime's are statics, while loom's belong to one execution, so these are only names for them.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use loom::sync::{Mutex, MutexGuard};

pub const STRIPES: usize = 2;

pub enum Rank {
    Weak = 0,
    Count = STRIPES as isize,
}

type Contents = Option<Box<dyn Any + Send>>;

loom::lazy_static! {
    static ref LOCKS: [Mutex<Contents>; 2 * STRIPES] = std::array::from_fn(|_| Mutex::new(None));
}

/// Makes the locks before any thread starts, since loom would count their first use as synchronization.
pub fn create() {
    _ = LOCKS.len();
}

/// A model picks a value's stripe by its address: loom needs the same choice in every execution.
#[repr(C, align(128))]
pub struct InTwoStripes<A, B>(pub A, pub Aligned<B>);

#[repr(C, align(64))]
pub struct Aligned<T>(pub T);

pub struct Striped<T, const RANK: u16>(PhantomData<fn() -> T>);

pub struct StripeGuard<T>(MutexGuard<'static, Contents>, PhantomData<T>);

impl<T: Default + Send + 'static, const RANK: u16> Striped<T, RANK> {
    pub const fn new() -> Self {
        Self(PhantomData)
    }

    pub fn index(address: usize) -> usize {
        address / 64 % STRIPES
    }

    pub fn lock(&self, address: usize) -> StripeGuard<T> {
        self.lock_index(Self::index(address))
    }

    pub fn lock_index(&self, index: usize) -> StripeGuard<T> {
        let mut guard = LOCKS[usize::from(RANK) + index].lock().unwrap();
        guard.get_or_insert_with(|| Box::new(T::default()));
        StripeGuard(guard, PhantomData)
    }

    pub fn lock_two(&self, first: usize, second: usize) -> (StripeGuard<T>, Option<StripeGuard<T>>) {
        let early = (Self::index(second) < Self::index(first)).then(|| self.lock(second));
        (self.lock(first), early.or_else(|| (Self::index(second) > Self::index(first)).then(|| self.lock(second))))
    }
}

impl<T: 'static> Deref for StripeGuard<T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.0.as_ref().and_then(|contents| contents.downcast_ref()).unwrap()
    }
}

impl<T: 'static> DerefMut for StripeGuard<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.as_mut().and_then(|contents| contents.downcast_mut()).unwrap()
    }
}
