//! Runs the runtime's own source files under loom, which tries every interleaving and every reordering that their
//! atomics allow.
//!
//! The modules here mirror the runtime's, so that a file included by path finds what it imports. Only the atomics and
//! the futex in `sys` differ.

#![cfg(test)]
// A model calls only part of each file.
#![allow(dead_code)]

mod sys;

#[path = "../../../src/core/dispatch/cache/table.rs"]
mod cache_table;
#[path = "../../../src/core/class/initialize/gate.rs"]
mod initialize_gate;
mod object;

mod core {
    pub(crate) use crate::object;
}

mod instance;
mod placed;
mod race;

mod cache_model;
mod count_model;
mod initialize_model;
mod lock_model;
mod weak_model;
