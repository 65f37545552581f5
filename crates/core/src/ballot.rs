use crate::{Color, English, Game, Position, Rules, Variant};
use std::sync::LazyLock;

/// One of the three-move openings of English tournament play, as the American Checker Federation numbers them.
///
/// ```
/// use checkers_core::Ballot;
///
/// let ballot = Ballot::numbered(68).unwrap();
/// assert_eq!((ballot.name, ballot.moves), (Some("White Doctor"), ["10-14", "22-18", "12-16"]));
/// assert_eq!(ballot.game().routes().len(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ballot {
    /// From 1 to 174.
    pub number: u32,
    /// Black's move, White's reply and Black's second move.
    pub moves: [&'static str; 3],
    /// Most have none.
    pub name: Option<&'static str>,
    /// The federation bars the openings that lose by force.
    pub playable: bool,
}

/// In the order of their numbers: the first two plies, and each third ply that makes a ballot with them.
#[rustfmt::skip]
const OPENINGS: &[(&str, &str, &str)] = &[
    ("9-13", "21-17", "5-9 6-9 10-14"),
    ("9-13", "22-17", "13x22"),
    ("9-13", "22-18", "6-9 10-14 10-15 11-15 11-16 12-16"),
    ("9-13", "23-18", "5-9 6-9 10-14 10-15 11-15 11-16 12-16"),
    ("9-13", "23-19", "5-9 6-9 10-14 10-15 11-16"),
    ("9-13", "24-19", "5-9 6-9 10-14 10-15 11-15 11-16"),
    ("9-13", "24-20", "5-9 6-9 10-14 10-15 11-15 11-16 12-16"),
    ("9-14", "22-17", "5-9 6-9 11-15 11-16"),
    ("9-14", "22-18", "5-9 10-15 11-15 11-16 12-16 14-17"),
    ("9-14", "23-18", "14x23"),
    ("9-14", "23-19", "5-9 10-15 11-16 14-18"),
    ("9-14", "24-19", "5-9 10-15 11-15 11-16"),
    ("9-14", "24-20", "5-9 10-15 11-15 11-16"),
    ("10-14", "22-17", "7-10 9-13 11-15 11-16 14-18"),
    ("10-14", "22-18", "6-10 7-10 11-15 11-16 12-16"),
    ("10-14", "23-18", "14x23"),
    ("10-14", "23-19", "6-10 7-10 11-15 11-16 14-18"),
    ("10-14", "24-19", "6-10 7-10 11-15 11-16 14-18"),
    ("10-14", "24-20", "6-10 7-10 11-15 11-16 14-18"),
    ("10-15", "21-17", "6-10 7-10 9-13 9-14 11-16 15-18"),
    ("10-15", "22-17", "6-10 7-10 9-13 9-14 11-16 15-19"),
    ("10-15", "22-18", "15x22"),
    ("10-15", "23-18", "6-10 7-10 9-14 11-16 12-16"),
    ("10-15", "23-19", "6-10 7-10 11-16"),
    ("10-15", "24-19", "15x24"),
    ("10-15", "24-20", "6-10 7-10 11-16 15-19"),
    ("11-15", "21-17", "8-11 9-13 9-14 10-14 15-19"),
    ("11-15", "22-17", "8-11 9-13 15-18 15-19"),
    ("11-15", "22-18", "15x22"),
    ("11-15", "23-18", "8-11 9-14 10-14 12-16 15-19"),
    ("11-15", "23-19", "8-11 9-13 9-14"),
    ("11-15", "24-19", "15x24"),
    ("11-15", "24-20", "8-11 12-16 15-18"),
    ("11-16", "21-17", "7-11 8-11 9-13 9-14 10-14 16-20"),
    ("11-16", "22-17", "7-11 8-11 9-13 16-20"),
    ("11-16", "22-18", "7-11 8-11 10-15 16-19 16-20"),
    ("11-16", "23-18", "7-11 8-11 9-14 10-14 16-20"),
    ("11-16", "23-19", "16x23"),
    ("11-16", "24-19", "7-11 8-11 10-15 16-20"),
    ("11-16", "24-20", "7-11 16-19"),
    ("12-16", "21-17", "9-13 9-14 16-19 16-20"),
    ("12-16", "22-17", "16-19 16-20"),
    ("12-16", "22-18", "16-19 16-20"),
    ("12-16", "23-18", "9-14 16-19 16-20"),
    ("12-16", "23-19", "16x23"),
    ("12-16", "24-19", "16-20"),
    ("12-16", "24-20", "8-12 10-15"),
];

const BARRED: [u32; 18] = [3, 13, 26, 35, 44, 45, 48, 52, 77, 88, 94, 109, 114, 137, 145, 156, 168, 171];

const NAMES: &[(u32, &str)] = &[
    (5, "Dreaded Edinburgh"),
    (6, "Inferno"),
    (8, "Edinburgh Single"),
    (9, "Wilderness I"),
    (16, "Wilderness II"),
    (34, "Twilight Zone"),
    (35, "Dundee Barred"),
    (46, "Double Cross"),
    (48, "Rattlesnake"),
    (60, "Black Hole"),
    (62, "Gemini I"),
    (65, "Fraser's Inferno"),
    (68, "White Doctor"),
    (71, "Diabolical Denny"),
    (86, "Octopus"),
    (87, "Tyne"),
    (94, "Nutcracker"),
    (96, "Skull-Cracker"),
    (105, "Gemini II"),
    (133, "Octopus"),
    (137, "Shark"),
    (145, "Cheetah"),
    (153, "Black Widow"),
    (174, "Skunk"),
];

impl Ballot {
    /// All 174, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        let lines =
            OPENINGS.iter().flat_map(|&(first, reply, rest)| rest.split(' ').map(move |last| [first, reply, last]));
        (1..).zip(lines).map(|(number, moves)| Self {
            number,
            moves,
            name: NAMES.iter().find(|(named, _)| *named == number).map(|&(_, name)| name),
            playable: !BARRED.contains(&number),
        })
    }

    /// The 156 that tournaments draw from.
    pub fn playable() -> impl Iterator<Item = Self> {
        Self::all().filter(|ballot| ballot.playable)
    }

    /// The ballot with this number, barred or not.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::all().find(|ballot| ballot.number == number)
    }

    /// Whether a playable ballot starts from this position, passes through it or ends in it. Black moves first in those.
    pub fn any_reaches<V: Variant>(position: &Position<V>) -> bool {
        static REACHED: LazyLock<Vec<Position<English>>> =
            LazyLock::new(|| Ballot::playable().flat_map(|ballot| ballot.game().positions().to_vec()).collect());
        let sets = [position.ours(), position.theirs(), position.kings()];
        let is_same = |known: &Position<English>| {
            known.turn() == position.turn() && [known.ours(), known.theirs(), known.kings()] == sets
        };
        V::HAS_BALLOTS && REACHED.iter().any(is_same)
    }

    /// A tournament game with the three plies played.
    pub fn game(&self) -> Game<English> {
        let mut game = Game::with_rules(Position::start(Color::Black), Rules::Tournament, true);
        for notation in self.moves {
            game.play(notation).expect("a ballot's moves are legal");
        }
        game
    }
}
