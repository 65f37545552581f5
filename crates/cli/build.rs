//! Writes the `Site` that `checkers serve` starts with. A release build embeds whatever is in `dist/`.
//! A debug build reads the folder as it runs, so a change to the site needs no new binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SERVE").is_none() {
        return Ok(());
    }
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("Cargo sets it"));
    let dist = folder("CARGO_MANIFEST_DIR").join("../../dist");
    let site = if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed={}", dist.display());
        let files = if dist.is_dir() { embed(&dist, "")? } else { String::new() };
        format!("Site::Embedded(&[{files}])")
    } else {
        format!("Site::Folder({dist:?}.into())")
    };
    fs::write(folder("OUT_DIR").join("site.rs"), site)
}

fn embed(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let entries = paths.iter().map(|path| {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            embed(path, &format!("{name}/"))
        } else {
            Ok(format!("({name:?}, include_bytes!({path:?})),\n"))
        }
    });
    entries.collect()
}
