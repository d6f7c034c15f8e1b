//! RenjuNet's database, in XML.

use std::collections::HashMap;

use roxmltree::Node;

use super::stones;
use crate::formats::xml::{self, attribute, child_text, children};
use crate::gomoku::{Board, Gomoku, Rule};
use crate::notation::MAX_GAMES;
use crate::{MoveTree, NodeId, ParsedTree, Score, TreeCollection};

/// Every game gets a copy of its players' and its tournament's names, so a long one would multiply the file's size.
const MAX_NAME_CHARS: usize = 200;

/// Two attributes of each element of a section, by its id.
type Table<'a> = HashMap<&'a str, [String; 2]>;

pub fn start_of(text: &str) -> Option<usize> {
    xml::start_of(text, "<database")
}

/// Reads one game more than the limit, at most. `rule` is for a game whose own the file does not describe.
pub fn read(text: &str, start: usize, rule: Rule) -> TreeCollection<Gomoku> {
    let document = match xml::parse(text, start, "RIF") {
        Ok(document) => document,
        Err(error) => return vec![Err(error)],
    };
    let section = |list, item| children(document.root_element(), list).flat_map(move |list| children(list, item));
    let table = |list, item, names: [&str; 2]| -> Table {
        let values = |element| names.map(|name| attribute(element, name).chars().take(MAX_NAME_CHARS).collect());
        section(list, item).map(|element| (attribute(element, "id"), values(element))).collect()
    };
    let players = table("players", "player", ["name", "surname"]);
    let tournaments = table("tournaments", "tournament", ["name", "start"]);
    let rules: HashMap<&str, Rule> =
        section("rules", "rule").map(|element| (attribute(element, "id"), rule_of(element))).collect();
    let read = |game| {
        let rule = rules.get(attribute(game, "rule")).copied().unwrap_or(rule);
        let mut parsed = read_moves(game, rule);
        add_tags(&mut parsed, game, &players, &tournaments);
        Ok(parsed)
    };
    section("games", "game").take(MAX_GAMES + 1).map(read).collect()
}

/// The database has Renju under its many opening rules, and Gomoku, in which exactly five win.
fn rule_of(element: Node) -> Rule {
    let is_gomoku = attribute(element, "name").to_ascii_lowercase().contains("gomoku");
    if is_gomoku { Rule::Standard } else { Rule::Renju }
}

fn read_moves(game: Node, rule: Rule) -> ParsedTree<Gomoku> {
    let mut spelt = MoveTree::default();
    spelt.push_line(NodeId::ROOT, child_text(game, "move").split_whitespace());
    spelt.add_comment(NodeId::ROOT, child_text(game, "info"));
    let mut parsed = stones::play(Gomoku::new(rule, Board::Standard), spelt, |word, _, number| {
        word.parse().map_err(|reason| stones::refusal(number, word, reason))
    });
    parsed.tree.score = match attribute(game, "bresult") {
        "1" => Some(Score::FirstMoverWon),
        "0" => Some(Score::FirstMoverLost),
        "0.5" | "0,5" => Some(Score::Drawn),
        _ => None,
    };
    parsed
}

fn add_tags(parsed: &mut ParsedTree<Gomoku>, game: Node, players: &Table, tournaments: &Table) {
    let tree = &mut parsed.tree;
    for (tag, colour) in [("Black", "black"), ("White", "white")] {
        if let Some([name, surname]) = players.get(attribute(game, colour)) {
            tree.set_tag(tag, &format!("{name} {surname}"));
        }
    }
    if let Some([name, start]) = tournaments.get(attribute(game, "tournament")) {
        tree.set_tag("Event", name);
        tree.set_tag("Date", start);
    }
    for (tag, name) in [("Round", "round"), ("Swap", "swap"), ("Alternatives", "alt")] {
        let value = attribute(game, name);
        if value.contains(|mark| mark != '-') {
            tree.set_tag(tag, value);
        }
    }
}
