//! Result slips: one for each table, to be cut apart, filled in and signed.

use egui::{Align2, Rect, pos2, vec2};
use shiziqi_play::meet::{DEALS, System};

use crate::services::pdf::{Page, Shade};
use crate::services::say;
use crate::tools::meet::texts::{GroupTexts, joined};
use crate::tools::meet::view::RoundIndex;

const PADDING: f32 = 12.0;
const LINE_HEIGHT: f32 = 20.0;

pub struct Slip {
    heading: String,
    table: String,
    /// Its row of headings, and a row for each player.
    rows: Vec<Vec<String>>,
    /// How the columns share the width.
    widths: Vec<f32>,
    instruction: String,
    arbiter: String,
}

/// A game that was forfeited in advance needs none.
pub fn of_round(texts: &GroupTexts, at: RoundIndex) -> Vec<Slip> {
    let is_for_four = texts.group.system(at.stage) == System::Tables;
    let results: Vec<String> = match is_for_four {
        true => (1..=DEALS).map(|deal| say!(texts.translator, "meet-deal", deal = deal)).collect(),
        false => ["meet-slip-win", "meet-slip-draw", "meet-slip-loss"].map(|key| texts.text(key)).into(),
    };
    let slip = |table: usize, players: &[usize]| {
        let who = [if is_for_four { "meet-seat-heading" } else { "meet-side" }, "meet-name", "meet-class"]
            .map(|key| texts.text(key));
        let mut rows = vec![[&who[..], &results, &[texts.text("meet-signature")]].concat()];
        for (seat, &player) in players.iter().enumerate() {
            let side =
                if is_for_four { (seat + 1).to_string() } else { texts.text(["meet-first", "meet-second"][seat]) };
            let entrant = &texts.group.entrants[player];
            rows.push(vec![side, entrant.name.clone(), entrant.class.clone()]);
        }
        rows.extend(is_for_four.then(|| vec![String::new(), texts.text("meet-stake")]));
        Slip {
            heading: joined([texts.title(), texts.round_title(at.stage, at.round)]),
            table: say!(texts.translator, "meet-table-number", table = table),
            rows,
            widths: [vec![1.2, 3.0, 2.0], vec![1.15; results.len()], vec![2.8]].concat(),
            instruction: texts.text(if is_for_four { "meet-slip-for-four" } else { "meet-slip-for-two" }),
            arbiter: texts.text("meet-arbiter"),
        }
    };
    let round = at.of(texts.group);
    let games = round.games.iter().filter(|game| !game.outcome.is_some_and(|outcome| outcome.is_forfeit()));
    let tables = round.tables.iter().map(|table| slip(table.number, &table.players));
    games.map(|game| slip(game.table, &game.players)).chain(tables).collect()
}

pub fn pages(meet: &str, slips: &[Slip]) -> Vec<Page> {
    let count = if slips.first().is_some_and(|slip| slip.rows.len() > 3) { 4 } else { 6 };
    let height = Page::BODY.height() / count as f32;
    let page = |slips: &[Slip]| {
        let mut page = Page::default();
        let mut place = Page::BODY.with_max_y(Page::BODY.top() + height);
        for (index, slip) in slips.iter().enumerate() {
            slip.print(&mut page, meet, place.shrink2(vec2(0.0, PADDING / 2.0)));
            if index + 1 < count {
                print_cutting_line(&mut page, place.bottom());
            }
            place = place.translate(vec2(0.0, height));
        }
        page
    };
    slips.chunks(count).map(page).collect()
}

fn print_cutting_line(page: &mut Page, y: f32) {
    for left in (0..=Page::BODY.width() as usize - 4).step_by(8).map(|x| Page::BODY.left() + x as f32) {
        page.line([pos2(left, y), pos2(left + 4.0, y)], 0.4);
    }
}

impl Slip {
    fn print(&self, page: &mut Page, meet: &str, place: Rect) {
        let (top, rest) = place.split_top_bottom_at_y(place.top() + LINE_HEIGHT + 4.0);
        let (grid, bottom) = rest.split_top_bottom_at_y(rest.bottom() - LINE_HEIGHT - 2.0);
        let table = page.fitted(top, Align2::LEFT_CENTER, &self.table, 16.0, Shade::Black);
        let heading = joined([meet.into(), self.heading.clone()]);
        page.fitted(top.with_min_x(table.right() + PADDING), Align2::RIGHT_CENTER, &heading, 11.0, Shade::Black);
        let (instruction, arbiter) = bottom.split_left_right_at_fraction(0.7);
        page.fitted(instruction, Align2::LEFT_CENTER, &self.instruction, 9.0, Shade::Black);
        let label = page.fitted(
            arbiter.with_min_x(arbiter.left() + PADDING),
            Align2::LEFT_CENTER,
            &self.arbiter,
            10.0,
            Shade::Black,
        );
        page.line([pos2(label.right() + 4.0, bottom.bottom() - 2.0), pos2(bottom.right(), bottom.bottom() - 2.0)], 0.5);

        let scale = grid.width() / self.widths.iter().sum::<f32>();
        let players_height = (grid.height() - LINE_HEIGHT) / (self.rows.len() - 1) as f32;
        let mut corner = grid.min;
        for (index, row) in self.rows.iter().enumerate() {
            let height = if index == 0 { LINE_HEIGHT } else { players_height };
            for (column, width) in self.widths.iter().enumerate() {
                let cell = Rect::from_min_size(corner, vec2(width * scale, height));
                if index == 0 {
                    page.fill(cell, Shade::Grey);
                }
                page.outline(cell, 0.5);
                let text = row.get(column).map_or("", String::as_str);
                page.fitted(
                    cell.shrink(3.0),
                    Align2::CENTER_CENTER,
                    text,
                    if index == 0 { 10.0 } else { 12.0 },
                    Shade::Black,
                );
                corner.x = cell.right();
            }
            corner = pos2(grid.left(), corner.y + height);
        }
    }
}
