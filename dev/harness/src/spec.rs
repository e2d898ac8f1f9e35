//! What a test's directives mean under one ABI.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use crate::abi::{Abi, Needs};
use crate::directive::{self, Directive};
use crate::outcome::{Ending, Expectation};
use crate::sanitizer::Sanitizer;
use crate::settings::SETTINGS;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cxx,
    ObjC,
    ObjCxx,
}

impl Language {
    pub fn of(file: &Path) -> Option<Language> {
        match file.extension()?.to_str()? {
            "c" => Some(Language::C),
            "cc" | "cpp" => Some(Language::Cxx),
            "m" => Some(Language::ObjC),
            "mm" => Some(Language::ObjCxx),
            _ => None,
        }
    }

    pub fn is_objective(self) -> bool {
        matches!(self, Language::ObjC | Language::ObjCxx)
    }

    pub fn is_cxx(self) -> bool {
        matches!(self, Language::Cxx | Language::ObjCxx)
    }
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub abi: Abi,
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Executable,
    Library,
    Plugin,
    Archive,
    WholeArchive,
}

/// One linked file of a test.
#[derive(Clone)]
pub struct Part {
    pub kind: Kind,
    pub name: String,
    pub abi: Abi,
    pub sources: Vec<Source>,
    pub link_flags: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Run {
    pub arguments: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub expectation: Expectation,
}

#[derive(Clone, Default)]
pub struct Spec {
    abis: Vec<String>,
    platforms: Vec<String>,
    pub needs: Needs,
    /// The libraries, archives and plugins in the order written, then the executable.
    pub parts: Vec<Part>,
    pub flags: Vec<String>,
    pub link_flags: Vec<String>,
    pub compilers: Vec<String>,
    pub linkers: Vec<String>,
    /// Each is a list of link flags to choose one from.
    pub link_choices: Vec<Vec<String>>,
    pub positions: Vec<String>,
    pub runtimes: Vec<String>,
    pub levels: Vec<String>,
    pub runs: Vec<Run>,
    pub timeout_seconds: Option<u64>,
    pub concurrent: bool,
    pub costly: bool,
    /// Stdout must be what the same program prints on GCC's own library.
    pub is_compared_with_stock: bool,
    /// The program must call every function that GCC's headers declare.
    pub covers_stock_api: bool,
    /// The library's profile, for a test that suits only one.
    pub profile: Option<String>,
    pub unfit_for_valgrind: bool,
    pub unfit_for_sanitizers: Vec<Sanitizer>,
}

impl Spec {
    pub fn new(test: &Path, directives: &[Directive], abi: Abi) -> Result<Spec> {
        // What precedes the first `run` is common to all runs, so it is kept as a run to copy from.
        let mut spec = Spec { runs: vec![Run::default()], ..Spec::default() };
        let folder = test.parent().context("a test is in a folder")?;
        let mut sources = Vec::new();
        for directive in directives.iter().filter(|directive| directive.applies_to(abi)) {
            match directive.key {
                "sources" => directive.words().map(|words| sources.extend(words)),
                _ => spec.apply(directive, folder, abi),
            }
            .with_context(|| format!("line {}", directive.line))?;
        }
        if spec.runs.len() > 1 {
            spec.runs.remove(0);
        }
        let own_name = test.file_name().and_then(|name| name.to_str()).context("a test's name is UTF-8")?;
        if !sources.iter().any(|word| word.split(':').next() == Some(own_name)) {
            sources.insert(0, own_name.into());
        }
        spec.parts.push(Part::new(Kind::Executable, "test", &sources, folder, abi)?);
        Ok(spec)
    }

    fn apply(&mut self, directive: &Directive, folder: &Path, abi: Abi) -> Result<()> {
        let value = directive.value;
        let run = self.runs.last_mut().context("there is always a run")?;
        let mut add_part = |kind| {
            let words = directive.words()?;
            let (name, words) = words.split_first().context("a name and sources are missing")?;
            self.parts.push(Part::new(kind, name, words, folder, abi)?);
            anyhow::Ok(())
        };
        match directive.key {
            "library" => add_part(Kind::Library)?,
            "plugin" => add_part(Kind::Plugin)?,
            "archive" => add_part(Kind::Archive)?,
            "whole-archive" => add_part(Kind::WholeArchive)?,
            "abis" => {
                self.abis.extend(directive.words()?);
                self.abis.iter().try_for_each(|name| Abi::named(name.trim_start_matches('-')).map(drop))?;
            }
            "only" => {
                self.platforms.extend(directive.words()?);
                self.platforms.iter().try_for_each(|name| directive::check_platform_name(name))?;
            }
            "needs" => directive.words()?.iter().try_for_each(|need| self.needs.add(need))?,
            "flags" => self.flags.extend(directive.words()?),
            "link-flags" => self.link_flags.extend(directive.words()?),
            "compilers" => self.compilers = directive.words()?,
            "linkers" => self.linkers = directive.words()?,
            "link-choice" => self.link_choices.push(directive.words()?),
            "position" => self.positions = directive.words()?,
            "runtime" => self.runtimes = directive.words()?,
            "levels" => self.levels = directive.words()?,
            "timeout" => self.timeout_seconds = Some(value.parse()?),
            "profile" => {
                ensure!(["debug", "release"].contains(&value), "unknown profile '{value}'");
                self.profile = Some(value.into());
            }
            "costly" => self.costly = true,
            "same-as-stock" => self.is_compared_with_stock = true,
            "covers-stock-api" => self.covers_stock_api = true,
            "concurrent" => self.concurrent = true,
            "no-valgrind" | "no-sanitizers" | "no-asan" | "no-tsan" if value.is_empty() => bail!("a reason is missing"),
            "no-valgrind" => self.unfit_for_valgrind = true,
            "no-sanitizers" => self.unfit_for_sanitizers.extend([Sanitizer::Address, Sanitizer::Thread]),
            "no-asan" => self.unfit_for_sanitizers.push(Sanitizer::Address),
            "no-tsan" => self.unfit_for_sanitizers.push(Sanitizer::Thread),
            "run" => self.runs.push(Run { arguments: directive.words()?, ..self.runs[0].clone() }),
            "env" => {
                for word in directive.words()? {
                    let (name, value) = word.split_once('=').context("expected NAME=value")?;
                    run.environment.push((name.into(), value.into()));
                }
            }
            "stdout" => run.expectation.stdout.push(value.into()),
            "stderr" => run.expectation.stderr.push(Regex::new(value)?),
            "stderr-not" => run.expectation.not_on_stderr.push(Regex::new(value)?),
            "abort" => {
                run.expectation.ending = Ending::Signal(libc::SIGABRT);
                run.expectation.stderr.push(Regex::new(value)?);
            }
            "exit" => run.expectation.ending = Ending::Exit(value.parse()?),
            key => bail!("unknown directive '{key}'"),
        }
        Ok(())
    }

    /// Whether the test is meant for `abi`, on whatever platform.
    pub fn is_meant_for(&self, abi: Abi) -> bool {
        let (excluded, included): (Vec<_>, Vec<_>) = self.abis.iter().partition(|name| name.starts_with('-'));
        let is_objective = self.sources().any(|source| source.abi == abi && source.language.is_objective());
        let names = |abi: Abi| included.iter().any(|name| *name == abi.name());
        let excludes = |abi: Abi| excluded.iter().any(|name| name[1..] == *abi.name());
        let by_default = included.is_empty() && is_objective != (abi == Abi::C);
        let is_wanted = names(abi) || (by_default || names(abi.base())) && !excludes(abi) && !excludes(abi.base());
        is_wanted && (abi == Abi::C && !self.abis.is_empty() || abi.can_express(self.needs))
    }

    /// Debian has no Foundation for a cross toolchain, and macOS has Apple's ABI alone.
    /// The stand-in for Apple's SDK has no C++ library.
    pub fn is_meant_for_this_platform(&self) -> bool {
        self.platforms.iter().all(|name| directive::is_platform(name))
            && self.sources().all(|source| source.abi.exists_on_this_system())
            && !(self.needs.foundation && directive::is_platform("cross"))
            && !(SETTINGS.is_macos_elsewhere() && self.sources().any(|source| source.language.is_cxx()))
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.parts.iter().flat_map(|part| &part.sources)
    }
}

impl Part {
    /// Each word is `abi=NAME`, a flag, or a file with optional `:flag` and `:abi=NAME` suffixes.
    fn new(kind: Kind, name: &str, words: &[String], folder: &Path, abi: Abi) -> Result<Part> {
        let abi = words.iter().find_map(|word| word.strip_prefix("abi=")).map_or(Ok(abi), Abi::named)?;
        let (flags, files): (Vec<_>, Vec<_>) =
            words.iter().filter(|word| !word.starts_with("abi=")).cloned().partition(|word| word.starts_with('-'));
        let (link_flags, flags): (Vec<_>, Vec<_>) = flags
            .into_iter()
            .partition(|flag| ["-Wl,", "-l", "-L", "-nostart"].iter().any(|start| flag.starts_with(start)));
        let mut sources = Vec::new();
        for file in files {
            let mut pieces = file.split(':');
            let path = folder.join(pieces.next().unwrap_or_default());
            let language = Language::of(&path).with_context(|| format!("'{file}' is not a source file"))?;
            let mut source = Source { path, language, abi, flags: flags.clone() };
            for piece in pieces {
                match piece.strip_prefix("abi=") {
                    Some(name) => source.abi = Abi::named(name)?,
                    None => source.flags.push(piece.into()),
                }
            }
            sources.push(source);
        }
        ensure!(!sources.is_empty(), "'{name}' has no sources");
        Ok(Part { kind, name: name.into(), abi, sources, link_flags })
    }
}
