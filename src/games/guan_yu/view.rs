use egui::accesskit::Role;
use egui::{Context, Id, Key, Rect, Ui};
use shiziqi_rules::guan_yu::{Button, Event, Input, Journey, Motion, PASS_COUNT, Phase};

use super::animation::Animation;
use super::booth::Booth;
use super::effects::Effects;
use super::preferences::Preferences;
use super::prompt::Prompt;
use super::texts::result_lines;
use super::{cards, cloth};
use crate::screens::solo::{KeyBindings, Presence, SoloView, Status};
use crate::services::{Services, Sound, say};
use crate::widgets::panel::describe;
use crate::widgets::{KeyChange, RawKeys, dialog, motion};

/// A key of the game puts a card away only after so long without a press, or one who is still fighting would never see it.
const QUIET_SECONDS: f64 = 0.5;

#[derive(Default)]
pub struct View {
    animation: Animation,
    effects: Effects,
    /// In seconds.
    last_press: Option<f64>,
}

impl SoloView<Journey> for View {
    type Command = Input;

    fn update(&mut self, ctx: &Context, game: &Journey, presence: Presence, services: &Services) -> Vec<Input> {
        if presence != Presence::Live || dialog::is_open(ctx) {
            return Vec::new();
        }
        let preferences: Preferences = services.game_settings.get();
        let now = services.time.as_secs_f64();
        let mut inputs = Vec::new();
        for KeyChange { key, is_down } in RawKeys::take(ctx, preferences.all_keys()) {
            let Some(button) = preferences.button(key) else { continue };
            let is_fresh = is_down && self.last_press.replace(now).is_none_or(|last| now > last + QUIET_SECONDS);
            let retries = button == Button::Cut && matches!(game.phase(), Phase::Fallen(_));
            if is_fresh && game.is_waiting() && (retries || [Key::Enter, Key::Space].contains(&key)) {
                inputs.push(Input::Continue);
                ctx.request_repaint();
            } else if is_down {
                inputs.push(Input::Press(button));
            } else if button.can_be_held() {
                inputs.push(Input::Release(button));
            }
        }
        // A pause lets go of every key, and one that was held right through it walks him on.
        for button in [Button::Left, Button::Right] {
            let is_down = preferences.keys(button).into_iter().any(|key| RawKeys::is_down(ctx, key));
            if is_down && inputs.is_empty() && !game.held_buttons().contains(&button) {
                inputs.push(Input::Press(button));
            }
        }
        inputs
    }

    fn status(&self, game: &Journey, services: &Services) -> Status<Input> {
        let pass = format!("{}/{PASS_COUNT}", game.stage().pass + 1);
        Status {
            figures: vec![("guan-pass", pass), ("guan-retries", game.falls().to_string())],
            summary: result_lines(game.results(), &services.translator),
            ..Status::default()
        }
    }

    fn execute(&mut self, input: Input, _: &Journey) -> Option<Input> {
        Some(input)
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        game: &Journey,
        presence: Presence,
        services: &Services,
    ) -> Option<Input> {
        let translator = &services.translator;
        let mut preferences: Preferences = services.game_settings.get();
        preferences.shake &= !motion::is_reduced(ui.ctx());
        preferences.flashes &= !motion::is_reduced(ui.ctx());
        let stage = game.stage();
        self.animation.follow(game);
        let booth = Booth::new(ui, rect);
        booth.paint_frame(ui, stage, translator);
        let painter = ui.painter_at(booth.cloth);
        cloth::paint(booth.pen(&painter), game, &self.animation, &self.effects, &preferences, translator);
        let label = say!(translator, "guan-stage", hearts = stage.hero.hearts, enemies = stage.opponents().count());
        describe(ui, booth.cloth, Id::unique("cloth"), Role::Image, &label);
        if game.is_waiting() && presence == Presence::Live {
            return cards::show(ui, rect, game, &preferences, translator).then_some(Input::Continue);
        }
        let prompt = Prompt::of(game, &self.effects).filter(|_| presence == Presence::Live);
        booth.paint_apron(ui, prompt, game, &preferences, translator);
        None
    }

    fn react(&mut self, event: Event, game: &Journey, _: f64) -> Option<Sound> {
        if event == Event::PassBegun {
            *self = Self::default();
        }
        self.effects.note(event, game);
        Some(match event {
            Event::Stepped => Sound::SmallDrum,
            Event::Jumped | Event::Swung => Sound::Swish,
            Event::Cued(Motion::Sweep | Motion::Throw | Motion::Raid) => Sound::ClapperRoll,
            Event::Cued(_) => Sound::Clapper,
            Event::Hit { is_heavy: false, .. } | Event::FireLanded => Sound::Drum,
            Event::Hit { .. } | Event::Hurt | Event::CarriageHit => Sound::BigDrum,
            Event::Blocked(_) => Sound::Turn,
            Event::ShieldBroken(_) | Event::CounterBegun => Sound::Cymbals,
            Event::Parried => Sound::SmallGong,
            Event::Charged | Event::Healed => Sound::Clear,
            Event::Beaten(_, puppet) if !puppet.is_general() => return None,
            Event::Beaten(..) | Event::GeneralEntered(_) | Event::Fell => Sound::Gong,
            Event::PassBegun | Event::PassWon => Sound::Flourish,
        })
    }
}
