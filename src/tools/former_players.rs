//! Bringing back players whom only the past games still name. Their ratings follow, since those come from the games.

use egui::{ComboBox, Context, Ui};
use shiziqi_play::{Player, Profile, Roster};

use crate::services::Services;
use crate::services::names::name;
use crate::widgets::dialog::Question;

/// The most names that the question lists.
const MAX_NAMES: usize = 8;

/// Asks once whether to bring the players back, if their list has been lost.
pub fn offer_lost_players(ctx: &Context, services: &mut Services) {
    if !services.profiles.is_roster_lost {
        return;
    }
    let former = services.profiles.former_players();
    if former.is_empty() {
        return;
    }
    let translator = &services.translator;
    let mut names: Vec<String> =
        former.iter().take(MAX_NAMES).map(|profile| name(&Player::Named(profile.clone()), translator)).collect();
    if former.len() > MAX_NAMES {
        names.push(translator.format("and-more", [("count", (former.len() - MAX_NAMES).into())]));
    }
    let names = names.join(if translator.is_chinese() { "、" } else { ", " });
    let keys = ["ask-restore", "ask-restore-body", "restore-yes", "restore-no"];
    let question = Question::from(keys.map(|key| translator.format(key, [("names", names.as_str().into())])));
    if let Some(is_yes) = question.ask(ctx) {
        services.profiles.is_roster_lost = false;
        // A no writes the list too, so that the question does not come at every start.
        bring_back(if is_yes { &former } else { &[] }, services);
        ctx.request_repaint();
    }
}

/// A list from which one former player can be brought back, if there are any.
pub fn show_list(ui: &mut Ui, services: &mut Services) {
    let former = services.profiles.former_players();
    if former.is_empty() {
        return;
    }
    let mut chosen = None;
    let label = services.translator.text("players-bring-back");
    let list = ComboBox::from_id_salt("former players").selected_text(&label).show_ui(ui, |ui| {
        for profile in former {
            if ui.selectable_label(false, name(&Player::Named(profile.clone()), &services.translator)).clicked() {
                chosen = Some(profile);
            }
        }
    });
    list.response.accessible_name(label);
    if let Some(profile) = chosen {
        services.settings.me = Some(profile.id);
        bring_back(&[profile], services);
    }
}

fn bring_back(profiles: &[Profile], services: &mut Services) {
    services.profiles.change_roster(&mut services.notices, |roster| {
        for profile in profiles {
            enrol_under_a_free_name(profile, roster);
        }
    });
}

/// Someone else may have the name by now, and then it gets a number.
fn enrol_under_a_free_name(profile: &Profile, roster: &mut Roster) {
    let stem: String = profile.name.chars().take(Roster::LONGEST_NAME - 5).collect();
    let numbered = (2..10_000).map(|number| format!("{stem} {number}"));
    for name in std::iter::once(profile.name.clone()).chain(numbered) {
        if roster.enrol(Profile { id: profile.id, name }).is_ok() {
            return;
        }
    }
}
