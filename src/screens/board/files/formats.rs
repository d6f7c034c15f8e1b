//! Which game a text belongs to, and under which rule or board it is read.

use shiziqi_play::{CollectionEntry, RecordError, read_collection, read_records};
use shiziqi_rules::{GameTree, Notation, Notes, TreeGame};

use crate::services::{GameInfo, names};

/// A longer text is given to another game only if it is in a format of that game's own.
const MAX_CLAIMED_BYTES: usize = 4 << 20;

pub type ReadResult<G> = Result<Vec<CollectionEntry<G>>, RecordError<<G as Notation>::Unreadable>>;

/// What the window needs to know of a game's files, beyond how they are read and written.
pub trait FileFormats: TreeGame {
    /// The extensions of further formats that can be copied to the clipboard.
    const COPIED_FORMATS: &'static [&'static str] = &[];

    /// The starts to try for a game that names no rule or board, and that cannot be played under this game's.
    fn other_starts(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Whether a text that cannot be read is still plainly meant as this game, whichever game is on show.
    fn recognises(_text: &str) -> bool {
        false
    }

    /// Whether a text that cannot be read stays with this game while it is on show, although another could take it.
    fn is_likely_a_slip(_text: &str) -> bool {
        false
    }

    /// The usual start and the moves from there to this one, if it is an opening that the players were dealt.
    fn opening_moves(&self) -> Option<(Self, Vec<Self::Action>)> {
        None
    }

    /// What a list shows for a game's result, in place of the winner.
    fn listed_result(_tree: &GameTree<Self>) -> Option<String> {
        None
    }

    /// The name that another program's file gives to a seat's player, in a game that has come this far.
    fn tagged_name(&self, seat: Self::Seat, notes: &Notes) -> Option<String> {
        let place = self.tagged_seats().iter().position(|&tagged| tagged == seat)?;
        Self::player_name(place, |tag| notes.tag(tag))
    }

    /// The name of the player of the colour at this place. Programs that began with chess call Red `White`.
    fn player_name<'a>(place: usize, tag: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
        let name = tag(Self::PLAYER_TAGS[place]).or_else(|| tag("White").filter(|_| Self::PLAYER_TAGS[place] == "Red"));
        name.map(names::one_line).filter(|name| !name.is_empty())
    }
}

/// Reads the games in a text. What the text leaves unsaid is as in `like`, or else as in one of its other starts.
pub fn read_games<G: FileFormats>(text: &str, like: &G) -> ReadResult<G> {
    let mut entries = read_collection(text, like)?;
    for start in like.other_starts() {
        if !entries.iter().any(is_unreadable) {
            break;
        }
        let others = read_collection(text, &start)?;
        if others.len() == entries.len() {
            for (entry, other) in entries.iter_mut().zip(others) {
                if is_unreadable(entry) && !is_unreadable(&other) {
                    *entry = other;
                }
            }
        }
    }
    Ok(entries)
}

/// Whether at least half of a text's games were read.
pub fn is_mostly_read<G: TreeGame>(read: &ReadResult<G>) -> bool {
    read.as_ref().is_ok_and(|entries| 2 * entries.iter().filter(|entry| is_unreadable(entry)).count() <= entries.len())
}

fn is_unreadable<G: TreeGame>(entry: &CollectionEntry<G>) -> bool {
    match entry {
        CollectionEntry::Unreadable { .. } => true,
        CollectionEntry::Tree(study) => study.parsed.is_main_line_cut(),
        CollectionEntry::Game(_) | CollectionEntry::OtherGame(_) => false,
    }
}

/// Whether a text is a record of the game `G`, even a damaged one.
pub fn claims<G: FileFormats>(text: &str) -> bool {
    if text.len() > MAX_CLAIMED_BYTES {
        return false;
    }
    match read_records::<G>(text) {
        Ok(_) => true,
        Err(RecordError::OtherGame(_)) => false,
        Err(_) => text.contains(&format!("\"{}\"", G::NAME)) || G::recognises(text),
    }
}

/// The other game that a text belongs to, if any. `read` is what the game on show made of it.
pub fn other_owner<'a, G: FileFormats>(
    text: &str,
    read: &ReadResult<G>,
    games: &'a [GameInfo],
) -> Option<&'a GameInfo> {
    // Our own texts name their game first, whatever their notes go on to say.
    let named = games.iter().find(|game| text.trim_start().starts_with(&format!("[Game \"{}\"]", game.name)));
    if let Some(owner) = named {
        return (owner.name != G::NAME).then_some(owner);
    }
    let is_saved =
        read.iter().flatten().any(|entry| matches!(entry, CollectionEntry::Game(_) | CollectionEntry::OtherGame(_)));
    if is_saved || G::is_own_text(text) {
        return None;
    }
    let is_read = is_mostly_read(read);
    // A PGN's C3-C4 is also a move of Shiziqi, and two of five in a row. An SGF's squares may be any game's points.
    let has_tags = text.lines().any(|line| line.starts_with('[')) || text.contains("GM[");
    if (!is_read || has_tags)
        && let Some(owner) = games.iter().find(|game| (game.is_own_text)(text))
    {
        return Some(owner);
    }
    if is_read || claims::<G>(text) || G::is_likely_a_slip(text) {
        return None;
    }
    games.iter().find(|game| (game.claims)(text))
}
