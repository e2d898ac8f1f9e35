//! `--deny` and `--allow`: the findings that fail a build.

use super::Report;
use crate::arguments::Finding;
use crate::terminal::image_name;

/// A line for each finding that is denied and not allowed.
pub fn findings(report: &Report, deny: &[Finding], allow: &[String]) -> Vec<String> {
    let is_allowed = |method: &str, culprit: Option<&str>| {
        culprit.is_some_and(|image| is_robjcs(image_name(Some(image))))
            || allow.iter().any(|name| name == method || culprit.is_some_and(|image| names_image(name, image)))
    };
    let mut lines = Vec::new();
    for program in &report.programs {
        if deny.contains(&Finding::Collisions) {
            for collision in program.collisions.iter().filter(|it| !is_allowed(&it.method, it.winner.image)) {
                lines.push(format!("denied: {} shadows {}", collision.winner.name, collision.method));
            }
        }
        if deny.contains(&Finding::Swizzles) {
            for swizzle in program.swizzles.iter().map(|swizzle| &swizzle.item).filter(|it| !is_robjcs(it.with)) {
                if !is_allowed(swizzle.method, swizzle.caller.and_then(|caller| caller.image.as_deref())) {
                    let caller = swizzle.caller.map_or("the program", |caller| &caller.function);
                    lines.push(format!("denied: {caller} swizzles {}", swizzle.method));
                }
            }
        }
    }
    lines
}

/// For a file's or a function's name. What robjc itself does to Foundation is no finding.
fn is_robjcs(name: &str) -> bool {
    name.starts_with("librobjc") || name.starts_with("robjc::")
}

/// `libx` and `libx.so` name `/usr/lib/libx.so.1`, so that an exemption survives an upgrade.
fn names_image(name: &str, path: &str) -> bool {
    let rest = image_name(Some(path)).strip_prefix(name);
    name == path || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
