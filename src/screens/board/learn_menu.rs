//! The Learn menu. Its entries follow from the game's abilities.

use egui::Ui;
use shiziqi_rules::TreeGame;

use super::abilities::Abilities;
use super::analysis::Analyser;
use super::board_game::BoardGame;
use super::mode::{CourseEntry, Destination};
use super::play::Command;
use super::study::StudyHost;
use crate::services::Services;
use crate::widgets::menus;

pub fn show<G: BoardGame>(
    ui: &mut Ui,
    abilities: &Abilities<G>,
    is_over: bool,
    study: &StudyHost<G>,
    analyser: &mut Analyser<G>,
    services: &mut Services,
) -> Option<Command<G>> {
    let mut chosen = None;
    menus::menu(ui, services.translator.text("menu-learn"), |ui| {
        for (key, command, is_enabled) in entries(abilities, analyser.has_tablebase(), is_over, study) {
            if menus::item(ui, services.translator.text(key), "", is_enabled) {
                chosen = Some(command);
            }
        }
        if analyser.has_tablebase() {
            ui.separator();
            if let Some(command) = coach_switches(ui, services) {
                chosen = Some(command);
            }
        }
        analyser.menu_items(ui, services);
    });
    chosen
}

fn entries<G: BoardGame>(
    abilities: &Abilities<G>,
    has_tablebase: bool,
    is_over: bool,
    study: &StudyHost<G>,
) -> Vec<(&'static str, Command<G>, bool)> {
    let mut entries = Vec::new();
    if abilities.course.is_some() {
        let places = [
            ("path", CourseEntry::Map),
            ("puzzles", CourseEntry::Puzzles),
            ("puzzle-daily", CourseEntry::Daily),
            ("teacher", CourseEntry::Teacher),
        ];
        entries.extend(places.map(|(key, entry)| (key, Command::GoTo(Destination::Course(entry)), true)));
    }
    if has_tablebase || G::EXPLAINS_EVERY_ACTION {
        entries.push(("why-menu", Command::GoToHelp(Destination::Why), true));
    }
    if has_tablebase {
        entries.push(("story", Command::GoTo(Destination::Story), is_over));
    }
    entries.push(("review-game", Command::GoTo(Destination::Review), is_over || study.is_shown()));
    entries.push(("analyse-here", Command::GoToHelp(Destination::Study), true));
    if study.is_waiting() {
        entries.push(("back-to-study", Command::GoToHelp(Destination::LastStudy), true));
    }
    entries.push(("my-studies", Command::GoTo(Destination::Studies), true));
    if abilities.editor.is_some() {
        entries.push(("editor", Command::GoToHelp(Destination::Editor), true));
    }
    entries
}

/// Turning one on is a command, since it may cost a rating. Turning it off is free.
fn coach_switches<G: TreeGame>(
    ui: &mut Ui,
    Services { settings, translator, .. }: &mut Services,
) -> Option<Command<G>> {
    let mut chosen = None;
    for (key, setting, turn_on) in [
        ("mark-moves", &mut settings.mark_moves, Command::TurnOn(|settings| settings.mark_moves = true)),
        ("warn-of-losing", &mut settings.warn_of_losing, Command::TurnOn(|settings| settings.warn_of_losing = true)),
    ] {
        let mut is_on = *setting;
        if menus::switch(ui, translator.text(key), &mut is_on) {
            if is_on {
                chosen = Some(turn_on);
            } else {
                *setting = false;
            }
        }
    }
    chosen
}
