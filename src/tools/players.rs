//! Who is playing: adding, choosing, renaming and removing profiles.

use egui::{Button, ComboBox, Context, Key, TextEdit, Ui, vec2};
use shiziqi_play::{BadName, Player, Profile, Roster};

use super::rating_chart;
use crate::services::profiles::{Club, name};
use crate::services::{Shell, Words};
use crate::widgets::dialog::{self, Question};
use crate::widgets::palette::RED;

pub struct PlayersPage {
    /// The computer players of the game on show.
    levels: Vec<Player>,
    typed: String,
    refused: Option<BadName>,
    removing: Option<Profile>,
}

impl PlayersPage {
    pub fn open(levels: Vec<Player>, shell: &mut Shell) -> Self {
        // Another copy of the app may have added players or games.
        if let Some(roster) = shell.notices.open(&shell.club.roster_file) {
            shell.club.roster = roster;
        }
        shell.club.refresh_ratings();
        Self { levels, typed: String::new(), refused: None, removing: None }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, shell: &mut Shell) -> bool {
        let (title, close) = (shell.words.say("players-title"), shell.words.say("close"));
        let open = dialog::page(ctx, &title, 680.0, &close, |ui| {
            ui.horizontal(|ui| {
                let Shell { settings, club, words, .. } = shell;
                choose(ui, "players-me", &mut settings.me, settings.second_player, club, words);
                ui.add_space(12.0);
                choose(ui, "players-second", &mut settings.second_player, settings.me, club, words);
            });
            ui.horizontal(|ui| self.edit(ui, shell));
            match self.refused {
                Some(BadName::Empty) => ui.colored_label(RED, shell.words.say("name-empty")),
                Some(BadName::TooLong { most }) => {
                    ui.colored_label(RED, shell.words.fill("name-too-long", [("most", most.into())]))
                }
                Some(_) => ui.colored_label(RED, shell.words.say("name-taken")),
                None => ui.weak(shell.words.say("players-note")),
            };
            ui.separator();
            rating_chart::show(
                ui,
                &shell.club.player(shell.settings.me),
                &shell.club.ratings,
                &self.levels,
                &shell.words,
            );
        });
        self.confirm_removal(ctx, shell);
        open
    }

    fn edit(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (words, me) = (&shell.words, shell.settings.me.and_then(|id| shell.club.roster.find(id)).cloned());
        let field = TextEdit::singleline(&mut self.typed).char_limit(200).hint_text(words.say("players-name"));
        let field =
            ui.add(field.desired_width(220.0).margin(vec2(8.0, 4.0))).accessible_name(words.say("players-name"));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !entered {
            dialog::focus_first(ui, &field);
        }
        let adding = ui.button(words.say("players-add")).clicked() || entered;
        let renaming = ui.add_enabled(me.is_some(), Button::new(words.say("players-rename"))).clicked();
        if ui.add_enabled(me.is_some(), Button::new(words.say("players-remove"))).clicked() {
            self.removing.clone_from(&me);
        }
        if entered {
            // Or the same Enter would press Close.
            field.request_focus();
        }
        if adding || renaming {
            let id = me.filter(|_| renaming).map_or_else(|| shell.fresh_id(), |profile| profile.id);
            let profile = Profile { id, name: self.typed.trim().into() };
            change_roster(shell, |roster| self.refused = roster.enrol(profile.clone()).err());
            if self.refused.is_none() {
                (self.typed, shell.settings.me) = (String::new(), Some(id));
            }
        }
    }

    fn confirm_removal(&mut self, ctx: &Context, shell: &mut Shell) {
        let Some(profile) = &self.removing else { return };
        let (id, who) = (profile.id, name(&Player::Named(profile.clone()), &shell.words));
        let keys = ["ask-remove", "ask-remove-body", "delete-yes", "cancel"];
        if let Some(yes) =
            Question::from(keys.map(|key| shell.words.fill(key, [("name", who.as_str().into())]))).ask(ctx)
        {
            self.removing = None;
            if yes {
                change_roster(shell, |roster| roster.remove(id));
            }
        }
    }
}

/// If the file cannot be written, the change still holds until the app closes.
fn change_roster(shell: &mut Shell, mut change: impl FnMut(&mut Roster)) {
    let club = &mut shell.club;
    match shell.notices.note_saving(club.roster_file.path(), club.roster_file.update(&mut change)) {
        Some(roster) => club.roster = roster,
        None => change(&mut club.roster),
    }
}

/// Nobody can take both seats.
fn choose(ui: &mut Ui, key: &str, chosen: &mut Option<u64>, taken: Option<u64>, club: &Club, words: &Words) {
    let label = ui.label(words.say(key));
    let list = ComboBox::from_id_salt(key).width(170.0).truncate().selected_text(name(&club.player(*chosen), words));
    let shown = list.show_ui(ui, |ui| {
        let ids = club.roster.profiles().iter().map(|profile| Some(profile.id)).filter(|&id| id != taken);
        for id in [None].into_iter().chain(ids) {
            ui.selectable_value(chosen, id, name(&club.player(id), words));
        }
    });
    shown.response.labelled_by(label.id);
}
