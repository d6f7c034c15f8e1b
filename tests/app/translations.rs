//! The three languages, and the font that shows them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use egui::Key;
use fluent_syntax::ast::Entry;
use tempfile::TempDir;

use crate::harness::Player;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The text of a file, or of all the files below a folder.
fn text_of(path: &Path) -> String {
    if !path.is_dir() {
        return fs::read_to_string(path).unwrap();
    }
    fs::read_dir(path).unwrap().map(|entry| text_of(&entry.unwrap().path())).collect()
}

/// Each message's key, with the names of its blanks.
fn messages(text: &str) -> Vec<(&str, BTreeSet<String>)> {
    let entries = fluent_syntax::parser::parse(text).unwrap().body.into_iter();
    let blanks = |tree: String| {
        tree.split("name: ").skip(1).map(|rest| rest.split('"').nth(1).unwrap().to_string()).collect::<BTreeSet<_>>()
    };
    let plural_forms = BTreeSet::from(["one", "other"].map(String::from));
    entries
        .filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, &blanks(format!("{:?}", message.value)) - &plural_forms)),
            _ => None,
        })
        .collect()
}

#[test]
fn all_languages_have_the_same_messages_and_each_folder_is_used_by_its_own_game() {
    let mut all_keys = BTreeSet::new();
    for entry in fs::read_dir(root().join("assets/locales")).unwrap() {
        let folder = entry.unwrap().path();
        let name = folder.file_name().unwrap();
        let users = match name.to_str() {
            Some("common") => root().join("src"),
            Some("meet") => root().join("src/tools/meet"),
            Some("solo") => root().join("src"),
            Some("coach") => root().join("crates/ai/src/shiziqi/coach"),
            _ => root().join("src/games").join(name),
        };
        let source = text_of(&users);
        let english = text_of(&folder.join("en.ftl"));
        for chinese in ["zh-CN.ftl", "zh-TW.ftl"] {
            assert_eq!(messages(&english), messages(&text_of(&folder.join(chinese))));
        }
        for (key, _) in messages(&english) {
            assert!(source.contains(&format!("\"{key}\"")), "{key} is not used in {users:?}");
            assert!(all_keys.insert(key.to_owned()), "{key} is defined twice");
        }
    }
    assert!(all_keys.contains("close") && all_keys.contains("game-shiziqi"));
}

#[test]
fn the_font_has_every_character_in_use() {
    let font = ttf_parser::Face::parse(include_bytes!("../../assets/fonts/NotoSansSC-Subset.otf"), 0).unwrap();
    let licences = concat!(include_str!("../../LICENSE"), include_str!("../../assets/fonts/OFL.txt"));
    let used =
        [&text_of(&root().join("assets/locales")), licences, &text_of(&root().join("src")), "婷鑫喆䶮𠮷"].concat();
    let missing: BTreeSet<char> = used.chars().filter(|&c| !c.is_control() && font.glyph_index(c).is_none()).collect();
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn the_language_follows_the_system_and_switches_at_once() {
    let mut player =
        Player::start(Rc::new(TempDir::new().unwrap()), |platform| platform.locale = Some("zh-Hans-CN".into()));
    player.click("游戏设置");
    assert!(
        ["倒转棋盘", "关闭声音", "重新开始", "对手：电脑（第 2 阶）", "c1，黑子"].iter().all(|text| player.sees(text))
    );
    player.press(&[Key::Escape]);
    player.choose("显示 / Language", "English");
    assert!(player.sees("Game settings") && player.sees("Opponent: computer (Step 2)"));
}

#[test]
fn the_rules_and_about_open_and_close_in_both_languages() {
    let mut player = Player::new();
    for [language, help, rules, about, close, rule, origin] in [
        ["English", "Help", "Rules", "About", "Close", "Two capture one", "Shandong"],
        ["简体中文", "帮助", "规则", "关于", "关闭", "二吃一", "山东"],
    ] {
        player.choose("Display / 语言", language);
        for (page, text) in [(rules, rule), (about, origin)] {
            player.choose(help, page);
            assert!(player.sees(text));
            player.click(close);
            assert!(!player.sees(text));
        }
    }
}

#[test]
fn traditional_chinese_follows_the_system_or_the_menu_and_release_1_reads_it_as_chinese() {
    let taiwan = Player::start(Rc::new(TempDir::new().unwrap()), |platform| platform.locale = Some("zh-TW".into()));
    assert!(taiwan.sees("遊戲設定"));

    let mut player = Player::new();
    player.choose("Games", "Xiangqi 象棋");
    player.choose("Display / 语言", "繁體中文");
    let mut player = player.restart_app();
    player.press(&[Key::L]);
    player.touch("b0-c2");
    assert!(player.sees("馬八進七"), "{:?}", player.texts());
    assert!(fs::read_to_string(player.file("settings.ron")).unwrap().contains("language: chinese"));
    player.choose("顯示 / Language", "简体中文");
    assert!(player.sees("马八进七"));
}
