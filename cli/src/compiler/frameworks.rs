//! What `-framework NAME` links.

use std::ffi::OsString;
use std::path::{self, Path};

use anyhow::{Result, bail};

use super::darwin::{CommandLine, Framework};

/// These are in `robjc-mac`, or in its headers alone.
const BUILT_IN: [&str; 3] = ["Foundation", "CoreFoundation", "CoreGraphics"];

/// The flags for the link. `has_appkit` tells whether GNUstep's AppKit is installed.
pub fn link_flags(line: &CommandLine, has_appkit: impl Fn() -> Result<bool>) -> Result<Vec<OsString>> {
    let mut flags = Vec::new();
    for Framework { name, is_weak } in &line.frameworks {
        let bundle = OsString::from_iter([name.as_os_str(), ".framework".as_ref()]);
        let mut binaries = line.framework_folders.iter().map(|folder| folder.join(&bundle).join(name));
        if let Some(binary) = binaries.find(|binary| binary.is_file()) {
            let binary = path::absolute(binary)?;
            let folder = binary.parent().unwrap_or(Path::new("/")).into();
            flags.extend([binary.into(), "-rpath".into(), folder].into_iter().flat_map(|it| ["-Xlinker".into(), it]));
            continue;
        }
        match name.to_str().unwrap_or_default() {
            name if BUILT_IN.contains(&name) => {}
            "XCTest" => flags.push("-lrobjc-xctest".into()),
            "AppKit" | "Cocoa" if has_appkit()? => flags.push("-lgnustep-gui".into()),
            // Its header then imports only Foundation.
            "Cocoa" => {}
            _ if *is_weak => {}
            "AppKit" => bail!("the framework AppKit is not installed: install libgnustep-gui-dev"),
            _ => bail!("the framework {} does not exist on Linux, and no -F folder has it", name.display()),
        }
    }
    if line.has_modules {
        flags.push("-Wl,--push-state,--as-needed,-lrobjc-xctest,--pop-state".into());
    }
    Ok(flags)
}
