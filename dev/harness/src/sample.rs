//! Chooses a few cases to stand for all. The choice changes with a seed, so that successive commits cover the rest.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;

use anyhow::{Context, Result};

#[derive(Clone, Copy)]
pub enum Sample {
    /// Every case.
    Whole,
    /// One case of each costly test, and every case of the others.
    FewCostly,
    /// One test in so many takes part, with one of its cases.
    OneIn(NonZeroU64),
}

impl Sample {
    pub const EACH_TEST: Sample = Sample::OneIn(NonZeroU64::MIN);
    pub const ONE_IN_FOUR: Sample = Sample::OneIn(NonZeroU64::new(4).unwrap());

    pub fn named(name: &str) -> Result<Sample> {
        match name {
            "no" => Ok(Sample::Whole),
            "costly" => Ok(Sample::FewCostly),
            "yes" => Ok(Sample::EACH_TEST),
            _ => (name.strip_prefix("1/").and_then(|number| number.parse().ok()).map(Sample::OneIn))
                .with_context(|| format!("a sample is `no`, `costly`, `yes` or a fraction like `1/4`, not `{name}`")),
        }
    }

    /// Takes one test's cases. The choice depends on no other test, so that running it alone repeats the same case.
    pub fn choose<T>(self, seed: impl Hash, is_costly: bool, cases: Vec<T>) -> Vec<T> {
        let one_in = match self {
            Sample::OneIn(number) => number,
            Sample::FewCostly if is_costly => NonZeroU64::MIN,
            Sample::FewCostly | Sample::Whole => return cases,
        };
        let mut hasher = DefaultHasher::new();
        seed.hash(&mut hasher);
        let (lot, index) = (hasher.finish() % one_in, hasher.finish() / one_in);
        let index = index.checked_rem(cases.len() as u64).filter(|_| lot == 0);
        Vec::from_iter(index.and_then(|index| cases.into_iter().nth(index as usize)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// What 400 seeds choose among four cases.
    fn choices(name: &str, is_costly: bool) -> Vec<u32> {
        (0..400).flat_map(|seed| Sample::named(name).unwrap().choose(seed, is_costly, (0..4).collect())).collect()
    }

    #[test]
    fn seeds_reach_every_case() {
        for name in ["costly", "yes", "1/4"] {
            assert_eq!(BTreeSet::from_iter(choices(name, true)), (0..4).collect());
        }
    }

    #[test]
    fn samples_have_their_sizes() {
        assert_eq!(choices("no", true).len(), 1600);
        assert_eq!(choices("costly", false).len(), 1600);
        assert_eq!(choices("costly", true).len(), 400);
        assert_eq!(choices("yes", false).len(), 400);
        assert!((70..130).contains(&choices("1/4", false).len()));
    }

    #[test]
    fn other_names_are_errors() {
        assert!(["all", "4", "1/0", "2/3"].iter().all(|name| Sample::named(name).is_err()));
    }
}
