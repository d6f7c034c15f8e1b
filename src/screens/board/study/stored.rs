//! Which stored study a tree belongs to, and taking it up.

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use shiziqi_play::{CollectionEntry, SAVED_GAME_EXTENSIONS, read_game_bytes, read_game_file};
use shiziqi_rules::{GameTree, NodeId};

use super::autosave::{StudyAutosave, studies};
use super::board::StudyBoard;
use super::document::Document;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::opened::{OpenedTree, Origin};
use crate::services::Services;

/// `is_stored` is whether the tree was read from the study with this id.
pub fn start_study<G: BoardGame>(
    opened: OpenedTree<G>,
    id: u64,
    is_stored: bool,
    home: G::Seat,
    services: &mut Services,
) -> (StudyBoard<G>, StudyAutosave) {
    let OpenedTree { tree, shown, faults, origin } = opened;
    let (mut tree, shown) = G::for_study(&tree).map_or((tree, shown), |plain| (Arc::new(plain), NodeId::ROOT));
    // A library has no tags, and only its file's name tells it from the others.
    if let Origin::File(file) = &origin
        && !is_stored
        && tree.tags.is_empty()
    {
        Arc::make_mut(&mut tree).set_tag("Title", &file.file_stem().unwrap_or_default().to_string_lossy());
    }
    let document = Document::new(tree, shown);
    let is_whole = is_stored && faults.cut_count == 0;
    let autosave = match origin {
        _ if is_whole => StudyAutosave::resumed(id, &document, services),
        Origin::Unsaved => StudyAutosave::at_once(id),
        // What was cut from a damaged study stays in its file, so edits go to a new one.
        _ if is_stored => StudyAutosave::once_edited(services.fresh_id(), &document),
        _ => StudyAutosave::once_edited(id, &document),
    };
    let mut board = StudyBoard::new(document, home);
    board.faults = (!is_whole).then_some(faults);
    (board, autosave)
}

/// The id of the study that edits to a file's game go to. It changes with the file, so that a copy hides nothing new.
pub fn copy_id<G: BoardGame>(opened: &OpenedTree<G>) -> Option<u64> {
    let Origin::File(file) = &opened.origin else { return None };
    let metadata = file.metadata().ok()?;
    let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_millis();
    let GameTree { start, moves, tags, .. } = &*opened.tree;
    let mut words = vec![start.write_position(), moves.annotation(NodeId::ROOT).comment.clone()];
    words.extend(moves.values_to(moves.line_end(NodeId::ROOT)).iter().map(ToString::to_string));
    words.extend(tags.iter().map(|(_, value)| value.clone()));
    let file = format!("{} {} {changed}", file.file_name()?.display(), metadata.len());
    let [high, low] = [file, words.join(" ")].map(|text| u64::from(crc32fast::hash(text.as_bytes())));
    Some(high << 32 | low)
}

pub fn stored_id<G: BoardGame>(origin: &Origin, services: &Services) -> Option<u64> {
    let Origin::File(path) = origin else { return None };
    studies::<G>(services).id_of(path)
}

pub fn read_stored<G: BoardGame>(id: u64, like: &G, services: &Services) -> Option<OpenedTree<G>> {
    let path = studies::<G>(services).path(id);
    match read_game_file(&read_game_bytes(&path).ok()?, SAVED_GAME_EXTENSIONS[0], like).ok()?.pop()? {
        CollectionEntry::Tree(study) => Some(OpenedTree::new(*study, Origin::File(path))),
        _ => None,
    }
}
