//! The scene at the end of a game.

use egui::Ui;
use shiziqi_play::Intent;

use super::command::Command;
use super::state::Play;
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::mode::Destination;
use crate::services::{Services, Sound, Translator, names};
use crate::widgets::{Character, Moment, MomentState, Reward};

/// The tune of a step up follows that of the win, after this many seconds.
const STEP_UP_DELAY: f64 = 1.4;

impl<G: BoardGame> Play<G> {
    /// A game that was over before it came on the board has no scene.
    pub(super) fn show_ending(&mut self, ui: &Ui, board: &BoardArea<G>, services: &Services) -> Option<Command<G>> {
        let finish = self.record().finish().filter(|_| self.state.moment != MomentState::None && !self.is_viewing())?;
        let translator = &services.translator;
        let label = self.character_label(services);
        let remark = label.as_ref().and_then(|label| label.remark.clone());
        let winner = self.record().winner();
        let is_won = winner.is_some_and(|seat| self.is_played_here(seat));
        let reward = self.step_reward(services);
        if reward.is_some() {
            self.sound_step_up(ui, services);
        }
        let moment = Moment {
            face: label.map(|label| (label.character, label.mood)),
            headline: if is_won || winner.is_none() { self.result(translator) } else { translator.text("moment-lost") },
            sentence: self.with_final_count(remark.unwrap_or_else(|| self.reason(finish, translator)), translator),
            is_festive: is_won,
            reward,
            buttons: self.ways_on(translator),
            dismiss: translator.text("moment-dismiss"),
        };
        let last = self.actions_made().checked_sub(1).and_then(|ply| self.record().actions().nth(ply));
        moment.show(ui, board.frame, board.height_of(last), &mut self.state.moment)
    }

    pub fn put_card_away(&mut self) {
        self.state.moment = MomentState::None;
    }

    fn ways_on(&self, translator: &Translator) -> Vec<(Command<G>, String)> {
        let may_play_again =
            self.meet_pairing().is_none() && (!self.session.supports(Intent::Rematch) || self.allows(Intent::Rematch));
        let (destination, key) = match self.opponents.has_perfect {
            true => (Destination::Story, "story-open"),
            false => (Destination::Review, "review"),
        };
        let again = may_play_again.then(|| (Command::Restart, translator.text("play-again")));
        let easier = self.easier_setup().map(|_| (Command::TakeHandicap, translator.text("take-handicap")));
        again.into_iter().chain(easier).chain([(Command::GoTo(destination), translator.text(key))]).collect()
    }

    fn step_reward(&self, services: &Services) -> Option<Reward> {
        let translator = &services.translator;
        let [best, step] = self.new_best_step(services)?;
        let character = Character::of_step(step);
        let headline = translator.format("step-reached", [("step", step.number().into())]);
        let key = if character != Character::of_step(best) { "step-meets" } else { "step-best" };
        let sentence = translator.format(key, [("name", names::character(character, translator).into())]);
        Some(Reward::Step(step, format!("{headline}{}{sentence}", if translator.is_chinese() { "" } else { " " })))
    }

    fn sound_step_up(&mut self, ui: &Ui, services: &Services) {
        let wait = STEP_UP_DELAY - self.state.moment.age(ui);
        if wait > 0.0 {
            ui.ctx().request_repaint_after_secs(wait as f32);
        } else if !std::mem::replace(&mut self.state.has_sounded_step_up, true) {
            services.play(Sound::StepUp);
        }
    }
}
