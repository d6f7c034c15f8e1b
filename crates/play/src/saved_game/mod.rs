mod study;

use std::path::Path;

use serde::{Deserialize, Serialize};
use shiziqi_ai::Forfeit;
use shiziqi_rules::{FormatError, Notation, plain_text};

use crate::clock::{are_unequal, read_clocks, write_clocks};
use crate::files::{MAX_GAME_FILE_MEGABYTES, replace, versioned};
use crate::record::seat_number;
use crate::{Event, EventKind, FileError, Player, Record, Stored, Terms, TimeControl, release_1};
pub use study::Study;
use study::StudyFields;

/// The tag that stands for [`Terms::earns_no_points`]. Release 1 reads any tag, but could not open a file with a new field.
const NO_POINTS: (&str, &str) = ("ShiziqiPoints", "none");

/// A record as it is stored, for any game. Its moves have not been checked, so thousands are quick to list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    game: String,
    #[serde(default)]
    id: u64,
    #[serde(default)]
    began: String,
    #[serde(default)]
    players: Vec<Player>,
    start: String,
    moves: String,
    #[serde(default)]
    ending: Ending,
    /// The result at the end of the log, even if that end has been undone.
    #[serde(default)]
    result: Verdict,
    #[serde(default)]
    undone: usize,
    #[serde(default)]
    aided: bool,
    #[serde(default)]
    minutes: u16,
    #[serde(default)]
    spent_ms: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<(usize, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rule_settings: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clocks: Vec<TimeControl>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gained_ms: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    handicap: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    matched: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    study: Option<StudyFields>,
}

impl Stored for SavedGame {
    const VERSION: u32 = 2;
    const MAX_MEGABYTES: u64 = MAX_GAME_FILE_MEGABYTES;

    /// Version 2 adds the rule settings, each seat's own clock, handicaps, the computer's steps, a meet's pupils,
    /// studies, and the opening rules of five in a row's events.
    fn version(&self) -> u32 {
        let has_plain_clock = self.clocks.is_empty() && self.gained_ms.is_empty();
        let has_a_later_player =
            self.players.iter().any(|player| matches!(player, Player::Step(_) | Player::Entrant(_)));
        let has_plain_terms = self.rule_settings.is_empty() && has_plain_clock && !self.handicap && !self.matched;
        let has_a_later_rule = release_1::lacks_rule(&self.game, &self.start);
        if has_plain_terms && !has_a_later_player && !has_a_later_rule && self.study.is_none() { 1 } else { 2 }
    }
}

/// A result. Seats are numbered from 0, in the game's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The game has not ended.
    #[default]
    Unfinished,
    /// The seat with this number won, along with its allies.
    WonBy(usize),
    /// The game was drawn.
    Drawn,
}

/// The event after the last move, if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    #[default]
    Played,
    Resigned(usize),
    DrawOfferedBy(usize),
    OutOfTime(usize),
    Forfeited(usize, Forfeit),
}

/// Why a text or a [`SavedGame`] is not a record of this game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError<Unreadable> {
    /// The stored file could not be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// The record is of the game with this name.
    #[error("it is a record of another game, {0:?}")]
    OtherGame(String),
    /// The record names a seat number that the game does not have.
    #[error("it names seat {0}, which this game does not have")]
    NoSuchSeat(usize),
    /// The game cannot be written in the format that was asked for.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// The start or the moves could not be read.
    #[error(transparent)]
    Unreadable(Unreadable),
}

impl SavedGame {
    /// The stored form of a record, with its undone moves.
    pub fn of<G: Notation>(record: &Record<G>) -> Self {
        let mut whole = record.clone();
        let Terms { id, began, players, minutes, clocks, rule_settings, is_matched, earns_no_points, handicap: _ } =
            record.terms().clone();
        let mut tags = record.notes().tags.clone();
        tags.extend(earns_no_points.then(|| (NO_POINTS.0.into(), NO_POINTS.1.into())));
        let (spent_ms, gained_ms) = write_clocks(&record.clocks);
        whole.seek(usize::MAX);
        let ending = match whole.done().last().map(|event| (event.deed, seat_number::<G>(event.seat))) {
            Some((EventKind::Resign, seat)) => Ending::Resigned(seat),
            Some((EventKind::AgreeDraw, seat)) => Ending::DrawOfferedBy(seat),
            Some((EventKind::RunOutOfTime, seat)) => Ending::OutOfTime(seat),
            Some((EventKind::Forfeit(fault), seat)) => Ending::Forfeited(seat, fault),
            _ => Ending::Played,
        };
        let result = match whole.winner() {
            Some(seat) => Verdict::WonBy(seat_number::<G>(seat)),
            None if whole.finish().is_some() => Verdict::Drawn,
            None => Verdict::Unfinished,
        };
        Self {
            game: G::NAME.into(),
            id,
            began,
            players,
            start: record.start().write_position(),
            moves: record.actions().map(|action| action.to_string()).collect::<Vec<_>>().join(" "),
            ending,
            result,
            undone: record.undone().len(),
            aided: record.is_aided(),
            minutes,
            tags,
            comments: record.notes().comments.clone(),
            rule_settings,
            spent_ms,
            clocks,
            gained_ms,
            handicap: record.has_board_handicap(),
            matched: is_matched,
            study: None,
        }
    }

    /// Rebuilds the record, checking every move by the rules. Of a study, that is the main line.
    pub fn record<G: Notation>(&self) -> Result<Record<G>, RecordError<G::Unreadable>> {
        if !self.is_of(G::NAME) {
            return Err(RecordError::OtherGame(self.game.chars().take(20).collect()));
        }
        let seat = |number: usize| G::SEATS.get(number).copied().ok_or(RecordError::NoSuchSeat(number));
        seat(self.players.len().saturating_sub(1))?;
        seat(self.clocks.len().saturating_sub(1))?;
        let parsed = G::read_game(&self.start, &self.moves).map_err(RecordError::Unreadable)?;
        let mut terms = Terms::new(self.id, self.began.clone(), self.players.clone(), self.minutes);
        terms.rule_settings = self.rule_settings.iter().map(|name| plain_text(name).trim().into()).collect();
        terms.clocks = self.clocks.clone();
        terms.handicap = self.handicap;
        terms.is_matched = self.matched;
        terms.earns_no_points = self.earns_no_points();
        let mut record = Record::imported(parsed).with_terms(terms);
        match (self.ending, self.result) {
            (Ending::Resigned(by), _) => record.append(Event { seat: seat(by)?, deed: EventKind::Resign }),
            (Ending::DrawOfferedBy(by), _) => record.append(Event { seat: seat(by)?, deed: EventKind::AgreeDraw }),
            (Ending::OutOfTime(of), _) => record.append(Event { seat: seat(of)?, deed: EventKind::RunOutOfTime }),
            (Ending::Forfeited(by, fault), _) => {
                record.append(Event { seat: seat(by)?, deed: EventKind::Forfeit(fault) })
            }
            (Ending::Played, Verdict::WonBy(winner)) => record.state_result(Some(seat(winner)?)),
            (Ending::Played, Verdict::Drawn) => record.state_result(None),
            (Ending::Played, Verdict::Unfinished) => {}
        }
        record.seek(record.done().len().saturating_sub(self.undone));
        read_clocks(&mut record.clocks, &self.spent_ms, &self.gained_ms);
        record.notes.tags = self.tags.iter().filter(|tag| !is_no_points(tag)).cloned().collect();
        record.notes.comments = self.comments.clone();
        if self.study.is_some() {
            let main_line = record.actions().count();
            record.notes.comments.retain(|(number, _)| *number <= main_line);
        }
        if self.aided {
            record.mark_aided();
        }
        Ok(record)
    }

    /// Writes the game as a file of its own, in one step, over whatever is at `path`.
    pub fn save_as(&self, path: &Path) -> Result<(), FileError> {
        replace(path, versioned::write(self)?.as_bytes())
    }

    /// The [name](Notation::NAME) of the game that this is a record of, as the file spells it.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// Whether this is a record of `game`, a [`Notation::NAME`].
    pub fn is_of(&self, game: &str) -> bool {
        self.game == game || plain_text(&self.game) == game
    }

    /// The game's [id](Terms::id).
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The local date and time at which the game began.
    pub fn began(&self) -> &str {
        &self.began
    }

    /// The players by seat. A seat beyond the list was a guest's.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Who had the seat with this number.
    pub fn player(&self, seat: usize) -> &Player {
        self.players.get(seat).unwrap_or(&Player::Guest)
    }

    /// Whether Match me chose the opponent, and the opponent won.
    pub(crate) fn is_matched_loss(&self) -> bool {
        self.matched && matches!(self.result, Verdict::WonBy(winner) if !self.player(winner).is_person())
    }

    pub(crate) fn earns_no_points(&self) -> bool {
        self.tags.iter().any(is_no_points)
    }

    /// The position that the game began from.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The actions, separated by spaces.
    pub fn moves(&self) -> &str {
        &self.moves
    }

    /// The result at the end of the log, even if that end has been undone.
    pub fn result(&self) -> Verdict {
        self.result
    }

    /// Whether the game had an undo, a hint, a set-up position or a handicap, and so is unrated.
    pub fn is_aided(&self) -> bool {
        self.aided || self.handicap || are_unequal(&self.clocks)
    }
}

fn is_no_points((name, value): &(String, String)) -> bool {
    name.eq_ignore_ascii_case(NO_POINTS.0) && value.eq_ignore_ascii_case(NO_POINTS.1)
}
