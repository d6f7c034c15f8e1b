//! Which texts are games of five in a row.

use shiziqi_rules::gomoku::{Gomoku, Rule};

use crate::screens::board::{FileFormats, is_mostly_read, read_games};

impl FileFormats for Gomoku {
    /// Most files name no rule.
    fn other_starts(&self) -> Vec<Self> {
        let other_rules = Rule::ALL.into_iter().filter(|&rule| rule != self.position().rule());
        other_rules.map(|rule| Self::new(rule, self.position().board())).collect()
    }

    fn recognises(text: &str) -> bool {
        is_mostly_read(&read_games(text, &Self::new(Rule::Freestyle, Default::default())))
    }
}
