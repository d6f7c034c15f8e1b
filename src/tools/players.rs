//! Who is playing: adding, choosing, renaming and removing profiles.

use egui::accesskit::Role;
use egui::{Align, ComboBox, Context, Key, Layout, Sense, Ui, Vec2, WidgetInfo};
use shiziqi_play::{BadName, Player, Profile};

use super::{former_players, player_picker, rating_chart, step_chart};
use crate::services::names::{is_reserved, name};
use crate::services::{Services, avatars};
use crate::widgets::dialog::{self, Question};
use crate::widgets::palette::{BLUE, GOLD, NAVY, RED};
use crate::widgets::{Avatar, Paragraph, page, room};

pub struct PlayersPage {
    /// The computer players of the game on show.
    levels: Vec<Player>,
    /// Whether the points are shown, and not the step.
    shows_points: bool,
    typed: String,
    /// Why the name that was typed was refused.
    refused: Option<String>,
    removing: Option<Profile>,
}

impl PlayersPage {
    pub fn open(levels: Vec<Player>, services: &mut Services) -> Self {
        // Another copy of the app may have added players or games.
        if let Some(roster) = services.notices.open(&services.profiles.roster_file) {
            services.profiles.roster = roster;
        }
        services.profiles.read_history();
        Self { levels, shows_points: false, typed: String::new(), refused: None, removing: None }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, services: &mut Services) -> bool {
        let title = services.translator.text("players-title");
        let close = services.translator.text("close");
        let open = page::show(ctx, &title, &close, |ui| {
            page::card(ui, |ui| {
                ui.horizontal_wrapped(|ui| self.edit(ui, services));
                ui.add(match &self.refused {
                    Some(reason) => Paragraph::new(reason).colour(RED),
                    None if services.me() == Player::Guest => {
                        Paragraph::note(services.translator.text("players-guest"))
                    }
                    None => Paragraph::note(services.translator.text("players-note")),
                });
            });
            page::section(ui, services.translator.text("players-me"));
            player_picker::show_tiles(ui, services);
            if !services.profiles.roster.profiles().is_empty() {
                page::card(ui, |ui| {
                    if let Some(id) = services.my_id() {
                        page::section(ui, services.translator.text("players-your-picture"));
                        ui.horizontal_wrapped(|ui| choose_picture(ui, id, services));
                    }
                    ui.horizontal(|ui| choose_second_player(ui, services));
                    ui.add(Paragraph::note(services.translator.text("players-second-note")));
                });
            }
            self.show_ratings(ui, services);
        });
        self.confirm_removal(ctx, services);
        open
    }

    /// A guest has a step, and no points.
    fn show_ratings(&mut self, ui: &mut Ui, services: &Services) {
        let Services { profiles, translator, .. } = services;
        let Some((ladder, steps)) = profiles.ladder.zip(profiles.step_rating(&services.me())) else { return };
        let standing = rating_chart::standing(&services.me(), &profiles.ratings);
        let points = standing.filter(|_| self.shows_points);
        page::card(ui, |ui| {
            page::section(
                ui,
                match &points {
                    Some(standing) => rating_chart::headline(standing, translator),
                    None => step_chart::headline(steps, translator),
                },
            );
            if let Some(latest) = profiles.ratings.rating(&services.me()) {
                let row = ui.horizontal(|ui| {
                    ui.radio_value(&mut self.shows_points, false, translator.text("standing-step"));
                    ui.radio_value(
                        &mut self.shows_points,
                        true,
                        translator.format("standing-points", [("rating", latest.into())]),
                    );
                });
                row.response.on_hover_ui(Paragraph::tooltip(translator.text("standing-note")));
            }
            let layout =
                if room::is_narrow(ui) { Layout::top_down(Align::Min) } else { Layout::left_to_right(Align::Min) };
            match &points {
                Some(standing) => {
                    _ = ui.with_layout(layout, |ui| rating_chart::show(ui, standing, &self.levels, translator))
                }
                None if steps.games().is_empty() => page::empty(ui, translator.text("players-no-games")),
                None => {
                    let has_perfect = self.levels.contains(&Player::Perfect);
                    ui.with_layout(layout, |ui| step_chart::show(ui, steps, &ladder, has_perfect, translator));
                }
            }
        });
    }

    fn edit(&mut self, ui: &mut Ui, services: &mut Services) {
        let translator = &services.translator;
        let me = services.settings.me.and_then(|id| services.profiles.roster.find(id)).cloned();
        let field = page::field(ui, &mut self.typed, ["players-name"; 2].map(|key| translator.text(key)), 200, 190.0);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !entered {
            dialog::focus_first(ui, &field);
        }
        let adding = page::button(ui, &translator.text("players-add"), true) || entered;
        let renaming = me.is_some() && page::button(ui, &translator.text("players-rename"), false);
        if me.is_some() && page::button(ui, &translator.text("players-remove"), false) {
            self.removing.clone_from(&me);
        }
        former_players::show_list(ui, services);
        if entered {
            // Or the same Enter would press Close.
            field.request_focus();
        }
        if adding || renaming {
            let id = me.filter(|_| renaming).map_or_else(|| services.fresh_id(), |profile| profile.id);
            let profile = Profile { id, name: self.typed.trim().into() };
            self.refused = enrol(&profile, services).err();
            if self.refused.is_none() {
                self.typed = String::new();
                services.settings.me = Some(id);
                if adding {
                    avatars::assign(id, services);
                }
            }
        }
    }

    fn confirm_removal(&mut self, ctx: &Context, services: &mut Services) {
        let Some(profile) = &self.removing else { return };
        let id = profile.id;
        let who = name(&Player::Named(profile.clone()), &services.translator);
        let keys = ["ask-remove", "ask-remove-body", "delete-yes", "cancel"];
        if let Some(yes) =
            Question::from(keys.map(|key| services.translator.format(key, [("name", who.as_str().into())]))).ask(ctx)
        {
            self.removing = None;
            if yes {
                services.profiles.change_roster(&mut services.notices, |roster| roster.remove(id));
            }
        }
    }
}

/// Adds or renames a profile, or says why its name will not do.
fn enrol(profile: &Profile, services: &mut Services) -> Result<(), String> {
    let translator = &services.translator;
    if is_reserved(&profile.name) {
        return Err(translator.text("name-reserved"));
    }
    let mut enrolled = Ok(());
    services.profiles.change_roster(&mut services.notices, |roster| enrolled = roster.enrol(profile.clone()));
    enrolled.map_err(|refusal| match refusal {
        BadName::Empty => translator.text("name-empty"),
        BadName::TooLong { most } => translator.format("name-too-long", [("most", most.into())]),
        _ => translator.text("name-taken"),
    })
}

fn choose_picture(ui: &mut Ui, id: u64, services: &mut Services) {
    for (avatar, animal) in Avatar::ANIMALS {
        let is_chosen = avatars::of(Some(id), services) == avatar;
        let (rect, button) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::click());
        let label = services.translator.format("players-picture", [("animal", animal.into())]);
        button.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &label));
        if is_chosen || button.has_focus() || button.hovered() {
            let colour = if button.has_focus() {
                NAVY
            } else if is_chosen {
                BLUE
            } else {
                GOLD
            };
            ui.painter().circle_filled(rect.center(), rect.width() / 2.0 + 2.0, colour);
        }
        avatar.paint(ui.painter(), rect.shrink(3.0));
        if button.on_hover_text(label).clicked() {
            avatars::choose(id, avatar, services);
        }
    }
}

/// Nobody can take both seats.
fn choose_second_player(ui: &mut Ui, Services { settings, profiles, translator, .. }: &mut Services) {
    let label = ui.label(translator.text("players-second"));
    let list = ComboBox::from_id_salt("second player").width(170.0).truncate();
    let shown = list.selected_text(name(&profiles.player(settings.second_player), translator)).show_ui(ui, |ui| {
        let ids = profiles.roster.profiles().iter().map(|profile| Some(profile.id)).filter(|&id| id != settings.me);
        for id in [None].into_iter().chain(ids) {
            ui.selectable_value(&mut settings.second_player, id, name(&profiles.player(id), translator));
        }
    });
    shown.response.labelled_by(label.id);
}
