//! Instances.

pub mod block;

pub struct PerThread {}

pub fn thread_exit() {}

pub fn after_fork() {}
