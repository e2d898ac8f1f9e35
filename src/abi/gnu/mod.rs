//! What the front ends for GCC's and GNUstep's ABIs share: conventions, three classes, and one process-wide mode.

#[cfg(target_os = "linux")]
pub mod builtin;
#[cfg(target_os = "linux")]
pub mod library;
pub mod mode;
#[cfg(target_os = "linux")]
mod protocol_class;

use crate::core::class::Conventions;

/// What all their compilers expect.
pub const CONVENTIONS: Conventions = Conventions::ONE_CLASS_RESOLVER
    .union(Conventions::FORWARDS_WITH_FRAME)
    .union(Conventions::TYPED_SELECTORS)
    .union(Conventions::UNMARKED_METACLASS)
    .union(Conventions::INITIALIZES_NEW_SUPERCLASS)
    .union(Conventions::AGGREGATES_BY_ADDRESS)
    .union(Conventions::ALLOCATES_WITHOUT_MESSAGE)
    .union(Conventions::DYING_WEAK_IS_NIL)
    .union(Conventions::ADOPTS_WITHOUT_INITIALIZE)
    .union(Conventions::THROWN_UNTIL_CAUGHT);

pub const GCC_CONVENTIONS: Conventions = CONVENTIONS
    .union(Conventions::QUERIES_INITIALIZE)
    .union(Conventions::RESOLVES_EVERY_SEND)
    .union(Conventions::IGNORES_CLASS_OBJECTS)
    .union(Conventions::EXACT_SIZE);
