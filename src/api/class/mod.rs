//! Looking at classes and changing them.

mod facts;
pub(super) mod finding;
mod ivar;
pub(super) mod method;
mod pair;
pub(super) mod property;

use crate::core::class::{Class, Realized};
use crate::core::runtime::Runtime;

/// Does `work` on the realized class, under the runtime lock. `None` for nil.
pub(super) fn locked<T>(class: Option<Class>, work: impl FnOnce(Realized, &mut Runtime) -> T) -> Option<T> {
    let class = class?.realize();
    Some(work(class, &mut Runtime::lock()))
}
