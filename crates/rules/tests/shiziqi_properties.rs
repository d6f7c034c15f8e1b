//! The bitboards against a slow, obvious reading of the rules.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shiziqi_rules::shiziqi::*;

/// `cells[file][rank]`.
#[derive(Clone, Debug)]
struct Grid {
    cells: Vec<Vec<char>>,
    mover: char,
}

impl Grid {
    fn enemy(&self) -> char {
        if self.mover == 'b' { 'w' } else { 'b' }
    }

    fn text(&self) -> String {
        let rank = |rank: usize| self.cells.iter().map(|file| file[rank]).collect::<String>();
        format!("{} {}", (0..self.cells.len()).rev().map(rank).collect::<Vec<_>>().join("/"), self.mover)
    }

    /// Each move's text, and the text of the position after it.
    fn moves(&self) -> Vec<(String, String)> {
        let size = self.cells.len();
        let points: Vec<_> = (0..size).flat_map(|file| (0..size).map(move |rank| (file, rank))).collect();
        let own: Vec<_> = points.iter().filter(|(file, rank)| self.cells[*file][*rank] == self.mover).collect();
        let mut moves = Vec::new();
        if own.len() < 2 {
            return moves;
        }
        for &from in own {
            for &to in &points {
                if from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1 && self.cells[to.0][to.1] == '.' {
                    moves.push(self.play(from, to));
                }
            }
        }
        moves
    }

    fn play(&self, from: (usize, usize), to: (usize, usize)) -> (String, String) {
        let name = |(file, rank): (usize, usize)| format!("{}{}", &"abcde"[file..=file], rank + 1);
        let me = self.mover;
        let enemy = self.enemy();
        let size = self.cells.len();
        let mut next = Grid { cells: self.cells.clone(), mover: enemy };
        next.cells[from.0][from.1] = '.';
        next.cells[to.0][to.1] = me;
        let row: Vec<_> = (0..size).map(|file| (file, to.1)).collect();
        let column: Vec<_> = (0..size).map(|rank| (to.0, rank)).collect();
        let mut victims = Vec::new();
        for line in [row, column] {
            let text: String = line.iter().map(|&(file, rank)| next.cells[file][rank]).collect();
            let stones = text.trim_matches('.');
            if stones == format!("{me}{me}{enemy}") || stones == format!("{enemy}{me}{me}") {
                let victim = line[text.find(enemy).unwrap()];
                next.cells[victim.0][victim.1] = '.';
                victims.push(format!("x{}", name(victim)));
            }
        }
        victims.sort();
        (format!("{}-{}{}", name(from), name(to), victims.concat()), next.text())
    }
}

fn grids() -> impl Strategy<Value = Grid> {
    (4..=5usize).prop_flat_map(|size| (Just(size), 0..=size, 2..=size, any::<bool>())).prop_flat_map(
        |(size, movers, others, black)| {
            let (mover, other) = if black { ('b', 'w') } else { ('w', 'b') };
            let cells = [vec![mover; movers], vec![other; others], vec!['.'; size * size - movers - others]].concat();
            Just(cells)
                .prop_shuffle()
                .prop_map(move |cells| Grid { cells: cells.chunks(size).map(Vec::from).collect(), mover })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn moves_captures_and_endings_match(grid in grids()) {
        let position: Position = grid.text().parse().unwrap();
        let fast: Vec<_> = position.moves().iter().map(|&mv| (mv.to_string(), position.after(mv).unwrap().to_string())).collect();
        let slow = grid.moves();
        prop_assert_eq!(position.outcome().is_some(), slow.is_empty());
        prop_assert_eq!(perft(&position, 1), slow.len() as u64);
        prop_assert_eq!(fast, slow);
    }

    #[test]
    fn the_capture_generator_misses_none(grid in grids()) {
        let position: Position = grid.text().parse().unwrap();
        let mut fast = Vec::new();
        position.bitboards().each_capture(position.board(), |mv| fast.push(mv.to_string()));
        fast.sort();
        let slow: Vec<_> = grid.moves().into_iter().map(|(text, _)| text).filter(|text| text.contains('x')).collect();
        prop_assert_eq!(fast, slow);
    }

    #[test]
    fn notations_round_trip(grid in grids()) {
        let position: Position = grid.text().parse().unwrap();
        prop_assert_eq!(position.to_string(), grid.text());
        for mv in position.moves() {
            prop_assert_eq!(position.read_move(&mv.to_string()), Ok(mv));
            prop_assert_eq!(position.read_move(&mv.to_string()[..5]), Ok(mv));
        }
    }

    #[test]
    fn any_text_is_a_legal_move_or_refused(text in "[a-f0-6x石Ｃ –-]{0,9}") {
        let start = Position::start(Board::Standard, Side::Black);
        if let Ok(mv) = start.read_move(&text) {
            prop_assert!(start.moves().contains(&mv));
        }
    }
}
