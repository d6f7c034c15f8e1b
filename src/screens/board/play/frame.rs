//! One frame of the game in progress: the panel, the move list and the board.

use egui::{Key, Modifiers, Ui};
use shiziqi_play::Intent;

use super::command::Command;
use super::state::{Play, StatusMessage};
use crate::screens::board::analysis::{Analyser, Analysis};
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::mode::{CourseEntry, Destination};
use crate::screens::board::texts::Situation;
use crate::screens::board::view::{BoardInput, Scene};
use crate::services::{Services, Sound};
use crate::widgets::panel::PanelButton;
use crate::widgets::{Icon, menus};

impl<G: BoardGame> Play<G> {
    /// Returns where the player goes, if anywhere.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        if ui.ctx().any_popup_open() {
            self.stop_pondering();
        }
        let analysis = self.update_analysis(analyser, services);
        services.settings.tutorial_offered |= G::OFFERS_TUTORIAL && (self.is_locked() || !self.allows_help());

        let shown = self.shown();
        let allows_foul_signs = self.allows_foul_signs(services);
        let has_foul_signs = allows_foul_signs && G::wants_foul_signs(services);
        let situation = Situation {
            may_move: self.may_move(),
            has_selection: board.has_selection,
            has_foul_signs,
            is_screen_shared: self.is_between_people(),
        };
        let advice = self.advice(analysis.as_ref(), analyser, services);
        let advice = advice.or_else(|| self.terms_notice(&services.translator).filter(|_| !board.has_selection));
        let sentence = advice.unwrap_or_else(|| shown.guidance(situation, &services.translator));
        let offer = self.offer(&shown, analyser, services);
        let chosen = self.show_status(ui, &shown, sentence, offer, services);
        self.session.show_chat(ui, services);
        let chosen = chosen.or_else(|| shortcut(ui));

        let analysis = analysis.filter(|_| situation.may_move);
        // The move list may change what is viewed, and the board follows in the next frame.
        let actions_made = self.actions_made();
        self.state.moves.show(ui, self.session.record(), actions_made, !board.has_keyboard, services);

        let has_marks = services.settings.mark_moves && self.is_coached(&services.settings);
        let rings = if analysis.is_some() { self.state.hint.marks(&services.translator) } else { Vec::new() };
        let scene = Scene {
            is_playable: situation.may_move,
            rule_settings: &self.record().terms().rule_settings,
            allows_foul_signs,
            hint: self.state.hint.action().filter(|_| analysis.is_some()),
            marks: &rings,
            territory: analysis
                .as_ref()
                .filter(|_| self.state.shows_estimate)
                .and_then(|found| found.territory.as_ref()),
            move_values: analysis.as_ref().filter(|_| has_marks).and_then(Analysis::as_solved),
            ..Scene::of(&shown, self.session.my_seat())
        };
        let played = board.show(ui, &scene, services).and_then(|input| self.take_input(input, analyser, services));
        let from_ending = self.show_ending(ui, board, services);
        let command = played.or(chosen).or(from_ending)?;
        ui.ctx().request_repaint();
        self.request(command, services)
    }

    fn take_input(
        &mut self,
        input: BoardInput<G::Action>,
        analyser: &mut Analyser<G>,
        services: &Services,
    ) -> Option<Command<G>> {
        match input {
            BoardInput::Played(action) if self.is_checking_moves(analyser, &services.settings) => {
                self.state.unchecked = Some(action)
            }
            BoardInput::Played(action) => return Some(Command::Play(Intent::Act(action))),
            BoardInput::Selected | BoardInput::Rejected(_) => {
                self.state.status = input.rejection().map(StatusMessage::Rejected)
            }
            BoardInput::OutOfTurn => services.play(Sound::Refusal),
        }
        None
    }

    /// Any buttons in place of Offer draw and Resign.
    fn offer(&self, shown: &G, analyser: &mut Analyser<G>, services: &Services) -> Vec<PanelButton<Command<G>>> {
        let button = |command, key, icon| PanelButton::new(command, services.translator.text(key), icon);
        if self.state.hint.is_asked() && analyser.is_table_missing(shown) {
            vec![button(Command::GoTo(Destination::BuildTablebase), "hint-make-exact", Icon::Tick)]
        } else if G::OFFERS_TUTORIAL && !services.settings.tutorial_offered {
            let lesson = Command::GoTo(Destination::Course(CourseEntry::FirstLesson));
            vec![button(lesson, "tutorial-offer", Icon::Play).primary()]
        } else {
            Vec::new()
        }
    }
}

fn shortcut<G: BoardGame>(ui: &Ui) -> Option<Command<G>> {
    // With Shift first, since a shortcut without it also matches when it is held.
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Y, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Z, Command::Play(Intent::Undo)),
        (Modifiers::NONE, Key::H, Command::Hint),
    ];
    let pressed = shortcuts.into_iter().find(|(modifiers, key, _)| menus::pressed_with(ui, *modifiers, *key));
    pressed.map(|(.., command)| command)
}
