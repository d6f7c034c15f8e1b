use std::sync::Arc;

use egui::{Painter, Rect};
use fastrand::Rng;
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::{Player, RecordError, SavedGame, read_records, read_records_like};
use shiziqi_rules::{Notation, Notes};

use super::import_export::{Format, Read};
use super::play::GameScreen;
use crate::services::{Services, Settings, Sound, Translator};
use crate::tools::GameSummary;
use crate::widgets::SideColour;
use crate::widgets::dialog::Question;

/// The part of a game's settings that every game has.
pub struct Seating<Seat> {
    /// `None` is a second person.
    pub rival: Option<Player>,
    pub me: Seat,
    /// Each side's time for the whole game, or 0 for no clock.
    pub minutes: u16,
}

pub fn other<G: BoardGame>(seat: G::Seat) -> G::Seat {
    G::SEATS[usize::from(seat == G::SEATS[0])]
}

/// What the parlour needs to know of a game for two, beyond its rules.
pub trait BoardGame: Notation {
    /// The settings that lock once play starts.
    type Setup: Clone + PartialEq;
    /// Whatever the game's coach keeps for the length of one game.
    type Coaching: Default;
    /// Where the player can go from the game.
    type Exit;
    /// Why a click made no move.
    type MoveRejection: Copy;

    /// The one that usually moves first, and the other.
    const COLOURS: [SideColour; 2] = [SideColour::Black, SideColour::White];
    const BACK: Self::Exit;
    const REVIEW: Self::Exit;
    /// Other programs' files that it opens, and those that it saves.
    const EXTENSIONS: &'static [&'static str] = &[];
    const FORMATS: &'static [Format<Self>] = &[];

    fn stored_setup(settings: &mut Settings) -> &mut Self::Setup;

    fn seating(setup: &Self::Setup) -> Seating<Self::Seat>;

    fn start(setup: &Self::Setup, rng: &mut Rng) -> Self;

    /// Whether two setups differ only in what leaves the first position as it is.
    fn start_alike(a: &Self::Setup, b: &Self::Setup) -> bool;

    /// The setup of a game that starts here. What neither this nor `seating` says is taken from `rest`.
    fn setup_for(&self, seating: Seating<Self::Seat>, rest: &Self::Setup) -> Self::Setup;

    /// Words for the settings that neither the start nor the seating holds, for a host to send to its guest.
    fn customs(_setup: &Self::Setup) -> Vec<String> {
        Vec::new()
    }

    fn adopt_customs(_setup: &mut Self::Setup, _customs: &[String]) {}

    fn takes_moves_back(_setup: &Self::Setup) -> bool {
        true
    }

    /// Whether no setup starts here, so that a game from here is unrated.
    fn is_set_up(&self) -> bool;

    fn computer(setup: &Self::Setup, services: &Services) -> Option<Arc<dyn Opponent<Self>>>;

    /// Weakest first.
    fn levels() -> Vec<Player> {
        Level::ALL.map(Player::Computer).into()
    }

    fn colour(&self, seat: Self::Seat) -> SideColour;

    /// Paints what a seat has, beside its lamp. Returns that in words.
    fn paint_tray(&self, painter: &Painter, tray: Rect, seat: Self::Seat, services: &Services) -> String;

    /// The move list's colour and text for an action taken here.
    fn list_entry(&self, action: Self::Action, services: &Services) -> (SideColour, String);

    /// The heading of a review, so many actions into a game that starts here.
    fn review_place(&self, ply: usize, last: usize, translator: &Translator) -> String {
        translator.format("review-place", [("ply", ply.into()), ("count", last.into())])
    }

    /// Of the action that led here.
    fn sound(&self, action: Self::Action) -> Sound;

    fn objection(objection: Self::MoveRejection, translator: &Translator) -> String;

    /// The key of a sentence that says why a game ended. Its `$side` is the loser.
    fn reason(ending: Self::Ending) -> &'static str;

    fn summarise(saved: &SavedGame, translator: &Translator) -> GameSummary;

    /// The name that a file from elsewhere gives to a seat's player.
    fn tagged_name(&self, _seat: Self::Seat, _notes: &Notes) -> Option<String> {
        None
    }

    fn unreadable(error: &Self::Unreadable, translator: &Translator) -> String;

    /// The games in a text. What it leaves unsaid is as in this game.
    fn read_records(&self, text: &str) -> Read<Self> {
        read_records_like(text, self)
    }

    /// Whether a text that cannot be read is still plainly meant as this game.
    fn recognises(_text: &str) -> bool {
        false
    }

    fn claims(text: &str) -> bool {
        let is_named = || text.contains(&format!("\"{}\"", Self::NAME));
        match read_records::<Self>(text) {
            Ok(_) => true,
            Err(RecordError::OtherGame(_)) => false,
            Err(_) => is_named() || Self::recognises(text),
        }
    }

    /// Whether something outside the record keeps the game from being rated.
    fn is_helped(_screen: &GameScreen<Self>, _shell: &Services) -> bool {
        false
    }

    /// A question to ask before an action is taken.
    fn warning(_screen: &GameScreen<Self>, _action: Self::Action, _shell: &Services) -> Option<Question> {
        None
    }

    /// Called before an event is sounded or filed. One that is not new was redone.
    fn after_event(_screen: &mut GameScreen<Self>, _is_new: bool) {}
}
