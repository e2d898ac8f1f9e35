//! What the files that come from the runtime import.

#[path = "../../src/sys/cancellation.rs"]
pub mod cancellation;
