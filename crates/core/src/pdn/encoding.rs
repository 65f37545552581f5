//! Bytes to text. A PDN file does not name its encoding, so the bytes must show it.

use std::borrow::Cow;

/// The bytes that decide between UTF-16, other text, and no text at all.
const SAMPLE_BYTES: usize = 1024;

/// `None` for a binary file.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // Moves and tags are ASCII, which leaves one byte of each UTF-16 unit zero.
    let zeros_at = |parity| sample.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let text = if sample.starts_with(&[0xFF, 0xFE]) || zeros_at(1) > sample.len() / 4 {
        utf16(bytes, u16::from_le_bytes).into()
    } else if sample.starts_with(&[0xFE, 0xFF]) || zeros_at(0) > sample.len() / 4 {
        utf16(bytes, u16::from_be_bytes).into()
    } else {
        str::from_utf8(bytes).map_or_else(|_| line_by_line(bytes).into(), Cow::from)
    };
    let is_binary = text.trim_end_matches('\0').chars().take(SAMPLE_BYTES).any(|c| c == '\0');
    (!is_binary).then_some(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Collections are often joined from files in several encodings, so each line is judged by itself.
fn line_by_line(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) if is_western(line) => text.extend(line.iter().copied().map(windows_1252)),
            Err(_) => text.extend(line.iter().copied().map(windows_1254)),
        }
    }
    text
}

/// The two code pages differ in six letters: Turkish ones in 1254, Icelandic ones in 1252.
/// They are Turkish unless the line has something that Turkish lacks.
fn is_western(line: &[u8]) -> bool {
    let has_western_letter = line.iter().any(|&byte| "áíóúæøåžÁÍÓÚÆØÅŽ".contains(windows_1252(byte)));
    let soft_g_follows_consonant = line.windows(2).any(|pair| pair[1] == 0xF0 && b"fglmnr".contains(&pair[0]));
    has_western_letter || soft_g_follows_consonant
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    match byte {
        0x80..=0x9F => FROM_0X80.chars().nth(usize::from(byte - 0x80)).expect("the table has 32 letters"),
        _ => char::from(byte),
    }
}

fn windows_1254(byte: u8) -> char {
    match byte {
        0xD0 => 'Ğ',
        0xDD => 'İ',
        0xDE => 'Ş',
        0xF0 => 'ğ',
        0xFD => 'ı',
        0xFE => 'ş',
        _ => windows_1252(byte),
    }
}
