//! What a move does to liberties: self-atari, ladders, and the shapes that leave only one eye.

use arrayvec::ArrayVec;

use super::board::{At, Board, Cell, PASS, neighbours};

/// The most stones in a shape that cannot make two eyes.
const MAX_DEAD_SHAPE: usize = 6;
/// How often one ladder may fork before it is taken to fail.
const MAX_FORKS: u32 = 4;

type Shape = ArrayVec<At, MAX_DEAD_SHAPE>;

impl Board {
    /// The liberties that a `stone` on an empty point would have, counted up to `MOST`.
    ///
    /// A capture of several stones counts as two liberties, which is all that the callers need to know.
    pub fn liberties_after<const MOST: usize>(&self, at: At, stone: Cell) -> ArrayVec<At, MOST> {
        let mut found = ArrayVec::new();
        let mut add = |liberty: At| {
            if liberty != at && !found.contains(&liberty) {
                found.try_push(liberty).ok();
            }
            found.is_full()
        };
        for beside in neighbours(at) {
            let chain = self.chain(beside);
            let is_full = match (self.cell(beside), chain.liberties) {
                (Cell::Empty, _) => add(beside),
                (Cell::Edge, _) => false,
                (cell, 1) if cell != stone => add(beside) || (chain.size > 1 && add(PASS)),
                (cell, _) if cell != stone => false,
                (_, 1) => false,
                (_, 2) => add(chain.other_liberty(at)),
                _ => self.stones(beside).flat_map(neighbours).any(|next| self.cell(next) == Cell::Empty && add(next)),
            };
            if is_full {
                break;
            }
        }
        found
    }

    /// The one liberty that the side to move would have after a legal move, if it would have no more.
    #[inline]
    pub fn self_atari(&self, at: At) -> Option<At> {
        let is_roomy = |beside: At| self.cell(beside) == self.turn && self.chain(beside).liberties > 2;
        if self.empty_neighbours(at) > 1 || neighbours(at).into_iter().any(is_roomy) {
            return None;
        }
        let liberties = self.liberties_after::<2>(at, self.turn);
        liberties.first().copied().filter(|_| liberties.len() == 1)
    }

    /// Whether the side to move may play on an empty point, and would not be in atari there.
    #[inline]
    pub fn is_safe(&self, at: At) -> bool {
        self.is_legal(at) && self.self_atari(at).is_none()
    }

    pub fn joins_a_chain(&self, at: At) -> bool {
        neighbours(at).into_iter().any(|beside| self.cell(beside) == self.turn)
    }

    /// Whether a self-atari gives up stones in a shape that leaves their captor one eye. Any other that joins a chain
    /// only loses it, and in a seki it loses the seki.
    pub fn is_sacrifice(&self, at: At, liberty: At) -> bool {
        let mut shape = Shape::from_iter([at]);
        let own = self.chains_beside(at).into_iter().filter(|&head| self.cell(head) == self.turn);
        let is_own_eye = neighbours(liberty).into_iter().all(|beside| self.cell(beside) != self.turn.other());
        own.flat_map(|head| self.stones(head)).all(|stone| shape.try_push(stone).is_ok())
            && (shape.len() == 1 || (!is_own_eye && is_dead_shape(&shape)))
    }

    /// Whether a legal move is a self-atari that neither captures nor is a sacrifice.
    pub fn throws_stones_away(&self, at: At) -> bool {
        self.self_atari(at).is_some_and(|liberty| self.cell(liberty) == Cell::Empty && !self.is_sacrifice(at, liberty))
    }

    /// The point that decides whether the space round an empty point is one eye or two, if `owner` alone encloses it.
    pub fn vital_point(&self, at: At, owner: Cell) -> Option<At> {
        self.vital_point_within::<MAX_DEAD_SHAPE>(at, owner)
    }

    /// The same for a space of at most `MOST` points, which is quicker.
    pub fn vital_point_within<const MOST: usize>(&self, at: At, owner: Cell) -> Option<At> {
        let mut space = ArrayVec::<At, MOST>::new();
        space.push(at);
        let mut done = 0;
        while let Some(&point) = space.get(done) {
            for beside in neighbours(point) {
                match self.cell(beside) {
                    Cell::Empty if !space.contains(&beside) => space.try_push(beside).ok()?,
                    cell if cell == owner.other() => return None,
                    _ => {}
                }
            }
            done += 1;
        }
        if space.len() < 3 {
            return None;
        }
        let centre = space.iter().copied().max_by_key(|&point| degree(&space, point))?;
        let is_a_square = space.len() == 4 && degree(&space, centre) == 2;
        (!is_a_square && is_dead_shape(&space)).then_some(centre)
    }

    /// The stones beside a chain whose own chains have just so many liberties. A chain may come up more than once.
    pub fn attackers(&self, stone: At, liberties: u16) -> impl Iterator<Item = At> {
        let hostile = self.cell(stone).other();
        let beside = self.stones(stone).flat_map(neighbours);
        beside.filter(move |&at| self.cell(at) == hostile && self.chain(at).liberties == liberties)
    }

    /// Whether the side to move saves its chain in atari by extending it.
    pub fn escapes_by_extending(&self, stone: At) -> bool {
        let liberty = self.chain(stone).last_liberty();
        self.is_legal(liberty)
            && match self.liberties_after::<3>(liberty, self.turn).len() {
                0 | 1 => false,
                2 => !self.clone().is_caught_running(stone, MAX_FORKS),
                _ => true,
            }
    }

    /// Whether `attacker` captures a chain with two liberties in a ladder that begins on one of them.
    pub fn ladder_works(&self, stone: At, at: At) -> bool {
        if self.liberties_after::<4>(self.chain(stone).other_liberty(at), self.cell(stone)).is_full() {
            return false;
        }
        let mut board = self.clone();
        board.turn = self.cell(stone).other();
        board.ko = PASS;
        board.chases(stone, at) && board.is_caught_running(stone, MAX_FORKS)
    }

    /// Plays an atari, and returns whether it leaves the chain nothing to do but run.
    fn chases(&mut self, stone: At, at: At) -> bool {
        if !self.is_legal(at) {
            return false;
        }
        self.play(at);
        self.chain(stone).liberties == 1 && self.attackers(stone, 1).next().is_none()
    }

    /// Plays out a ladder in which the chain in atari is to move. Each step fills points, so it ends.
    fn is_caught_running(&mut self, stone: At, mut forks: u32) -> bool {
        loop {
            let liberty = self.chain(stone).last_liberty();
            if !self.is_legal(liberty) {
                return true;
            }
            self.play(liberty);
            let chain = *self.chain(stone);
            if chain.liberties != 2 {
                return chain.liberties < 2;
            }
            let [a, b] = chain.both_liberties();
            // An atari that leaves the chain a point with three free sides lets it out.
            let holds = |exit: At| self.empty_neighbours(exit) < 3 || a.abs_diff(b) == 1 || neighbours(a).contains(&b);
            let atari = match (holds(b), holds(a)) {
                (true, true) if forks > 0 => {
                    forks -= 1;
                    let mut fork = Box::new(self.clone());
                    if fork.chases(stone, a) && fork.is_caught_running(stone, forks) {
                        return true;
                    }
                    b
                }
                (true, _) => a,
                (_, true) => b,
                _ => return false,
            };
            if !self.chases(stone, atari) {
                return false;
            }
        }
    }
}

fn degree(shape: &[At], at: At) -> usize {
    neighbours(at).into_iter().filter(|beside| shape.contains(beside)).count()
}

/// Whether an eye space of this shape makes only one eye, once the attacker has played in it first.
fn is_dead_shape(shape: &[At]) -> bool {
    let degrees = || shape.iter().map(|&at| degree(shape, at));
    let has_a_square = degrees().sum::<usize>() / 2 >= shape.len();
    match (shape.len(), degrees().max()) {
        (..=3, _) | (4, Some(3)) | (5, Some(4)) => true,
        (4 | 5, _) | (6, Some(4)) => has_a_square,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::go::Point;

    use super::super::board::at_of;
    use super::*;

    fn board(text: &str) -> Board {
        Board::of(&text.parse().unwrap())
    }

    fn at(name: &str) -> At {
        at_of(Point::named(name).unwrap())
    }

    #[test]
    fn a_ladder_works_one_way_and_not_through_a_stone_in_its_path() {
        let with_at_f7 = |stone| {
            board(&format!(
                "........./........./.....{stone}.../........./........./........./.bw....../..bb...../......... b"
            ))
        };
        assert!(with_at_f7('.').ladder_works(at("C3"), at("C4")));
        assert!(!with_at_f7('.').ladder_works(at("C3"), at("D3")));
        assert!(!with_at_f7('w').ladder_works(at("C3"), at("C4")));
    }

    #[test]
    fn only_the_shapes_with_one_eye_have_a_vital_point() {
        for (rows, vital) in [
            ("wwwww/wwwww/wwwww/wwwww/w...w", Some("C1")),
            ("wwwww/wwwww/wwwww/ww.ww/w...w", Some("C1")),
            ("wwwww/wwwww/wwwww/w..ww/w...w", Some("C1")),
            ("wwwww/wwwww/ww.ww/w...w/w..ww", Some("C2")),
            ("wwwww/wwwww/wwwww/wwwww/w....", None),
            ("wwwww/wwwww/wwwww/w..ww/w..ww", None),
            ("wwwww/wwwww/wwwww/w...w/w...w", None),
            ("wwwww/wwwww/wwwww/wwwww/b...w", None),
        ] {
            assert_eq!(board(&format!("{rows} b")).vital_point(at("C1"), Cell::White), vital.map(at), "{rows}");
        }
    }

    #[test]
    fn filling_a_liberty_of_a_seki_throws_stones_away_and_a_dead_shape_does_not() {
        assert!(board("......./......./......./......./bbbbbbb/wwwwwwb/.bbb.wb b").throws_stones_away(at("E1")));
        assert!(!board("......./......./......./......./bbbbbb./wwwwwb./.bb.wb. b").throws_stones_away(at("D1")));
    }
}
