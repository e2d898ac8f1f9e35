//! The tool, the programs in `tests/programs`, and ways to read what they print.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, OnceLock, PoisonError};

use robjc_ctests::{Abi, Stage, output_of};
use serde_json::Value;
use tempfile::TempDir;

/// What `app` prints: the methods that really answered.
pub const APP_OUTPUT: &str = "Person(Loud) studying work\n";

pub const ABIS: [Abi; 4] = [Abi::Apple, Abi::Gcc, Abi::Gnustep, Abi::Gnustep1];

/// The class name of `app hostile`, with its invalid byte replaced.
pub const HOSTILE: &str = "</script><img src=x onerror=\"window.pwned=1\"><!--\\\n\x1b[31m\u{202e}\u{fffd}é";

pub struct Outcome {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

pub fn stage() -> &'static Stage {
    Stage::shared().unwrap()
}

pub fn tool(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_robjc"));
    command.args(arguments).env("ROBJC_LIBDIR", stage().libraries()).env_remove("CLICOLOR_FORCE");
    command
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status, stdout, stderr }
}

pub fn robjc(arguments: &[&str]) -> Outcome {
    finish(&mut tool(arguments))
}

/// A path in a folder that lasts as long as the first result.
pub fn scratch(name: &str) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name).display().to_string();
    (folder, path)
}

/// A property list for Debian's `plparse`.
pub fn property_list() -> (TempDir, String) {
    let (folder, path) = scratch("Info.plist");
    fs::write(&path, "{ name = robjc; sizes = (1, 2); }").unwrap();
    (folder, path)
}

/// The one element of a JSON array whose `field` is `value`.
#[track_caller]
pub fn the<'a>(array: &'a Value, field: &str, value: &str) -> &'a Value {
    let found: Vec<_> = array.as_array().unwrap().iter().filter(|element| element[field] == value).collect();
    assert_eq!(found.len(), 1, "{field} = {value} in {array:#}");
    found[0]
}

/// Each element's `field`.
pub fn column<'a>(array: &'a Value, field: &str) -> Vec<&'a str> {
    array.as_array().unwrap().iter().map(|element| element[field].as_str().unwrap()).collect()
}

/// Checks that the lines occur in this order, however their columns are spaced.
#[track_caller]
pub fn assert_lines(text: &str, expected: &[&str]) {
    let mut lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    for wanted in expected {
        assert!(lines.any(|line| line.contains(wanted)), "no `{wanted}` at its place in:\n{text}");
    }
}

/// The path of `app`, optimized and with debug information, which links `libpeople.so`.
pub fn app(abi: Abi) -> String {
    static BUILT: Mutex<Vec<Abi>> = Mutex::new(Vec::new());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(abi.name());
    let (library, app) = (folder.join("libpeople.so"), folder.join("app"));
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if !built.contains(&abi) {
        fs::create_dir_all(&folder).unwrap();
        compile(abi, &[&support().join("Root.m"), &source("people.m")], &library, &["-shared", "-fPIC"]);
        compile(abi, &[&source("app.m"), &library], &app, &["-pthread"]);
        built.push(abi);
    }
    app.display().to_string()
}

/// The path of `awkward`.
pub fn awkward() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("awkward");
        compile(Abi::Apple, &[&support().join("Root.m"), &source("awkward.m")], &path, &[]);
        path.display().to_string()
    })
}

/// Unoptimized, so that each line can be stepped.
pub fn build_debugged(abi: Abi, path: &str) {
    let sources = [&*support().join("Root.m"), &source("debugged.m")];
    let mut command = stage().build_command(abi, &sources, Path::new(path)).unwrap();
    output_of(with_flags(abi, &mut command).args(["-O0", "-fexceptions", "-fobjc-exceptions"])).unwrap();
}

pub fn build_c_library(name: &str, path: &str) {
    output_of(Command::new("gcc").args(["-Wall", "-Werror", "-shared", "-fPIC", "-o", path]).arg(source(name)))
        .unwrap();
}

/// Builds `plugin.so` in this folder.
pub fn build_plugin(folder: &Path) {
    compile(Abi::Apple, &[&source("plugin.m")], &folder.join("plugin.so"), &["-shared", "-fPIC", "-fblocks"]);
}

/// Builds the whole of `app`, the runtime too, into one file.
pub fn build_static_app(path: &Path) {
    let mut command = Command::new("clang");
    command.args(stage().flags(Abi::Apple, &["--cflags"]).unwrap()).arg("-o").arg(path);
    command.args([support().join("Root.m"), source("people.m"), source("app.m")]);
    build(Abi::Apple, command.args(stage().flags(Abi::Apple, &["--static", "--libs"]).unwrap()));
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

fn support() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../ctests/support")
}

fn compile(abi: Abi, inputs: &[&Path], output: &Path, flags: &[&str]) {
    build(abi, stage().build_command(abi, inputs, output).unwrap().args(flags));
}

fn build(abi: Abi, command: &mut Command) {
    output_of(with_flags(abi, command)).unwrap();
}

fn with_flags(abi: Abi, command: &mut Command) -> &mut Command {
    command.args(["-std=gnu11", "-O2", "-g", "-Wall", "-Werror", "-I"]).arg(support());
    command.arg(format!("-DTEST_ABI_{}=1", abi.identifier().to_uppercase()));
    command.arg(if abi == Abi::Gcc { "-Wno-objc-root-class" } else { "-Wno-objc-protocol-method-implementation" });
    command.args((abi == Abi::Mac).then_some("-DTEST_ABI_APPLE=1"))
}
