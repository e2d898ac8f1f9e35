//! `robjc cc` and `robjc c++`: clang with the flags of `robjc-mac`, and with stubs for the gcc-built libraries that it links.

mod darwin;
mod frameworks;
mod link;
mod members;
mod module;
mod stubs;

use std::env;
use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;

use crate::launch::{self, Status};
use darwin::CommandLine;
use link::Link;
use members::Members;
use module::Module;

#[derive(Clone, Copy, PartialEq)]
pub enum Driver {
    C,
    Cxx,
}

pub fn run(driver: Driver, words: Vec<OsString>) -> Result<Status> {
    let module = Module::find("robjc-mac")?;
    let line = CommandLine::translate(words)?;
    let compile_flags =
        quiet_if_unused([darwin::DEFAULTS.map(OsString::from).to_vec(), module.flags("--cflags")?].concat());
    let mut command = clang(driver);
    command.args(&compile_flags);

    let plan = || Link::planned(clang(driver).args(&compile_flags).args(&line.words));
    let Some(link) = Link::is_possible(&line.words).then(plan).transpose()?.flatten() else {
        return launch::pass_through(command.args(&line.words));
    };
    let has_appkit = || link.inputs(&[frameworks::APPKIT.into()]).iter().any(|path| frameworks::is_appkit(path));
    let frameworks = frameworks::link_flags(&line, has_appkit)?;
    let link_flags = module.flags("--libs")?;
    let inputs = link.inputs(&[&frameworks[..], &link_flags].concat());

    let members = line.loads_objc.then(|| Members::extract(&inputs)).transpose()?;
    let mut archives = stubs::Archives::default();
    let mut repeated = Vec::new();
    for library in &inputs {
        if archives.add(library)? && link.may_pass_over(library) {
            repeated.push(library.into());
        }
    }

    // As on a Mac, an executable exports its symbols, for its bundles and for dlsym.
    command.arg("-rdynamic").args(for_linker(members.iter().flat_map(Members::paths).cloned())).args(&line.words);
    // The user's folders and libraries come first, so that a class of theirs wins over a stub of its name.
    let run_path = module.run_path().into_iter().flat_map(|folder| ["-rpath".into(), folder.into()]);
    command.args(for_linker(frameworks.into_iter().chain(archives.paths().map(OsString::from)).chain(run_path)));
    launch::pass_through(command.args(link_flags).args(for_linker(repeated.into_iter())))
}

fn for_linker(words: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    words.flat_map(|word| ["-Xlinker".into(), word])
}

fn clang(driver: Driver) -> Command {
    let mut command =
        Command::new(env::var_os("ROBJC_CLANG").filter(|name| !name.is_empty()).unwrap_or("clang".into()));
    command.args((driver == Driver::Cxx).then_some("--driver-mode=g++"));
    command
}

/// The same flags go with C, assembly and links, where `-Werror` would refuse those that are for Objective-C.
fn quiet_if_unused(mut flags: Vec<OsString>) -> Vec<OsString> {
    flags.insert(0, "--start-no-unused-arguments".into());
    flags.push("--end-no-unused-arguments".into());
    flags
}
