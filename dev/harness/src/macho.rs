//! Checks the files of a case that was linked for macOS on a system that cannot run it.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::case::Case;
use crate::step::output_of;

/// Each image must keep Apple's runtime off its metadata, and take no runtime function from Apple's libraries.
pub fn check(case: &Case) -> Result<()> {
    for entry in fs::read_dir(case.folder())? {
        let image = entry?.path();
        if image.extension().is_some_and(|extension| extension != "so") {
            continue;
        }
        let name = image.display();
        let sections = output_of(Command::new("llvm-objdump-19").arg("--section-headers").arg(&image))?;
        ensure!(!sections.contains("__objc_imageinfo"), "Apple's runtime would take {name}");
        ensure!(!sections.contains("__objc_") || sections.contains("__robjc_info"), "robjc would skip {name}");

        let imports = output_of(Command::new("llvm-nm-19").args(["-m", "--undefined-only"]).arg(&image))?;
        for import in imports.lines() {
            let is_runtimes =
                ["_objc_", "_Block_", "_NSConcrete", "_$_NSObject"].iter().any(|part| import.contains(part));
            ensure!(!is_runtimes || import.ends_with("(from librobjc)"), "{name} imports {}", import.trim());
        }
    }
    Ok(())
}
