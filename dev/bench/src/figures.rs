//! A table of costs. Each of robjc's is followed by its ratio to the best other runtime's.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

/// Two floors for a send, and two rows on which libobjc2 defers its cost to every later send.
const OUTSIDE_MEAN: [&str; 4] = ["c_call", "c_relay", "exchange", "exchange_1000_subclasses"];

/// In a mean no row counts as better than this, so that none carries it alone.
const LEAST_RATIO: f64 = 0.2;

#[derive(Default)]
pub struct Figures {
    runtimes: Vec<String>,
    rows: Vec<String>,
    costs: std::collections::HashMap<(usize, usize), f64>,
    /// Printed under the table.
    pub notes: Vec<String>,
}

fn index_of(names: &mut Vec<String>, name: &str) -> usize {
    names.iter().position(|known| known == name).unwrap_or_else(|| {
        names.push(name.into());
        names.len() - 1
    })
}

/// The wall time of one successful run, in milliseconds.
pub fn milliseconds(command: &mut Command) -> Result<f64> {
    let began = Instant::now();
    let status = command.stdin(Stdio::null()).stdout(Stdio::null()).status()?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(began.elapsed().as_secs_f64() * 1e3)
}

impl Figures {
    /// Keeps the lower of this cost and the earlier ones.
    pub fn keep(&mut self, row: &str, runtime: &str, cost: f64) {
        let cell = (index_of(&mut self.rows, row), index_of(&mut self.runtimes, runtime));
        self.costs.entry(cell).and_modify(|kept| *kept = kept.min(cost)).or_insert(cost);
    }

    pub fn get(&self, row: &str, runtime: &str) -> Option<f64> {
        let position = |names: &[String], name| names.iter().position(|known| known == name);
        self.costs.get(&(position(&self.rows, row)?, position(&self.runtimes, runtime)?)).copied()
    }

    fn ratio(&self, row: &str, runtime: &str) -> Option<f64> {
        let peers = self.runtimes.iter().filter(|peer| !peer.starts_with("robjc"));
        let best = peers.filter_map(|peer| self.get(row, peer)).reduce(f64::min)?;
        runtime.starts_with("robjc").then_some(self.get(row, runtime)? / best)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:30}", "")?;
        self.runtimes.iter().try_for_each(|runtime| write!(out, "{runtime:>19}"))?;
        for row in &self.rows {
            write!(out, "\n{row:30}")?;
            for runtime in &self.runtimes {
                let cost = self.get(row, runtime).map_or("-".into(), |cost| format!("{cost:.2}"));
                let ratio = self.ratio(row, runtime).map_or(String::new(), |ratio| format!(" ({ratio:.2}x)"));
                write!(out, "{:>19}", cost + &ratio)?;
            }
        }
        for runtime in &self.runtimes {
            let rows = self.rows.iter().filter(|row| !OUTSIDE_MEAN.contains(&row.as_str()));
            let ratios: Vec<_> = rows.filter_map(|row| Some((self.ratio(row, runtime)?, row))).collect();
            if let Some((worst, row)) = ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
                let mean = (ratios.iter().map(|(ratio, _)| ratio.max(LEAST_RATIO).ln()).sum::<f64>()
                    / ratios.len() as f64)
                    .exp();
                write!(out, "\n{runtime}: geomean {mean:.2} worst {worst:.2} ({row})")?;
            }
        }
        self.notes.iter().try_for_each(|note| write!(out, "\n{note}"))?;
        writeln!(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_use_each_minimum_and_the_best_peer() {
        let mut figures = Figures::default();
        for (row, runtime, cost) in [
            ("send", "gcc", 8.0),
            ("send", "objfw", 4.0),
            ("send", "robjc-apple", 2.0),
            ("send", "robjc-apple", 1.0),
            ("weak", "objfw", 3.0),
            ("weak", "robjc-apple", 3.0),
            ("c_call", "gcc", 1.0),
            ("c_call", "robjc-apple", 9.0),
        ] {
            figures.keep(row, runtime, cost);
        }
        let table = figures.to_string();
        assert!(table.contains("1.00 (0.25x)"), "{table}");
        assert!(table.contains("robjc-apple: geomean 0.50 worst 1.00 (weak)"), "{table}");
    }

    #[test]
    fn one_row_cannot_carry_the_mean() {
        let mut figures = Figures::default();
        for (row, cost) in [("rare", 0.001), ("usual", 5.0)] {
            figures.keep(row, "gcc", 1.0);
            figures.keep(row, "robjc-gcc", cost);
        }
        assert!(figures.to_string().contains("geomean 1.00"), "{figures}");
    }
}
