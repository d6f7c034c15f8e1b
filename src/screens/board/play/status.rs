//! What the blue panel says during a game.

use egui::Ui;
use shiziqi_ai::Forfeit;
use shiziqi_play::lan::Presence;
use shiziqi_play::{Finish, Occupant, Phase, Player};

use super::command::Command;
use super::state::{Play, StatusMessage};
use crate::screens::board::analysis::verdicts;
use crate::screens::board::board_game::{BoardGame, other_seat};
use crate::screens::board::options::GameOptions;
use crate::screens::board::seats;
use crate::screens::replay::game_after;
use crate::services::network::room_status;
use crate::services::{Services, Translator, names};
use crate::widgets::panel::{self, PanelButton};

impl<G: BoardGame> Play<G> {
    /// `shown` is the game on the board, and `sentence` is what to say when there is nothing more pressing.
    pub(super) fn show_status(
        &self,
        ui: &mut Ui,
        shown: &G,
        sentence: String,
        offer: Vec<PanelButton<Command<G>>>,
        services: &Services,
    ) -> Option<Command<G>> {
        let translator = &services.translator;
        let lit = (self.is_viewing() || !self.is_over()).then(|| shown.turn());
        panel::show(ui, |mut column| {
            seats::show(&mut column, shown, self.session.my_seat(), lit, self.is_clock_low(), services, |seat| {
                let [clock, clock_note] = self.clock_texts(seat, translator);
                [self.seat_name(seat, shown, services), self.seat_state(seat, translator), clock, clock_note]
            });
            match self.character_label(services) {
                Some(label) => label.show(&mut column),
                None => column.heading(&self.opponent_label(translator)),
            }
            column.note(&shown.note(&self.record().terms().rule_settings, translator));
            let choices = self.choice_buttons(shown, translator);
            // The choices' buttons need this note's room.
            if choices.is_empty() {
                column.note(&self.rating_note(services));
            }
            let chosen = column.buttons(self.buttons(choices, offer, translator));
            let [headline, body] = self.message(sentence, services);
            column.message(&headline, &body);
            chosen
        })
    }

    pub(super) fn opponent_label(&self, translator: &Translator) -> String {
        let seat = self.opponents_seat();
        match (self.session.occupant(seat), self.seated_computer()) {
            (Occupant::Remote { presence: Presence::Vacant, .. }, _) => translator.text("lan-against-nobody"),
            (Occupant::Remote { .. }, _) => {
                translator.format("lan-against", [("name", names::name(self.record().player(seat), translator).into())])
            }
            _ if self.has_stand_in() => translator.text("against-stand-in"),
            (_, Some(computer)) => {
                translator.format("against-computer", [("level", names::name(&computer, translator).into())])
            }
            (_, None) => translator.text("against-person"),
        }
    }

    fn seat_name(&self, seat: G::Seat, shown: &G, services: &Services) -> String {
        let translator = &services.translator;
        let player = self.record().player(seat);
        if *player == Player::Guest
            && let Some(name) = self.game().tagged_name(seat, self.record().notes())
        {
            return name;
        }
        let colour = shown.colour(seat);
        if let (Player::Named(_), Some(rating)) = (player, services.profiles.step_rating(player))
            && self.is_against_the_ladder()
        {
            let args = [("name", names::name(player, translator).into()), ("step", rating.step().number().into())];
            return translator.format("seat-with-step", args);
        }
        match (player, services.profiles.ratings.rating(player)) {
            (Player::Named(_) | Player::Remote { .. }, Some(rating)) => translator
                .format("seat-named", [("name", names::name(player, translator).into()), ("rating", rating.into())]),
            (Player::Remote { name, .. } | Player::Entrant(name), _) if !name.is_empty() => {
                names::name(player, translator)
            }
            (Player::Remote { .. }, _) => translator.colour(colour),
            _ if self.is_between_people() => translator.colour(colour),
            _ => translator.text_for_side(if self.is_computer(seat) { "seat-computer" } else { "seat-you" }, colour),
        }
    }

    fn seat_state(&self, seat: G::Seat, translator: &Translator) -> String {
        if let Some(absence) = room_status::absence(&*self.session, seat, translator) {
            return absence;
        }
        match self.session.phase() {
            _ if self.is_viewing() => String::new(),
            Phase::PersonToMove(mover) if mover == seat => translator.text("state-to-move"),
            Phase::AwaitingStart(mover) if mover == seat && self.session.is_held() => translator.text("paused"),
            Phase::AwaitingStart(mover) if mover == seat => translator.text("state-waiting"),
            Phase::Thinking(_) if !self.is_played_here(seat) => translator.text("state-thinking"),
            Phase::Over(_) if self.record().winner() == Some(seat) => translator.text("state-winner"),
            _ => String::new(),
        }
    }

    /// What there is to say of the handicap, and of a room that is held to release 1, until the first move.
    pub(super) fn terms_notice(&self, translator: &Translator) -> Option<String> {
        if self.is_locked() {
            return None;
        }
        let access = self.session.setup_access(false);
        let is_held_back = !access.has_extras && !access.is_locked;
        let limit = is_held_back.then(|| translator.text("lan-release-1"));
        let lines: Vec<String> = self.setup().options.describe_handicap(translator).into_iter().chain(limit).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// A headline, which may be empty, and a sentence.
    fn message(&self, otherwise: String, services: &Services) -> [String; 2] {
        let translator = &services.translator;
        let sentence = match (self.state.status, self.state.moves.viewing, self.session.phase()) {
            (_, None, Phase::Over(finish)) => return [self.result(translator), self.ending(finish, services)],
            (Some(StatusMessage::Rejected(rejection)), None, _) => rejection.text(translator),
            (Some(StatusMessage::Text(key)), ..) => {
                translator.format(key, [("log", services.platform.log_file().display().to_string().into())])
            }
            (_, Some(ply), _) => {
                let key = if G::COUNTS_ROUNDS { "viewing-round" } else { "viewing" };
                translator.format(key, [("number", game_after(self.record(), ply).move_count(ply).into())])
            }
            _ if self.session.is_held() => return [translator.text("paused"), translator.text("guide-paused")],
            (.., Phase::AwaitingStart(_)) => {
                let lines = self.terms_notice(translator).into_iter().chain([translator.text("guide-start")]);
                lines.collect::<Vec<_>>().join("\n")
            }
            _ => return self.remote_status(translator).unwrap_or([String::new(), otherwise]),
        };
        [String::new(), sentence]
    }

    /// A headline, which may be empty, and a sentence about a player who is missing or who asks for something.
    fn remote_status(&self, translator: &Translator) -> Option<[String; 2]> {
        let request = || Some([String::new(), room_status::request(&*self.session, translator)?]);
        room_status::interruption(&*self.session, translator).or_else(request)
    }

    pub(super) fn result(&self, translator: &Translator) -> String {
        match self.record().winner() {
            Some(seat) if self.is_computer(seat) => translator.text("result-computer"),
            Some(seat) if !self.is_played_here(seat) || self.meet_pairing().is_some() => {
                translator.format("history-won", [("name", names::name(self.record().player(seat), translator).into())])
            }
            Some(_) if !self.is_between_people() => translator.text("result-you"),
            winner => verdicts::result(self.game(), winner, translator),
        }
    }

    /// Why the game ended, and on a second line whatever else there is to say.
    fn ending(&self, finish: Finish<G::Seat, G::Ending>, services: &Services) -> String {
        let translator = &services.translator;
        let reason = self.with_final_count(self.reason(finish, translator), translator);
        let second_line = match (self.state.status, self.remote_status(translator)) {
            (Some(StatusMessage::Text(key)), _) => Some(translator.text(key)),
            (_, Some(lines)) => lines.into_iter().find(|line| !line.is_empty()),
            _ => self.engine_quote(finish, translator).or_else(|| self.step_news(services)),
        };
        match second_line {
            Some(line) => format!("{reason}\n{line}"),
            None => reason,
        }
    }

    pub(super) fn with_final_count(&self, sentence: String, translator: &Translator) -> String {
        match self.game().final_count(translator) {
            Some(count) => format!("{count}\n{sentence}"),
            None => sentence,
        }
    }

    /// What an engine that forfeited said last, which often names the cause.
    fn engine_quote(&self, finish: Finish<G::Seat, G::Ending>, translator: &Translator) -> Option<String> {
        let output = self.session.forfeit_output().filter(|_| matches!(finish, Finish::ForfeitedBy(..)))?;
        Some(translator.format("engine-said", [("text", output.into())]))
    }

    pub(super) fn reason(&self, finish: Finish<G::Seat, G::Ending>, translator: &Translator) -> String {
        let key = match finish {
            Finish::ByRules(outcome) => G::reason(outcome.ending),
            Finish::ForfeitedBy(_, Forfeit::DidNotStart) => "reason-engine-absent",
            Finish::ForfeitedBy(_, Forfeit::Crashed) => "reason-engine-crashed",
            Finish::ForfeitedBy(_, Forfeit::Hung) => "reason-engine-hung",
            Finish::ForfeitedBy(..) => "reason-engine-illegal",
            Finish::ResignedBy(_) => "reason-resigned",
            Finish::DrawAgreed => "reason-agreed",
            Finish::OutOfTime(_) => "reason-time",
            _ => "reason-stated",
        };
        match self.record().winner() {
            Some(winner) => translator.text_for_side(key, self.game().colour(other_seat::<G>(winner))),
            None => translator.text(key),
        }
    }
}
