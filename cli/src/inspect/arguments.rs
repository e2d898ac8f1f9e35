//! The command lines of `leaks`, `messages` and `run`. These comments are the help text and the man page.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::arguments::Program;

#[derive(Args)]
pub struct Outputs {
    /// Print JSON; without --output, the program's standard output goes to standard error
    #[arg(long)]
    pub json: bool,
    /// Write the text or JSON to FILE
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Also write the page of `robjc report`, with these findings as its first tables
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
#[command(mut_group("Outputs", |group| group.requires("zombies")))]
pub struct Run {
    /// Stop the program when it uses a freed object, and show where that was sent to, last released and allocated
    #[arg(long)]
    pub zombies: bool,
    #[command(flatten)]
    pub outputs: Outputs,
    #[command(flatten)]
    pub program: Program,
}

#[derive(Args)]
pub struct Leaks {
    /// Also list all that is alive by class: at exit, and whenever the tool gets SIGUSR1
    #[arg(long)]
    pub live: bool,
    /// Exit with status 1 if there is a leak, or with --deny=cycles only if there is a retain cycle
    #[arg(long, value_name = "FINDING", num_args = 0..=1, require_equals = true, default_missing_value = "leaks")]
    pub deny: Option<Finding>,
    /// Exempt a class, or what a function such as '+[Cache shared]' allocates, from --deny
    #[arg(long, value_name = "NAME", requires = "deny", allow_hyphen_values = true)]
    pub allow: Vec<String>,
    /// Print every row and frame that the text shortens
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub outputs: Outputs,
    #[command(flatten)]
    pub program: Program,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Finding {
    /// Any object that nothing reaches
    Leaks,
    /// Such objects that keep each other alive
    Cycles,
}

#[derive(Args)]
pub struct Messages {
    /// Give a total for each method instead
    #[arg(long)]
    pub count: bool,
    /// Only messages to this class or its instances, or that a method of it answers; NAME* matches a prefix
    #[arg(long = "class", value_name = "NAME", value_delimiter = ',')]
    pub classes: Vec<String>,
    /// Only messages with this selector; NAME* matches a prefix
    #[arg(long = "selector", value_name = "NAME", value_delimiter = ',')]
    pub selectors: Vec<String>,
    /// Print every method's total, and not only the highest
    #[arg(long, requires = "count")]
    pub all: bool,
    #[command(flatten)]
    pub outputs: Outputs,
    #[command(flatten)]
    pub program: Program,
}
