//! Exceptions.

pub struct PerThread {}
