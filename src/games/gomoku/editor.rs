//! Setting up a position.

use egui::Ui;
use shiziqi_rules::gomoku::{Board, Gomoku, Point, Position, Rule, Seat};
use shiziqi_rules::{Game, Side};

use super::board::View;
use crate::screens::board::editor::{EditorButton, EditorCommand, EditorResponse, ExitButtons, PositionEditor};
use crate::services::{Services, Translator};
use crate::widgets::largest_square;
use crate::widgets::panel::PanelButton;

pub struct Editor {
    rule: Rule,
    board: Board,
    /// Black's and White's, in the order that they were put down.
    stones: [Vec<Point>; 2],
    /// What a click on an empty point puts there. With none, the colours take turns.
    brush: Option<Side>,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Brush(Option<Side>),
    Mirror,
    Rotate,
    Clear,
}

impl PositionEditor<Gomoku> for Editor {
    type Edit = Edit;

    const GUIDE: &'static str = "editor-guide-stones";

    fn new(game: &Gomoku, _: Seat) -> Self {
        let position = game.position();
        let stones = Side::ALL.map(|side| {
            let mut stones: Vec<Point> = position.stones(side).collect();
            stones.sort_by_key(|stone| game.stones().iter().position(|played| played == stone));
            stones
        });
        Self { rule: position.rule(), board: position.board(), stones, brush: None }
    }

    fn game(&self, translator: &Translator) -> Result<Gomoku, String> {
        let [black, white] = &self.stones;
        let counts =
            || translator.format("setup-counts", [("black", black.len().into()), ("white", white.len().into())]);
        let position = self.position().ok_or_else(counts)?;
        if let Some(side) =
            Side::ALL.into_iter().find(|&side| position.stones(side).any(|stone| position.five(stone, side).is_some()))
        {
            return Err(translator.text_for_side("setup-five", side));
        }
        if !(white.len()..=white.len() + 1).contains(&black.len()) {
            return Err(counts());
        }
        // Where a longer row wins, the same stones show whether Black has one.
        let freestyle =
            Position::set_up(Rule::Freestyle, self.board, [black, white], self.turn()).map_err(|_| counts())?;
        if self.rule == Rule::Renju && black.iter().any(|&stone| freestyle.five(stone, Side::Black).is_some()) {
            return Err(translator.text("setup-overline"));
        }
        let game = Gomoku::set_up(self.rule, self.board, [black, white], self.turn()).map_err(|_| counts())?;
        // In this order Black's last stone may be a foul, which the position need not have come from.
        let game = if game.outcome().is_some() { Gomoku::of_diagram(position) } else { game };
        if game.outcome().is_some() { Err(translator.text("reason-no-room")) } else { Ok(game) }
    }

    fn buttons(&self, exits: ExitButtons<Edit>, translator: &Translator) -> Vec<Vec<EditorButton<Edit>>> {
        let button = |edit, key| PanelButton::new(EditorCommand::Edit(edit), translator.text(key), None);
        let brush = |side: Option<Side>| {
            let label = side.map_or_else(
                || translator.text("editor-by-turns"),
                |side| translator.text_for_side("editor-brush", side),
            );
            PanelButton::new(EditorCommand::Edit(Edit::Brush(side)), label, None).ticked(side == self.brush)
        };
        vec![
            vec![brush(None)],
            Side::ALL.map(Some).map(brush).into(),
            vec![button(Edit::Mirror, "editor-mirror"), button(Edit::Rotate, "editor-rotate")],
            vec![button(Edit::Clear, "editor-clear"), exits.leave],
            vec![exits.analyse, exits.play],
        ]
    }

    fn apply(&mut self, edit: Edit) {
        let last = self.board.size() - 1;
        match edit {
            Edit::Brush(side) => self.brush = side,
            Edit::Mirror => self.move_stones(|point| Point::new(last - point.column(), point.row())),
            Edit::Rotate => self.move_stones(|point| Point::new(point.row(), last - point.column())),
            Edit::Clear => self.stones = Default::default(),
        }
    }

    fn show_board(&mut self, ui: &Ui, view: &mut View, services: &Services) -> EditorResponse {
        let pressed = self.position().and_then(|position| view.show_for_editing(ui, &position, services));
        EditorResponse { change: pressed.map(|point| self.toggle(point)).map(Ok), frame: largest_square(ui.max_rect()) }
    }
}

impl Editor {
    /// Black moves first, so the counts say whose turn it is.
    fn turn(&self) -> Side {
        if self.stones[0].len() > self.stones[1].len() { Side::White } else { Side::Black }
    }

    fn position(&self) -> Option<Position> {
        Position::set_up(self.rule, self.board, [&self.stones[0], &self.stones[1]], self.turn()).ok()
    }

    fn move_stones(&mut self, to: impl Fn(Point) -> Option<Point>) {
        for stone in self.stones.iter_mut().flatten() {
            *stone = to(*stone).unwrap_or(*stone);
        }
    }

    fn toggle(&mut self, point: Point) {
        match self.stones.iter_mut().find(|stones| stones.contains(&point)) {
            Some(stones) => stones.retain(|&stone| stone != point),
            None => self.stones[self.brush.unwrap_or(self.turn()) as usize].push(point),
        }
    }
}
