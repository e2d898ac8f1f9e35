//! `robjc cc` and `robjc c++`: clang with the flags of `robjc-mac`, and with stubs for the gcc-built libraries that it links.

mod link;
mod module;
mod stubs;

use std::env;
use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;

use crate::launch::{self, Status};
use link::Link;
use module::Module;

#[derive(Clone, Copy, PartialEq)]
pub enum Driver {
    C,
    Cxx,
}

pub fn run(driver: Driver, words: Vec<OsString>) -> Result<Status> {
    let module = Module::find("robjc-mac")?;
    let compile_flags = quiet_if_unused(module.flags("--cflags")?);
    let mut command = clang(driver);
    command.args(&compile_flags).args(&words);

    let mut archives = stubs::Archives::default();
    if Link::is_possible(&words) {
        let link_flags = module.flags("--libs")?;
        if let Some(link) = Link::planned(clang(driver).args(&compile_flags).args(&words))? {
            for library in link.inputs(&link_flags) {
                archives.add(&library)?;
            }
            // The user's folders and libraries come first, so that a class of theirs wins over a stub of its name.
            let run_path = module.run_path().map(|folder| ["-rpath".into(), folder.into()]);
            let for_linker = archives.paths().map(OsString::from).chain(run_path.into_iter().flatten());
            command.args(for_linker.flat_map(|word| ["-Xlinker".into(), word])).args(link_flags);
        }
    }
    launch::pass_through(&mut command)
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
