use egui::{Painter, Rect, Ui};
use shiziqi_rules::solo::{Score, SoloGame};
use shiziqi_rules::tour::{Board, Construction, Options, Tour};

use super::painter::Squares;
use super::preferences::Preferences;
use super::view::View;
use super::{texts, watch};
use crate::screens::SettingsForm;
use crate::screens::rules_page::{Example, RulesPage};
use crate::screens::solo::{Ending, SoloContent, ToolEntry};
use crate::services::{Services, Translator, say};
use crate::widgets::palette::{BLUE, GROUND};

/// Each has a closed tour, so the day's first square can be any.
const DAILY: [(usize, usize); 7] = [(5, 6), (6, 6), (3, 10), (5, 8), (6, 7), (6, 8), (7, 8)];

impl SoloContent for Tour {
    type View = View;

    const TITLE: &'static str = "game-tour";
    const BLURB: &'static str = "blurb-tour";
    const CHOOSER: &'static str = "tour-boards";
    const HAS_SEED: bool = false;
    const TOOLS: &'static [ToolEntry] = &[watch::TOOL];

    fn is_timed(_: Options) -> bool {
        false
    }

    fn choices(_: Options) -> Vec<Options> {
        Options::ladder().collect()
    }

    fn daily(seed: u64) -> Options {
        let (rows, columns) = DAILY[(seed % 7) as usize];
        Board { rows, columns, closed: seed.is_multiple_of(3) }.try_into().unwrap_or_default()
    }

    fn name(options: Options, translator: &Translator) -> String {
        texts::board_name(options.board(), translator)
    }

    fn goal(options: Options, translator: &Translator) -> String {
        let key = if options.board().closed { "tour-closed-goal" } else { "tour-open-goal" };
        say!(translator, key, count = options.board().squares())
    }

    fn score_text(_: Options, score: Score, translator: &Translator) -> String {
        say!(translator, "tour-take-back-count", count = score.value)
    }

    fn paint_picture(painter: &Painter, rect: Rect, options: Option<Options>) {
        match options {
            // A whole tour would give the answer away.
            Some(options) => {
                let squares = paint_small_board(painter, rect, options.board());
                squares.paint_knight(painter, rect.center(), rect.width() * 0.2);
                if options.board().closed {
                    painter.circle_stroke(rect.center(), rect.width() * 0.3, (3.0, BLUE));
                }
            }
            None => paint_tour(painter, rect, Board { rows: 5, columns: 5, closed: false }, 12),
        }
    }

    fn settings(form: &mut SettingsForm, options: &mut Options) {
        for closed in [false, true] {
            let rungs = Options::ladder().filter(|rung| rung.board().closed == closed);
            let size = |Board { rows, columns, .. }| format!("{}×{}", rows.min(columns), rows.max(columns));
            let heading = if closed { "tour-closed" } else { "tour-open" };
            form.choices(heading, options, rungs.map(|rung| (rung, size(rung.board()))).collect());
        }
    }

    fn display_items(ui: &mut Ui, services: &mut Services) {
        ui.separator();
        Preferences::menu_items(ui, services);
    }

    fn rules_page() -> RulesPage<'static> {
        let example = |title, text, paint: fn(&Painter, Rect)| Example { title, text, paint: Box::new(paint) };
        RulesPage {
            title: "tour-rules-title",
            goal: "tour-rules-goal",
            examples: vec![
                example("tour-rules-move", "tour-rules-move-text", |painter, rect| paint_leaps(painter, rect, 12)),
                example("tour-rules-corner", "tour-rules-corner-text", |painter, rect| paint_leaps(painter, rect, 20)),
                example("tour-open", "tour-rules-open-text", |painter, rect| {
                    paint_tour(painter, rect, Board { rows: 5, columns: 5, closed: false }, 25);
                }),
                example("tour-closed", "tour-rules-closed-text", |painter, rect| {
                    paint_tour(painter, rect, Board { rows: 6, columns: 6, closed: true }, 37);
                }),
            ],
            paragraphs: &["tour-rules-help", "tour-rules-stars", "tour-rules-which", "tour-rules-watch"],
        }
    }

    fn ending(&self, translator: &Translator) -> Ending<Options> {
        let stars = match (self.hints(), self.take_backs()) {
            (0, 0) => 3,
            (0, _) => 2,
            _ => 1,
        };
        let next = Options::ladder().skip_while(|rung| rung.board() != self.board()).nth(1);
        let sentence = ["tour-done-helped", "tour-done-alone", "tour-done-perfect"][usize::from(stars - 1)];
        Ending {
            headline: translator.text(if self.is_over() { "tour-done" } else { "solo-time-up" }),
            sentence: say!(translator, sentence, count = self.path().len()),
            is_won: self.is_over(),
            stars: self.is_over().then_some(stars),
            next: next.map(|options| (options, "tour-next")),
        }
    }
}

fn paint_small_board(painter: &Painter, rect: Rect, board: Board) -> Squares {
    painter.rect_filled(rect, 10.0, GROUND);
    let squares = Squares::within(rect.shrink(rect.width() * 0.07), board);
    squares.paint_board(painter);
    squares
}

/// The first `length` squares of a tour, which may go round to its start.
fn paint_tour(painter: &Painter, rect: Rect, board: Board, length: usize) {
    let squares = paint_small_board(painter, rect, board);
    let order = Construction::new(board).map(|tour| tour.order).unwrap_or_default();
    let path: Vec<usize> = order.iter().cycle().take(length).map(|&square| square as usize).collect();
    squares.paint_path(painter, &path, BLUE);
    if let Some(&last) = path.last() {
        squares.paint_knight(painter, squares.centre(last), squares.side * 0.62);
    }
}

fn paint_leaps(painter: &Painter, rect: Rect, from: usize) {
    let squares = paint_small_board(painter, rect, Board { rows: 5, columns: 5, closed: false });
    for to in squares.board.leaps(from) {
        squares.paint_path(painter, &[from, to], BLUE);
        squares.paint_target(painter, to, false);
    }
    squares.paint_knight(painter, squares.centre(from), squares.side * 0.55);
}
