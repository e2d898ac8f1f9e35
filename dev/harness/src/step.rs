//! One compiler, linker or archiver command, skipped when its output is up to date.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::settings;
use crate::stage::Stage;

/// Runs `command` to make `output`, unless it ran before with the same `inputs`. Gives the output's fingerprint.
///
/// The stage's location is no part of the fingerprint, so the debug and release libraries share their programs.
pub fn make(output: &Path, command: &[String], inputs: impl Hash, stage: &Stage) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    let prefix = stage.prefix.display().to_string();
    command.iter().for_each(|word| word.replace(&prefix, "").hash(&mut hasher));
    inputs.hash(&mut hasher);
    let fingerprint = hasher.finish();

    let stamp = PathBuf::from(format!("{}.stamp", output.display()));
    if !output.exists() || fs::read(&stamp).ok().as_deref() != Some(&fingerprint.to_le_bytes()) {
        fs::create_dir_all(output.parent().context("an output is in a folder")?)?;
        if output.exists() {
            fs::remove_file(output)?;
        }
        output_of(Command::new(&command[0]).args(&command[1..]))?;
        fs::write(stamp, fingerprint.to_le_bytes())?;
    }
    Ok(fingerprint)
}

/// The standard output of a command that must succeed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(output.status.success(), "{}\n{}", spell(command), String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// The command as one would type it.
pub fn spell(command: &Command) -> String {
    let variables = command.get_envs().filter_map(|(name, value)| Some([name, value?].join("=".as_ref())));
    let words = variables.chain([command.get_program()].into_iter().chain(command.get_args()).map(Into::into));
    words.map(|word| word.display().to_string()).collect::<Vec<_>>().join(" ")
}

/// A source file and all that it includes in quotes, directly or not.
pub fn included_files(source: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    let mut pending = vec![source.to_owned()];
    while let Some(file) = pending.pop() {
        let file = file.canonicalize().with_context(|| format!("cannot find {}", file.display()))?;
        if !found.insert(file.clone()) {
            continue;
        }
        for line in String::from_utf8_lossy(&fs::read(&file)?).lines() {
            let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
            if let ("include" | "import", Some(name)) =
                (directive.split(' ').next().unwrap_or(""), line.split('"').nth(1))
            {
                let places = [file.with_file_name(name), settings::support_folder().join(name)];
                pending.extend(places.into_iter().find(|place| place.exists()));
            }
        }
    }
    Ok(found)
}
