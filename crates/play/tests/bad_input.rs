//! Small files that are made to cost far more than their size, and what the fuzz targets have found.
#![cfg(test)]

use shiziqi_play::{CollectionEntry, read_game_file};
use shiziqi_rules::gomoku::{Board, Gomoku, Rule};
use shiziqi_rules::xiangqi::Xiangqi;
use shiziqi_rules::{ParsedTree, TreeGame};

fn renju() -> Gomoku {
    Gomoku::new(Rule::Renju, Board::Standard)
}

/// A file's first game, or why it was refused.
fn read<G: TreeGame>(file: impl AsRef<[u8]>, like: &G) -> Result<ParsedTree<G>, String> {
    match read_game_file(file.as_ref(), "", like).map_err(|cause| cause.to_string())?.remove(0) {
        CollectionEntry::Tree(study) => Ok(study.parsed),
        CollectionEntry::Unreadable { cause, .. } => Err(cause.to_string()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn xml_that_would_take_quadratic_time_is_refused() {
    let attributes: String = (0..1_000).map(|number| format!(" a{number} = ''")).collect();
    let namespaces: String = (0..1_000).map(|number| format!("<a xmlns:a{number}='u'>")).collect();
    for content in [format!("<a{attributes}/>"), namespaces + &"</a>".repeat(1_000)] {
        let rif = format!("<database><games><game/></games>{content}</database>");
        assert_eq!(read(rif, &renju()).unwrap_err(), "it is a damaged RIF file");
        let cbf = format!("<ChineseChessRecord><Head/>{content}</ChineseChessRecord>");
        assert_eq!(read(cbf, &Xiangqi::default()).unwrap_err(), "it is a damaged CBF file");
    }
}

#[test]
fn deep_xml_and_a_long_rule_in_a_note_are_read() {
    let rule = "=".repeat(1_000);
    let deep = "<a>".repeat(200_000) + &"</a>".repeat(200_000);
    let rif = format!("<database><games><game><move>h8</move><info>{rule}</info></game></games>{deep}</database>");
    assert_eq!(read(rif, &renju()).unwrap().tree.moves.count(), 1);
}

#[test]
fn a_long_name_is_not_copied_whole_into_each_game() {
    let name = "名".repeat(100_000);
    let rif = format!(
        "<database><players><player id='1' name='{name}'/></players>\
         <tournaments><tournament id='1' name='{name}'/></tournaments>\
         <games><game black='1' tournament='1'/></games></database>"
    );
    let tree = read(rif, &renju()).unwrap().tree;
    assert_eq!(["Black", "Event"].map(|tag| tree.tag(tag).unwrap().chars().count()), [200, 200]);
}

#[test]
fn a_length_that_a_file_only_claims_is_not_believed() {
    let mut xqf = b"XQ\x0A".to_vec();
    xqf.resize(1024, 0xFF);
    xqf.extend([0, 0, 0xF0, 0]);
    xqf.extend(u32::MAX.to_le_bytes());
    assert!(read(xqf, &Xiangqi::default()).unwrap_err().contains("ends too soon"));

    let mut library = b"CCBridgeLibrary\0".to_vec();
    library.resize(70_000, 0xFF);
    assert_eq!(read(library, &Xiangqi::default()).unwrap_err(), "it is a damaged CBL file");
}
