//! The log that the `robjc` tool reads.

pub fn start() -> bool {
    false
}

pub fn event(_: &super::Event) {}
