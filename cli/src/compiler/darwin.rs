//! A command line written for Apple's clang and linker, in the words of Linux's.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// What Apple's clang does unasked. These come first, so that the user's flags win.
pub const DEFAULTS: [&str; 3] = ["-fPIC", "-fcommon", "-fsigned-char"];

/// Options that mean nothing here, and how many values each takes.
const IGNORED: &[(&str, usize)] = &[
    ("-add_ast_path", 1),
    ("-application_extension", 0),
    ("-arch", 1),
    ("-bundle_loader", 1),
    ("-compatibility_version", 1),
    ("-current_version", 1),
    ("-dead_strip", 0),
    ("-dead_strip_dylibs", 0),
    ("-dependency_info", 1),
    ("-export_dynamic", 0),
    ("-fapplication-extension", 0),
    ("-fembed-bitcode", 0),
    ("-fembed-bitcode-marker", 0),
    ("-flat_namespace", 0),
    ("-fobjc-link-runtime", 0),
    ("-gmodules", 0),
    ("-headerpad_max_install_names", 0),
    ("-index-store-path", 1),
    ("-index-unit-output-path", 1),
    ("-isysroot", 1),
    ("-lSystem", 0),
    ("-lobjc", 0),
    ("-no_adhoc_codesign", 0),
    ("-no_deduplicate", 0),
    ("-objc_abi_version", 1),
    ("-object_path_lto", 1),
    ("-search_paths_first", 0),
    ("-single_module", 0),
    ("-syslibroot", 1),
    ("-undefined", 1),
];

/// Options whose value is not to be read as an option.
const TAKE_A_VALUE: &[&str] =
    &["-o", "-D", "-I", "-MF", "-MQ", "-MT", "-U", "-Xassembler", "-Xclang", "-Xpreprocessor", "-include", "-mllvm"];

/// Apple's clang always has libc++. On Linux a program and its libraries use the system's C++ library.
const CXX_LIBRARY: &str = "-lstdc++";

const MOST_RESPONSE_FILES: usize = 1000;

#[derive(Default)]
pub struct CommandLine {
    pub words: Vec<OsString>,
    pub frameworks: Vec<Framework>,
    pub framework_folders: Vec<PathBuf>,
    /// `-ObjC`: link every member of an archive that has a class or a category.
    pub loads_objc: bool,
    /// `-fmodules`, with which importing a framework also links it.
    pub has_modules: bool,
}

pub struct Framework {
    pub name: OsString,
    pub is_weak: bool,
}

struct Word {
    text: OsString,
    is_for_linker: bool,
}

impl CommandLine {
    pub fn translate(words: Vec<OsString>) -> Result<CommandLine> {
        let mut line = CommandLine::default();
        let mut rest = split_linker_options(words);
        let (mut library_folders, mut libraries) = (Vec::new(), Vec::new());
        let (mut loads_all, mut response_files) = (false, 0);

        while let Some(Word { text, is_for_linker }) = rest.pop_front() {
            if let Some(words) = response_file_with_options(&text).filter(|_| !is_for_linker) {
                response_files += 1;
                ensure!(response_files <= MOST_RESPONSE_FILES, "{} includes itself", text.display());
                split_linker_options(words).into_iter().rev().for_each(|word| rest.push_front(word));
                continue;
            }
            let option = text.to_str().unwrap_or_default();
            let mut value =
                || rest.pop_front().map(|word| word.text).with_context(|| format!("'{option}' needs a value"));
            if let Some(&(_, values)) = IGNORED.iter().find(|(name, _)| *name == option) {
                (0..values).try_for_each(|_| value().map(drop))?;
                continue;
            }
            match option {
                "-framework" | "-weak_framework" => {
                    line.frameworks.push(Framework { name: value()?, is_weak: option != "-framework" });
                }
                "-ObjC" => line.loads_objc = true,
                "-all_load" => loads_all = true,
                "-force_load" => line.link(["--whole-archive".into(), value()?, "--no-whole-archive".into()]),
                "-bundle" | "-dynamiclib" => line.words.push("-shared".into()),
                "-install_name" => {
                    let path = PathBuf::from(value()?);
                    line.link(["-soname".into(), path.file_name().unwrap_or_default().into()]);
                }
                "-rpath" => line.link(["-rpath".into(), relative_to_origin(value()?)]),
                "-filelist" => line.words.extend(listed_files(Path::new(&value()?))?),
                "-lc++" | "-lc++abi" => line.words.push(CXX_LIBRARY.into()),
                "-stdlib=libc++" => {}
                "-target" => line.set_target(&value()?.to_string_lossy())?,
                _ if option.starts_with("--target=") => line.set_target(&option["--target=".len()..])?,
                _ if option.starts_with("-isysroot") => {}
                _ if option.starts_with("-m") && option.contains("-version-min=") => {
                    if let Some(("-mmacosx-version-min" | "-mmacos-version-min", version)) = option.split_once('=') {
                        line.set_minimum_version(version)?;
                    }
                }
                _ if is_for_linker => line.link([text]),
                "-iframework" => {
                    let folder = value()?;
                    line.framework_folders.push(PathBuf::from(&folder));
                    line.words.extend([text, folder]);
                }
                _ if TAKE_A_VALUE.contains(&option) => {
                    let value = value()?;
                    line.words.extend([text, value]);
                }
                _ => match text.as_bytes() {
                    [b'-', letter @ (b'F' | b'L' | b'l'), tail @ ..] => {
                        let argument = if tail.is_empty() { value()? } else { OsStr::from_bytes(tail).into() };
                        match letter {
                            b'F' => line.framework_folders.push(PathBuf::from(&argument)),
                            b'L' => library_folders.push(PathBuf::from(&argument)),
                            _ => libraries.push((line.words.len(), argument.clone())),
                        }
                        line.words.push(OsString::from_iter([OsStr::from_bytes(&[b'-', *letter]), &argument]));
                    }
                    _ => {
                        line.has_modules |= option == "-fmodules";
                        line.words.push(text);
                    }
                },
            }
        }

        for (index, name) in libraries {
            let file = OsString::from_iter(["lib".as_ref(), name.as_os_str(), ".dylib".as_ref()]);
            if library_folders.iter().any(|folder| folder.join(&file).is_file()) {
                line.words[index] = OsString::from_iter(["-l:".as_ref(), file.as_os_str()]);
            }
        }
        if loads_all {
            line.words.insert(0, "-Wl,--whole-archive".into());
            line.words.push("-Wl,--no-whole-archive".into());
        }
        Ok(line)
    }

    fn link(&mut self, words: impl IntoIterator<Item = OsString>) {
        self.words.extend(words.into_iter().flat_map(|word| ["-Xlinker".into(), word]));
    }

    /// One of Apple's targets stands for this machine.
    fn set_target(&mut self, triple: &str) -> Result<()> {
        match triple.split_once("-apple-").map(|(_, system)| system.trim_start_matches(char::is_alphabetic)) {
            None => self.words.push(format!("--target={triple}").into()),
            Some(version) if triple.contains("-macos") && !version.is_empty() => self.set_minimum_version(version)?,
            Some(_) => {}
        }
        Ok(())
    }

    /// Defines the macro that `<Availability.h>` reads.
    fn set_minimum_version(&mut self, version: &str) -> Result<()> {
        let parts: Option<Vec<u8>> = version.split('.').map(|part| part.parse().ok()).collect();
        let parts =
            parts.filter(|parts| parts.len() <= 3).with_context(|| format!("'{version}' is no macOS version"))?;
        let [major, minor, patch] = [0, 1, 2].map(|index| u32::from(parts.get(index).copied().unwrap_or(0)));
        let number = if (major, minor) < (10, 10) {
            major * 100 + minor * 10 + patch.min(9)
        } else {
            major * 10000 + minor * 100 + patch
        };
        let name = "__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__";
        self.words.extend([format!("-U{name}").into(), format!("-D{name}={number}").into()]);
        Ok(())
    }
}

/// Apple's options may come plainly, in `-Wl,` or after `-Xlinker`, and an option's value need not come as it did.
fn split_linker_options(words: Vec<OsString>) -> VecDeque<Word> {
    let (mut split, mut words) = (VecDeque::new(), words.into_iter());
    while let Some(text) = words.next() {
        if let Some(list) = text.as_bytes().strip_prefix(b"-Wl,") {
            let parts = list.split(|&byte| byte == b',').filter(|part| !part.is_empty());
            split.extend(parts.map(|part| Word { text: OsStr::from_bytes(part).into(), is_for_linker: true }));
        } else if let Some(text) = (text == "-Xlinker").then(|| words.next()).flatten() {
            split.push_back(Word { text, is_for_linker: true });
        } else {
            split.push_back(Word { text, is_for_linker: false });
        }
    }
    split
}

/// A list of nothing but files stays for clang to read, since it may be too long for a command line.
fn response_file_with_options(word: &OsStr) -> Option<Vec<OsString>> {
    let path = word.as_bytes().strip_prefix(b"@")?;
    let words = shlex::bytes::split(&fs::read(OsStr::from_bytes(path)).ok()?)?;
    let has_options = words.iter().any(|word| word.starts_with(b"-") || word.starts_with(b"@"));
    has_options.then(|| words.into_iter().map(OsString::from_vec).collect())
}

fn listed_files(list: &Path) -> Result<Vec<OsString>> {
    let text = fs::read(list).with_context(|| format!("cannot read the file list {}", list.display()))?;
    let lines = text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
    Ok(lines.map(|line| OsStr::from_bytes(line).into()).collect())
}

fn relative_to_origin(path: OsString) -> OsString {
    let prefixes = [&b"@loader_path"[..], b"@executable_path"];
    match prefixes.iter().find_map(|prefix| path.as_bytes().strip_prefix(*prefix)) {
        Some(rest) => OsString::from_vec([b"$ORIGIN", rest].concat()),
        None => path,
    }
}
