//! The files that a link will read. clang is asked for its plan, so response files and `-Wl,` need no parsing here.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::launch;

/// The linker's arguments.
pub struct Link(Vec<OsString>);

impl Link {
    /// False where a glance is enough, which saves most compilations a second run of clang.
    pub fn is_possible(words: &[OsString]) -> bool {
        let is_passed_on = |index: usize| index > 0 && words[index - 1].as_bytes().starts_with(b"-X");
        let stops_early = |word: &OsString| ["-c", "-S", "-E", "-fsyntax-only"].iter().any(|option| word == option);
        !words.iter().enumerate().any(|(index, word)| stops_early(word) && !is_passed_on(index))
    }

    /// `None` if the command links nothing, or only joins objects into one that a later link will take.
    pub fn planned(clang: &mut Command) -> Result<Option<Link>> {
        let plan = launch::output(clang.arg("-###"))?.stderr;
        let last_job = plan.rsplit(|&byte| byte == b'\n').find(|line| line.starts_with(b" \""));
        let words = last_job.and_then(shlex::bytes::split).unwrap_or_default();
        // The linker's job is the one that names an emulation.
        let is_final_link = words.iter().any(|word| word == b"-m")
            && !words.iter().any(|word| [&b"-cc1"[..], b"-cc1as", b"-r"].contains(&&word[..]));
        Ok(is_final_link.then(|| Link(words.into_iter().skip(1).map(OsString::from_vec).collect())))
    }

    /// Whether the linker takes from this input only what has been asked for by then. Stubs ask later.
    pub fn may_pass_over(&self, input: &Path) -> bool {
        match input.extension().and_then(OsStr::to_str) {
            Some("a") => true,
            Some("o" | "lo" | "obj") => false,
            // clang has that option around its unwinder.
            _ => {
                self.0.windows(2).any(|pair| pair[0] == "--as-needed" && pair[1] != "-lgcc_s" && pair[1] != "-lunwind")
            }
        }
    }

    /// The libraries and objects that exist already, with these flags added to the link.
    pub fn inputs(&self, more: &[OsString]) -> Vec<PathBuf> {
        let (mut folders, mut inputs, mut is_static) = (Vec::new(), Vec::new(), false);
        let mut words = self.0.iter().chain(more).map(|word| word.as_bytes());
        while let Some(word) = words.next() {
            let mut value = || if word.len() > 2 { &word[2..] } else { words.next().unwrap_or_default() };
            match word {
                b"-o" | b"-dynamic-linker" | b"-soname" | b"-plugin" => drop(words.next()),
                b"-static" | b"-Bstatic" => is_static = true,
                b"-Bdynamic" => is_static = false,
                [b'-', b'L', ..] => folders.push(PathBuf::from(OsStr::from_bytes(value()))),
                [b'-', b'l', ..] => inputs.push(Input::Library { name: value(), is_static }),
                [b'-', ..] => {}
                file => inputs.push(Input::File(file)),
            }
        }
        let mut seen = std::collections::HashSet::new();
        let found = inputs.iter().filter_map(|input| input.find(&folders)?.canonicalize().ok());
        found.filter(|path| seen.insert(path.clone())).collect()
    }
}

enum Input<'a> {
    File(&'a [u8]),
    Library { name: &'a [u8], is_static: bool },
}

impl Input<'_> {
    /// Searches as the linker does.
    fn find(&self, folders: &[PathBuf]) -> Option<PathBuf> {
        let names = match *self {
            Input::File(path) => return Some(PathBuf::from(OsStr::from_bytes(path))).filter(|path| path.is_file()),
            Input::Library { name: [b':', file @ ..], .. } => vec![file.to_vec()],
            Input::Library { name, is_static } => {
                let endings = [&b".so"[..], b".a"].into_iter().skip(is_static.into());
                endings.map(|ending| [b"lib", name, ending].concat()).collect()
            }
        };
        let candidates =
            folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(OsStr::from_bytes(name))));
        candidates.into_iter().find(|path| path.is_file())
    }
}
