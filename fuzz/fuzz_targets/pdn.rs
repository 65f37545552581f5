//! Any bytes are refused or read. The listing agrees with the full reading, and what was read survives export.
#![no_main]

use checkers_core::pdn::{File, Line, Record};

/// Export turns the braces in a comment into round brackets.
fn without_braces(line: &mut Line) {
    let replace = |comment: &mut String| *comment = comment.replace('{', "(").replace('}', ")");
    replace(&mut line.comment);
    for node in &mut line.moves {
        replace(&mut node.comment);
        node.variations.iter_mut().for_each(without_braces);
    }
}

fn check_export(mut record: Record) {
    let text = record.write().unwrap();
    let file = File::decode(text.as_bytes()).unwrap();
    without_braces(&mut record.line);
    let again: Vec<_> = file.entries().map(|entry| entry.read()).collect();
    assert_eq!(again, [Ok((record, Vec::new()))], "{text}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = File::decode(bytes) else { return };
    for entry in file.entries() {
        let record = entry.read().map(|(record, _)| record);
        let plies = record.as_ref().map(|record| record.line.moves.len());
        assert_eq!(entry.summary().as_ref().map(|summary| summary.plies), plies);
        record.into_iter().for_each(check_export);
    }
});
