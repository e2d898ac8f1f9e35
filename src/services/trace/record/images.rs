//! Telling the log where each file lies in memory, before any record has an address inside it. From that the tool
//! finds names and source lines by itself.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;

use super::log::Entry;
use super::schema::{Event, File};
use crate::loader::{Image, platform};
use crate::sys::lock::{self, Mutex, Rank};

/// The end of each image that the log knows, by its start.
static DESCRIBED: Mutex<BTreeMap<usize, usize>> = lock::mutex(Rank::Leaf, BTreeMap::new());

static RUNTIME: Mutex<Option<Image>> = lock::mutex(Rank::Leaf, None);

pub fn file(image: &Image) -> File {
    // The loader's path may be relative to a directory that the program is about to leave.
    let path = OsStr::from_bytes(image.path().to_bytes());
    let path = std::fs::canonicalize(path).unwrap_or_else(|_| path.into());
    File { start: image.range.start, end: image.range.end, path }
}

pub fn describe(image: &Image) {
    if let Some(mut entry) = Entry::begin(false) {
        entry.add(Event::File(file(image)));
    }
    forget(&image.range);
    DESCRIBED.lock().insert(image.range.start, image.range.end);
}

pub fn forget(range: &Range<usize>) {
    let mut described = DESCRIBED.lock();
    while let Some((&start, _)) = described.range(..range.end).next_back().filter(|(_, end)| **end > range.start) {
        described.remove(&start);
    }
}

/// Describes the image that holds `address`, which need not have any metadata. No lock may be held.
pub fn locate(address: usize) {
    let is_described = DESCRIBED.lock().range(..=address).next_back().is_some_and(|(_, &end)| address < end);
    if !is_described {
        platform::containing(address).iter().for_each(describe);
    }
}

/// The runtime's own image, which is the executable if it was linked statically. No lock may be held.
pub fn runtime() -> Option<Image> {
    let known = RUNTIME.lock().clone();
    known.or_else(|| platform::containing((&raw const RUNTIME).addr()).inspect(|it| *RUNTIME.lock() = Some(it.clone())))
}
