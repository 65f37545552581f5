//! A slow move generator on a plain array, written from the rules and sharing nothing with the real one.

use checkers_core::{Color, Piece, Square, VariantName};

type Spot = (i8, i8);
type Board = [[Option<(Color, bool)>; 8]; 8];

/// A move's path, and the pieces that stand after it.
pub type Played = (Vec<Square>, Vec<Piece>);

struct Mover {
    variant: VariantName,
    color: Color,
    king: bool,
}

fn at(board: &Board, (file, rank): Spot) -> Option<Option<(Color, bool)>> {
    ((0..8).contains(&file) && (0..8).contains(&rank)).then(|| board[rank as usize][file as usize])
}

fn put(board: &mut Board, (file, rank): Spot, piece: Option<(Color, bool)>) {
    board[rank as usize][file as usize] = piece;
}

impl Mover {
    fn directions(&self) -> Vec<Spot> {
        let backward = if self.color == Color::White { -1 } else { 1 };
        let all = match self.variant {
            VariantName::English => [(1, 1), (-1, 1), (1, -1), (-1, -1)],
            VariantName::Turkish => [(0, 1), (0, -1), (1, 0), (-1, 0)],
        };
        all.into_iter().filter(|&(_, up)| self.king || up != backward).collect()
    }

    fn flies(&self) -> bool {
        self.king && self.variant == VariantName::Turkish
    }

    fn free_run(&self, board: &Board, from: Spot, way: Spot) -> Vec<Spot> {
        let reach = if self.flies() { 7 } else { 1 };
        let line = (1..=reach).map(|n| (from.0 + n * way.0, from.1 + n * way.1));
        line.take_while(|&spot| at(board, spot) == Some(None)).collect()
    }

    fn chains(&self, board: &Board, path: &[Spot], taken: &[Spot], last_way: Spot, found: &mut Vec<Played>) {
        let here = path[path.len() - 1];
        let mut went_on = false;
        for way in self.directions() {
            if self.variant == VariantName::Turkish && way == (-last_way.0, -last_way.1) {
                continue;
            }
            let run_up = if self.flies() { self.free_run(board, here, way).last().copied() } else { None };
            let before = run_up.unwrap_or(here);
            let over = (before.0 + way.0, before.1 + way.1);
            if taken.contains(&over) || !matches!(at(board, over), Some(Some((color, _))) if color != self.color) {
                continue;
            }
            let mut next = *board;
            if self.variant == VariantName::Turkish {
                put(&mut next, over, None);
            }
            for landing in self.free_run(board, over, way) {
                went_on = true;
                self.chains(&next, &[path, &[landing]].concat(), &[taken, &[over]].concat(), way, found);
            }
        }
        if !went_on && !taken.is_empty() {
            found.push(self.finish(board, path, taken));
        }
    }

    fn finish(&self, board: &Board, path: &[Spot], taken: &[Spot]) -> Played {
        let mut board = *board;
        for &spot in taken {
            put(&mut board, spot, None);
        }
        let end = path[path.len() - 1];
        let far_row = if self.color == Color::White { 7 } else { 0 };
        put(&mut board, end, Some((self.color, self.king || end.1 == far_row)));
        let pieces = (0..64).filter_map(|index| {
            board[index / 8][index % 8].map(|(color, king)| Piece { square: Square::from_index(index), color, king })
        });
        (path.iter().map(|&(file, rank)| Square::new(file as u8, rank as u8)).collect(), pieces.collect())
    }
}

pub fn moves(variant: VariantName, turn: Color, pieces: &[Piece]) -> Vec<Played> {
    let spot = |piece: &Piece| (piece.square.file() as i8, piece.square.rank() as i8);
    let (mut steps, mut chains) = (Vec::new(), Vec::new());
    for piece in pieces.iter().filter(|piece| piece.color == turn) {
        let mut board = Board::default();
        for other in pieces.iter().filter(|&other| other != piece) {
            put(&mut board, spot(other), Some((other.color, other.king)));
        }
        let (mover, from) = (Mover { variant, color: turn, king: piece.king }, spot(piece));
        mover.chains(&board, &[from], &[], (0, 0), &mut chains);
        for way in mover.directions() {
            steps
                .extend(mover.free_run(&board, from, way).into_iter().map(|to| mover.finish(&board, &[from, to], &[])));
        }
    }
    if variant == VariantName::Turkish {
        let longest = chains.iter().map(|(path, _)| path.len()).max();
        chains.retain(|(path, _)| Some(path.len()) == longest);
    }
    if chains.is_empty() { steps } else { chains }
}
