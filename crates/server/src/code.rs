use crate::protocol::{CODE_ALPHABET, CODE_LENGTH};
use serde::Serialize;
use std::fmt;

/// A room's name: short enough to say aloud.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub fn random() -> Self {
        let alphabet = CODE_ALPHABET.as_bytes();
        Self(std::array::from_fn(|_| alphabet[(crate::random() % alphabet.len() as u64) as usize]))
    }

    /// Reads a code as a person might type it, or from a pasted link.
    pub fn read(text: &str) -> Option<Self> {
        let linked = ["?room=", "&room="].iter().find_map(|marker| text.split_once(marker));
        let text = linked.and_then(|(_, rest)| rest.split(['&', '#', ' ', '\n']).next()).unwrap_or(text);
        let decoded = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
        let letters = decoded.chars().filter(|mark| mark.is_alphanumeric()).map(plain_capital);
        let bytes: Option<Vec<u8>> =
            letters.map(|letter| CODE_ALPHABET.contains(letter).then_some(letter as u8)).collect();
        Some(Self(bytes?.try_into().ok()?))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

/// Of the letters that a Turkish keyboard adds, only Ç has its twin in the alphabet. No code holds an I,
/// so it never matters whether one was typed dotted or dotless.
fn plain_capital(letter: char) -> char {
    match letter {
        'ç' | 'Ç' => 'C',
        _ => letter.to_ascii_uppercase(),
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_written() {
        for text in [
            "K7C3XP",
            " k7c 3xp\n",
            "k7c-3xp",
            "K7C–3XP",
            "k7ç3xp",
            "https://example.org/dama/?room=K7C3XP",
            "Play me: https://example.org/?lang=tr&room=k7c%203xp&from=chat#top now",
        ] {
            assert_eq!(Code::read(text).map(|code| code.to_string()).as_deref(), Some("K7C3XP"), "{text}");
        }
    }

    #[test]
    fn what_is_not_a_code_is_not_read() {
        for text in ["", "K7C3X", "K7C3XPP", "K7C3X0", "K7C3Xİ", "k7c3xı", "https://example.org/?room="] {
            assert_eq!(Code::read(text), None, "{text}");
        }
    }

    #[test]
    fn new_codes_read_back_and_hold_no_look_alikes() {
        let code = Code::random();
        assert_eq!(Code::read(code.as_str()), Some(code));
        assert!(!CODE_ALPHABET.contains(['0', 'O', 'Q', '1', 'I', 'L', '2', 'Z', '5', 'S', '8', 'B', 'G', 'U']));
    }
}
