//! Compiles and links a case's executable with its libraries, archives and plugins.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;

use crate::abi::Abi;
use crate::case::{Case, Runtime};
use crate::settings::{self, SETTINGS, words};
use crate::spec::{Kind, Language, Part, Source};
use crate::stage::Stage;
use crate::step;

/// Words for a link command, with the fingerprints of the files among them.
#[derive(Clone, Default)]
struct Inputs {
    words: Vec<String>,
    fingerprints: Vec<u64>,
}

impl Inputs {
    fn add(&mut self, file: &Path, fingerprint: u64) {
        self.words.push(text(file));
        self.fingerprints.push(fingerprint);
    }
}

/// Held while making an object that cases share.
static COMPILING: Mutex<()> = Mutex::new(());

struct Builder<'a> {
    case: &'a Case,
    stage: &'a Stage,
}

/// Gives the executable's path.
pub fn build(case: &Case, stage: &Stage) -> Result<PathBuf> {
    let builder = Builder { case, stage };
    let (mut libraries, mut archives) = (Inputs::default(), Inputs::default());
    let mut output = PathBuf::new();
    for (part, roots) in case.spec.parts.iter().zip(root_classes(case)?) {
        let mut objects = Inputs::default();
        for abi in roots {
            builder.compile_root_class(abi, &mut objects)?;
        }
        for (index, source) in part.sources.iter().enumerate() {
            let shared = case.shared_objects_folder();
            let _guard = shared.is_some().then(|| COMPILING.lock());
            let object = shared.unwrap_or_else(|| case.folder()).join(format!("{}-{index}.o", part.name));
            objects.add(&object, builder.compile_test_source(source, part, &object)?);
        }
        output = case.folder().join(match part.kind {
            Kind::Executable => part.name.clone(),
            Kind::Library => format!("lib{}.so", part.name),
            Kind::Plugin => format!("{}.so", part.name),
            Kind::Archive | Kind::WholeArchive => format!("lib{}.a", part.name),
        });
        match part.kind {
            Kind::Executable => drop(builder.link(part, &[&objects, &archives, &libraries], &output)?),
            Kind::Plugin => drop(builder.link(part, &[&objects, &libraries], &output)?),
            // Each library depends on the earlier ones, which fixes the order of their initializers.
            Kind::Library => libraries.add(&output, builder.link(part, &[&objects, &libraries], &output)?),
            Kind::Archive | Kind::WholeArchive => builder.archive(part, &objects, &output, &mut archives)?,
        }
    }
    Ok(output)
}

/// For each part, the ABIs whose `Root` it defines: the first library to use one, or else the executable.
/// A plugin of another ABI than the executable's holds its own.
fn root_classes(case: &Case) -> Result<Vec<Vec<Abi>>> {
    let parts = &case.spec.parts;
    let executable = parts.len() - 1;
    let header = settings::support_folder().join("Root.h").canonicalize()?;
    let mut order: Vec<usize> = (0..parts.len()).collect();
    order.sort_by_key(|&index| (parts[index].kind != Kind::Library, parts[index].kind == Kind::Plugin));
    let mut homes = vec![Vec::new(); parts.len()];
    let mut placed = HashSet::new();
    for index in order {
        for source in parts[index].sources.iter().filter(|source| source.language.is_objective()) {
            if step::included_files(&source.path)?.contains(&header) && placed.insert(source.abi) {
                let holds_its_own = match parts[index].kind {
                    Kind::Plugin => source.abi != case.abi,
                    kind => kind == Kind::Library,
                };
                homes[if holds_its_own { index } else { executable }].push(source.abi);
            }
        }
    }
    Ok(homes)
}

impl Builder<'_> {
    fn driver(&self, abi: Abi, is_cxx: bool) -> Vec<String> {
        if !abi.uses_clang(self.case.spec.needs) {
            return vec![SETTINGS.gnu_tool(if is_cxx { "g++" } else { "gcc" })];
        }
        let mut command = vec![self.case.clang.clone()];
        command.extend(is_cxx.then(|| "--driver-mode=g++".into()));
        command.extend(SETTINGS.cross_triple().map(|triple| format!("--target={triple}")));
        command
    }

    fn compile_test_source(&self, source: &Source, part: &Part, object: &Path) -> Result<u64> {
        let needs = self.case.spec.needs;
        let mut flags = words(match part.kind {
            Kind::Library | Kind::Plugin => "-fPIC",
            _ if self.case.is_pie => "-fPIE",
            _ => "-fno-pic",
        });
        if needs.blocks && source.abi.uses_clang(needs) {
            flags.push("-fblocks".into());
        }
        if needs.arc && source.language.is_objective() && !matches!(source.abi, Abi::Gcc | Abi::GccClang) {
            flags.push("-fobjc-arc".into());
        }
        if needs.foundation
            && source.language.is_objective()
            && !matches!(source.abi, Abi::Apple | Abi::Mac | Abi::Gnustep)
        {
            flags.extend(self.stage.foundation_flags("cflags")?);
        }
        flags.extend(self.case.spec.flags.iter().cloned());
        self.compile(source, flags, object)
    }

    fn compile_root_class(&self, abi: Abi, objects: &mut Inputs) -> Result<()> {
        let case = self.case;
        let path = settings::support_folder().join("Root.m");
        let source = Source { path, language: Language::ObjC, abi, flags: Vec::new() };
        let headers = if case.is_built_for_stock_library() { "stock" } else { "robjc" };
        let name = [abi.name(), case.abi.name(), &case.level, &case.clang.replace('/', "_"), headers].join("-");
        let object = SETTINGS.programs_folder().join(format!("support/Root-{name}.o"));
        let _guard = COMPILING.lock();
        objects.add(&object, self.compile(&source, words("-fPIC"), &object)?);
        Ok(())
    }

    fn compile(&self, source: &Source, flags: Vec<String>, object: &Path) -> Result<u64> {
        let mut command = self.driver(source.abi, source.language.is_cxx());
        command.push(format!("-{}", self.case.level));
        // Valgrind 3.19 cannot read clang's DWARF 5.
        command.extend(words("-gdwarf-4 -Wall -Werror -pthread -D_GNU_SOURCE"));
        command.push(format!("-I{}", settings::support_folder().display()));
        command.push(format!("-DTEST_ABI_{}=1", source.abi.identifier().to_uppercase()));
        command.extend((source.abi == Abi::Mac).then(|| "-DTEST_ABI_APPLE=1".into()));
        if let Some(sanitizer) = SETTINGS.sanitizer() {
            command.extend(sanitizer.compiler_flags(source.abi.uses_clang(self.case.spec.needs)));
        }
        if source.abi != self.case.abi {
            command.push(format!("-DRoot=Root_{}", source.abi.identifier()));
        }
        let mut abi_flags = match self.case.is_built_for_stock_library() {
            true => self.stock_library_flags(source.abi)?,
            false => self.stage.flags(source.abi, &["--cflags"])?,
        };
        // gcc's default for Objective-C is still C89.
        if source.abi == Abi::Gcc && source.language == Language::ObjC {
            abi_flags.push("-std=gnu11".into());
        }
        if source.abi == Abi::GccClang {
            abi_flags.push("-fobjc-runtime=gcc".into());
        }
        if !source.language.is_objective() {
            abi_flags.retain(|flag| !flag.starts_with("-fobjc"));
        }
        command.extend(abi_flags.into_iter().chain(flags).chain(source.flags.iter().cloned()));
        command.extend(["-c".into(), text(&source.path), "-o".into(), text(object)]);
        let contents = step::included_files(&source.path)?.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
        step::make(object, &command, (contents, self.stage.headers_fingerprint), self.stage)
    }

    fn stock_library_flags(&self, abi: Abi) -> Result<Vec<String>> {
        let mut flags = words("-DTEST_STOCK_HEADERS=1 -fexceptions -fobjc-exceptions");
        if abi.uses_clang(self.case.spec.needs) {
            let mut gcc = std::process::Command::new(SETTINGS.gnu_tool("gcc"));
            flags.push(format!("-idirafter{}", step::output_of(gcc.arg("-print-file-name=include"))?.trim()));
        }
        Ok(flags)
    }

    fn archive(&self, part: &Part, objects: &Inputs, output: &Path, archives: &mut Inputs) -> Result<()> {
        let archiver = if SETTINGS.is_macos_elsewhere() { "llvm-ar-19".into() } else { SETTINGS.gnu_tool("ar") };
        let command = [&[archiver, "rcs".into(), text(output)], &objects.words[..]].concat();
        let fingerprint = step::make(output, &command, &objects.fingerprints, self.stage)?;
        let (before, after) = match part.kind {
            Kind::WholeArchive if SETTINGS.is_macos() => ("-force_load", ""),
            Kind::WholeArchive => ("-Wl,--whole-archive", "-Wl,--no-whole-archive"),
            _ => ("", ""),
        };
        archives.words.extend(words(before));
        archives.add(output, fingerprint);
        archives.words.extend(words(after));
        Ok(())
    }

    fn link(&self, part: &Part, inputs: &[&Inputs], output: &Path) -> Result<u64> {
        let (case, spec) = (self.case, &self.case.spec);
        let is_executable = part.kind == Kind::Executable;
        let is_cxx = (spec.parts.iter())
            .filter(|other| other.name == part.name || is_executable && other.kind != Kind::Plugin)
            .any(|other| other.sources.iter().any(|source| source.language.is_cxx()));
        let mut command = self.driver(part.abi, is_cxx);
        command.extend(case.linker.iter().map(|linker| format!("-fuse-ld={linker}")));
        command.extend(words(match is_executable {
            true if SETTINGS.is_macos() => "",
            true if case.is_pie => "-pie -pthread -Wl,--no-as-needed",
            true => "-no-pie -pthread -Wl,--no-as-needed",
            false if SETTINGS.is_macos() => "-shared -undefined dynamic_lookup",
            false => "-shared -pthread -Wl,--no-as-needed",
        }));
        // Apple's linker has these for a recent target by default, and lld does not.
        if SETTINGS.is_macos_elsewhere() {
            command.push("-Wl,-fixup_chains,-objc_relative_method_lists".into());
        }
        if is_executable && spec.parts.iter().any(|part| part.kind == Kind::Plugin) {
            command.push("-rdynamic".into());
        }
        if let Some(sanitizer) = SETTINGS.sanitizer().filter(|_| is_executable) {
            command.extend(sanitizer.linker_flags()?);
        }
        // On macOS the start object must precede the program's objects; on Linux an archive must follow them.
        let objects = inputs.iter().flat_map(|inputs| inputs.words.iter().cloned());
        let (early, late): (Vec<_>, Vec<_>) = objects.partition(|_| !SETTINGS.is_macos());
        command.extend(early);

        let mut archive_time = None;
        // A host in plain C meets Foundation only through its plugins.
        let foundation =
            if spec.needs.foundation && part.abi != Abi::C { self.stage.foundation_flags("libs")? } else { Vec::new() };
        match case.runtime {
            Runtime::Unlinked if is_executable => {}
            Runtime::Shared | Runtime::Unlinked => {
                command.extend(self.stage.flags(part.abi, &["--libs"])?.into_iter().chain(foundation));
            }
            Runtime::Static => {
                command.extend(self.stage.flags(part.abi, &["--static", "--libs"])?.into_iter().chain(foundation));
                archive_time = Some(fs::metadata(self.stage.libraries().join("librobjc.a"))?.modified()?);
            }
            Runtime::DropIn | Runtime::Preload => command.extend(foundation.into_iter().chain(words("-lobjc"))),
        }
        command.extend(late);
        command.extend(spec.link_flags.iter().chain(&part.link_flags).cloned());
        command.extend(["-lm".into(), "-o".into(), text(output)]);
        let fingerprints: Vec<_> = inputs.iter().map(|inputs| &inputs.fingerprints).collect();
        step::make(output, &command, (fingerprints, archive_time, self.stage.linking_fingerprint), self.stage)
    }
}

fn text(path: &Path) -> String {
    path.display().to_string()
}
