//! The stretches of time that went into recording, and a clock that stands still during them.

use std::ops::Range;

/// Disjoint stretches in order, each with the total length of those before it.
#[derive(Default)]
pub struct Pauses(Vec<(Range<u64>, u64)>);

impl Pauses {
    /// Stretches of different threads may overlap.
    pub fn new(mut stretches: Vec<Range<u64>>) -> Self {
        stretches.sort_unstable_by_key(|stretch| stretch.start);
        let (mut end, mut total) = (0, 0);
        let mut pauses = Vec::new();
        for stretch in stretches {
            if stretch.end > end {
                let start = stretch.start.max(end);
                pauses.push((start..stretch.end, total));
                (end, total) = (stretch.end, total + stretch.end - start);
            }
        }
        Self(pauses)
    }

    /// It keeps the order of any two times, so nesting and the order among threads survive.
    pub fn leave_out(&self, ns: u64) -> u64 {
        match self.0[..self.0.partition_point(|(pause, _)| pause.start <= ns)].last() {
            Some((pause, earlier)) => ns - earlier - (ns.min(pause.end) - pause.start),
            None => ns,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_pauses_count_once() {
        let pauses = Pauses::new(vec![50..60, 10..20, 15..30, 16..17]);
        assert_eq!([5, 12, 30, 40, 55, 100].map(|ns| pauses.leave_out(ns)), [5, 10, 10, 20, 30, 70]);
    }
}
