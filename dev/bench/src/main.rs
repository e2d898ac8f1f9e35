//! Measures robjc beside other runtimes. They take turns within one run, and each figure is its minimum, so only the
//! ratios of one run mean anything.

mod debian;
mod figures;
mod rows;
mod startup;
mod toolchain;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use xshell::Shell;

/// Measures robjc beside GCC's runtime, and beside libobjc2 and ObjFW if their prefixes are given.
#[derive(Parser)]
#[command(args_override_self = true)]
struct Options {
    /// What to measure. The first `startup` run compiles for some minutes
    #[arg(default_values = ["operations", "everyday", "models"])]
    suites: Vec<Suite>,
    /// The installed robjc to measure. `make bench` gives this checkout's
    #[arg(long, value_name = "PREFIX")]
    robjc: PathBuf,
    /// An installed libobjc2
    #[arg(long, value_name = "PREFIX")]
    libobjc2: Option<PathBuf>,
    /// An installed ObjFW runtime
    #[arg(long, value_name = "PREFIX")]
    objfw: Option<PathBuf>,
    #[arg(long, default_value = "clang-19")]
    clang: String,
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Nanoseconds for a send, a retain, an association and so on
    Operations,
    /// The same as programs meet them: selector keys, misses, thousands of objects, and objects that threads share
    Everyday,
    /// Nanoseconds per model for JSON to models and back, on Debian's Foundation
    Models,

    /// Time and peak memory of programs with 2,000 and 10,000 classes
    Startup,
    /// Debian's own programs, on their stock runtime and on the drop-in
    Debian,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let shell = Shell::new()?;
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let work = shell.create_dir(checkout.join("target/bench"))?;
    let robjc = std::path::absolute(&options.robjc)?;
    let toolchains = toolchain::all(&shell, &options, &robjc)?;
    shell.change_dir(&work);
    for suite in &options.suites {
        let figures = match suite {
            Suite::Operations => rows::operations(&shell, &toolchains, options.rounds)?,
            Suite::Everyday => rows::everyday(&shell, &toolchains, options.rounds)?,
            Suite::Models => rows::models(&shell, &options.clang, &robjc, options.rounds)?,
            Suite::Startup => startup::measure(&shell, &toolchains, options.rounds)?,
            Suite::Debian => debian::measure(&shell, &toolchains, &robjc, options.rounds)?,
        };
        println!("{figures}");
    }
    Ok(())
}
