//! The tool from end to end, on real programs and the staged runtime.

mod bridge;
mod browser;
mod errors;
mod explain;
mod fidelity;
mod fixture;
mod formats;
mod gdb;
mod inspect;
mod mac_command_line;
mod page;
mod report;
mod run;
mod trace;
