//! FENs and moves as people write them, and the errors that bad ones get.

use checkers_core::VariantName::{self, English, Turkish};
use checkers_core::{AnyGame, Error, Position, Variant};

const MANY_CHAINS: &str = "W:WKa3,Ka5,Kh8:BKc1,Kg1,b2,e2,h2,f3,c4,g4,f5,d6,h6,b7,e7,g7,c8,f8";

fn play(variant: VariantName, fen: &str, notation: &str) -> Result<String, Error> {
    AnyGame::from_fen(variant, fen, true)?.play(notation)
}

#[test]
fn fens_are_tidied() {
    for (variant, fen, tidy) in [
        (English, " b:B1-3, k9 : W 30,21. ", "B:W21,30:B1,2,3,K9"),
        (English, "W:W2:B31", "W:WK2:BK31"),
        (English, "W:W22:B:H0:F1", "W:W22:B"),
        (Turkish, "W:WKC4,a2-c2:Bb7,b1", "W:Wa2,b2,c2,Kc4:BKb1,b7"),
    ] {
        assert_eq!(AnyGame::from_fen(variant, fen, true).unwrap().fen(), tidy);
    }
}

#[test]
fn a_bad_fen_is_quoted_with_its_cause() {
    for (variant, fen, code, cause) in [
        (English, "W:W33:B1", "off_board", "\"33\" is off the board"),
        (English, "W:W0:B1", "off_board", "\"0\" is off the board"),
        (Turkish, "W:Wi3:Ba7", "off_board", "\"i3\" is off the board"),
        (English, "W:W21:B21", "square_twice", "square 21 is used twice"),
        (English, "W:W20-32:B1", "too_many_pieces", "White has 13 pieces"),
        (English, "W:W32-21:B1", "unreadable_fen", "backwards"),
        (English, "W::.", "unreadable_fen", "list of pieces"),
        (English, "W:W21:W22", "unreadable_fen", "list of pieces"),
        (Turkish, "", "unreadable_fen", "side to move"),
    ] {
        let error = AnyGame::from_fen(variant, fen, true).unwrap_err();
        assert_eq!(error.code(), code, "{fen}");
        assert!(error.to_string().contains(fen) && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn moves_are_read_in_any_usual_spelling() {
    for (variant, fen, notation, full) in [
        (English, "B:W32:B9", "09–13", "9-13"),
        (English, "B:W32:B9", " 9 13 ", "9-13"),
        (English, "B:W15,24:B10", "10-28", "10x19x28"),
        (Turkish, "W:Wa3:Bh7", "A3B3", "a3-b3"),
        (Turkish, "W:Wf6:Bd5,f7,Ke8", "F6XD8", "f6xf8xd8"),
    ] {
        assert_eq!(play(variant, fen, notation).unwrap(), full);
    }
}

#[test]
fn a_bad_move_is_quoted_with_its_cause() {
    for (variant, fen, notation, code, cause) in [
        (English, "B:W32:B9", "hello", "unreadable_move", "not a move"),
        (English, "B:W32:B9", "9", "unreadable_move", "not a move"),
        (English, "B:W32:B9", "9-33", "off_board", "off the board"),
        (English, "B:W32:B9", "32-28", "no_piece", "Black is to move and has no piece on 32"),
        (English, "B:W32:B9", "9-5", "illegal_move", "9-14 or 9-13"),
        (English, "B:W15,24:B1,10", "1-5", "capture_required", "capture is compulsory: play 10x19x28"),
        (English, "B:W15,24:B10", "10x19", "chain_unfinished", "10x19x28"),
        (English, "B:W14,15,22,23:B10", "10x26", "ambiguous", "10x19x26 or 10x17x26"),
        (English, "B:W22:B", "1-5", "game_over", "no_pieces"),
        (Turkish, "W:Wa3,h3:BKa4,h4,h6", "a3xa5", "must_take", "must take 2"),
        (Turkish, "W:WKc1:Bc3,f3,h4,e5", "c1xc4xa4", "capture_required", "compulsory"),
        (Turkish, "W:WKc1:Bc3,f3,h4,e5", "c1xc8", "must_take", "must take 4"),
        (Turkish, MANY_CHAINS, "a3-a5", "capture_required", "or 162063 more"),
    ] {
        let error = play(variant, fen, notation).unwrap_err();
        assert_eq!(error.code(), code, "{error}");
        assert!(error.to_string().contains(notation) && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_end_square_is_offered_only_where_it_settles_the_result() {
    let ends = |fen: &str, from: &str| {
        let position: Position<checkers_core::English> = fen.parse().unwrap();
        position.choices(&[checkers_core::English::parse_square(from).unwrap()]).ends.len()
    };
    assert_eq!(ends("B:W14,15,22,23:B10", "10"), 0);
    assert_eq!(ends("B:W14,15,24:B10", "10"), 2);
    assert_eq!(ends("B:W10,11,18,19:BK7", "7"), 1);
}
