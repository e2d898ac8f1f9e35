//! The `robjc` tool: runs a program on the robjc runtime and shows what the runtime did.
//!
//! `launch` runs the program, whose runtime appends to a `log`. `history` replays that log, and `chrome`,
//! `report` and `explain` are three views of the result. `inspect` has the commands that need the probe.

mod arguments;
mod chrome;
mod commands;
mod compiler;
mod explain;
mod history;
mod inspect;
mod launch;
mod log;
mod manual;
mod output;
mod report;
mod symbols;
mod terminal;

/// The exit status when the tool itself fails, as `env` and `timeout` have it.
const TOOL_FAILED: i32 = 125;

fn main() {
    launch::witness::serve_if_asked();
    match commands::execute(arguments::parse().command) {
        Ok(status) => status.exit(),
        Err(error) => {
            terminal::complain(format_args!("{error:#}"));
            std::process::exit(error.downcast_ref().map_or(TOOL_FAILED, launch::CannotRun::exit_code));
        }
    }
}
