//! A self-play game as one line: the rule, then each move as `h8`, or as `h8,i9,0.53` with the search's move and score.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use shiziqi_rules::gomoku::{Point, Rule};

pub struct GameRecord {
    pub rule: Rule,
    pub moves: Vec<RecordedMove>,
}

#[derive(Clone, Copy)]
pub struct RecordedMove {
    pub played: Point,
    /// The search's choice, and the log-odds that the mover wins. A move of the random opening has none.
    pub searched: Option<(Point, f32)>,
}

pub fn parse_rule(name: &str) -> Result<Rule> {
    Rule::ALL
        .into_iter()
        .find(|rule| rule.to_string() == name)
        .with_context(|| format!("there is no rule called {name:?}"))
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rule)?;
        for mv in &self.moves {
            write!(f, " {}", mv.played)?;
            if let Some((best, log_odds)) = mv.searched {
                write!(f, ",{best},{log_odds:.2}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for GameRecord {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let parse_move = |word: &str| {
            Ok(match word.split(',').collect::<Vec<_>>()[..] {
                [played, best, log_odds] => {
                    RecordedMove { played: played.parse()?, searched: Some((best.parse()?, log_odds.parse()?)) }
                }
                _ => RecordedMove { played: word.parse()?, searched: None },
            })
        };
        let (rule, moves) = line.split_once(' ').context("the game has no moves")?;
        Ok(Self { rule: parse_rule(rule)?, moves: moves.split(' ').map(parse_move).collect::<Result<_>>()? })
    }
}
