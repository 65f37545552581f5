//! Writes the endgame tables of every variant into a folder.

use checkers_core::{Variant, VariantName, with_variant};
use checkers_engine::endings::{self, Built, built_pieces, largest_pieces};
use checkers_engine::tables::{Tables, shipped_pieces};
use std::path::Path;
use std::time::Instant;
use std::{fs, io};

const USAGE: &str = "\
usage: checkers-tables FOLDER [--endings | --largest-endings]

Writes the small tables, the endings of an ordinary build, or all endings.
Endings that the folder has already are kept, so a run that was cut off goes on where it stopped.";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().filter(|word| !word.as_encoded_bytes().starts_with(b"-"));
    let (Some(folder), option, None) = (folder, arguments.next(), arguments.next()) else { exit_with_usage() };
    let endings: Option<fn(VariantName) -> u32> = match option {
        None => None,
        Some(option) if option == "--endings" => Some(built_pieces),
        Some(option) if option == "--largest-endings" => Some(largest_pieces),
        Some(_) => exit_with_usage(),
    };
    let folder = Path::new(&folder);
    fs::create_dir_all(folder)?;
    for variant in VariantName::ALL {
        with_variant!(variant, V => match endings {
            Some(pieces) => write_endings::<V>(folder, pieces(variant))?,
            None => write_tables::<V>(folder)?,
        });
    }
    Ok(())
}

fn exit_with_usage() -> ! {
    eprintln!("{USAGE}");
    std::process::exit(2)
}

fn write_tables<V: Variant>(folder: &Path) -> io::Result<()> {
    let (name, pieces) = (checkers_engine::tables_file(V::NAME), shipped_pieces(V::NAME));
    let file = Tables::<V>::generate(pieces).to_bytes();
    eprintln!("{name}: {pieces} pieces, {} kB", file.len() / 1000);
    fs::write(folder.join(name), file)
}

fn write_endings<V: Variant>(folder: &Path, pieces: u32) -> io::Result<()> {
    let started = Instant::now();
    let save = |Built { name, bytes, progress, .. }| {
        eprintln!("{:3.0}% after {:.0?}: {name}, {} kB", 100.0 * progress, started.elapsed(), bytes.len() / 1000);
        // A server may be reading the folder, so a file appears whole.
        let partial = folder.join(&name).with_extension("partial");
        fs::write(&partial, bytes)?;
        fs::rename(partial, folder.join(name))
    };
    endings::build::<V, _>(pieces, |name| fs::read(folder.join(name)).ok(), save)
}
