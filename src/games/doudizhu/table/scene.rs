use shiziqi_play::Record;
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Cards, Deal, Play, Seat};

use super::card;
use crate::games::doudizhu::texts;
use crate::services::Translator;

/// With so few cards left, a seat's count stands out and the alarm sounds.
pub const FEW: usize = 2;
/// The most characters of a name that a seat shows.
const MAX_NAME_CHARS: usize = 11;

/// What the table shows.
pub struct Scene<'a> {
    /// It names the players. In a replay the deal is at an earlier point of it.
    pub record: &'a Record<Deal>,
    pub deal: &'a Deal,
    /// The one at the bottom.
    pub seat: Seat,
    pub names: [String; 4],
    pub faces: Faces,
}

/// Whose cards are face up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faces {
    /// While a room fills, so that its host cannot shop for a hand.
    None,
    Own,
    /// No card can then be picked.
    All,
}

/// A seat's last action, which stays until its turn comes round again.
pub enum LastAction {
    Said(String),
    Played { cards: Cards, is_beaten: bool },
}

impl Scene<'_> {
    pub fn own_hand(&self) -> Cards {
        self.deal.hand(self.seat).filter(|_| self.faces != Faces::None).unwrap_or(Cards::NONE)
    }

    /// Another seat's cards, if they are face up.
    pub fn open_hand(&self, seat: Seat) -> Cards {
        self.deal.hand(seat).filter(|_| self.faces == Faces::All && seat != self.seat).unwrap_or(Cards::NONE)
    }

    /// Whether cards can be picked, which they can even before the player's turn.
    pub fn is_live(&self) -> bool {
        self.faces == Faces::Own && self.deal.landlord().is_some()
    }

    pub fn is_turn_of(&self, seat: Seat) -> bool {
        self.deal.turn() == seat && self.deal.outcome().is_none()
    }

    /// A seat's role and name.
    pub fn caption(&self, seat: Seat, translator: &Translator) -> String {
        let whole = &self.names[seat.index()];
        let name =
            whole.char_indices().nth(MAX_NAME_CHARS).map_or(whole.clone(), |(cut, _)| format!("{}…", &whole[..cut]));
        texts::role(self.deal, seat, translator).into_iter().chain([name]).collect::<Vec<_>>().join(" · ")
    }

    /// Which deal of the series it is, and the bid with its multiplier.
    pub fn stakes(&self, translator: &Translator) -> [String; 2] {
        let series = self.deal.series();
        let number = series.played + u16::from(self.deal.settlement().is_none());
        [
            translator.format("deal-number", [("number", number.into()), ("count", series.length.into())]),
            translator
                .format("deal-stake", [("bid", self.deal.bid().into()), ("multiplier", self.deal.multiplier().into())]),
        ]
    }

    pub fn last_action(&self, seat: Seat, translator: &Translator) -> Option<LastAction> {
        let is_bidding = self.deal.play_log().is_empty();
        let log = if is_bidding { self.deal.log() } else { self.deal.play_log() };
        let &(_, action) = log.iter().rfind(|(actor, _)| *actor == seat).filter(|_| !self.is_turn_of(seat))?;
        Some(match action {
            Action::Pass => LastAction::Said(translator.text(if is_bidding { "no-bid" } else { "pass" })),
            Action::Bid(bid) => LastAction::Said(translator.format("bid-made", [("bid", bid.into())])),
            Action::Play(cards) => {
                let on_top = log.iter().rfind(|(_, action)| *action != Action::Pass);
                LastAction::Played { cards, is_beaten: on_top.is_none_or(|&(actor, _)| actor != seat) }
            }
        })
    }

    /// What a screen reader says of a seat's last action.
    pub fn spoken(&self, seat: Seat, action: &LastAction, translator: &Translator) -> String {
        let name = &self.names[seat.index()];
        match action {
            LastAction::Said(text) => format!("{name}: {text}"),
            LastAction::Played { cards, .. } => {
                let kind = Play::of(cards.ranks()).map(|play| texts::play(play, translator)).unwrap_or_default();
                format!("{name}: {kind} {}", ranks_of(cards, translator))
            }
        }
    }
}

pub fn ranks_of(cards: &Cards, translator: &Translator) -> String {
    card::in_order(cards).into_iter().map(|card| texts::rank(card.rank(), translator)).collect::<Vec<_>>().join(" ")
}
