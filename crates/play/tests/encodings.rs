//! Other programs' records, in the encodings that they have.
#![cfg(test)]

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};
use shiziqi_play::{decode_game_text, encode_for_chinese_programs};

fn assert_comes_back(encoding: &'static Encoding, text: &str) {
    let (bytes, _, has_errors) = encoding.encode(text);
    // A few short names are valid UTF-8 as well.
    if str::from_utf8(&bytes).is_err() {
        assert!(!has_errors);
        assert_eq!(decode_game_text(&bytes).unwrap(), text, "{}", encoding.name());
    }
}

#[test]
fn gbk_whose_only_chinese_is_one_name_stays_gbk() {
    for surname in "王李张刘陈杨黄赵吴周婷許呂".chars() {
        for given in "四婷伟芳军鑫喆堃镕璘珺玥旻昇欽".chars() {
            assert_comes_back(GBK, &format!("[Red \"{surname}{given}\"]\n1. h2e2 h9g7\n"));
            assert_comes_back(GBK, &format!("(;GM[4]PB[{surname}{given}]SZ[20];B[hh])"));
        }
    }
}

#[test]
fn one_chinese_move_or_result_is_enough_to_tell_big5_from_gbk() {
    for text in
        ["炮二平五", "馬二進三", "兵七進一", "相三進五", "車一進一", "仕四進五", "炮八平六", "黑方勝", "黑勝", "和棋"]
    {
        assert_comes_back(BIG5, &format!("1. {text}"));
        assert_comes_back(GBK, &format!("1. {text}"));
    }
}

#[test]
fn an_accented_name_does_not_swallow_the_bracket_after_it() {
    for name in ["José", "Zoë", "Müller", "François", "André", "Søren", "Åsa", "Määttä", "Muñoz"] {
        assert_comes_back(WINDOWS_1252, &format!("(;GM[4]PB[{name}]SZ[20];B[hh])"));
    }
    assert_comes_back(WINDOWS_1252, "c1–c2 c5–c4");
}

#[test]
fn an_sgf_is_in_the_encoding_that_it_names_if_its_bytes_allow() {
    assert_comes_back(SHIFT_JIS, "(;CA[Shift_JIS]PB[中村表];B[hh])");
    assert_comes_back(BIG5, "(;CA[Big5]PB[張欽];B[hh])");
    assert_comes_back(BIG5, "(;PB[許功];B[hh])");
    assert_comes_back(GBK, "(;CA[UTF-8]PB[张三];B[hh])");
    assert_eq!(decode_game_text("(;CA[gb2312]PB[张三])".as_bytes()).unwrap(), "(;CA[gb2312]PB[张三])");
}

#[test]
fn our_own_files_are_never_taken_for_latin() {
    assert_comes_back(GBK, "(version: 1, content: (name: \"镕\"))");
}

#[test]
fn a_record_is_written_in_gbk_unless_that_would_change_it() {
    assert_eq!(encode_for_chinese_programs("[Red \"李四\"]"), b"[Red \"\xc0\xee\xcb\xc4\"]");
    let with_a_brace_byte = GBK.decode(b"{\xba\xc3\x81}}").0;
    for text in ["[Red \"😀\"]", &with_a_brace_byte] {
        assert_eq!(encode_for_chinese_programs(text), text.as_bytes());
    }
}
