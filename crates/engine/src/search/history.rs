//! Orders moves by how often they have refuted other positions.

use checkers_core::{Color, Move, Square};

const LIMIT: i32 = 16_384;

#[derive(Clone)]
pub struct History {
    /// By side, origin and target.
    plain: Vec<i16>,
    /// By side, the target of the move before, and this move's target and direction.
    replies: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        Self { plain: vec![0; 2 * 64 * 64], replies: vec![0; 2 * 64 * 256] }
    }
}

#[inline(always)]
fn indices(side: Color, last_target: Square, played: Move) -> (usize, usize) {
    let (from, to) = (played.from.index(), played.to.index());
    let direction = 2 * usize::from(to > from) + usize::from(to % 8 > from % 8 || to % 8 == from % 8 && to < from);
    ((side as usize * 64 + from) * 64 + to, (side as usize * 64 + last_target.index()) * 256 + to * 4 + direction)
}

impl History {
    pub fn forget(&mut self) {
        self.plain.fill(0);
        self.replies.fill(0);
    }

    #[inline(always)]
    pub fn rank(&self, side: Color, last_target: Square, played: Move) -> i32 {
        let (plain, reply) = indices(side, last_target, played);
        i32::from(self.plain[plain]) + i32::from(self.replies[reply])
    }

    /// Large counts move slowly and fall fast, which keeps them within the limit and up to date.
    #[inline(always)]
    pub fn reward(&mut self, side: Color, last_target: Square, played: Move, bonus: i32) {
        let (plain, reply) = indices(side, last_target, played);
        for count in [&mut self.plain[plain], &mut self.replies[reply]] {
            *count += (bonus - i32::from(*count) * bonus.abs() / LIMIT) as i16;
        }
    }
}
