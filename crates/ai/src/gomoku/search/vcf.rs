//! Victory by continuous fours (VCF): every move is a four, so every reply is forced.

use shiziqi_rules::Side;

use crate::gomoku::board::{Cell, SearchBoard, Threat};

/// The longest win looked for. Few real ones are longer, and a crowded board has very many orders of fours.
const MAX_PLIES: i32 = 30;

/// The plies to a win by fours alone for the side to move, which faces no five, if one is found.
/// Each stone placed adds to `nodes`.
#[inline]
pub fn find_vcf(board: &mut SearchBoard, nodes: &mut u64) -> Option<i32> {
    let max_nodes = *nodes + 400;
    VcfSearch { board, nodes, max_nodes }.attack(None, 0)
}

struct VcfSearch<'a> {
    board: &'a mut SearchBoard,
    nodes: &'a mut u64,
    max_nodes: u64,
}

impl VcfSearch<'_> {
    /// Tries each four. After the first, one must lie on a line through the last, since other orders add little but
    /// time.
    fn attack(&mut self, last: Option<Cell>, plies: i32) -> Option<i32> {
        let own = self.board.turn;
        let fours = self.board.fours(self.board.turn);
        let sets_traps = own == Side::White && self.board.has_fouls(Side::Black);
        let follows = |cell: Cell| {
            last.map(|last| last.distance(cell)).is_none_or(|(x, y)| x.max(y) <= 4 && (x == 0 || y == 0 || x == y))
        };
        for wanted in [Threat::FourThree, Threat::FourPlus, Threat::Four] {
            if self.board.count(own, wanted) == 0 || (wanted == Threat::Four && !sets_traps) {
                continue;
            }
            for cell in fours.iter() {
                let board = &*self.board;
                if board.info(cell).threat(own) != wanted
                    || (wanted != Threat::FourThree && !follows(cell))
                    || (wanted == Threat::Four
                        && !board.blocks_of_four(cell, own).any(|block| board.may_be_foul(block)))
                {
                    continue;
                }
                if let Some(win) = self.play(cell, plies) {
                    return Some(win);
                }
            }
        }
        None
    }

    fn play(&mut self, four: Cell, plies: i32) -> Option<i32> {
        if plies > MAX_PLIES || *self.nodes > self.max_nodes || self.board.is_forbidden(four) {
            return None;
        }
        let own = self.board.turn;
        self.board.place(four);
        *self.nodes += 1;
        let win = match (self.board.forced_result(), self.board.find(own, Threat::Five)) {
            (Some(end), _) => (end < 0).then_some(plies + 1 - end),
            (None, block) => block.and_then(|block| self.after_block(four, block, plies + 2)),
        };
        self.board.undo();
        win
    }

    fn after_block(&mut self, four: Cell, block: Cell, plies: i32) -> Option<i32> {
        self.board.place(block);
        *self.nodes += 1;
        let own = self.board.turn;
        let win = match (self.board.forced_result(), self.board.find(!own, Threat::Five)) {
            (Some(end), _) => (end > 0).then_some(plies + end),
            // The block made a four, and the attack goes on only if blocking that makes another.
            (None, Some(forced)) if self.board.fours(own).contains(forced) => self.play(forced, plies),
            (None, Some(_)) => None,
            (None, None) => self.attack(Some(four), plies),
        };
        self.board.undo();
        win
    }
}
