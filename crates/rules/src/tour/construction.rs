//! A tour of any board, in time proportional to its area.

use std::collections::HashMap;

use super::blocks::{Area, Exchange};
use super::board::{Board, NoTour, Square};
use super::search::{PathSearch, set_of};

/// A tour, and how it was put together.
pub struct Construction {
    pub board: Board,
    pub whole: Part,
    /// The squares in the order of the tour, which starts at the top left.
    pub order: Vec<u32>,
    /// Each square's step, from 1.
    pub steps: Vec<u32>,
}

/// A part of the board. A block is a part that has none of its own.
pub struct Part {
    pub area: Area,
    pub parts: Vec<Part>,
    /// They join the loops of the parts into one.
    pub exchanges: Vec<Exchange>,
    /// How many rounds of joining it takes, which for a block is 0.
    pub height: usize,
}

type Edge = [Square; 2];

struct Builder {
    board: Board,
    /// Each square's two neighbours. An open tour's ends are linked too, so that every piece is a loop.
    links: Vec<[u32; 2]>,
    /// The tour of each kind of block, by the edges that it must have.
    known: HashMap<(Board, Vec<Edge>), Vec<Square>>,
}

impl Construction {
    /// An open tour does not end a knight's move from its start.
    pub fn new(board: Board) -> Result<Self, NoTour> {
        board.check()?;
        let mut builder = Builder { board, links: vec![[0; 2]; board.squares()], known: HashMap::new() };
        let area = Area { top: 0, left: 0, rows: board.rows, columns: board.columns };
        let whole = builder.build(area, &[]).ok_or(NoTour::TooSmall)?;
        let mut order = Vec::with_capacity(board.squares());
        let mut steps = vec![0; board.squares()];
        let mut previous = builder.links[0][0];
        let mut square = 0;
        for step in 1..=board.squares() as u32 {
            order.push(square);
            steps[square as usize] = step;
            let [one, other] = builder.links[square as usize];
            previous = std::mem::replace(&mut square, if one == previous { other } else { one });
        }
        Ok(Self { board, whole, order, steps })
    }

    /// A line for each row, with each square's step.
    pub fn numbers(&self, separator: &str) -> String {
        let line = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(separator) + "\n";
        self.steps.chunks(self.board.columns).map(line).collect()
    }
}

impl Builder {
    /// `wanted` are the edges that later joins will remove. Each lies in a corner of its part.
    fn build(&mut self, area: Area, wanted: &[Edge]) -> Option<Part> {
        let mut wanted: Vec<Edge> =
            wanted.iter().copied().filter(|edge| area.contains(self.board.place(edge[0]))).collect();
        let (areas, exchanges) = area.cut(self.board);
        if areas.is_empty() {
            for squares in area.pattern(self.board).or_else(|| Some(vec![self.block_tour(area, &wanted)?]))? {
                self.add_loop(&squares);
            }
        }
        wanted.extend(exchanges.iter().flat_map(Exchange::removed));
        let parts: Vec<Part> = areas.into_iter().map(|area| self.build(area, &wanted)).collect::<Option<_>>()?;
        for exchange in &exchanges {
            self.join(exchange);
        }
        let height = parts.iter().map(|part| part.height + 1).max().unwrap_or(0);
        Some(Part { area, parts, exchanges, height })
    }

    fn block_tour(&mut self, area: Area, wanted: &[Edge]) -> Option<Vec<Square>> {
        let board = self.board;
        let block = Board { rows: area.rows, columns: area.columns, closed: board.closed || !area.is_first() };
        let in_block = |square| {
            let (row, column) = board.place(square);
            (row - area.top) * area.columns + column - area.left
        };
        let key = (block, wanted.iter().map(|edge| edge.map(in_block)).collect::<Vec<_>>());
        if !self.known.contains_key(&key) {
            self.known.insert(key.clone(), search_block(block, &key.1)?);
        }
        let on_board = |&square: &Square| {
            let (row, column) = block.place(square);
            (area.top + row) * board.columns + area.left + column
        };
        Some(self.known.get(&key)?.iter().map(on_board).collect())
    }

    fn add_loop(&mut self, squares: &[Square]) {
        for (at, &square) in squares.iter().enumerate() {
            self.links[square] = [at + squares.len() - 1, at + 1].map(|at| squares[at % squares.len()] as u32);
        }
    }

    fn join(&mut self, exchange: &Exchange) {
        let removed: Vec<Edge> = exchange.removed().collect();
        for (at, [from, to]) in exchange.added().enumerate() {
            self.relink(from, removed[at][0], to);
            self.relink(to, removed[(at + 1) % removed.len()][1], from);
        }
    }

    fn relink(&mut self, square: Square, old: Square, new: Square) {
        let links = &mut self.links[square];
        links[usize::from(links[1] == old as u32)] = new as u32;
    }
}

fn search_block(block: Board, wanted: &[Edge]) -> Option<Vec<Square>> {
    let beside_start = set_of(block.leaps(0));
    let ends = if block.closed { beside_start } else { !beside_start };
    let mut search = PathSearch::new(block, 0, set_of(1..block.squares()), ends);
    for &[one, other] in wanted {
        search.take(one, other)?;
    }
    search.solve()
}
