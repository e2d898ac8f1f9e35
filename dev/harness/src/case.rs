//! A test under one ABI, optimization level, compiler, linker and way of reaching the runtime.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::abi::Abi;
use crate::directive;
use crate::settings::{self, Mode, SETTINGS};
use crate::spec::Spec;

/// How a program reaches the runtime.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Shared,
    Static,
    /// Not linked: the program opens it.
    Unlinked,
    /// Built for GCC's library, and run with the drop-in folder on the library path.
    DropIn,
    /// Built for GCC's library, and run with robjc preloaded.
    Preload,
}

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub spec: Spec,
    pub abi: Abi,
    pub level: String,
    pub clang: String,
    pub linker: Option<String>,
    pub is_pie: bool,
    pub runtime: Runtime,
}

pub fn test_name(test: &Path) -> String {
    test.strip_prefix(settings::ctests_folder()).unwrap_or(test).with_extension("").display().to_string()
}

impl Case {
    /// Every combination that the test's directives ask for.
    pub fn expand(test: &Path) -> Result<Vec<Case>> {
        let text = fs::read_to_string(test)?;
        let directives = directive::parse(&text)?;
        let mut cases = Vec::new();
        for abi in Abi::ALL {
            let spec = Spec::new(test, &directives, abi)?;
            if spec.is_meant_for(abi) {
                cases.extend(Case::variants(test, spec, abi)?);
            }
        }
        ensure!(!cases.is_empty(), "no ABI can express this test");
        Ok(cases)
    }

    fn variants(test: &Path, spec: Spec, abi: Abi) -> Result<Vec<Case>> {
        let mut cases = vec![Case {
            name: format!("{}/{}", test_name(test), abi.name()),
            spec: spec.clone(),
            abi,
            level: String::new(),
            clang: SETTINGS.clang.clone(),
            linker: None,
            is_pie: true,
            runtime: Runtime::Shared,
        }];
        let levels = if spec.levels.is_empty() { &SETTINGS.levels } else { &spec.levels };
        let levels: Vec<_> = levels.iter().map(|level| format!("O{level}")).collect();
        vary(&mut cases, &levels, |case, level| {
            case.level = level.into();
            Ok(())
        })?;
        if spec.sources().any(|source| source.abi.uses_clang(spec.needs)) {
            vary(&mut cases, &spec.compilers, |case, clang| {
                case.clang = clang.into();
                Ok(())
            })?;
        }
        vary(&mut cases, &spec.linkers, |case, linker| {
            case.linker = Some(linker.into());
            Ok(())
        })?;
        vary(&mut cases, &spec.positions, |case, position| {
            ensure!(["pie", "no-pie"].contains(&position), "unknown position '{position}'");
            case.is_pie = position == "pie";
            Ok(())
        })?;
        for flags in &spec.link_choices {
            vary(&mut cases, flags, |case, flag| {
                case.spec.link_flags.push(flag.into());
                Ok(())
            })?;
        }
        vary(&mut cases, &spec.runtimes, |case, runtime| {
            case.runtime = match runtime {
                "shared" => Runtime::Shared,
                "static" => Runtime::Static,
                "unlinked" => Runtime::Unlinked,
                "drop-in" => Runtime::DropIn,
                "preload" => Runtime::Preload,
                _ => bail!("unknown runtime '{runtime}'"),
            };
            Ok(())
        })?;
        Ok(cases)
    }

    pub fn is_selected(&self) -> bool {
        let suits_mode = match SETTINGS.mode {
            Mode::Plain => true,
            Mode::Valgrind => !self.spec.unfit_for_valgrind,
            Mode::Stress(_) => self.spec.concurrent,
        };
        let suits_system = !SETTINGS.is_macos() || matches!(self.runtime, Runtime::Shared | Runtime::Unlinked);
        suits_mode
            && suits_system
            && SETTINGS.sanitizer().is_none_or(|sanitizer| !self.spec.unfit_for_sanitizers.contains(&sanitizer))
            && self.spec.profile.as_ref().is_none_or(|profile| *profile == SETTINGS.profile)
            && self.spec.is_meant_for_this_platform()
            && (SETTINGS.abis.is_empty() || SETTINGS.abis.iter().any(|name| name == self.abi.name()))
    }

    pub fn is_built_for_stock_library(&self) -> bool {
        matches!(self.runtime, Runtime::DropIn | Runtime::Preload)
    }

    pub fn folder(&self) -> PathBuf {
        SETTINGS.programs_folder().join(&self.name)
    }

    /// With link choices, the cases that differ only in how they are linked share their objects.
    pub fn shared_objects_folder(&self) -> Option<PathBuf> {
        let test_and_abi: PathBuf = Path::new(&self.name).iter().take(3).collect();
        let (clang, headers) = (self.clang.replace('/', "_"), self.is_built_for_stock_library());
        let compilation = format!("objects-{}-{clang}-pie={}-stock={headers}", self.level, self.is_pie);
        (!self.spec.link_choices.is_empty()).then(|| SETTINGS.programs_folder().join(test_and_abi).join(compilation))
    }
}

/// Replaces each case by one per choice, if there are any.
fn vary(cases: &mut Vec<Case>, choices: &[String], choose: impl Fn(&mut Case, &str) -> Result<()>) -> Result<()> {
    if choices.is_empty() {
        return Ok(());
    }
    for case in std::mem::take(cases) {
        for choice in choices {
            let mut variant = Case { name: format!("{}/{choice}", case.name), ..case.clone() };
            choose(&mut variant, choice)?;
            cases.push(variant);
        }
    }
    Ok(())
}
