//! The command line. These comments are the help text and the man page.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use crate::inspect::arguments as inspect;

/// Run a program on the robjc Objective-C runtime and see what the runtime did
///
/// The program needs no rebuilding, whichever runtime it was linked against. Its arguments, streams, signals and
/// exit status pass through.
#[derive(Parser)]
#[command(
    name = "robjc",
    version,
    max_term_width = 110,
    after_help = "Examples:
  robjc cc -fobjc-arc app.m -o app
  robjc run plparse Info.plist
  robjc leaks ./app
  robjc trace -o trace.json ./app
  robjc report --html report.html ./app
  robjc explain Person greeting -- ./app"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

pub fn parse() -> Arguments {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    // To clap, the `-name` of `explain` is an option, unless a list's comma comes first.
    if words.get(1).is_some_and(|word| word == "explain") {
        for word in words.iter_mut().skip(3).take_while(|word| *word != "--") {
            if matches!(word.as_encoded_bytes(), [b'-', second, ..] if *second != b'-') && word != "-h" {
                *word = [",".as_ref(), word.as_os_str()].into_iter().collect();
            }
        }
    }
    Arguments::parse_from(words)
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a program on robjc, and say so if it never used the runtime
    #[command(after_help = "Examples:\n  robjc run plparse Info.plist\n  robjc run --zombies ./app")]
    Run(inspect::Run),

    /// Show the objects that nothing reaches at exit, and the retain cycles among them
    #[command(
        after_help = "Examples:\n  robjc leaks ./app\n  robjc leaks --deny ./tests\n  robjc leaks --live ./server"
    )]
    Leaks(inspect::Leaks),

    /// Show each message with its thread and the method that answered, or count them
    #[command(after_help = "Examples:\n  robjc messages --class Person ./app\n  robjc messages --count ./app")]
    Messages(inspect::Messages),

    /// Write a Chrome trace of images, +load, +initialize, realization, categories and method changes
    #[command(after_help = "Examples:\n  robjc trace -o trace.json ./app    # then open trace.json in Perfetto")]
    Trace {
        /// Where to write the trace
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        program: Program,
    },

    /// Show start-up time, shadowed methods, swizzles, unused classes, class memory and live associations
    #[command(after_help = "Examples:
  robjc report ./app
  robjc report --html report.html ./app
  robjc report --json ./app > report.json
  robjc report --deny collisions --allow libgnustep-base ./app")]
    Report(Report),

    /// Show a class's ro, rw, rwe and method lists, and which implementation answers a selector
    #[command(after_help = "Examples:
  robjc explain Person -- ./app
  robjc explain Person greeting -- ./app
  robjc explain Person Student -- ./app
  robjc explain NSString +initialize -- plparse Info.plist")]
    Explain {
        /// Names of classes, then perhaps a selector; -name asks only for the instance method, +name only for the
        /// class method
        #[arg(required = true, value_name = "CLASS", value_delimiter = ',')]
        names: Vec<String>,
        #[command(flatten)]
        preload: Preload,
        /// The program to run, and its arguments
        #[arg(last = true, required = true, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
        program: Vec<OsString>,
    },

    /// Compile and link with clang, for Apple's ABI on Debian's Foundation
    #[command(
        disable_help_flag = true,
        after_help = "Examples:
  robjc cc -fobjc-arc hello.m -o hello
  robjc cc window.m -lgnustep-gui -o window
  make CC='robjc cc'"
    )]
    Cc(Clang),

    /// The same as cc, for C++ and Objective-C++
    #[command(name = "c++", disable_help_flag = true, after_help = "Examples:\n  robjc c++ -fobjc-arc app.mm -o app")]
    Cxx(Clang),

    /// Print a completion script for a shell
    #[command(after_help = "Examples:\n  source <(robjc completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the man page
    #[command(after_help = "Examples:\n  robjc man > robjc.1")]
    Man,
}

#[derive(Args)]
pub struct Preload {
    /// Load this library into the program, before the runtime; repeatable
    #[arg(long = "preload", value_name = "LIBRARY", value_hint = ValueHint::FilePath)]
    pub libraries: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Program {
    #[command(flatten)]
    pub preload: Preload,
    /// The program to run, and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    #[arg(value_hint = ValueHint::CommandWithArguments)]
    pub words: Vec<OsString>,
}

#[derive(Args)]
pub struct Clang {
    /// Arguments for clang, or for the one that ROBJC_CLANG names
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, value_name = "ARGUMENT", value_hint = ValueHint::FilePath)]
    pub words: Vec<OsString>,
}

#[derive(Args)]
pub struct Report {
    /// Print JSON; without --output, the program's standard output goes to standard error
    #[arg(long)]
    pub json: bool,
    /// Write the text or JSON report to FILE instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Also write a self-contained page with a timeline and searchable tables
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Print every row of the lists that the text report shortens
    #[arg(long)]
    pub all: bool,
    /// Exit with status 1 if the report has any of these
    #[arg(long, value_name = "FINDING", value_delimiter = ',')]
    pub deny: Vec<Finding>,
    /// Exempt a method such as '-[Person greet]', or a library such as libgnustep-base, from --deny
    #[arg(long, value_name = "NAME", requires = "deny", allow_hyphen_values = true)]
    pub allow: Vec<String>,
    #[command(flatten)]
    pub program: Program,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Finding {
    /// A category shadows a method of its class or of another category
    Collisions,
    /// A method's implementation was replaced or exchanged
    Swizzles,
}
