//! A deal as text: `stakes 0/8 passed:0 first:2 totals:0,0,0,0`, then four hands and the kept cards, each of which may be `?`.

use std::str::FromStr;

use super::deal::{HAND, KEPT};
use super::{Action, BadCards, Cards, Deal, Refusal, Scoring, Seat, Series};
use crate::draft::shortened;
use crate::notation::all_games;
use crate::stated_result::StatedResult;
use crate::text::unix_line_ends;
use crate::{Game, GameError, Notation, ParsedCollection, ParsedGame, TreeGame, plain_text};

/// Why a text is not a deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealTextError {
    /// The text does not start with the scoring, the series, the first bidder and the totals.
    #[error("it does not start like \"stakes 0/8 passed:0 first:2 totals:0,0,0,0\"")]
    Heading,
    /// A hand cannot be read.
    #[error(transparent)]
    Cards(#[from] BadCards),
    /// The hands have the wrong sizes, or do not come from two decks.
    #[error("it must have four hands of 25 cards and then 8 more, from two decks")]
    Hands,
    /// An action cannot be taken.
    #[error("action {number}, {text:?}, cannot be taken: {reason}")]
    Action {
        /// The action's number, from 1.
        number: usize,
        /// The start of the action's text.
        text: String,
        /// Why the action was refused.
        reason: Refusal,
    },
}

fn read_heading([scoring, progress, passed, first, totals]: [&str; 5]) -> Option<(Series, Seat)> {
    let scoring = [Scoring::Stakes, Scoring::Points].into_iter().find(|&named| name(named) == scoring)?;
    let totals: Vec<i64> =
        totals.strip_prefix("totals:")?.split(',').map(|total| total.parse().ok()).collect::<Option<_>>()?;
    let (played, length) = progress.split_once('/')?;
    let passed = passed.strip_prefix("passed:")?.parse().ok()?;
    let series = Series {
        scoring,
        length: length.parse().ok()?,
        played: played.parse().ok()?,
        passed,
        totals: totals.try_into().ok()?,
    };
    Some((series, *Seat::ALL.get(first.strip_prefix("first:")?.parse::<usize>().ok()?)?))
}

fn name(scoring: Scoring) -> &'static str {
    if scoring == Scoring::Stakes { "stakes" } else { "points" }
}

/// The start may be followed by ` moves` and some actions.
impl FromStr for Deal {
    type Err = DealTextError;

    fn from_str(text: &str) -> Result<Self, DealTextError> {
        let plain = plain_text(text);
        let (start, actions) = plain.split_once("moves").unwrap_or((&plain, ""));
        let ParsedGame { start: mut deal, actions, .. } = Self::read_game(start, actions)?;
        for action in actions {
            // Each action was checked as it was read.
            deal.apply(action).ok();
        }
        Ok(deal)
    }
}

impl Notation for Deal {
    const NAME: &'static str = "doudizhu";

    type Unreadable = DealTextError;

    /// Writes the deal with its actions so far, since the score depends on them.
    fn write_position(&self) -> String {
        let Series { scoring, length, played, passed, totals } = self.series;
        let first = self.first.index();
        let totals = totals.map(|total| total.to_string()).join(",");
        let hands = self.dealt.map(|hand| hand.map_or("?".into(), |hand| hand.to_string())).join(" ");
        let actions: String = self.log.iter().map(|(_, action)| format!(" {action}")).collect();
        let keyword = if actions.is_empty() { "" } else { " moves" };
        format!(
            "{} {played}/{length} passed:{passed} first:{first} totals:{totals} {hands}{keyword}{actions}",
            name(scoring)
        )
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, DealTextError> {
        let plain = plain_text(start);
        let words: Vec<&str> = plain.split_whitespace().take(11).collect();
        let (&heading, hands) = words.split_first_chunk().ok_or(DealTextError::Heading)?;
        let (series, first) = read_heading(heading).ok_or(DealTextError::Heading)?;
        let mut rest = Cards::DECKS;
        let hands: [&str; 5] = hands.try_into().map_err(|_| DealTextError::Hands)?;
        let mut dealt = [None; 5];
        for (part, text) in hands.into_iter().enumerate().filter(|&(_, text)| text != "?") {
            let cards: Cards = text.parse()?;
            let size = if part < 4 { HAND } else { KEPT };
            if cards.len() != size {
                return Err(DealTextError::Hands);
            }
            rest = rest.without(&cards).ok_or(DealTextError::Hands)?;
            dealt[part] = Some(cards);
        }
        let mut parsed = ParsedGame::new(Self::of(series, first, dealt));
        let mut deal = parsed.start.clone();
        for (text, number) in actions.split_whitespace().zip(1..) {
            parsed.actions.push(deal.follow_word(text, number)?);
        }
        Ok(parsed)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, DealTextError> {
        all_games(read_deals(text)?)
    }

    fn read_collection(text: &str, _: &Self) -> Result<ParsedCollection<Self>, DealTextError> {
        read_deals(text)
    }

    fn first_mover(&self) -> Seat {
        self.first
    }

    fn replay(&mut self, action: Action) -> Result<(), Refusal> {
        self.apply(action)
    }
}

impl TreeGame for Deal {
    fn follow_word(&mut self, word: &str, number: usize) -> Result<Action, DealTextError> {
        let refused = |reason| DealTextError::Action { number, text: shortened(word), reason };
        let action = self.read_action(word).map_err(refused)?;
        self.apply(action).map_err(refused)?;
        Ok(action)
    }
}

/// One deal to a line. Lines above the first are a title, and the deal itself says who won.
fn read_deals(text: &str) -> Result<ParsedCollection<Deal>, DealTextError> {
    let plain = plain_text(&unix_line_ends(text));
    let is_a_title = |line: &str| !["totals:", "passed:", "first:"].iter().any(|field| line.contains(field));
    let mut deals = Vec::new();
    for (text, line) in plain.lines().map(str::trim).zip(1..).skip_while(|(text, _)| is_a_title(text)) {
        if !text.is_empty() && StatedResult::read(text).is_none() {
            let (start, actions) = text.split_once("moves").unwrap_or((text, ""));
            deals.push(Deal::read_game(start, actions).map_err(|cause| GameError { line, cause }));
        }
    }
    if deals.is_empty() { Err(DealTextError::Heading) } else { Ok(deals) }
}
