//! The test program that `cargo test` runs.

fn main() -> anyhow::Result<std::process::ExitCode> {
    robjc_ctests::run_suite()
}
