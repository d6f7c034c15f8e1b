//! The panel's buttons. Which there are follows from what the session supports.

use shiziqi_play::{Intent, Interruption, Phase};

use super::command::Command;
use super::state::Play;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::mode::Destination;
use crate::services::Translator;
use crate::widgets::Icon;
use crate::widgets::panel::PanelButton;

type Row<G> = Vec<PanelButton<Command<G>>>;

/// More buttons in a row would be too small to hit.
const MAX_COLUMNS: usize = 5;

impl<G: BoardGame> Play<G> {
    /// `choices` are the actions that are not made on the board. `offer` takes the place of Offer draw and Resign.
    pub(super) fn buttons(&self, choices: Row<G>, offer: Row<G>, translator: &Translator) -> Vec<Row<G>> {
        let Some(ply) = self.state.moves.viewing else {
            // Buttons that come and go are on top, so that the other rows stay where they are.
            let mut rows = in_even_rows(choices);
            let coach = Vec::from_iter(self.coach_button(translator));
            rows.extend([coach, self.first_row(translator), self.second_row(offer, translator)]);
            return rows;
        };
        let back = PanelButton::new(Command::StopViewing, translator.text("back-to-game"), Icon::Last).primary();
        let retry = self.if_supported(Intent::Seek(ply), "retry-from-here", Icon::Again, translator);
        vec![vec![back], Vec::from_iter(retry)]
    }

    pub(super) fn choice_buttons(&self, shown: &G, translator: &Translator) -> Row<G> {
        let button = |(action, label)| PanelButton::new(Command::Play(Intent::Act(action)), label, None).primary();
        if self.may_move() { shown.button_actions(translator).into_iter().map(button).collect() } else { Vec::new() }
    }

    /// This row keeps its place, so that a click from habit never lands on something else.
    fn first_row(&self, translator: &Translator) -> Row<G> {
        let needs_consent = self.session.supports(Intent::Answer(true));
        let undo =
            self.button(Intent::Undo, if needs_consent { "lan-ask-undo" } else { "undo" }, Icon::Undo, translator);
        let redo = self.if_supported(Intent::Redo, "redo", Icon::Redo, translator);
        let help = if self.allows_help() && !self.is_over() {
            PanelButton::new(Command::Hint, translator.text("hint"), Icon::Question).enabled(self.is_persons_turn())
        } else {
            PanelButton::new(Command::GoTo(Destination::Review), translator.text("review"), Icon::Graph)
                .enabled(self.is_over())
        };
        [Some(undo), redo, Some(help)].into_iter().flatten().collect()
    }

    fn second_row(&self, offer: Row<G>, translator: &Translator) -> Row<G> {
        let button = |intent, key, icon| self.button(intent, key, icon, translator);
        let leave = self.if_supported(Intent::Leave, "lan-leave", Icon::Cross, translator);
        match (self.session.interruption(), self.session.request(), self.session.phase()) {
            (Some(Interruption::Closed { .. }), ..) => Vec::from_iter(leave.map(PanelButton::primary)),
            (Some(_), ..) => Vec::from_iter(leave),
            (_, Some(request), _) if request.is_agreed => {
                vec![button(Intent::Answer(false), "lan-withdraw", Icon::Cross)]
            }
            (_, Some(_), _) => vec![
                button(Intent::Answer(true), "draw-yes", Icon::Tick).primary(),
                button(Intent::Answer(false), "lan-decline", Icon::Cross),
            ],
            _ if self.session.is_held() => vec![button(Intent::Start, "go-on", Icon::Play).primary()],
            (.., Phase::AwaitingStart(_)) => vec![button(Intent::Start, "start", Icon::Play).primary()],
            (.., Phase::Over(_)) => {
                let restart = PanelButton::new(Command::Restart, translator.text("play-again"), Icon::Again);
                let again =
                    self.if_supported(Intent::Rematch, "play-again", Icon::Again, translator).unwrap_or(restart);
                let story = PanelButton::new(Command::GoTo(Destination::Story), translator.text("story-open"), None);
                [again.primary()].into_iter().chain(leave.or(self.opponents.has_perfect.then_some(story))).collect()
            }
            _ if !offer.is_empty() => offer,
            _ if self.game().has_estimate() && self.allows_help() => {
                let is_shown = self.state.shows_estimate;
                let icon = if is_shown { Icon::Tick } else { Icon::Graph };
                let estimate = PanelButton::new(Command::Estimate(!is_shown), translator.text("estimate"), icon);
                vec![estimate, button(Intent::Resign, "resign", Icon::Flag)]
            }
            _ => vec![
                button(Intent::OfferDraw, "offer-draw", Icon::Equals),
                button(Intent::Resign, "resign", Icon::Flag),
            ],
        }
    }

    fn button(
        &self,
        intent: Intent<G::Action>,
        key: &str,
        icon: Icon,
        translator: &Translator,
    ) -> PanelButton<Command<G>> {
        PanelButton::new(Command::Play(intent), translator.text(key), icon).enabled(self.allows(intent))
    }

    fn if_supported(
        &self,
        intent: Intent<G::Action>,
        key: &str,
        icon: Icon,
        translator: &Translator,
    ) -> Option<PanelButton<Command<G>>> {
        self.session.supports(intent).then(|| self.button(intent, key, icon, translator))
    }
}

fn in_even_rows<T>(buttons: Vec<T>) -> Vec<Vec<T>> {
    let rows = buttons.len().div_ceil(MAX_COLUMNS).max(1);
    let columns = buttons.len().div_ceil(rows);
    let mut buttons = buttons.into_iter();
    (0..rows).map(|_| buttons.by_ref().take(columns).collect()).collect()
}
