//! Tournament rules and the ballots.

use checkers_core::{AnyGame, Ballot, Color, MoveList, Outcome, Reason, Rules, VariantName};
use std::collections::HashSet;

fn outcome(variant: VariantName, fen: &str, moves: &str, adjudicates: bool) -> Option<Outcome> {
    let mut game = AnyGame::with_rules(variant, fen, Rules::Tournament, adjudicates).unwrap();
    for notation in moves.split_whitespace() {
        game.play(notation).unwrap();
    }
    game.outcome()
}

#[test]
fn english_lone_kings_play_on_until_one_is_trapped_or_they_repeat() {
    let after = |fen, moves| outcome(VariantName::English, fen, moves, true);
    assert_eq!(after("W:WK29:BK4", ""), None);
    assert_eq!(after("B:WK29:BK17", "17-22 29-25 22x29"), Some(Outcome::win(Color::Black, Reason::NoPieces)));
    let shuffle = "29-25 4-8 25-29 8-4 29-25 4-8 25-29 8-4";
    assert_eq!(after("W:WK29:BK4", shuffle), Some(Outcome::draw(Reason::Repetition)));
}

#[test]
fn any_turkish_piece_against_one_is_a_draw_unless_it_can_capture() {
    let at = |fen, adjudicates| outcome(VariantName::Turkish, fen, "", adjudicates);
    for fen in ["W:WKa1:Bh6", "B:Wa2:Bh6", "W:WKa1:BKh8"] {
        assert_eq!((at(fen, true), at(fen, false)), (Some(Outcome::draw(Reason::LoneKings)), None), "{fen}");
    }
    assert_eq!(at("W:WKa1:Ba6", true), None);
    assert_eq!(at("W:WKa1,b2:Bh6", true), None);
}

#[test]
fn rules_are_read_by_name_and_say_who_starts() {
    assert_eq!("tournament".parse(), Ok(Rules::Tournament));
    assert!("club".parse::<Rules>().unwrap_err().to_string().contains("\"club\""));
    let starters = |rules: Rules| VariantName::ALL.map(|variant| rules.first_mover(variant));
    assert_eq!(starters(Rules::Standard), [Color::White; 2]);
    assert_eq!(starters(Rules::Tournament), [Color::Black, Color::White]);
}

#[test]
fn the_ballots_lead_to_174_different_positions_of_which_156_are_played() {
    assert_eq!(Ballot::all().map(|ballot| *ballot.game().position()).collect::<HashSet<_>>().len(), 174);
    assert_eq!((Ballot::playable().count(), Ballot::numbered(0), Ballot::numbered(175)), (156, None, None));
}

#[test]
fn playable_ballots_reach_their_own_positions_and_no_others() {
    for ballot in Ballot::all() {
        let mut game = ballot.game();
        assert_eq!(Ballot::any_reaches(game.position()), ballot.playable, "{ballot:?}");
        assert!(!ballot.playable || game.positions().iter().all(Ballot::any_reaches));
        game.play_move(MoveList::of(game.position())[0]);
        assert!(!Ballot::any_reaches(game.position()), "{ballot:?}");
    }
}

#[test]
#[cfg_attr(not(public_data), ignore = "CHECKERS_PUBLIC_DATA is not set")]
fn the_ballots_are_the_federations() {
    let list = std::fs::read_to_string(std::env::var("CHECKERS_PUBLIC_DATA").unwrap() + "/three-move.tsv").unwrap();
    let theirs = list.lines().skip(1).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        (fields[0].to_owned(), fields[1].to_owned(), fields[2] != "barred", fields[3])
    });
    let ours = Ballot::all().map(|ballot| {
        (format!("ACF #{}", ballot.number), ballot.moves.join(" "), ballot.playable, ballot.name.unwrap_or(""))
    });
    assert_eq!(ours.collect::<Vec<_>>(), theirs.collect::<Vec<_>>());
}
