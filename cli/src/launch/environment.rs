//! The variables that put a program on robjc.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::terminal;

const PRELOAD: &str = if cfg!(target_os = "macos") { "DYLD_INSERT_LIBRARIES" } else { "LD_PRELOAD" };

/// Built from `follow.c`.
const FOLLOWER: &str = "robjc/follow.so";

/// What the tool adds to the program's environment.
#[derive(Default)]
pub struct Environment {
    preloads: Vec<OsString>,
    search_path: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    is_followed: bool,
}

impl Environment {
    /// The user's libraries come before the runtime, so that they can wrap its functions.
    pub fn new(libraries: &[PathBuf]) -> Result<Self> {
        let runtime = super::library_folder()?.join(super::RUNTIME);
        // The search path keeps the stock library out. Preloading also wins against DT_RPATH, and against a wrapper
        // script that replaces the search path.
        let mut environment =
            Self { search_path: runtime.parent().into_iter().map(Into::into).collect(), ..Self::default() };
        for library in libraries {
            let failure = || format!("cannot preload {}", library.display());
            // As for the loader, a bare name that is no file here is searched for.
            if library.parent() == Some(Path::new("")) && !library.exists() {
                environment.check_search(library).with_context(failure)?;
                environment.preloads.push(library.into());
            } else {
                check_library(library).with_context(failure)?;
                environment.preload(&std::path::absolute(library).with_context(failure)?)?;
            }
        }
        environment.preload(&runtime)?;
        Ok(environment)
    }

    /// Asks the loader, which in this mode maps the library and runs none of its code.
    fn check_search(&self, name: &Path) -> Result<()> {
        let mut trial = self.command(&[env::current_exe()?.into()]);
        trial.env(PRELOAD, name).env("LD_TRACE_LOADED_OBJECTS", "1");
        if cfg!(target_os = "linux") && !super::output(&mut trial)?.stderr.is_empty() {
            bail!("there is no such file here, and the loader finds no such library");
        }
        Ok(())
    }

    /// Adds a library, by its absolute path, after those so far.
    pub fn preload(&mut self, library: &Path) -> Result<()> {
        let has = |byte| library.as_os_str().as_encoded_bytes().contains(&byte);
        if has(b':') {
            bail!("the loader cannot use {}: its path contains a colon", library.display());
        }
        match library.parent().zip(library.file_name()).filter(|_| has(b' ') && cfg!(target_os = "linux")) {
            Some((_, name)) if name.as_encoded_bytes().contains(&b' ') => {
                bail!("the loader cannot use {}: its name contains a space", library.display())
            }
            // LD_PRELOAD splits at spaces, so such a path is left to the search.
            Some((folder, name)) => {
                self.search_path.push(folder.into());
                self.preloads.push(name.into());
            }
            None => self.preloads.push(library.into()),
        }
        Ok(())
    }

    pub fn set(&mut self, variable: &'static str, value: impl Into<OsString>) {
        self.variables.push((variable, value.into()));
    }

    /// Has all of this reach even the programs that are started with another environment.
    pub fn follow(&mut self) -> Result<()> {
        self.is_followed = cfg!(target_os = "linux");
        if self.is_followed { self.preload(&super::library_folder()?.join(FOLLOWER)) } else { Ok(()) }
    }

    /// The command for a program and its arguments.
    pub fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let mut set = |variable: &str, value: &OsStr, list: Option<[Option<OsString>; 2]>| {
            let [before, after] = list.unwrap_or_default();
            let items = [before.as_deref(), Some(value), after.as_deref()];
            command.env(variable, items.into_iter().flatten().collect::<Vec<_>>().join(OsStr::new(":")));
            if self.is_followed {
                command.env(format!("ROBJC_KEEP_{variable}"), value);
            }
        };
        let own = |variable| env::var_os(variable).filter(|value| !value.is_empty());
        set(PRELOAD, &self.preloads.join(OsStr::new(":")), Some([own(PRELOAD), None]));
        if cfg!(target_os = "linux") {
            set("LD_LIBRARY_PATH", &self.search_path.join(OsStr::new(":")), Some([None, own("LD_LIBRARY_PATH")]));
            // AddressSanitizer refuses to start behind any preloaded library, though robjc replaces nothing of its.
            set("ASAN_OPTIONS", "verify_asan_link_order=0".as_ref(), Some([None, own("ASAN_OPTIONS")]));
        }
        self.variables.iter().for_each(|(variable, value)| set(variable, value, None));
        command
    }
}

/// The loader would only warn, and run the program without it.
fn check_library(path: &Path) -> Result<()> {
    let data = object::ReadCache::new(std::fs::File::open(path).map_err(terminal::cause)?);
    match object::File::parse(&data).map(|file| object::Object::kind(&file)) {
        Ok(object::ObjectKind::Dynamic) => Ok(()),
        _ => bail!("it is not a shared library"),
    }
}
