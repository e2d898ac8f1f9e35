fn main() -> Result<(), pkg_config::Error> {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        pkg_config::probe_library("robjc-rust")?;
    }
    Ok(())
}
