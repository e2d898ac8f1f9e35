//! Loom models of the runtime's concurrent code.
