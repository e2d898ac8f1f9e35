//! Chooses a few cases to stand for all. The choice changes with a seed, so that successive commits cover the rest.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;

use anyhow::{Context, Result};

pub struct Sample {
    /// One test in so many takes part, with one of its cases.
    one_in: NonZeroU64,
    seed: String,
}

impl Sample {
    /// `size` is `yes` for every test, or a fraction of the tests such as `1/4`.
    pub fn new(size: &str, seed: String) -> Result<Sample> {
        let one_in = if size == "yes" { Some("1") } else { size.strip_prefix("1/") };
        let one_in = one_in.and_then(|number| number.parse().ok());
        Ok(Sample { one_in: one_in.with_context(|| format!("a sample is `yes` or like `1/4`, not `{size}`"))?, seed })
    }

    /// A test's choice depends on no other test, so that running it alone repeats the same case.
    pub fn choose<T>(&self, test: &str, cases: Vec<T>) -> Option<T> {
        let mut hasher = DefaultHasher::new();
        (&self.seed, test).hash(&mut hasher);
        let (lot, index) = (hasher.finish() % self.one_in, hasher.finish() / self.one_in);
        let index = index.checked_rem(cases.len() as u64).filter(|_| lot == 0)?;
        cases.into_iter().nth(index as usize)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn choices(size: &str) -> Vec<Option<u32>> {
        let choose = |seed: u32| Sample::new(size, seed.to_string()).unwrap().choose("a/b", (0..4).collect());
        (0..400).map(choose).collect()
    }

    #[test]
    fn seeds_reach_every_case() {
        assert_eq!(BTreeSet::from_iter(choices("yes")), (0..4).map(Some).collect());
        assert_eq!(BTreeSet::from_iter(choices("1/4").into_iter().flatten()), (0..4).collect());
    }

    #[test]
    fn a_fraction_leaves_tests_out() {
        assert!((70..130).contains(&choices("1/4").into_iter().flatten().count()));
    }

    #[test]
    fn other_sizes_are_errors() {
        assert!(["no", "4", "1/0", "2/3"].iter().all(|size| Sample::new(size, String::new()).is_err()));
    }
}
