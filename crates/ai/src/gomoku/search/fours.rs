//! Victory by continuous fours (VCF): every move is a four, so every reply is forced.

use shiziqi_rules::Side;

use crate::gomoku::field::{Cell, Field, Threat};

/// Few real wins are longer, and a crowded board has very many orders of fours.
const MAX_PLIES: i32 = 30;

/// The plies to a win by fours alone for the side to move, which faces no five, if one is found.
/// Each stone placed adds to `nodes`.
#[inline]
pub fn win_by_fours(field: &mut Field, nodes: &mut u64) -> Option<i32> {
    let most = *nodes + 400;
    Hunt { field, nodes, most }.attack(None, 0)
}

struct Hunt<'a> {
    field: &'a mut Field,
    nodes: &'a mut u64,
    most: u64,
}

impl Hunt<'_> {
    /// After the first, a four must lie on a line through the one before. Other orders add little but time.
    fn attack(&mut self, last: Option<Cell>, plies: i32) -> Option<i32> {
        let (own, fours) = (self.field.turn, self.field.fours(self.field.turn));
        let sets_traps = own == Side::White && self.field.has_fouls(Side::Black);
        let follows = |cell: Cell| {
            last.map(|last| last.distance(cell)).is_none_or(|(x, y)| x.max(y) <= 4 && (x == 0 || y == 0 || x == y))
        };
        for wanted in [Threat::FourThree, Threat::FourPlus, Threat::Four] {
            if self.field.count(own, wanted) == 0 || (wanted == Threat::Four && !sets_traps) {
                continue;
            }
            for cell in fours.iter() {
                let field = &*self.field;
                if field.outlook(cell).threat(own) != wanted
                    || (wanted != Threat::FourThree && !follows(cell))
                    || (wanted == Threat::Four
                        && !field.blocks_of_four(cell, own).any(|block| field.may_be_foul(block)))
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
        if plies > MAX_PLIES || *self.nodes > self.most || self.field.is_forbidden(four) {
            return None;
        }
        let own = self.field.turn;
        self.field.place(four);
        *self.nodes += 1;
        let win = match (self.field.foregone(), self.field.find(own, Threat::Five)) {
            (Some(end), _) => (end < 0).then_some(plies + 1 - end),
            (None, block) => block.and_then(|block| self.after_block(four, block, plies + 2)),
        };
        self.field.undo();
        win
    }

    fn after_block(&mut self, four: Cell, block: Cell, plies: i32) -> Option<i32> {
        self.field.place(block);
        *self.nodes += 1;
        let own = self.field.turn;
        let win = match (self.field.foregone(), self.field.find(!own, Threat::Five)) {
            (Some(end), _) => (end > 0).then_some(plies + end),
            // The block made a four, and the attack goes on only if blocking that makes another.
            (None, Some(forced)) if self.field.fours(own).contains(forced) => self.play(forced, plies),
            (None, Some(_)) => None,
            (None, None) => self.attack(Some(four), plies),
        };
        self.field.undo();
        win
    }
}
