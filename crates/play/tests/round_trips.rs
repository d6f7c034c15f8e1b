//! Random trees with awkward notes, written in each format and read back.
#![cfg(test)]

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shiziqi_play::{CollectionEntry, Export, SavedGame, read_game_file, writer_for};
use shiziqi_rules::go::{self, Go};
use shiziqi_rules::gomoku::{Action, Board, ExtraStones, Gomoku, Point, Rule};
use shiziqi_rules::reversi::{Position, Reversi};
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::Xiangqi;
use shiziqi_rules::{GameTree, Loss, Mark, NodeId, Score, Side, Sign, TreeGame};

/// Text that every format holds as it is, although each piece means something in one of them.
const AWKWARD: &[&str] = &[
    "好棋",
    "紅勝",
    "1-0",
    "*",
    "(h2e2)",
    "\n",
    " ",
    "x [Event \"x\"]",
    "; B",
    "]",
    "\\u0041",
    "\\n",
    "||",
    "|",
    "<b>&amp;",
    "\"",
    "%",
    "#",
    "$1",
    "!?",
    "x[/DhtmlXQ_comment1]",
    "x[DhtmlXQ_movelist]",
    "(;B[hh])",
    ";B[hh",
    "炮二平五",
    "2. c1-c2",
    "\n(version: 1)",
    "Ünï",
    "é",
    "<database>",
    "<ChineseChessRecord>",
    "\n8,8,0",
    "”]",
    "𠮷",
    "CA[Big5]",
];
/// Text that some format must change.
const HOSTILE: &[&str] =
    &["{", "}", "(", ")", "\n\n[Event \"x\"]\n", "[%cal Ga1b2]", "{[C5]", "\0", "\t", "\r", "\u{8}", "\\\n", "\u{1a}"];

/// What a format holds besides moves and comments.
#[derive(Clone, Copy)]
struct Holds {
    signs: bool,
    arrows: bool,
    circles_and_labels: bool,
    /// The date as the format writes it, if it holds tags.
    date: Option<&'static str>,
}

const ALL: Holds = Holds { signs: true, arrows: true, circles_and_labels: true, date: Some("2026.03.01") };
const SGF: Holds = Holds { date: Some("2026-03-01"), ..ALL };
const TAGS: Holds = Holds { signs: false, arrows: false, circles_and_labels: false, ..ALL };
const POINT_MARKS: Holds = Holds { signs: false, arrows: false, circles_and_labels: true, date: None };

fn text(pieces: &[&str], most: usize, rng: &mut Rng) -> String {
    (0..rng.usize(1..=most)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>().trim().into()
}

fn random_tree<G: TreeGame>(start: &G, holds: Holds, pieces: &[&str], rng: &mut Rng) -> GameTree<G> {
    let mut tree = GameTree::new(start.clone());
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..rng.usize(..40) {
        let parent = if rng.u8(..3) == 0 { nodes[rng.usize(..nodes.len())] } else { nodes[nodes.len() - 1] };
        nodes.extend(rng.choice(tree.game_at(parent).actions()).map(|action| tree.moves.push(parent, action)));
    }
    for node in nodes {
        let annotation = tree.moves.annotation_mut(node);
        let mut spot = || [rng.u8(..3), rng.u8(..3)];
        let marks = [
            Mark::Arrow([0, 3], spot()),
            Mark::Circle(spot()),
            Mark::Label(spot(), ["A", "甲", "a:b"][usize::from(spot()[0])].into()),
        ];
        for (mark, is_held) in marks.into_iter().zip([holds.arrows, holds.circles_and_labels, holds.circles_and_labels])
        {
            annotation.marks.extend((is_held && rng.u8(..8) == 0).then_some(mark));
        }
        annotation.sign = rng.choice(Sign::ALL).filter(|_| holds.signs && node != NodeId::ROOT && rng.u8(..4) == 0);
        if rng.u8(..3) == 0 {
            annotation.comment = text(pieces, 5, rng);
        }
    }
    if let Some(date) = holds.date {
        for name in ["Event", "Title"] {
            tree.set_tag(name, &text(pieces, 2, rng).replace('\n', " "));
        }
        tree.set_tag(G::PLAYER_TAGS[0], "胡荣华");
        tree.set_tag("Date", date);
        tree.score = rng.choice([Score::FirstMoverWon, Score::Drawn, Score::FirstMoverLost]).filter(|_| rng.bool());
    }
    tree
}

/// Each node's depth and move, in order.
fn shape<G: TreeGame>(tree: &GameTree<G>) -> Vec<(usize, Option<G::Action>)> {
    tree.moves.nodes().map(|node| (tree.moves.ancestors(node).count(), tree.moves.value(node).copied())).collect()
}

fn everything<G: TreeGame>(tree: &GameTree<G>) -> String {
    let annotation = |node| {
        let mut annotation = tree.moves.annotation(node).clone();
        annotation.marks.sort();
        annotation.comment = annotation.comment.replace("\r\n", "\n");
        annotation
    };
    let annotations: Vec<_> = tree.moves.nodes().map(annotation).collect();
    let mut tags = tree.tags.clone();
    tags.sort();
    format!("{:?}", (tree.start.write_position(), shape(tree), annotations, tags, tree.result()))
}

fn export<G: TreeGame>(trees: &[GameTree<G>], extension: &str) -> Export {
    match writer_for::<G>(extension) {
        Some(writer) => Export::of_trees(&trees.iter().collect::<Vec<_>>(), writer).unwrap(),
        None => Export::of_saved_games(&trees.iter().map(SavedGame::of_tree).collect::<Vec<_>>()).unwrap(),
    }
}

fn read<G: TreeGame>(export: &Export, extension: &str, like: &G) -> Vec<GameTree<G>> {
    let tree = |entry| match entry {
        CollectionEntry::Tree(study) if study.parsed.cuts.is_empty() => study.parsed.tree,
        CollectionEntry::Game(record) => record.tree(|_| String::new()),
        other => panic!("{other:?}"),
    };
    read_game_file(&export.bytes, extension, like).unwrap().into_iter().map(tree).collect()
}

fn check<G: TreeGame>(starts: &[G], extension: &str, holds: Holds, most_games: usize, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let trees = |holds, pieces: &[&str], rng: &mut Rng| -> Vec<GameTree<G>> {
        (0..rng.usize(1..=most_games))
            .map(|_| random_tree(&starts[rng.usize(..starts.len())], holds, pieces, rng))
            .collect()
    };

    let mut originals = trees(holds, AWKWARD, &mut rng);
    // DhtmlXQ tells who starts only by the first move.
    originals.retain(|tree| tree.moves.count() > 0);
    if !originals.is_empty() {
        let file = export(&originals, extension);
        let copies = read(&file, extension, &starts[0]);
        let [originals, copies] = [originals, copies].map(|trees| trees.iter().map(everything).collect::<Vec<_>>());
        assert_eq!(originals, copies, "{}", String::from_utf8_lossy(&file.bytes));
        assert_eq!(file.losses, []);
    }

    // Whatever the notes hold, they never become moves or games, and no change to them goes unsaid.
    let originals = trees(Holds { date: holds.date.or(ALL.date), ..ALL }, &[AWKWARD, HOSTILE].concat(), &mut rng);
    let file = export(&originals, extension);
    let copies = read(&file, extension, &starts[0]);
    assert_eq!(originals.iter().map(shape).collect::<Vec<_>>(), copies.iter().map(shape).collect::<Vec<_>>());
    let is_the_same = originals.iter().map(everything).eq(copies.iter().map(everything));
    assert!(is_the_same || !file.losses.is_empty() || writer_for::<G>(extension).is_none(), "{originals:?}");
}

fn xiangqi_starts() -> Vec<Xiangqi> {
    vec![Xiangqi::default(), "3k5/9/b3b4/2P6/9/8p/9/2n6/4A4/4K3R b".parse().unwrap()]
}

fn gomoku_starts() -> Vec<Gomoku> {
    let points = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<Point>>();
    vec![
        Gomoku::new(Rule::Renju, Board::Standard),
        Gomoku::new(Rule::Standard, Board::Large),
        Gomoku::with_extra_stones(Rule::Freestyle, Board::Standard, ExtraStones::all().nth(4)),
        Gomoku::set_up(Rule::Renju, Board::Standard, [&points("h8 h9 j3"), &points("a1")], Side::Black).unwrap(),
    ]
}

/// In the last, a side soon has no move.
fn reversi_starts() -> Vec<Reversi> {
    let corner = "OOO----- -O------ OXXX---- ---XX--- ---XXX-- -------- -------- -------- X".parse().unwrap();
    vec![Reversi::default(), Position::with_corners(Side::White, 3).into(), corner]
}

fn go_starts() -> Vec<Go> {
    let handicap = format!("{} japanese komi -3 handicap 4", go::Position::with_handicap(19, 4).unwrap());
    vec![Go::default(), handicap.parse().unwrap()]
}

fn shiziqi_starts() -> Vec<Shiziqi> {
    ["wwwww/...../...../...../bbbbb b", "ww.w/..w./.b../b.bb w"].map(|text| text.parse().unwrap()).into()
}

proptest! {
    #![proptest_config(Config { cases: 150, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Config::default() })]

    #[test]
    fn pgn(seed: u64) { check(&xiangqi_starts(), "pgn", ALL, 3, seed) }

    #[test]
    fn xqf(seed: u64) { check(&xiangqi_starts(), "xqf", TAGS, 1, seed) }

    #[test]
    fn dhtmlxq(seed: u64) { check(&xiangqi_starts(), "txt", TAGS, 3, seed) }

    #[test]
    fn sgf(seed: u64) {
        check(&gomoku_starts(), "sgf", SGF, 3, seed);
        check(&reversi_starts(), "sgf", SGF, 3, seed);
        check(&go_starts(), "sgf", SGF, 2, seed);
    }

    #[test]
    fn renlib(seed: u64) { check(&gomoku_starts()[..1], "lib", POINT_MARKS, 1, seed) }

    #[test]
    fn text_with_brackets(seed: u64) {
        check(&shiziqi_starts(), "txt", ALL, 3, seed);
        check(&gomoku_starts(), "txt", ALL, 3, seed);
        // A game with no notes is one line of squares, which has no room for tags.
        check(&reversi_starts(), "txt", Holds { date: None, ..ALL }, 3, seed);
        check(&[TicTacToe::default(), "x../.o./... o".parse().unwrap()], "txt", ALL, 3, seed);
    }

    #[test]
    fn our_own_file(seed: u64) {
        check(&shiziqi_starts(), "shiziqi", ALL, 3, seed);
        check(&gomoku_starts(), "shiziqi", ALL, 3, seed);
        check(&xiangqi_starts(), "shiziqi", ALL, 3, seed);
        check(&reversi_starts(), "shiziqi", ALL, 3, seed);
        // On so small a board many lines come to a count.
        check(&[".b./bw./... b".parse::<Go>().unwrap()], "shiziqi", ALL, 3, seed);
    }
}

fn tree_of<G: TreeGame>(text: &str, like: &G) -> GameTree<G> {
    G::read_trees(text, like).unwrap().remove(0).unwrap().tree
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let pgn = "[Red \"一二三四五六七八九\"]\n[Weather \"fine\"]\n1. h2e2! {[%csl Ge2]} h9g7 1-0";
    let tags = |names: &[&str]| Loss::Tags(names.iter().map(|&name| name.into()).collect());
    let tree = [tree_of(pgn, &Xiangqi::default())];
    assert_eq!(export(&tree, "xqf").losses, [Loss::Signs, Loss::Marks, tags(&["Red", "Weather"])]);
    assert_eq!(export(&tree, "txt").losses, [Loss::Signs, Loss::Marks, tags(&["Weather"])]);

    let freestyle = Gomoku::new(Rule::Freestyle, Board::Standard);
    let games = ["h8 i9 {note} (2. h9 3. j10) 1-0", "h8 g7"].map(|text| tree_of(text, &freestyle));
    assert_eq!(export(&games[..1], "psq").losses, [Loss::Variations, Loss::Comments, Loss::Result]);
    let library = export(&games, "lib");
    assert_eq!(library.losses, [Loss::Rule, Loss::SeparateGames, Loss::Result]);
    assert_eq!(read(&library, "lib", &freestyle)[0].moves.count(), 5);
    let swapped = [tree_of("renju rif h8 h9 j10 swap i9 1-0", &freestyle)];
    assert!(export(&swapped, "sgf").losses.contains(&Loss::Start));
}

#[test]
fn stones_that_are_set_up_become_a_librarys_first_moves_with_passes() {
    let start = gomoku_starts().remove(3);
    let library = export(&[GameTree::new(start.clone())], "lib");
    let copy = read(&library, "lib", &gomoku_starts()[0]).remove(0);
    let end = copy.moves.line_end(NodeId::ROOT);
    assert_eq!(copy.game_at(end).position(), start.position());
    assert_eq!(copy.moves.values_to(end).iter().filter(|&&action| action == Action::Pass).count(), 2);
    assert_eq!(library.losses, [Loss::Start]);
}

#[test]
fn a_line_of_fifty_thousand_moves_with_a_variation_at_each_needs_no_deep_stack() {
    let work = || {
        let start = Xiangqi::default();
        let moves = |text: &str| {
            Xiangqi::read_trees(text, &start).unwrap().remove(0).unwrap().tree.as_plain_game().unwrap().actions
        };
        let [shuffle, others] = [moves("h0g2 h9g7 g2h0 g7h9"), moves("a0a1 a9a8")];
        let mut tree = GameTree::new(start.clone());
        let mut node = NodeId::ROOT;
        for ply in 0..50_000 {
            // The long line is always the second child, so that each of its moves opens a variation.
            tree.moves.push(node, others[ply % 2]);
            node = tree.moves.push(node, shuffle[ply % 4]);
        }
        for extension in ["xqf", "txt", "shiziqi"] {
            let copy = read(&export(std::slice::from_ref(&tree), extension), extension, &start).remove(0);
            assert_eq!(copy.moves.count(), 100_000);
            assert_eq!(copy.find_position(&xiangqi_starts()[1]), None);
        }
        let refusal = Export::of_trees(&[&tree], writer_for("pgn").unwrap()).err().unwrap();
        assert_eq!(refusal.to_string(), "its variations are nested more than 1000 deep");
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}
