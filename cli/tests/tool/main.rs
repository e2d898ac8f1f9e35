//! The tool from end to end, on real programs and the staged runtime.

mod browser;
mod errors;
mod explain;
mod fixture;
mod page;
mod report;
mod run;
mod trace;
