//! Which process was forked from which, and when. After a fork, one address can mean something else in each.

use std::collections::HashMap;

use crate::log::Address;

/// A moment in one process: what it knows is what its first `records` records said, and what it inherited.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub process: usize,
    records: u64,
}

#[derive(Default)]
pub struct Lineage {
    /// For each process, where it has got to and where it came from.
    processes: Vec<(Point, Option<Point>)>,
    /// The latest process with each id.
    by_pid: HashMap<u32, usize>,
}

impl Lineage {
    pub fn fork(&mut self, pid: u32, parent: u32, records: u64) {
        let origin = self.by_pid.get(&parent).map(|&process| Point { process, records });
        self.begin(pid, origin);
    }

    fn begin(&mut self, pid: u32, origin: Option<Point>) -> usize {
        let process = self.processes.len();
        self.processes.push((Point { process, records: 0 }, origin));
        self.by_pid.insert(pid, process);
        process
    }

    /// Counts a record of this process.
    pub fn advance(&mut self, pid: u32) -> Point {
        let process = self.by_pid.get(&pid).copied().unwrap_or_else(|| self.begin(pid, None));
        self.processes[process].0.records += 1;
        self.processes[process].0
    }

    /// The process as it is now, then each of its ancestors as it was at the fork.
    pub fn ancestry(&self, process: usize) -> impl Iterator<Item = Point> {
        std::iter::successors(self.processes.get(process).map(|it| it.0), |point| self.processes[point.process].1)
    }

    /// Whether `process` has what happened at `point`.
    pub fn knows(&self, process: usize, point: Point) -> bool {
        self.ancestry(process).any(|it| it.process == point.process && it.records >= point.records)
    }
}

/// A map whose keys, which are addresses, each process has for itself or inherits.
pub struct ByAddress<V, K = Address>(HashMap<(usize, K), Vec<(u64, V)>>);

impl<V, K> Default for ByAddress<V, K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<V: Copy, K: Copy + Eq + std::hash::Hash> ByAddress<V, K> {
    pub fn insert(&mut self, now: Point, key: K, value: V) {
        self.0.entry((now.process, key)).or_default().push((now.records, value));
    }

    pub fn get(&self, lineage: &Lineage, process: usize, key: K) -> Option<V> {
        lineage.ancestry(process).find_map(|point| {
            let values = self.0.get(&(point.process, key))?;
            Some(values[..values.partition_point(|(since, _)| *since <= point.records)].last()?.1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_knows_only_what_came_before_its_fork() {
        let (mut lineage, mut map) = (Lineage::default(), ByAddress::default());
        map.insert(lineage.advance(10), 0xa, "old");
        map.insert(lineage.advance(10), 0xa, "parent's");
        lineage.fork(11, 10, 1);
        lineage.fork(12, 10, 1);
        map.insert(lineage.advance(12), 0xa, "sibling's");
        assert_eq!([0, 1, 2].map(|it| map.get(&lineage, it, 0xa_u64).unwrap()), ["parent's", "old", "sibling's"]);
    }
}
