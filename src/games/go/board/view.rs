use egui::emath::ease_in_ease_out;
use egui::{Align2, Context, CursorIcon, FontId, Key, Painter, Rect, Ui};
use shiziqi_rules::go::{Go, Move, Point, Points, Position};
use shiziqi_rules::{Game, Side, Spot};

use super::bar::{self, Bar};
use super::dead_stones::DeadStones;
use super::painter::{BoardPainter, spot};
use crate::games::go::preferences::Preferences;
use crate::games::go::texts;
use crate::screens::board::analysis::verdicts;
use crate::screens::board::{BoardInput, BoardResponse, BoardView, MoveRejection, Scene, seats};
use crate::services::{Services, Settings, Translator};
use crate::widgets::palette::{BLUE, GREEN, MIST, RED};
use crate::widgets::{Crossing, Pebble, PlaceInput, largest_square, menus, motion};

/// Seconds for a stone to land, and for captured ones to fade.
const LANDING: f64 = 0.16;
const FADING: f64 = 0.55;
const DEAD_OPACITY: f32 = 0.45;

#[derive(Default)]
pub struct View {
    input: PlaceInput,
    dead: DeadStones,
    /// The number of moves and the position that were last shown, and when that last stone was put down.
    shown: Option<(usize, Position, f64)>,
}

impl BoardView<Go> for View {
    fn show(&mut self, ui: &Ui, scene: &Scene<Go>, services: &Services) -> BoardResponse<Go> {
        let game = scene.game;
        let position = game.position();
        let translator = &services.translator;
        let (area, bar_place) = bar::split(ui.max_rect(), game);
        let painter = paint_board(ui, area, position, services);
        let dead = self.dead.update(game, &services.wake);
        let count = dead.map(|dead| game.count(dead));
        let preferences = Preferences::of(services);
        let is_taught = dead.is_none() && !game.is_counting();
        let in_atari = if preferences.atari && is_taught { in_atari(position) } else { Points::default() };
        let key_of = |point: Point| match position.stone_at(point) {
            None if scene.hint == Some(Move::Place(point)) => "point-target",
            stone if dead.is_some_and(|dead| dead.contains(point)) => {
                key_by_stone(stone, "go-point-black-dead", "go-point-white-dead")
            }
            stone if in_atari.contains(point) => key_by_stone(stone, "go-point-black-atari", "go-point-white-atari"),
            stone => key_by_stone(stone, "point-black", "point-white"),
        };
        let pressed = self.read(ui, painter, last_stone(game), key_of, translator);
        self.paint_stones(ui.ctx(), painter, game, dead.unwrap_or_default());
        in_atari.iter().for_each(|stone| painter.rim(stone));
        match (&count, scene.territory) {
            (Some(count), _) => painter.territory(count),
            (None, Some(territory)) if preferences.territory || scene.lines.is_empty() => {
                painter.estimate(position, territory)
            }
            _ => {}
        }
        if is_taught {
            paint_labels(painter, game, services.settings.show_numbers, preferences.liberties);
            paint_advice(ui, painter, scene, translator);
        }
        self.paint_pointer(ui, painter, scene, preferences.liberties && is_taught);
        let bar = Bar {
            game,
            count: count.as_ref(),
            acceptance: self.dead.acceptance(game),
            is_playable: scene.is_playable,
            translator,
        };
        let input =
            bar.show(ui, bar_place).map(BoardInput::Played).or_else(|| pressed.map(|point| self.press(scene, point)));
        BoardResponse {
            input,
            frame: largest_square(area),
            grid: painter.grid,
            has_keyboard: self.input.focused.is_some(),
            has_selection: false,
        }
    }

    /// The stones that the side has captured.
    fn paint_tray(painter: &Painter, tray: Rect, game: &Go, side: Side, services: &Services) -> String {
        let count = game.captures(side);
        let translator = &services.translator;
        let font = FontId::proportional(14.0);
        let label = painter.text(tray.left_center(), Align2::LEFT_CENTER, translator.text("go-captured"), font, MIST);
        for centre in seats::paint_earth(painter, tray.with_min_x(label.right() + 8.0), 1, count.into()) {
            Pebble { side: Some(!side), shape: 0 }.paint(painter, centre, 9.0, 1.0);
        }
        translator.format("go-captures", [("side", translator.colour(side).into()), ("count", count.into())])
    }

    fn paint_thumbnail(painter: &Painter, rect: Rect, game: &Go, _: &Services) {
        BoardPainter::thumbnail(painter, rect, game.position());
    }

    fn ends(mv: Move) -> Option<(Option<Spot>, Spot)> {
        Some((None, mv.point()?.spot()))
    }

    fn display_items(ui: &mut Ui, services: &mut Services) {
        menus::switch(ui, services.translator.text("show-numbers"), &mut services.settings.show_numbers);
        Preferences::menu_items(ui, services);
    }

    fn read_shortcuts(ui: &Ui, settings: &mut Settings) {
        settings.show_numbers ^= menus::pressed(ui, Key::N);
    }
}

impl View {
    /// Shows stones for the editor. Returns the point that was pressed.
    pub fn show_for_editing(&mut self, ui: &Ui, position: Position, services: &Services) -> Option<Point> {
        self.shown = None;
        let painter = paint_board(ui, ui.max_rect(), position, services);
        let key_of = |point| key_by_stone(position.stone_at(point), "point-black", "point-white");
        let pressed = self.read(ui, painter, None, key_of, &services.translator);
        painter.stones(position, |_| (1.0, 1.0));
        position.without_liberties().iter().for_each(|stone| painter.rim(stone));
        self.paint_cursor(painter);
        pressed
    }

    /// `key_of` gives the key of what a screen reader says of a point. The keyboard first appears on `start`.
    fn read(
        &mut self,
        ui: &Ui,
        painter: BoardPainter,
        start: Option<Point>,
        key_of: impl Fn(Point) -> &'static str,
        translator: &Translator,
    ) -> Option<Point> {
        let label = |point: Point| translator.format(key_of(point), [("point", point.to_string().into())]);
        let start = start.map_or(painter.grid.size.map(|lines| lines / 2), Point::spot);
        self.input.read(ui, &painter.grid, start, |at| point_at(at).map(label).unwrap_or_default()).and_then(point_at)
    }

    fn press(&mut self, scene: &Scene<Go>, point: Point) -> BoardInput<Move> {
        match scene.game.check(point) {
            _ if !scene.is_playable => BoardInput::OutOfTurn,
            _ if scene.game.is_counting() && self.dead.toggle(scene.game, point) => BoardInput::Selected,
            _ if scene.game.is_counting() => BoardInput::Rejected(Some(MoveRejection::new("go-refused-counting"))),
            Ok(_) => BoardInput::Played(Move::Place(point)),
            Err(error) => BoardInput::Rejected(Some(texts::rejection(error))),
        }
    }

    /// A stone that has just been played lands, and those that it captured fade.
    fn paint_stones(&mut self, ctx: &Context, painter: BoardPainter, game: &Go, dead: Points) {
        let position = game.position();
        let since = match self.shown {
            Some((moves, shown, since)) if (moves, shown) == (game.move_count(), position) => since,
            Some((moves, ..)) if moves + 1 == game.move_count() => ctx.input(|input| input.time),
            _ => f64::NEG_INFINITY,
        };
        self.shown = Some((game.move_count(), position, since));
        if !game.last_captured().is_empty() {
            // The stones that lost a game of Capture Go stay to be seen.
            let least = if game.outcome().is_some() { DEAD_OPACITY } else { 0.0 };
            let left = (1.0 - motion::progress(ctx, since, FADING)).max(least);
            for point in game.last_captured().iter().filter(|_| left > 0.0) {
                painter.stone(point, position.turn(), 0.6 + 0.4 * left, left);
            }
        }
        let landed = ease_in_ease_out(motion::progress(ctx, since, LANDING));
        painter.stones(position, |point| match dead.contains(point) {
            true => (1.0, DEAD_OPACITY),
            false if last_stone(game) == Some(point) => (1.3 - 0.3 * landed, landed),
            false => (1.0, 1.0),
        });
    }

    /// A faint stone on the point that is aimed at, or the liberties of the chain there.
    fn paint_pointer(&self, ui: &Ui, painter: BoardPainter, scene: &Scene<Go>, shows_liberties: bool) {
        let position = scene.game.position();
        if let Some(point) = self.input.focused.or(self.input.hovered).and_then(point_at) {
            let is_counting = scene.game.is_counting();
            let is_legal = !is_counting && scene.game.check(point).is_ok();
            if scene.is_playable && is_legal {
                painter.stone(point, position.turn(), 1.0, 0.4);
            }
            if scene.is_playable && (is_legal || (is_counting && position.stone_at(point).is_some())) {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            for liberty in position.liberties(position.chain(point)).iter().filter(|_| shows_liberties) {
                painter.badge(liberty, "", BLUE);
            }
        }
        self.paint_cursor(painter);
    }

    fn paint_cursor(&self, painter: BoardPainter) {
        if let Some(point) = self.input.focused.and_then(point_at) {
            painter.grid.paint_cursor(painter.egui, spot(point), 1.06);
        }
    }
}

fn paint_board<'a>(ui: &'a Ui, area: Rect, position: Position, services: &Services) -> BoardPainter<'a> {
    BoardPainter::board(
        ui.painter(),
        area,
        position.size(),
        services.settings.flipped,
        services.settings.show_coordinates,
    )
}

/// What is written on the stones: a problem's triangles, the moves' numbers or the chains' liberties, and the last move.
fn paint_labels(painter: BoardPainter, game: &Go, shows_numbers: bool, shows_liberties: bool) {
    let position = game.position();
    let last = last_stone(game);
    let mut numbers: Vec<(Point, usize)> = Vec::new();
    if shows_numbers {
        let mut unnumbered = position.occupied();
        let latest_first = game.played().iter().rev().zip((1..=game.move_count()).rev());
        for (point, number) in latest_first.filter_map(|(&(_, point), number)| Some((point?, number))) {
            numbers.extend(unnumbered.contains(point).then_some((point, number)));
            unnumbered = unnumbered - point.alone();
        }
    } else if shows_liberties {
        let label = |chain: Points| {
            Some((last.filter(|&last| chain.contains(last)).or(chain.first())?, position.liberties(chain).len()))
        };
        numbers.extend(position.chains().filter_map(label));
    }
    // A number of liberties on red would look like a warning.
    let last_colour = if shows_numbers { RED } else { BLUE };
    let mut plain = game.marked();
    for &(point, number) in &numbers {
        plain = plain - point.alone();
        match position.stone_at(point) {
            Some(_) if last == Some(point) => painter.badge(point, &number.to_string(), last_colour),
            Some(side) => painter.number(point, side, number),
            None => {}
        }
    }
    for side in Side::ALL {
        (plain & position.stones(side)).iter().for_each(|stone| painter.triangle(stone, side));
    }
    if let Some(last) = last.filter(|last| numbers.iter().all(|(point, _)| point != last)) {
        painter.badge(last, "", RED);
    }
    if let Some(ko) = game.ko() {
        painter.ko(ko);
    }
}

/// The hint, the mistake, and each line's win rate.
fn paint_advice(ui: &Ui, painter: BoardPainter, scene: &Scene<Go>, translator: &Translator) {
    if let Some(point) = scene.hint.and_then(Move::point) {
        // The stone shows whose move it is, where the ring is no hint for the player.
        if !scene.is_playable {
            painter.stone(point, scene.game.turn(), 1.0, 0.7);
        }
        painter.ring(point, GREEN);
    }
    if let Some(point) = scene.mistake.and_then(Move::point) {
        painter.badge(point, "?", RED);
    }
    // On the largest board a badge as narrow as a cell could not be read.
    let cell = (0.85 * painter.grid.cell).max(36.0);
    verdicts::paint_line_values(ui, scene.game, scene.lines, cell, |mv| Some(painter.at(mv.point()?)), translator);
}

fn last_stone(game: &Go) -> Option<Point> {
    game.played().last()?.1
}

fn in_atari(position: Position) -> Points {
    position.chains().filter(|&chain| position.liberties(chain).len() == 1).collect()
}

fn point_at([column, row]: Crossing) -> Option<Point> {
    Point::new(column, row)
}

fn key_by_stone(stone: Option<Side>, black: &'static str, white: &'static str) -> &'static str {
    stone.map_or("point-empty", |side| if side == Side::Black { black } else { white })
}
