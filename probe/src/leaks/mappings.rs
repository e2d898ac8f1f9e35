//! Mapped memory: what the program has mapped for itself, and what can be read.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;

/// The end of each range, by its start. No two overlap.
pub struct Mappings(BTreeMap<usize, usize>);

impl Mappings {
    pub const fn new() -> Self {
        Mappings(BTreeMap::new())
    }

    /// Adds a range, or takes it out of those that it overlaps.
    pub fn set(&mut self, start: usize, size: usize, is_present: bool) {
        let end = start.saturating_add(size);
        while let Some((&from, &to)) = self.0.range(..end).next_back().filter(|&(_, &to)| to > start && size != 0) {
            self.0.remove(&from);
            self.0.extend([(from, start), (end, to)].into_iter().filter(|(from, to)| from < to));
        }
        if is_present {
            self.0.insert(start, end);
        }
    }

    pub fn contains(&self, address: usize) -> bool {
        self.0.range(..=address).next_back().is_some_and(|(_, &end)| address < end)
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().map(|(&start, &end)| start..end)
    }
}

/// The ranges that can be read and written, in order.
pub struct Writable(Vec<Range<usize>>);

impl Writable {
    pub fn now() -> io::Result<Self> {
        let parse = |line: &str| {
            let (start, rest) = line.split_once('-')?;
            let (end, _) = rest.split_once(' ').filter(|(_, access)| access.starts_with("rw"))?;
            Some(usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?)
        };
        // The process's own entry is empty once its first thread has ended.
        let maps = std::fs::read("/proc/thread-self/maps").or_else(|_| std::fs::read("/proc/self/maps"))?;
        Ok(Writable(String::from_utf8_lossy(&maps).lines().filter_map(parse).collect()))
    }

    pub fn parts_of(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let first = self.0.partition_point(|mapping| mapping.end <= range.start);
        let overlapping = self.0[first..].iter().take_while(move |mapping| mapping.start < range.end);
        overlapping.map(move |mapping| mapping.start.max(range.start)..mapping.end.min(range.end))
    }

    pub fn around(&self, address: usize) -> Option<Range<usize>> {
        self.0.iter().find(|mapping| mapping.contains(&address)).cloned()
    }
}
