//! What `-framework NAME` links.

use std::ffi::OsString;
use std::path::{self, Path};

use anyhow::{Result, bail};

use super::darwin::{CommandLine, Framework};

/// These are in `robjc-mac`, or in its headers alone.
const BUILT_IN: [&str; 4] = ["Foundation", "CoreFoundation", "CoreGraphics", "QuartzCore"];

pub const APPKIT: &str = "-lgnustep-gui";

pub fn is_appkit(library: &Path) -> bool {
    library.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"libgnustep-gui."))
}

/// The flags for the link, all of them in the linker's words. `has_appkit` tells whether it would find `APPKIT`.
pub fn link_flags(line: &CommandLine, has_appkit: impl Fn() -> bool) -> Result<Vec<OsString>> {
    let mut flags = Vec::new();
    for Framework { name, is_weak } in &line.frameworks {
        let bundle = OsString::from_iter([name.as_os_str(), ".framework".as_ref()]);
        let mut binaries = line.framework_folders.iter().map(|folder| folder.join(&bundle).join(name));
        if let Some(binary) = binaries.find(|binary| binary.is_file()) {
            let binary = path::absolute(binary)?;
            let folder = binary.parent().unwrap_or(Path::new("/")).into();
            flags.extend([binary.into(), "-rpath".into(), folder]);
            continue;
        }
        match name.to_str().unwrap_or_default() {
            name if BUILT_IN.contains(&name) => {}
            "XCTest" => flags.push("-lrobjc-xctest".into()),
            "AppKit" | "Cocoa" if has_appkit() => flags.push(APPKIT.into()),
            // Its header then imports only Foundation.
            "Cocoa" => {}
            _ if *is_weak => {}
            "AppKit" => bail!("the framework AppKit is not installed: install libgnustep-gui-dev"),
            _ => bail!("the framework {} does not exist on Linux, and no -F folder has it", name.display()),
        }
    }
    if line.has_modules {
        flags.extend(["--push-state", "--as-needed", "-lrobjc-xctest", "--pop-state"].map(OsString::from));
    }
    Ok(flags)
}
