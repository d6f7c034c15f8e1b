use shiziqi_rules::shiziqi::{Ending, Point, Points, Shiziqi};

/// The stones that won the game: those that made the last capture, or those that hem the loser in.
pub fn deciding_stones(game: &Shiziqi) -> Points {
    let position = game.position();
    let winners = position.stones(!position.turn()).iter();
    let distance = |a: Point, b: Point| a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank());
    match (position.outcome().map(|outcome| outcome.ending), game.moves().last()) {
        (Some(Ending::Blockade), _) => winners
            .filter(|&stone| position.stones(position.turn()).iter().any(|held| distance(stone, held) == 1))
            .collect(),
        // A line on which a stone is taken holds no others.
        (Some(Ending::TooFewStones), Some(last)) => {
            let are_in_line = |points: [Point; 3]| {
                points.iter().all(|point| point.file() == points[0].file())
                    || points.iter().all(|point| point.rank() == points[0].rank())
            };
            winners
                .filter(|&stone| last.captures().iter().any(|taken| are_in_line([stone, taken, last.to()])))
                .collect()
        }
        _ => Points::NONE,
    }
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::Game;
    use shiziqi_rules::shiziqi::Position;

    use super::*;

    fn after(position: &str, mv: &str) -> Vec<String> {
        let position: Position = position.parse().unwrap();
        let mut game = Shiziqi::new(position);
        game.apply(position.read_move(mv).unwrap()).unwrap();
        let mut names: Vec<String> = deciding_stones(&game).iter().map(|point| point.to_string()).collect();
        names.sort();
        names
    }

    #[test]
    fn only_the_stones_that_ended_the_game_are_shown() {
        assert_eq!(after("w..../...../..bw./.b.../...b. b", "b2-b3"), ["b3", "c3"]);
        assert_eq!(after("....b/b..../...../wb.../wb... b", "a4-a3"), ["a3", "b1", "b2"]);
        assert_eq!(after("w...w/...../..bw./.b.../....b b", "b2-b3"), [""; 0]);
    }
}
