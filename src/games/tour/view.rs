use egui::accesskit::Role;
use egui::emath::easing::cubic_out;
use egui::{
    Context, CursorIcon, Id, Key, Modifiers, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use shiziqi_play::Task;
use shiziqi_rules::solo::SoloGame;
use shiziqi_rules::tour::{Event, Input, Outlook, Square, Tour};

use super::painter::Squares;
use super::preferences::Preferences;
use super::texts;
use crate::screens::solo::{Presence, SoloView, Status};
use crate::services::{Services, Sound, say};
use crate::widgets::celebration::paint_star;
use crate::widgets::palette::{BLUE, GREEN, NAVY, RED, VIOLET, WHITE};
use crate::widgets::panel::PanelButton;
use crate::widgets::{Icon, menus, motion};

#[derive(Default)]
pub struct View {
    /// The path that the search is of, or was.
    searched: Option<Vec<Square>>,
    search: Option<Task<Outlook>>,
    outlook: Option<Outlook>,
    /// The key of why the last click was refused.
    refusal: Option<&'static str>,
    leapt_at: Option<f64>,
    /// The last square was chosen by keyboard, so the focus goes on to the next.
    keeps_focus: bool,
}

impl View {
    /// `None` while the search goes on.
    fn outlook(&self, game: &Tour) -> Option<&Outlook> {
        self.outlook.as_ref().filter(|_| self.searched.as_deref() == Some(game.path()))
    }

    /// How much of the path can stay, if the player is to be told that the rest cannot.
    fn dead_end(&self, game: &Tour, services: &Services) -> Option<usize> {
        let is_told = Preferences::of(services).warns || game.is_hint_shown() || game.moves().is_empty();
        self.outlook(game).map(|outlook| outlook.sound_length).filter(|&sound| is_told && sound < game.path().len())
    }

    fn hinted(&self, game: &Tour) -> Option<Square> {
        let outlook = self.outlook(game).filter(|outlook| outlook.sound_length == game.path().len())?;
        outlook.tour.get(game.path().len()).copied().filter(|_| game.is_hint_shown())
    }

    fn message(&self, game: &Tour, services: &Services) -> [String; 2] {
        let translator = &services.translator;
        let board = game.board();
        let guide = if board.closed { "tour-leap-closed" } else { "tour-leap-body" };
        let (headline, body) = match self.dead_end(game, services) {
            Some(0) => ("tour-dead-end", translator.text("tour-bad-start")),
            Some(sound) if game.path().len() == board.squares() => {
                ("tour-not-closed", say!(translator, "tour-dead-end-body", step = sound))
            }
            Some(sound) => ("tour-dead-end", say!(translator, "tour-dead-end-body", step = sound)),
            None => match (self.refusal, self.hinted(game)) {
                (Some(key), _) => ("tour-not-there", translator.text(key)),
                (_, Some(_)) => ("hint", translator.text("tour-hint")),
                _ if game.path().len() == 1 && game.given() == 1 => ("tour-begin", translator.text(guide)),
                _ if game.path().is_empty() => ("tour-pick-start", translator.text("tour-pick-start-body")),
                _ => ("tour-leap", translator.text(guide)),
            },
        };
        [translator.text(headline), body]
    }

    fn paint_path(&self, painter: &Painter, squares: Squares, game: &Tour, sound: usize) {
        let path = game.path();
        squares.paint_path(painter, &path[..sound], BLUE.gamma_multiply(0.7));
        squares.paint_path(painter, &path[sound.saturating_sub(1)..], RED.gamma_multiply(0.7));
        if game.board().closed && game.is_over() {
            squares.paint_path(painter, &[path[path.len() - 1], path[0]], VIOLET);
        }
        let Some((&last, before)) = path.split_last() else { return };
        for (at, &square) in before.iter().enumerate() {
            let colour = if at == 0 && game.board().closed { VIOLET } else { BLUE };
            squares.paint_step(painter, square, at + 1, if at < sound { colour } else { RED });
        }
        let progress = self.leapt_at.map_or(1.0, |since| cubic_out(motion::progress(painter.ctx(), since, 0.22)));
        let from = squares.centre(before.last().copied().unwrap_or(last));
        let hop = 4.0 * progress * (1.0 - progress);
        let centre = from.lerp(squares.centre(last), progress) - vec2(0.0, 0.3 * hop * squares.side);
        squares.paint_knight(painter, centre, squares.side * (0.43 + 0.06 * hop));
    }

    fn paint_helps(&self, painter: &Painter, squares: Squares, game: &Tour, services: &Services) {
        let Some(&first) = game.path().first() else { return };
        if game.board().closed {
            for end in game.exits(first) {
                let ring = squares.rect(end).shrink(squares.side * 0.09);
                let corners =
                    [ring.left_top(), ring.right_top(), ring.right_bottom(), ring.left_bottom(), ring.left_top()];
                painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, VIOLET), 5.0, 4.0));
            }
        }
        let counts_exits = Preferences::of(services).counts_exits;
        for square in game.moves().into_iter().filter(|&square| Some(square) != self.hinted(game)) {
            squares.paint_target(painter, square, counts_exits);
            if counts_exits {
                squares.write(painter, square, &game.exits(square).len().to_string(), WHITE);
            }
        }
    }

    /// Returns the square that was clicked. Only those that can be visited take the focus.
    fn read_squares(&mut self, ui: &Ui, squares: Squares, game: &Tour, services: &Services) -> Option<Square> {
        let moves = game.moves();
        let mut clicked = None;
        for square in 0..game.board().squares() {
            let is_a_move = moves.contains(&square);
            let sense = if is_a_move { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(squares.rect(square), Id::unique(("square", square)), sense);
            response.widget_info(|| {
                let name = texts::square_name(game.board(), square);
                let step = game.path().iter().position(|&visited| visited == square);
                let key = if is_a_move { "tour-square-target" } else { "tour-square-empty" };
                let key = if self.hinted(game) == Some(square) { "tour-square-hinted" } else { key };
                let key = if step.is_some() { "tour-square-step" } else { key };
                let label = say!(services.translator, key, square = name, step = step.unwrap_or(0) + 1);
                WidgetInfo::labeled(Role::Button, true, label)
            });
            if is_a_move && std::mem::take(&mut self.keeps_focus) {
                response.request_focus();
            }
            if is_a_move && (response.has_focus() || response.hovered()) {
                let colour = if response.has_focus() { NAVY } else { GREEN };
                ui.painter().rect_stroke(response.rect.shrink(2.0), 5.0, (3.0, colour), StrokeKind::Inside);
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            if response.clicked() {
                clicked = Some((square, response.has_focus()));
            }
        }
        let (square, has_focus) = clicked?;
        self.keeps_focus = has_focus;
        Some(square)
    }
}

fn undo(game: &Tour) -> Input {
    Input::BackTo(game.path().len().saturating_sub(1))
}

impl SoloView<Tour> for View {
    type Command = Input;

    fn update(&mut self, ctx: &Context, game: &Tour, presence: Presence, services: &Services) -> Vec<Input> {
        if presence == Presence::Live && self.searched.as_deref() != Some(game.path()) {
            self.searched = Some(game.path().into());
            let game = game.clone();
            self.outlook = None;
            self.search = Some(Task::start(&services.wake, move |_| game.outlook()));
        }
        if let Some(outlook) = self.search.as_mut().and_then(Task::take) {
            self.outlook = Some(outlook);
            ctx.request_repaint();
        }
        Vec::new()
    }

    fn status(&self, game: &Tour, services: &Services) -> Status<Input> {
        let translator = &services.translator;
        let button = |input, key, icon| PanelButton::new(input, translator.text(key), icon);
        let mut buttons = Vec::new();
        if let Some(sound) = self.dead_end(game, services) {
            let label = say!(translator, if sound == 0 { "tour-start-again" } else { "tour-go-back" }, step = sound);
            buttons.push(vec![PanelButton::new(Input::BackTo(sound), label, Icon::First).primary()]);
        }
        if !game.is_over() {
            buttons.push(vec![
                button(undo(game), "tour-undo", Icon::Undo).enabled(game.path().len() > game.given()),
                button(Input::Hint, "hint", Icon::Question).enabled(!game.is_hint_shown() && buttons.is_empty()),
            ]);
        }
        let [headline, body] = self.message(game, services);
        let figures = vec![
            ("tour-squares", format!("{}/{}", game.path().len(), game.board().squares())),
            ("tour-take-backs", game.take_backs().to_string()),
        ];
        Status { figures, headline, body, buttons, ..Status::default() }
    }

    fn execute(&mut self, input: Input, _: &Tour) -> Option<Input> {
        Some(input)
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, game: &Tour, presence: Presence, services: &Services) -> Option<Input> {
        let squares = Squares::within(rect.shrink(rect.size().min_elem() * 0.045), game.board());
        let painter = ui.painter_at(rect);
        squares.paint_board(&painter);
        let dead_end = self.dead_end(game, services);
        let is_bad_start = dead_end == Some(0) && game.path().len() == 1;
        if presence == Presence::Live && !is_bad_start {
            self.paint_helps(&painter, squares, game, services);
        }
        if presence != Presence::Covered {
            self.paint_path(&painter, squares, game, dead_end.unwrap_or(game.path().len()));
        }
        if presence != Presence::Live {
            return None;
        }
        if let Some(square) = self.hinted(game) {
            paint_star(&painter, squares.centre(square), squares.side * 0.38, true);
        }
        let clicked = self.read_squares(ui, squares, game, services);
        let is_undo = menus::pressed(ui, Key::Backspace) || menus::pressed_with(ui, Modifiers::COMMAND, Key::Z);
        let keyed = (is_undo && !game.path().is_empty()).then(|| undo(game));
        clicked
            .map(if is_bad_start { Input::Start } else { Input::Visit })
            .or(keyed)
            .or(menus::pressed(ui, Key::H).then_some(Input::Hint))
    }

    fn react(&mut self, event: Event, _: &Tour, time: f64) -> Option<Sound> {
        self.leapt_at = (event == Event::Visited).then_some(time);
        self.refusal = match event {
            Event::NotALeap => Some("tour-not-a-leap"),
            Event::AlreadyVisited => Some("tour-visited"),
            _ => None,
        };
        Some(match event {
            Event::Visited => Sound::Hoof,
            Event::WentBack | Event::Hinted => Sound::Select,
            Event::NotALeap | Event::AlreadyVisited => Sound::Refusal,
        })
    }
}
