//! Classes.

pub mod initialize {
    pub fn after_fork() {}
}
