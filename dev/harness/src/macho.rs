//! Checks the files of a case that was linked for macOS on another system.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::abi::Abi;
use crate::case::Case;
use crate::spec::Part;
use crate::step::output_of;

/// Each image must keep Apple's runtime off its metadata, and take no runtime function from Apple's libraries.
pub fn check(case: &Case) -> Result<()> {
    for entry in fs::read_dir(case.folder())? {
        let image = entry?.path();
        if !image.ends_with("test") && image.extension().is_none_or(|extension| extension != "so") {
            continue;
        }
        let name = image.display();
        let sections = output_of(Command::new("llvm-objdump-19").arg("--section-headers").arg(&image))?;
        // A test leaves a plugin to Apple's runtime by building it with the flags for plain C.
        let is_apples = |part: &Part| part.abi == Abi::C && image.ends_with(format!("{}.so", part.name));
        if !case.spec.parts.iter().any(is_apples) {
            ensure!(!sections.contains("__objc_imageinfo"), "Apple's runtime would take {name}");
            ensure!(!sections.contains("__objc_") || sections.contains("__robjc_info"), "robjc would skip {name}");
        }

        let imports = output_of(Command::new("llvm-nm-19").args(["-m", "--undefined-only"]).arg(&image))?;
        for import in imports.lines() {
            let symbol = import.split(" (from ").next().unwrap_or_default();
            let is_runtimes =
                ["_objc_", "_Block_", "_NSConcrete", "_$_NSObject"].iter().any(|part| symbol.contains(part));
            ensure!(!is_runtimes || import.ends_with("(from librobjc)"), "{name} imports {}", import.trim());
        }
    }
    Ok(())
}
