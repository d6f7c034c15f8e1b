//! What a game's board is told to show, and what it reports.

use egui::{Painter, Rect, Ui};
use shiziqi_rules::{Game, Mark, Spot};

use super::analysis::{Line, Solved, Territory};
use super::options::has_rule_setting;
use crate::services::{Services, Settings, Translator};
use crate::widgets::{Grid, SideColour};

/// Draws a game's board, and reads the player's clicks and keys on it. It holds no rules.
pub trait BoardView<G: Game>: Default {
    /// Fills `ui`, whose yellow ground is already painted.
    fn show(&mut self, ui: &Ui, scene: &Scene<G>, services: &Services) -> BoardResponse<G>;

    /// Paints what a seat has, beside its lamp. Returns that as text, for screen readers.
    fn paint_tray(painter: &Painter, tray: Rect, game: &G, seat: G::Seat, services: &Services) -> String;

    /// Paints a position small, in a square, with its ground.
    fn paint_thumbnail(painter: &Painter, rect: Rect, game: &G, services: &Services);

    /// The point that an action leaves, if any, and the one that it goes to. Not every action is on the board.
    fn ends(action: G::Action) -> Option<(Option<Spot>, Spot)>;

    /// Adds the game's entries to the Display menu.
    fn display_items(_ui: &mut Ui, _services: &mut Services) {}

    /// Reads the shortcuts of the game's entries in the Display menu.
    fn read_shortcuts(_ui: &Ui, _settings: &mut Settings) {}
}

pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    /// The seat at the bottom, unless the board is flipped.
    pub home: G::Seat,
    pub is_playable: bool,
    /// The record's settings that bear on the rules.
    pub rule_settings: &'a [String],
    /// Whether forbidden points may be marked. A rated game needs both sides' consent.
    pub allows_foul_signs: bool,
    /// An action to mark as the one to take.
    pub hint: Option<G::Action>,
    /// An action to mark as the wrong one.
    pub mistake: Option<G::Action>,
    /// Values to write beside each legal action.
    pub move_values: Option<&'a Solved<G>>,
    /// The lines of an analysis, for a game that writes their values on the board.
    pub lines: &'a [Line<G::Action>],
    /// An estimate to shade the points by.
    pub territory: Option<&'a Territory>,
    /// What the coach points at. The board screen paints these over the view.
    pub marks: &'a [Mark],
}

impl<'a, G: Game> Scene<'a, G> {
    /// A board with no marks, on which no move can be made.
    pub fn of(game: &'a G, home: G::Seat) -> Self {
        Self {
            game,
            home,
            is_playable: false,
            rule_settings: &[],
            allows_foul_signs: true,
            hint: None,
            mistake: None,
            move_values: None,
            lines: &[],
            territory: None,
            marks: &[],
        }
    }

    pub fn has_rule_setting(&self, name: &str) -> bool {
        has_rule_setting(self.rule_settings, name)
    }
}

pub struct BoardResponse<G: Game> {
    pub input: Option<BoardInput<G::Action>>,
    /// The part of the window that an exported picture shows.
    pub frame: Rect,
    pub grid: Grid,
    /// Whether the board has the focus, and so needs the arrow keys.
    pub has_keyboard: bool,
    pub has_selection: bool,
}

/// What the player did on the board.
#[derive(Clone, Copy)]
pub enum BoardInput<Action> {
    Played(Action),
    /// A piece was picked up.
    Selected,
    /// The move is not allowed. One that went nowhere needs no reason.
    Rejected(Option<MoveRejection>),
    /// The board was pressed while it is not playable. Unlike a rejection, this is sounded only during a game.
    OutOfTurn,
}

impl<Action> BoardInput<Action> {
    pub fn rejection(self) -> Option<MoveRejection> {
        match self {
            Self::Rejected(rejection) => rejection,
            _ => None,
        }
    }
}

/// Why a click made no move. It holds keys, so that it follows a change of language.
#[derive(Clone, Copy)]
pub struct MoveRejection {
    key: &'static str,
    /// A variable of the sentence, and the key of its value.
    argument: Option<(&'static str, &'static str)>,
}

impl MoveRejection {
    pub fn new(key: &'static str) -> Self {
        Self { key, argument: None }
    }

    pub fn with(self, variable: &'static str, key: &'static str) -> Self {
        Self { argument: Some((variable, key)), ..self }
    }

    pub fn for_side(self, side: impl Into<SideColour>) -> Self {
        self.with("side", side.into().name)
    }

    pub fn text(self, translator: &Translator) -> String {
        match self.argument {
            Some((variable, key)) => translator.format(self.key, [(variable, translator.text(key).into())]),
            None => translator.text(self.key),
        }
    }
}
