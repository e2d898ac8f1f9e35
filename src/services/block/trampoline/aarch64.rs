//! Block trampolines on aarch64: the receiver takes the selector's place, and the block the receiver's.

use super::span::template;
use super::{INVOKE, SPAN, Span};

/// The largest that the system may have.
pub const PAGE: usize = if cfg!(target_os = "macos") { 16 << 10 } else { 64 << 10 };

/// One is enough, because the address of a result that goes through memory has a register to itself.
pub static TEMPLATES: [&Span; 1] = [&robjc_trampolines];

// The copies lie in unguarded pages and need no `bti`. Jumping through x16 satisfies the block's own `bti c`.
template!(robjc_trampolines, SPAN, "2:", "mov x1, x0", "ldr x0, 2b + {distance}", "ldr x16, [x0, #{invoke}]", "br x16");
