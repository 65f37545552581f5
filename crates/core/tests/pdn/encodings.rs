use crate::{read, read_all};

const GAME: &str = "[Event \"Çanakkale Açık\"]\n[White \"Şükrü Iğdır\"]\n\n1. e3-e4 {çok\ngüzel} d6-d5 1-0\n";

#[test]
fn unicode_in_every_form_gives_the_same_game() {
    let clean = read(GAME);
    assert_eq!(clean.tags["White"], "Şükrü Iğdır");
    for text in [GAME.to_owned(), format!("\u{FEFF}{GAME}")] {
        assert_eq!(read(&text), clean);
        assert_eq!(read(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
        assert_eq!(read(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), clean);
    }
}

#[test]
fn line_ends_and_spaces_do_not_matter() {
    let mixed = GAME.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1);
    let spaced = [("\n", "\r\n"), ("\n", "\r"), ("\n", "\n\n"), ("\n", " "), (" ", "\u{A0}"), (" ", "\t ")];
    for text in spaced.map(|(from, to)| GAME.replace(from, to)).into_iter().chain([mixed, format!("{GAME}\x1A")]) {
        assert_eq!(read(&text), read(GAME), "{text:?}");
    }
}

#[test]
fn windows_1254_gives_turkish_letters() {
    let bytes = b"[Event \"\xC7anakkale A\xE7\xFDk\"]\n[White \"\xDE\xFCkr\xFC I\xF0d\xFDr\"]\n\
        1.\xA0e3\x96e4 {\xE7ok g\xFCzel} d6-d5 1-0";
    assert_eq!(read(bytes), read(GAME));
}

#[test]
fn windows_1252_gives_western_letters() {
    let game = read(b"[White \"\xDE\xF3r\"]\n[Black \"Sigur\xF0ur\"]\n[Site \"\x93Caf\xE9\x94\"]\n11\x9615 \xBD-\xBD");
    assert_eq!(["White", "Black", "Site"].map(|name| game.tags[name].as_str()), ["Þór", "Sigurður", "“Café”"]);
}

#[test]
fn joined_files_keep_each_ones_letters() {
    let games = read_all([b"[White \"Ay\xFEe\"] e3-e4 *\n", "\u{FEFF}[White \"Ayşe\"] e3-e4 *".as_bytes()].concat());
    assert_eq!(games[0], games[1]);
    assert_eq!(games[0].as_ref().unwrap().tags["White"], "Ayşe");
}
