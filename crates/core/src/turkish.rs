use crate::bitboard::{Bitboard, Direction, EAST, NORTH, SOUTH, WEST, jump_origins, shift, squares, visit_steps};
use crate::{ChainSink, Color, Move, Position, Square, Variant, VariantName};

/// Turkish draughts: men move and capture forward or sideways, and kings fly along ranks and files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turkish;

impl Variant for Turkish {
    const NAME: VariantName = VariantName::Turkish;
    const PLAYABLE: Bitboard = !0;
    /// Sixteen men on the second and third rows.
    const WHITE_START: Bitboard = 0xff_ff00;
    const MUST_TAKE_MOST: bool = true;
    const CAPTURES_LEAVE_AT_ONCE: bool = true;
    const MAN_MOVE_RESETS_COUNTER: bool = false;
    const MEN_MOVE_SIDEWAYS: bool = true;
    const TOURNAMENT_DRAWS_ONE_AGAINST_ONE: bool = true;

    #[inline(always)]
    fn square_order(square: Square) -> usize {
        square.index()
    }

    fn square_name(square: Square) -> String {
        [b'a' + square.file(), b'1' + square.rank()].into_iter().map(char::from).collect()
    }

    fn parse_square(name: &str) -> Option<Square> {
        let &[file, rank] = name.as_bytes() else { return None };
        let (file, rank) = (file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        (file < 8 && rank < 8).then(|| Square::new(file, rank))
    }

    #[inline(always)]
    fn can_capture(position: &Position<Self>) -> bool {
        let kings = position.ours() & position.kings();
        capturing_men(position) != 0 || kings != 0 && king_can_capture(kings, position.theirs(), position.empty())
    }

    #[inline]
    fn visit_chains(position: &Position<Self>, sink: &mut impl ChainSink) {
        for from in squares(capturing_men(position)) {
            let mut chain = Chain::new(position, from, sink);
            match position.turn() {
                Color::White => chain.extend_man::<NORTH>(from, 0, 0),
                Color::Black => chain.extend_man::<SOUTH>(from, 0, 0),
            }
        }
        for from in squares(position.ours() & position.kings()) {
            Chain::new(position, from, sink).extend_king(from, 0, 0, 0);
        }
    }

    #[inline(always)]
    fn visit_steps(position: &Position<Self>, mut visit: impl FnMut(Square, Square)) {
        let (men, empty) = (position.ours() & !position.kings(), position.empty());
        match position.turn() {
            Color::White => visit_steps(men, empty, NORTH, &mut visit),
            Color::Black => visit_steps(men, empty, SOUTH, &mut visit),
        }
        visit_steps(men, empty, EAST, &mut visit);
        visit_steps(men, empty, WEST, &mut visit);
        for from in squares(position.ours() & position.kings()) {
            for to in squares(king_reach(from, empty)) {
                visit(from, to);
            }
        }
    }

    #[inline(always)]
    fn can_step(position: &Position<Self>) -> bool {
        let sideways = shift(position.ours(), EAST) | shift(position.ours(), WEST);
        sideways & position.empty() != 0 || Self::count_steps(position) != 0
    }

    #[inline(always)]
    fn count_steps(position: &Position<Self>) -> u32 {
        let (men, empty) = (position.ours() & !position.kings(), position.empty());
        let ahead = match position.turn() {
            Color::White => shift(men, NORTH),
            Color::Black => shift(men, SOUTH),
        };
        let count = |targets: Bitboard| (targets & empty).count_ones();
        let flights: u32 = squares(position.ours() & position.kings()).map(|king| count(king_reach(king, empty))).sum();
        count(ahead) + count(shift(men, EAST)) + count(shift(men, WEST)) + flights
    }
}

#[inline(always)]
fn capturing_men(position: &Position<Turkish>) -> Bitboard {
    let origins = |direction| jump_origins(position.theirs(), position.empty(), direction);
    let ahead = match position.turn() {
        Color::White => origins(NORTH),
        Color::Black => origins(SOUTH),
    };
    position.ours() & !position.kings() & (ahead | origins(EAST) | origins(WEST))
}

/// Every square beyond `from` in `direction`, to the edge of the board.
#[inline(always)]
fn ray(from: Square, direction: Direction) -> Bitboard {
    const fn rays(direction: Direction) -> [Bitboard; 64] {
        let mut rays = [0; 64];
        let mut index = 0;
        while index < 64 {
            let mut next = shift(1 << index, direction);
            while next != 0 {
                rays[index] |= next;
                next = shift(next, direction);
            }
            index += 1;
        }
        rays
    }
    static RAYS: [[Bitboard; 64]; 4] = [rays(NORTH), rays(SOUTH), rays(EAST), rays(WEST)];
    match direction {
        NORTH => RAYS[0][from.index()],
        SOUTH => RAYS[1][from.index()],
        EAST => RAYS[2][from.index()],
        _ => RAYS[3][from.index()],
    }
}

/// The empty squares that a king flies over, and the piece that stops it, if any.
#[inline(always)]
fn flight(from: Square, direction: Direction, empty: Bitboard) -> (Bitboard, Bitboard) {
    let ray = ray(from, direction);
    let blockers = ray & !empty;
    if direction > 0 {
        let nearest = blockers & blockers.wrapping_neg();
        (ray & nearest.wrapping_sub(1), nearest)
    } else {
        // a1 stands in for "no blocker", which spares a branch.
        let nearest = 1 << (blockers | 1).ilog2();
        (ray & empty & !(nearest - 1), nearest & blockers)
    }
}

#[inline(always)]
fn king_reach(from: Square, empty: Bitboard) -> Bitboard {
    flight(from, NORTH, empty).0
        | flight(from, SOUTH, empty).0
        | flight(from, EAST, empty).0
        | flight(from, WEST, empty).0
}

/// The piece that a king can take in `direction`, if any.
#[inline(always)]
fn king_target(from: Square, direction: Direction, targets: Bitboard, empty: Bitboard) -> Bitboard {
    flight(from, direction, empty).1 & targets & shift(empty, -direction)
}

/// A loop, because WebAssembly builds leave `any` as a call that passes the kings through memory.
#[inline]
fn king_can_capture(kings: Bitboard, targets: Bitboard, empty: Bitboard) -> bool {
    let mut found = 0;
    for king in squares(kings) {
        found |= king_target(king, NORTH, targets, empty)
            | king_target(king, SOUTH, targets, empty)
            | king_target(king, EAST, targets, empty)
            | king_target(king, WEST, targets, empty);
    }
    found != 0
}

/// One piece's search for chains. Captured pieces leave at once, so their squares count as empty.
struct Chain<'a, S> {
    from: Square,
    targets: Bitboard,
    empty: Bitboard,
    sink: &'a mut S,
}

impl<'a, S: ChainSink> Chain<'a, S> {
    #[inline(always)]
    fn new(position: &Position<Turkish>, from: Square, sink: &'a mut S) -> Self {
        Self { from, targets: position.theirs(), empty: position.empty() | from.bit(), sink }
    }

    /// A man stays a man on the far row until its move ends, so it may go on sideways there.
    fn extend_man<const FORWARD: Direction>(&mut self, at: Square, captured: Bitboard, jumps: usize) {
        let mut went_on = false;
        for direction in [FORWARD, EAST, WEST] {
            let over = shift(at.bit(), direction) & self.targets & !captured;
            if shift(over, direction) & (self.empty | captured) != 0 {
                let landing = at.offset(2 * direction);
                self.sink.jump(jumps, at.offset(direction), landing);
                self.extend_man::<FORWARD>(landing, captured | over, jumps + 1);
                went_on = true;
            }
        }
        if !went_on {
            self.sink.finish(Move { from: self.from, to: at, captured }, jumps);
        }
    }

    /// `back` is the way the king came from, which it may not turn into.
    fn extend_king(&mut self, at: Square, back: Direction, captured: Bitboard, jumps: usize) {
        let went_on = (back != NORTH && self.try_king_jump(at, NORTH, captured, jumps))
            | (back != SOUTH && self.try_king_jump(at, SOUTH, captured, jumps))
            | (back != EAST && self.try_king_jump(at, EAST, captured, jumps))
            | (back != WEST && self.try_king_jump(at, WEST, captured, jumps));
        if !went_on && jumps > 0 {
            self.sink.finish(Move { from: self.from, to: at, captured }, jumps);
        }
    }

    #[inline(always)]
    fn try_king_jump(&mut self, at: Square, direction: Direction, captured: Bitboard, jumps: usize) -> bool {
        let empty = self.empty | captured;
        let target = king_target(at, direction, self.targets, empty);
        if target != 0 {
            let over = Square::lowest(target);
            for landing in squares(flight(over, direction, empty).0) {
                self.sink.jump(jumps, over, landing);
                self.extend_king(landing, -direction, captured | target, jumps + 1);
            }
        }
        target != 0
    }
}
