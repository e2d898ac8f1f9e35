//! The `CTEST_*` environment variables, which choose what is tested and how.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use crate::sample::Sample;
use crate::sanitizer::Sanitizer;

pub static SETTINGS: LazyLock<Settings> = LazyLock::new(Settings::from_environment);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Plain,
    Valgrind,
    /// Repeats the concurrent tests for this long.
    Stress(Duration),
}

pub struct Settings {
    pub mode: Mode,
    /// The ABIs to test; empty for all.
    pub abis: Vec<String>,
    /// The optimization levels to test.
    pub levels: Vec<String>,
    pub sample: Sample,
    /// Chooses the sample's cases.
    pub seed: String,
    /// The installation to test, when it is not the one of `make test-prefix`.
    pub prefix: Option<PathBuf>,
    /// The Cargo profile that its library was built with.
    pub profile: String,
    pub clang: String,
    /// A Rust target triple, when it is not the host's.
    pub target: Option<String>,
    /// The command that runs the target's programs.
    pub runner: Vec<String>,
}

impl Settings {
    fn from_environment() -> Self {
        let mode = match variable("CTEST_STRESS_SECONDS") {
            Some(seconds) => {
                Mode::Stress(Duration::from_secs(seconds.parse().expect("CTEST_STRESS_SECONDS is not a number")))
            }
            None if variable("CTEST_VALGRIND").is_some() => Mode::Valgrind,
            None => Mode::Plain,
        };
        let abis = words(&variable("CTEST_ABI").unwrap_or_default());
        for abi in &abis {
            crate::abi::Abi::named(abi).expect("CTEST_ABI");
        }
        let profile = variable("CTEST_PROFILE").unwrap_or("debug".into());
        let target = variable("CTEST_TARGET");
        // Each kind of run gets a sample of its own.
        let seed = format!("{:?}", (variable("CTEST_SEED"), mode, &profile, &target));
        Settings {
            mode,
            abis,
            levels: words(&variable("CTEST_OPT").unwrap_or("0 2".into())),
            sample: variable("CTEST_SAMPLE").map_or(Sample::Whole, |name| Sample::named(&name).expect("CTEST_SAMPLE")),
            seed,
            prefix: variable("CTEST_PREFIX").map(|prefix| checkout().join(prefix)),
            profile,
            clang: variable("CTEST_CLANG").unwrap_or("clang".into()),
            target,
            runner: words(&variable("CTEST_RUNNER").unwrap_or_default()),
        }
    }

    pub fn architecture(&self) -> &str {
        self.target.as_deref().and_then(|target| target.split('-').next()).unwrap_or(env::consts::ARCH)
    }

    pub fn is_macos(&self) -> bool {
        self.target.as_ref().map_or(cfg!(target_os = "macos"), |target| target.ends_with("-darwin"))
    }

    pub fn sanitizer(&self) -> Option<Sanitizer> {
        Sanitizer::named(&self.profile)
    }

    /// Where programs are built. Those for the debug and the release library are the same.
    pub fn programs_folder(&self) -> PathBuf {
        let subfolder = self.sanitizer().map(|sanitizer| format!("{}-programs", sanitizer.name()));
        self.output_folder().join(subfolder.unwrap_or_default())
    }

    /// Whether programs are for macOS, and this is not it.
    pub fn is_macos_elsewhere(&self) -> bool {
        self.is_macos() && !cfg!(target_os = "macos")
    }

    pub fn can_only_link(&self) -> bool {
        self.is_macos_elsewhere() && self.runner.is_empty()
    }

    /// The target as GNU's cross toolchains spell it.
    pub fn cross_triple(&self) -> Option<String> {
        self.target.as_ref().filter(|_| !self.is_macos()).map(|target| target.replace("-unknown-", "-"))
    }

    /// The name of a GNU tool for the target.
    pub fn gnu_tool(&self, name: &str) -> String {
        self.cross_triple().map_or(name.into(), |triple| format!("{triple}-{name}"))
    }

    /// Holds the built programs and the installations of `make test-prefix`.
    pub fn output_folder(&self) -> PathBuf {
        let cargo_output = checkout().join(variable("CARGO_TARGET_DIR").unwrap_or("target".into()));
        cargo_output.join("ctests").join(self.target.as_deref().unwrap_or(env::consts::ARCH))
    }
}

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in dev/")
}

pub fn ctests_folder() -> PathBuf {
    checkout().join("ctests")
}

pub fn support_folder() -> PathBuf {
    ctests_folder().join("support")
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}
