//! Shiziqi's coach, as the board screen needs it.

use std::sync::Arc;

use shiziqi_ai::shiziqi::coach::{self, Argument, Reason, StoneProver};
use shiziqi_ai::shiziqi::{Tablebase, TablebaseError};
use shiziqi_ai::{Step, Stop};
use shiziqi_rules::shiziqi::{Move, Shiziqi, Side, Value};

use crate::screens::board::analysis::{Coach, Explanation, Moment, MomentKind};
use crate::services::Translator;

/// A hint looks no further for a tactic than this, since the marks on each move wait for it.
const HINT_HORIZON: u8 = 4;

pub struct TableCoach(pub Arc<Tablebase>);

impl Coach<Shiziqi> for TableCoach {
    fn explain(&self, game: &Shiziqi, mv: Move, reply: Option<Move>, stop: &Stop) -> Option<Explanation<Move>> {
        coach::Coach::new(&self.0, stop).knowing_reply(reply).explain(game, mv).ok()?.map(for_the_board)
    }

    fn story(
        &self,
        game: &Shiziqi,
        side: Side,
        winner: Option<Side>,
        step: Step,
        stop: &Stop,
    ) -> Option<Vec<Moment<Shiziqi>>> {
        let moment = |moment: coach::Moment| {
            let right: Vec<String> = moment.right_moves.iter().map(ToString::to_string).collect();
            let goal = match &moment.explanation.reason {
                _ if right.is_empty() => None,
                Reason::Misses(_) => {
                    let before = game.rewound(moment.ply);
                    let mut prover = StoneProver::new(&before, stop);
                    (1..=coach::sight(step))
                        .find(|&moves| prover.winning_move(&before, moves).is_some())
                        .map(|moves| format!("gain {moves}"))
                }
                _ => Some(format!("play {}", right.join(" "))),
            };
            let kind = match moment.kind {
                coach::MomentKind::Turn => MomentKind::Turn,
                coach::MomentKind::Slip => MomentKind::Slip,
                coach::MomentKind::Chance => MomentKind::Chance,
                coach::MomentKind::Pride => MomentKind::Pride,
            };
            let mut explanation = for_the_board(moment.explanation);
            if explanation.better.is_empty() {
                explanation.better.extend(moment.right_moves.first());
            }
            Moment { kind, ply: moment.ply, before: game.rewound(moment.ply), explanation, goal }
        };
        Some(coach::Coach::new(&self.0, stop).story(game, side, winner, step).ok()?.into_iter().map(moment).collect())
    }
}

/// In a won position, the move that wins a stone soonest, which teaches more than the quickest win.
pub fn clearest_win(
    table: &Tablebase,
    game: &Shiziqi,
    value: Value,
    stop: &Stop,
) -> Result<Option<Move>, TablebaseError> {
    if value <= Value::Draw || value == Value::Win(1) {
        return Ok(None);
    }
    Ok(coach::Coach::new(table, stop).combination(game, HINT_HORIZON)?.map(|combination| combination.first))
}

pub fn for_the_board(explanation: coach::Explanation) -> Explanation<Move> {
    let reason = &explanation.reason;
    Explanation {
        idea: explanation.idea().name,
        hint: explanation.hint(),
        line: explanation.line.clone(),
        is_refutation: matches!(reason, Reason::Allows { .. } | Reason::Spoilt { .. }),
        better: if let Reason::Misses(better) = reason { better.line.clone() } else { Vec::new() },
        rings: reason.points().iter().map(|point| [point.file(), point.rank()]).collect(),
        arrow: reason.other_move(),
        value: explanation.value,
        sentence: Arc::new(move |translator| sentence(&explanation, translator)),
    }
}

fn sentence(explanation: &coach::Explanation, translator: &Translator) -> String {
    explanation.sentence(&|key, arguments| {
        let value = |argument| match argument {
            Argument::Text(text) => text.into(),
            Argument::Number(number) => number.into(),
        };
        translator.format(key, arguments.into_iter().map(|(name, argument)| (name, value(argument))))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use shiziqi_ai::shiziqi::Solution;
    use shiziqi_rules::Game;
    use shiziqi_rules::shiziqi::{Board, Point, Position};

    use super::*;
    use crate::services::{Locale, translations};

    fn named_points(sentence: &str) -> BTreeSet<Point> {
        sentence.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(Point::named).collect()
    }

    #[test]
    fn each_reason_is_one_sentence_that_names_the_same_points_in_every_language() {
        let stop = Stop::new();
        let table = Tablebase::from(Solution::solve(Board::Small, &stop, &|_| ()).unwrap());
        let translators = Locale::ALL.map(|locale| Translator::new(locale, [translations!("coach")]));
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..60 {
            let mut game = Shiziqi::new(Position::start(Board::Small, Side::Black));
            while let Some(mv) = rng.choice(game.actions()) {
                for coach in [coach::Coach::new(&table, &stop), coach::Coach::by_rules(&stop)] {
                    let explanation = coach.explain(&game, mv).unwrap().unwrap();
                    let [english, chinese, traditional] =
                        translators.each_ref().map(|translator| sentence(&explanation, translator));
                    assert_eq!(
                        (english.find('.'), chinese.matches('。').count()),
                        (Some(english.len() - 1), 1),
                        "{english}"
                    );
                    assert_eq!(named_points(&english), named_points(&chinese), "{english}");
                    assert_eq!(named_points(&english), named_points(&traditional), "{english}");
                    if explanation.is_mistake && explanation.reason.is_concrete() {
                        assert!(!named_points(&english).is_empty(), "{english}");
                    }
                }
                game.apply(mv).unwrap();
            }
        }
    }
}
