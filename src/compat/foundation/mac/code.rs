//! Which addresses are *gcc's code*: in an image of GCC's ABI that was not linked with `robjc-mac`.
//!
//! Every message that such code sends asks this, so the answer takes no lock. These images are never unloaded.

use std::ops::Range;
use std::sync::OnceLock;

use crate::abi::apple::elf::noted_record;
use crate::core::runtime::Runtime;
use crate::loader::elf;

struct Node {
    range: Range<usize>,
    next: OnceLock<&'static Node>,
}

/// Oldest first, which is usually Foundation.
static FIRST: OnceLock<&'static Node> = OnceLock::new();

fn nodes() -> impl Iterator<Item = &'static Node> {
    std::iter::successors(FIRST.get().copied(), |node| node.next.get().copied())
}

/// The addresses of the image that holds this one, if that is gcc's code.
#[inline]
pub fn image_at(address: usize) -> Option<Range<usize>> {
    nodes().map(|node| node.range.clone()).find(|range| range.contains(&address))
}

#[inline]
pub fn is_gccs(address: usize) -> bool {
    image_at(address).is_some()
}

/// For the image of GCC's ABI at this address. No lock may be held.
pub fn add_image(address: usize) {
    let range =
        elf::with_object(address, |object| noted_record(object, super::NOTE_KIND).is_none().then(|| object.range()));
    if let Some(range) = range.flatten() {
        let _writing = Runtime::lock();
        let end = nodes().last().map_or(&FIRST, |last| &last.next);
        end.get_or_init(|| Box::leak(Box::new(Node { range, next: OnceLock::new() })));
    }
}
