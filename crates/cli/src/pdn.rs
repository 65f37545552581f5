use anyhow::{Context, bail};
use checkers_core::pdn::{Entry, File, MAX_FILE_BYTES};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A PDN file, or - for standard input
    file: PathBuf,
    /// Print the games as tidy PDN 3.0 instead of listing them
    #[arg(long)]
    export: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let cannot_read = || format!("cannot read {}", args.file.display());
    let bytes = read_bounded(&args.file).with_context(cannot_read)?;
    let file = File::decode(&bytes).with_context(cannot_read)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let print = if args.export { export } else { list };
    let (mut games, mut failed) = (0, 0);
    let printed = file.entries().try_for_each(|entry| {
        games += 1;
        failed += usize::from(!print(&entry, &mut out)?);
        Ok(())
    });
    match printed.and_then(|()| out.flush()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        other => other?,
    }
    if failed > 0 {
        bail!("{failed} of {games} games could not be read");
    }
    Ok(())
}

/// Reads one byte more than the limit at most, which is enough to be refused.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns whether the game is sound. A failed one has the count of the plies before its fault.
fn list(entry: &Entry, out: &mut dyn Write) -> io::Result<bool> {
    let summary = entry.summary();
    match &summary {
        Ok(summary) => writeln!(out, "{}\tok\t{}\t{}", entry.number, summary.plies, summary.final_fen)?,
        Err(error) => {
            let plies = error.place.as_ref().map_or(0, |place| place.ply);
            let cause = error.to_string().replace(char::is_control, " ");
            writeln!(out, "{}\terror\t{plies}\t{cause}", entry.number)?;
        }
    }
    if summary.as_ref().is_ok_and(|summary| summary.has_variations) {
        entry.read().iter().for_each(|(_, warnings)| warn(warnings));
    }
    Ok(summary.is_ok())
}

fn export(entry: &Entry, out: &mut dyn Write) -> io::Result<bool> {
    let written = entry.read().inspect(|(_, warnings)| warn(warnings)).and_then(|(record, _)| record.write());
    match &written {
        Ok(text) => writeln!(out, "{text}")?,
        Err(error) => eprintln!("error: {error}"),
    }
    Ok(written.is_ok())
}

fn warn(warnings: &[checkers_core::pdn::Error]) {
    for warning in warnings {
        eprintln!("warning: {warning}; the variation is kept as a comment");
    }
}
