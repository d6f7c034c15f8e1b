//! The board that playouts run on. Each chain knows its exact liberties, so atari costs nothing to see.

use arrayvec::ArrayVec;
use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, MAX_SIZE, Point};

/// A place in the board's arrays. One column of edge lies between each row and the next.
pub type At = usize;

pub const STRIDE: usize = MAX_SIZE as usize + 1;
pub const CELLS: usize = (STRIDE + 1) * STRIDE + 2;
/// A corner of the edge, which stands for a pass and for no point.
pub const PASS: At = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Black,
    White,
    Edge,
}

impl Cell {
    pub fn of(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }

    /// The other colour of stone.
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    /// 1 for Black and -1 for White.
    pub fn sign(self) -> f32 {
        if self == Self::Black { 1.0 } else { -1.0 }
    }
}

pub fn at_of(point: Point) -> At {
    (usize::from(point.row()) + 1) * STRIDE + usize::from(point.column()) + 1
}

pub fn point_of(at: At) -> Option<Point> {
    Point::new(((at % STRIDE) as u8).checked_sub(1)?, ((at / STRIDE) as u8).checked_sub(1)?)
}

pub fn neighbours(at: At) -> [At; 4] {
    [at - STRIDE, at - 1, at + 1, at + STRIDE]
}

pub fn diagonals(at: At) -> [At; 4] {
    [at - STRIDE - 1, at - STRIDE + 1, at + STRIDE - 1, at + STRIDE + 1]
}

/// The sum of the liberties' places names a last one, and with the sum of their squares it names a last two.
#[derive(Clone, Copy, Default)]
pub struct Chain {
    pub size: u16,
    pub liberties: u16,
    sum: u32,
    squares: u32,
}

impl Chain {
    fn add(&mut self, liberty: At) {
        self.liberties += 1;
        self.sum += liberty as u32;
        self.squares += (liberty * liberty) as u32;
    }

    fn remove(&mut self, liberty: At) {
        self.liberties -= 1;
        self.sum -= liberty as u32;
        self.squares -= (liberty * liberty) as u32;
    }

    /// The liberty of a chain in atari.
    pub fn last_liberty(&self) -> At {
        self.sum as At
    }

    /// The liberty of a chain with two that is not `one`.
    pub fn other_liberty(&self, one: At) -> At {
        self.sum as At - one
    }

    /// The liberties of a chain with two.
    pub fn both_liberties(&self) -> [At; 2] {
        let difference = ((2 * self.squares - self.sum * self.sum) as f32).sqrt() as u32;
        [(self.sum - difference) as At / 2, (self.sum + difference) as At / 2]
    }
}

#[derive(Clone)]
pub struct Board {
    pub size: usize,
    pub turn: Cell,
    /// The point that may not be taken back, or [`PASS`].
    pub ko: At,
    /// The last move, and the one before it.
    pub last: [At; 2],
    /// The stones that Black and White have captured.
    pub captures: [u16; 2],
    /// How many stones the last move captured.
    pub last_captured: u16,
    /// A stone of each chain that was put in atari. Some have since escaped or been captured.
    pub ataris: ArrayVec<u16, 32>,
    cells: [Cell; CELLS],
    /// The stone that holds the chain's record, or [`PASS`] where there is no stone.
    heads: [u16; CELLS],
    /// A chain's stones make a ring.
    next: [u16; CELLS],
    chains: [Chain; CELLS],
    empties: ArrayVec<u16, CELLS>,
    places_in_empties: [u16; CELLS],
}

impl Board {
    pub fn of(game: &Go) -> Self {
        let position = game.position();
        let mut board = Self {
            size: position.size().into(),
            turn: Cell::Black,
            ko: PASS,
            last: [PASS; 2],
            captures: [0; 2],
            last_captured: 0,
            ataris: ArrayVec::new(),
            cells: [Cell::Edge; CELLS],
            heads: [0; CELLS],
            next: [0; CELLS],
            chains: [Chain::default(); CELLS],
            empties: ArrayVec::new(),
            places_in_empties: [0; CELLS],
        };
        for point in position.points().iter() {
            board.clear(at_of(point));
        }
        for side in Side::ALL {
            for point in (position.stones(side) - position.without_liberties()).iter() {
                board.turn = Cell::of(side);
                board.play(at_of(point));
            }
        }
        let played =
            |back: usize| game.played().iter().nth_back(back).and_then(|&(_, point)| point).map_or(PASS, at_of);
        board.turn = Cell::of(position.turn());
        board.ko = game.ko().map_or(PASS, at_of);
        board.last = [played(0), played(1)];
        board.captures = Side::ALL.map(|side| game.captures(side));
        board
    }

    pub fn cell(&self, at: At) -> Cell {
        self.cells[at]
    }

    pub fn head(&self, at: At) -> At {
        self.heads[at].into()
    }

    /// The chain of a stone. Any other place has one with no stone and no liberty.
    pub fn chain(&self, at: At) -> &Chain {
        &self.chains[self.head(at)]
    }

    /// The empty points, in no order.
    pub fn empties(&self) -> &[u16] {
        &self.empties
    }

    /// Every point of the board, row by row.
    pub fn points(&self) -> impl Iterator<Item = At> + use<> {
        let size = self.size;
        (1..=size).flat_map(move |row| row * STRIDE + 1..=row * STRIDE + size)
    }

    /// The stones of the chain that `stone` is in.
    pub fn stones(&self, stone: At) -> impl Iterator<Item = At> {
        std::iter::successors(Some(stone), move |&at| Some(self.next[at].into()).filter(|&next| next != stone))
    }

    /// The head of each different chain beside a point.
    #[inline(always)]
    pub fn chains_beside(&self, at: At) -> ArrayVec<At, 4> {
        let mut heads = ArrayVec::new();
        for head in neighbours(at).map(|beside| self.head(beside)) {
            if head != PASS && !heads.contains(&head) {
                heads.push(head);
            }
        }
        heads
    }

    pub fn empty_neighbours(&self, at: At) -> usize {
        neighbours(at).into_iter().filter(|&beside| self.cells[beside] == Cell::Empty).count()
    }

    /// Whether the side to move may play on an empty point. A longer cycle than a ko is not seen.
    #[inline(always)]
    pub fn is_legal(&self, at: At) -> bool {
        let gives_a_liberty = |beside: At| match self.cells[beside] {
            Cell::Empty => true,
            Cell::Edge => false,
            stone => (stone == self.turn) == (self.chain(beside).liberties > 1),
        };
        at != self.ko && neighbours(at).into_iter().any(gives_a_liberty)
    }

    /// Whether an empty point is an eye of the side to move that is not false, and that no chain in atari needs filled.
    #[inline(always)]
    pub fn is_own_eye(&self, at: At) -> bool {
        let is_wall = |beside: At| {
            self.cells[beside] == Cell::Edge || (self.cells[beside] == self.turn && self.chain(beside).liberties > 1)
        };
        if !neighbours(at).into_iter().all(is_wall) {
            return false;
        }
        let corners = diagonals(at).map(|corner| self.cells[corner]);
        let hostile = corners.iter().filter(|&&cell| cell == self.turn.other()).count();
        hostile + usize::from(corners.contains(&Cell::Edge)) < 2
    }

    /// Plays a legal move or a [`PASS`].
    pub fn play(&mut self, at: At) {
        self.ko = PASS;
        self.last_captured = 0;
        if at != PASS {
            self.place(at);
        }
        self.last = [at, self.last[0]];
        self.turn = self.turn.other();
    }

    fn place(&mut self, at: At) {
        let beside = self.chains_beside(at);
        self.add_stone(at);
        let mut own = at;
        for &head in &beside {
            self.chains[head].remove(at);
            if self.cells[head] == self.turn {
                own = self.merge(own, head);
            }
        }
        let mut captured = 0;
        for &head in &beside {
            match self.chains[head].liberties {
                _ if self.cells[head] == self.turn => {}
                0 => captured += self.capture(head),
                1 => self.note_atari(head),
                _ => {}
            }
        }
        let captures = &mut self.captures[usize::from(self.turn == Cell::White)];
        *captures = captures.saturating_add(captured);
        self.last_captured = captured;
        let chain = self.chains[own];
        if chain.liberties == 1 {
            self.note_atari(own);
            if captured == 1 && chain.size == 1 {
                self.ko = chain.last_liberty();
            }
        }
    }

    fn add_stone(&mut self, at: At) {
        let place = self.places_in_empties[at];
        self.empties.swap_remove(place.into());
        if let Some(&moved) = self.empties.get(usize::from(place)) {
            self.places_in_empties[usize::from(moved)] = place;
        }
        self.cells[at] = self.turn;
        self.heads[at] = at as u16;
        self.next[at] = at as u16;
        let mut chain = Chain { size: 1, ..Chain::default() };
        for beside in neighbours(at) {
            if self.cells[beside] == Cell::Empty {
                chain.add(beside);
            }
        }
        self.chains[at] = chain;
    }

    /// Joins the smaller chain to the larger, and returns the larger's head.
    fn merge(&mut self, a: At, b: At) -> At {
        let (large, small) = if self.chains[a].size > self.chains[b].size { (a, b) } else { (b, a) };
        let mut stone = small;
        for _ in 0..self.chains[small].size {
            for beside in neighbours(stone) {
                if self.cells[beside] == Cell::Empty && neighbours(beside).iter().all(|&at| self.head(at) != large) {
                    self.chains[large].add(beside);
                }
            }
            self.heads[stone] = large as u16;
            stone = self.next[stone].into();
        }
        self.chains[large].size += self.chains[small].size;
        self.next.swap(large, small);
        large
    }

    /// Takes a chain off, and returns its size.
    fn capture(&mut self, head: At) -> u16 {
        let size = self.chains[head].size;
        let mut stone = head;
        for _ in 0..size {
            self.clear(stone);
            for other in self.chains_beside(stone) {
                if other != head {
                    self.chains[other].add(stone);
                }
            }
            stone = self.next[stone].into();
        }
        size
    }

    fn clear(&mut self, at: At) {
        self.cells[at] = Cell::Empty;
        self.heads[at] = PASS as u16;
        self.places_in_empties[at] = self.empties.len() as u16;
        self.empties.push(at as u16);
    }

    fn note_atari(&mut self, stone: At) {
        if self.ataris.is_full() {
            self.forget_old_ataris();
        }
        self.ataris.try_push(stone as u16).ok();
    }

    pub fn forget_old_ataris(&mut self) {
        self.ataris.retain(|stone| self.chains[usize::from(self.heads[usize::from(*stone)])].liberties == 1);
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use shiziqi_rules::Game;
    use shiziqi_rules::go::{Move, Position, RuleSet};

    use super::*;

    #[test]
    fn it_agrees_with_the_rules_on_every_legal_move_capture_and_liberty() {
        let mut rng = Rng::with_seed(1);
        for size in [2, 3, 5, 5, 7, 9, 9, 13, 19] {
            let mut game = Go::new(Position::empty(size), RuleSet::Japanese.into());
            let mut board = Board::of(&game);
            for _ in 0..450 {
                let position = game.position();
                for point in position.points().iter() {
                    let at = at_of(point);
                    assert_eq!(board.cell(at), position.stone_at(point).map_or(Cell::Empty, Cell::of));
                    let liberties: Vec<At> = position.liberties(position.chain(point)).iter().map(at_of).collect();
                    assert_eq!(usize::from(board.chain(at).liberties), liberties.len());
                    match liberties[..] {
                        [] => assert_eq!(board.is_legal(at), game.check(point).is_ok()),
                        [only] => assert_eq!(board.chain(at).last_liberty(), only),
                        [a, b] => assert_eq!(board.chain(at).both_liberties(), [a, b]),
                        _ => {}
                    }
                }
                let stones: Vec<Point> = game.actions().into_iter().filter_map(Move::point).collect();
                let Some(point) = rng.choice(stones) else { break };
                game.apply(Move::Place(point)).unwrap();
                board.play(at_of(point));
                assert_eq!(board.captures, Side::ALL.map(|side| game.captures(side)));
            }
        }
    }
}
