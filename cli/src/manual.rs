//! The man page: one page for all subcommands, made from the same text as `--help`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::arguments::Arguments;

const EXIT_STATUS: &[(&str, &str)] = &[
    ("the program's", "Normally. If a signal killed the program, the tool ends with the same signal."),
    ("1", "The program succeeded, but the report has something that --deny forbids."),
    ("2", "The command line is wrong."),
    ("125", "The tool failed: an unwritable output, an unknown class, or nothing to report."),
    ("126, 127", "The program cannot be run, or was not found."),
];

const ENVIRONMENT: &[(&str, &str)] = &[
    ("ROBJC_LIBDIR", "The lib folder of the robjc installation to use, instead of the tool's own."),
    ("TMPDIR", "Where the runtime's log is kept while the program runs."),
    ("NO_COLOR", "Turns colour off on a terminal."),
];

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    let mut tool = Arguments::command().disable_help_subcommand(true);
    tool.build();
    let page = Man::new(tool.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    tool.get_subcommands().try_for_each(|command| subcommand(out, command))?;
    definitions(out, "EXIT STATUS", EXIT_STATUS)?;
    definitions(out, "ENVIRONMENT", ENVIRONMENT)
}

fn subcommand(out: &mut dyn Write, command: &clap::Command) -> io::Result<()> {
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let title = format!("ROBJC {}", command.get_name().to_uppercase());
    Roff::new().control("SH", [title.as_str()]).text([roman(about)]).to_writer(out)?;

    let page = Man::new(command.clone());
    let mut sections = Vec::new();
    page.render_synopsis_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    out.write_all(String::from_utf8_lossy(&sections).replace(".SH ", ".SS ").as_bytes())?;

    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("SS", ["EXAMPLES"]).control("nf", []);
    for line in examples.lines().skip(1) {
        roff.text([roman(line.trim())]);
    }
    roff.control("fi", []).to_writer(out)
}

fn definitions(out: &mut dyn Write, title: &str, rows: &[(&str, &str)]) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for &(term, meaning) in rows {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff.to_writer(out)
}
