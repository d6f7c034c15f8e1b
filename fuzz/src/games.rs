//! Reads a file of games, and uses whatever was read as the window and the command line would.

use shiziqi_play::{CollectionEntry, Export, SavedGame, decode_game_text, read_game_file};
use shiziqi_rules::{GameTree, NodeId, TreeGame};

/// More games of one file would only slow the fuzzer down.
const MAX_USED_GAMES: usize = 3;

/// `visit` is given each move with the position before it.
pub fn read<G: TreeGame>(bytes: &[u8], like: &G, visit: impl Fn(&G, G::Action)) {
    if let Ok(text) = decode_game_text(bytes) {
        G::is_own_text(&text);
        G::read_start(&text).ok();
        like.read_action(&text).ok();
    }
    // Some formats have no signature, and are known by their names alone.
    let extension = ["", "", "wtb", "pos", "lib", "xqf", "cbr", "cbl"][bytes.len() / 2 % 8];
    let entries = match read_game_file(bytes, extension, like) {
        Ok(entries) => entries,
        Err(cause) => return assert!(!cause.to_string().is_empty()),
    };
    assert!(!entries.is_empty());
    for entry in entries.into_iter().take(MAX_USED_GAMES) {
        match entry {
            CollectionEntry::Tree(study) => {
                let tree = &study.parsed.tree;
                walk(tree, &visit);
                write(tree);
                if let Some(studied) = G::for_study(tree) {
                    walk(&studied, &visit);
                }
            }
            CollectionEntry::Game(record) => {
                SavedGame::of(&record).record::<G>().expect("a game that was read can be saved and read again");
            }
            CollectionEntry::OtherGame(saved) => assert!(!saved.is_of(G::NAME)),
            CollectionEntry::Unreadable { cause, .. } => assert!(!cause.to_string().is_empty()),
        }
    }
}

fn walk<G: TreeGame>(tree: &GameTree<G>, visit: impl Fn(&G, G::Action)) {
    let mut waiting = vec![(NodeId::ROOT, tree.start.snapshot())];
    while let Some((first, mut game)) = waiting.pop() {
        for node in tree.moves.line_from(first) {
            waiting.extend(tree.moves.next_sibling(node).map(|sibling| (sibling, game.snapshot())));
            if let Some(&action) = tree.moves.value(node) {
                visit(&game, action);
                game.follow(action).expect("every move of a tree can follow its parent");
            }
        }
    }
    let end = tree.game_at(tree.moves.line_end(NodeId::ROOT));
    assert!(tree.find_position(&end).is_some());
}

fn write<G: TreeGame>(tree: &GameTree<G>) {
    // Another program's format may refuse a tree.
    for writer in G::WRITERS {
        Export::of_trees(&[tree], writer).ok();
    }
    // Our own may not, since every study is autosaved in it.
    let file = Export::of_saved_games(&[SavedGame::of_study(tree, NodeId::ROOT)]).unwrap();
    match &read_game_file(&file.bytes, "shiziqi", &tree.start).unwrap()[..] {
        [CollectionEntry::Tree(copy)] => assert_eq!(copy.parsed.tree.moves.count(), tree.moves.count()),
        other => panic!("a saved study opened as {other:?}"),
    }
}
