use egui::accesskit::Role;
use egui::{Align2, Color32, Context, Id, Key, Rect, Ui, vec2};
use shiziqi_ai::blocks::plan;
use shiziqi_rules::blocks::{Blocks, Button, Event, Input, Kind, Mode, Piece, Spin, VISIBLE_ROWS};
use shiziqi_rules::solo::SoloGame;

use super::effects::Effects;
use super::painter::{Cells, SHOWN_ROWS, colour, paint_loose};
use super::preferences::Preferences;
use crate::screens::solo::{KeyBindings, Presence, SoloView, Status};
use crate::services::{Services, Sound, say};
use crate::widgets::celebration::paint_star;
use crate::widgets::palette::{EARTH, GOLD_LIGHT, GREEN, PAPER, SAND};
use crate::widgets::panel::{PanelButton, describe};
use crate::widgets::{Icon, KeyChange, RawKeys, dialog, paint_fitted};

/// The wall and the shelves beside it, in cells.
const SIZE: egui::Vec2 = vec2(20.0, SHOWN_ROWS as f32 + 1.2);

#[derive(Default)]
pub struct View {
    effects: Effects,
    /// Where the hint for this piece was given, so that it stays while the piece is steered.
    hint: Option<Piece>,
    /// The release of a button in the panel, for the next frame.
    release: Option<Input>,
}

impl SoloView<Blocks> for View {
    type Command = Input;

    fn update(&mut self, ctx: &Context, game: &Blocks, presence: Presence, services: &Services) -> Vec<Input> {
        if presence != Presence::Live || dialog::is_open(ctx) {
            return Vec::new();
        }
        let preferences = Preferences::of(services);
        let keys = [preferences.all_keys(), vec![Key::H]].concat();
        let input = |KeyChange { key, is_down }| match (preferences.button(key), is_down) {
            (Some(button), true) => Some(Input::Press(button)),
            (Some(button @ (Button::Left | Button::Right | Button::SoftDrop)), false) => Some(Input::Release(button)),
            (None, true) => Some(Input::Hint),
            (_, false) => None,
        };
        let mut inputs =
            Vec::from_iter((game.repeat() != preferences.repeat).then_some(Input::SetRepeat(preferences.repeat)));
        inputs.extend(self.release.take());
        inputs.extend(RawKeys::take(ctx, keys).into_iter().filter_map(input));
        inputs.extend((preferences.always_hint && !game.is_hint_shown()).then_some(Input::Hint));
        inputs
    }

    fn status(&self, game: &Blocks, services: &Services) -> Status<Input> {
        let translator = &services.translator;
        let lines = game.mode().line_goal().map_or(game.lines().to_string(), |goal| format!("{}/{goal}", game.lines()));
        let mut figures = vec![("blocks-points", game.points().to_string()), ("blocks-lines", lines)];
        figures.extend((game.mode() != Mode::Slow).then(|| ("blocks-level", game.level().to_string())));
        let hint = PanelButton::new(Input::Hint, translator.text("hint"), Icon::Question);
        let preferences = Preferences::of(services);
        let keys = |button| preferences.first_key_name(button, translator);
        // A small child may be better with the mouse than with the keys.
        let press =
            |button, icon| PanelButton::new(Input::Press(button), Preferences::action_name(button, translator), icon);
        let mut buttons = match game.mode() {
            Mode::Slow => vec![
                vec![press(Button::Left, Icon::Back), press(Button::Right, Icon::Forward)],
                vec![
                    PanelButton::new(Input::Press(Button::TurnRight), translator.text("blocks-turn"), Icon::Again),
                    press(Button::HardDrop, Icon::Down),
                ],
            ],
            _ => Vec::new(),
        };
        buttons.push(vec![hint]);
        let guide = say!(
            translator,
            "blocks-guide",
            left = keys(Button::Left),
            right = keys(Button::Right),
            turn = keys(Button::TurnRight),
            drop = keys(Button::HardDrop),
            hold = keys(Button::Hold),
        );
        Status {
            figures,
            countdown: game.mode().tick_limit().map(|limit| limit.saturating_sub(game.ticks())),
            body: guide,
            buttons: if game.is_over() { Vec::new() } else { buttons },
            ..Status::default()
        }
    }

    fn execute(&mut self, input: Input, _: &Blocks) -> Option<Input> {
        if let Input::Press(button) = input {
            self.release = Some(Input::Release(button));
        }
        Some(input)
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, game: &Blocks, _: Presence, services: &Services) -> Option<Input> {
        let preferences = Preferences::of(services);
        let painter = ui.painter_at(rect);
        let side = Cells::new(&painter, rect.min, (rect.size() / SIZE).min_elem()).side;
        let cells = Cells::new(&painter, rect.center() + vec2(-5.0, SIZE.y / 2.0 - 0.8) * side, side);
        let field = game.field();
        cells.paint_wall(&painter, field.rows()[VISIBLE_ROWS - 4] != 0);
        self.effects.paint_behind(&painter, cells);
        cells.paint_field(&painter, field);
        let piece = game.piece();
        if !game.is_over() {
            if preferences.ghost {
                let pale = [0.45, 0.88].map(|part| colour(piece.kind).lerp_to_gamma(PAPER, part));
                cells.paint_outline(&painter, &field.dropped(piece).cells(), pale);
            }
            if game.is_hint_shown() {
                let landing = self.hint.get_or_insert_with(|| plan(game).landing).cells();
                cells.paint_outline(&painter, &landing, [GREEN, GOLD_LIGHT]);
                paint_star(&painter, cells.rect(landing[1]).center(), side * 0.34, true);
            }
            let settling = colour(piece.kind).lerp_to_gamma(Color32::WHITE, 0.5 * game.lock_progress());
            cells.paint_stone(&painter, &piece.cells(), settling);
        }
        let translator = &services.translator;
        let held = Vec::from_iter(game.held());
        show_shelf(ui, cells, -3, &translator.text("blocks-hold"), &held, game.may_hold());
        let next: Vec<Kind> = game.preview().take(preferences.preview.into()).collect();
        show_shelf(ui, cells, 12, &translator.text("blocks-next"), &next, true);
        self.effects.paint_in_front(ui, cells, translator);

        let (column, row) = piece.cells().into_iter().min().unwrap_or_default();
        let name = format!("{:?}", piece.kind);
        let label = say!(translator, "blocks-piece", piece = name, column = column + 1, row = row + 1);
        describe(ui, cells.row(0).union(cells.row(SHOWN_ROWS - 1)), Id::unique("wall"), Role::Image, &label);
        None
    }

    fn react(&mut self, event: Event, game: &Blocks, time: f64) -> Option<Sound> {
        self.hint.take_if(|_| matches!(event, Event::Held | Event::Locked(..)));
        match event {
            Event::Shifted => Some(Sound::Shift),
            Event::Turned => Some(Sound::Turn),
            Event::Held => Some(Sound::Select),
            Event::HardDropped { from, to } => {
                self.effects.drop = Some((time, from, to));
                None
            }
            Event::Locked(_, clear) if clear.points == 0 => Some(Sound::Land),
            Event::Locked(_, clear) => {
                let is_big = clear.rows.len() == 4 || clear.spin != Spin::None;
                self.effects.clear = Some((time, clear));
                Some(if is_big { Sound::BigClear } else { Sound::Clear })
            }
            Event::LevelUp => {
                self.effects.level_up = Some((time, game.level()));
                Some(Sound::StepUp)
            }
        }
    }
}

/// Pieces under a heading, centred on a column beside the wall.
fn show_shelf(ui: &Ui, cells: Cells, column: i32, heading: &str, kinds: &[Kind], is_usable: bool) {
    let side = cells.side;
    let top = cells.rect((column, VISIBLE_ROWS as i32 - 1)).center_top();
    let heading_height = (side * 1.1).max(15.0);
    let size = vec2(3.8 * side, heading_height + 2.3 * side * kinds.len().max(1) as f32 + 0.2 * side);
    let shelf = Rect::from_min_size(top - vec2(size.x / 2.0, 0.0), size);
    ui.painter().rect_filled(shelf, side * 0.4, SAND);
    let line = shelf.with_max_y(shelf.top() + heading_height);
    paint_fitted(ui, line, Align2::CENTER_CENTER, heading, (side * 0.62).round().max(11.0), EARTH);
    for (at, &kind) in kinds.iter().enumerate() {
        let centre = line.center_bottom() + vec2(0.0, 2.3 * side * (at as f32 + 0.5));
        let colour = if is_usable { colour(kind) } else { colour(kind).lerp_to_gamma(SAND, 0.6) };
        paint_loose(ui.painter(), kind, centre, side * if at == 0 { 0.85 } else { 0.7 }, colour);
    }
    let names: String = kinds.iter().map(|kind| format!(" {kind:?}")).collect();
    describe(ui, shelf, Id::unique(("shelf", column)), Role::Image, &format!("{heading}{names}"));
}
