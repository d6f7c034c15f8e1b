use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use rust_xlsxwriter::Workbook;
use shiziqi_play::FileError;
use shiziqi_play::meet::entries::{self, Doubt, EntriesError, EntryList, school_year};
use shiziqi_play::meet::{Entry, Meet};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/entries").join(name)
}

fn lines(list: &EntryList) -> Vec<String> {
    list.rows.iter().map(|row| format!("{},{},{}", row.entry.name, row.entry.class, row.entry.game)).collect()
}

fn read(text: &str) -> EntryList {
    entries::read(text.as_bytes()).unwrap()
}

/// Sheets with their names, and cells as in CSV.
fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut book = Workbook::new();
    for (name, text) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (line, row) in text.lines().zip(0..) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    book
}

#[test]
fn every_sample_gives_the_same_twelve_pupils() {
    let clean = std::fs::read_to_string(sample("clean-utf8.csv")).unwrap();
    let mut expected: Vec<&str> = clean.lines().skip(1).collect();
    expected.sort();
    let files: Vec<PathBuf> = sample("").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!((files.len(), expected.len()), (10, 12));
    for file in files {
        let list = entries::read_file(&file).unwrap();
        let mut found = lines(&list);
        found.sort();
        assert_eq!(found, expected, "{file:?}");
        assert!(list.skipped.is_empty() && list.rows.iter().all(|row| row.doubts.is_empty()), "{file:?}");
    }
}

#[test]
fn lists_in_other_shapes_give_the_same_pupils() {
    for text in [
        "张三\t七(1)班\t象棋\n李四\t七(2)班\t围棋",
        "1 张三 七(1)班 象棋\n2 李四  七(2)班 围棋",
        "姓名，班级，项目\n张三，七（1）班，象棋\n李四,七(２)班，围棋",
        "学生姓名*,指导教师姓名,年级,班级,参赛项目（必填）\n张三,王老师,七,1,象棋\n李四,王老师,七,2班,围棋",
        "姓名,班级,项目,姓名,班级,项目\n张三,七(1)班,象棋,李四,七(2)班,围棋",
        "姓名,班级,项目\n张三,七(1)班,象棋\n\n项目,姓名,班级\n围棋,李四,七(2)班",
        "班别,姓名,五子棋,象棋,围棋\n七(1)班,张三,,√,×\n七(2)班,李四,,,1\n合计,2人,0,1,1",
        "姓名,班级,参赛项目,\n,,象棋,围棋\n张三,七(1)班,✓,\n李四,七(2)班,,✓",
        "班级,象棋,围棋\n七(1)班,张三,\n七(2)班,,李四",
        "Name,Class\n象棋\n张三,七(1)班\n项目：围棋\n\"李\u{200b} 四\",七(2)班",
    ] {
        assert_eq!(lines(&read(text)), ["张三,七(1)班,象棋", "李四,七(2)班,围棋"], "{text}");
    }
    assert_eq!(lines(&entries::read_pasted("Ann  Lee\r\n=1+1\r\n<b>").unwrap()), ["Ann Lee,,", "=1+1,,", "<b>,,"]);
    assert_eq!(
        lines(&read("Name,Class,Game\n\"Lee, Ann\",7A,Five in a row\nPlayer 2,7B,Go")),
        ["Lee, Ann,7A,Five in a row", "Player 2,7B,Go"]
    );
}

#[test]
fn every_sheet_is_read_and_one_that_is_not_a_list_is_told() {
    let sheets =
        [("七(1)班", "姓名,项目\n张三,象棋"), ("围棋", "姓名,班级\n李四,七(2)班\n王五,"), ("说明", "周五前交")];
    let list = entries::read(&workbook(&sheets).save_to_buffer().unwrap()).unwrap();
    assert_eq!(lines(&list), ["张三,七(1)班,象棋", "李四,七(2)班,围棋", "王五,七(2)班,围棋"]);
    assert_eq!((&*list.rows[2].source.sheet, list.rows[2].source.row), ("围棋", 3));
    assert_eq!((list.skipped.len(), &*list.skipped[0].source.sheet), (1, "说明"));
}

#[test]
fn guesses_are_marked_and_rows_without_a_pupil_are_listed() {
    let list = read(
        "姓名,班级,项目\n\n张三,七(1)班,象棋、围棋\n李四,〃,同上\n王五、赵六,七年级一班,象棋,多\n,七(2)班,象棋\n合计,5人,",
    );
    let found: Vec<_> = list.rows.iter().map(|row| (row.source.row, row.doubts.clone())).collect();
    let shared = vec![Doubt::SharedCell, Doubt::ExtraCells, Doubt::ClassRespelt("七年级一班".into())];
    assert_eq!(found, [(3, vec![]), (3, vec![]), (4, vec![]), (4, vec![]), (5, shared.clone()), (5, shared)]);
    assert!(list.rows.iter().all(|row| row.entry.class == "七(1)班"));
    assert_eq!(list.skipped.iter().map(|skipped| skipped.source.row).collect::<Vec<_>>(), [6, 7]);
}

#[test]
fn blanks_are_filled_down_only_in_a_column_that_has_many() {
    let text = "姓名,班级,项目\n张三,7A,象棋\n李四,,象棋\n王五,,\n赵六,7B,围棋\n孙七,,围棋\n```";
    for list in
        [read(&text.replace("```", "")), entries::read(&workbook(&[("A", text)]).save_to_buffer().unwrap()).unwrap()]
    {
        assert_eq!(lines(&list), ["张三,7A,象棋", "李四,7A,象棋", "王五,7A,", "赵六,7B,围棋", "孙七,7B,围棋"]);
        assert_eq!([&list.rows[0].doubts, &list.rows[1].doubts], [&vec![], &vec![Doubt::FilledDown]]);
    }
}

#[test]
fn repeats_clashes_namesakes_and_slips_are_found() {
    let list = read(
        "姓名,班级,项目\n张三,7A,象棋\n张三,7A,中国象棋\n李四,7A,五子棋\n李四,7A,象棋\n王五,7A,五子棋\n王五,7B,五字棋\n赵6,7A,象棋",
    );
    let found: Vec<Entry> = list.rows.into_iter().map(|row| row.entry).collect();
    let expected = [
        vec![],
        vec![Doubt::Repeat],
        vec![Doubt::Clash("象棋".into())],
        vec![Doubt::Clash("五子棋".into())],
        vec![Doubt::Namesake("7B".into())],
        vec![Doubt::LikeAnotherGame("五子棋".into()), Doubt::Namesake("7A".into())],
        vec![Doubt::OddName],
    ];
    assert_eq!(entries::review(&found, &[]), expected);
    assert_eq!(entries::review(&found[1..2], &found[..1]), [[Doubt::AlreadyEntered]]);
}

#[test]
fn entries_make_a_group_for_each_game_and_age_and_a_name_is_corrected_in_all() {
    let mut meet = Meet::new(String::new(), String::new());
    let text = "姓名,班级,项目,组别\n张山,7A,象棋,甲\n李四,7A,Xiangqi 象棋,甲\n王五,7A,象棋,乙\n张山,7A,国际象棋,甲\n张山,7B,围棋（9路）,甲";
    let groups: Vec<usize> = read(text).rows.into_iter().map(|row| meet.enter(row.entry)).collect();
    assert_eq!(groups, [0, 0, 1, 2, 3]);
    assert_eq!([0, 2, 3].map(|group| meet.groups[group].board_game()), [Some("xiangqi"), None, Some("go")]);
    meet.rename(0, 0, "张三", "7A");
    assert_eq!(meet.entries().map(|entry| entry.name).collect::<Vec<_>>(), ["张三", "李四", "王五", "张三", "张山"]);

    let years = ["七(1)班", "初一(12)班", "十一年级2班", "七一班", "701", "7A", "3班", "实验班"].map(school_year);
    assert_eq!(years.map(Option::unwrap_or_default), ["7", "初一", "11", "7", "7", "7", "", ""]);
}

#[test]
fn a_damaged_or_oversized_list_is_refused_with_its_cause() {
    let error = |bytes: &[u8]| entries::read(bytes).unwrap_err();
    let under_headings = |rows: &str| error(format!("姓名,班级,项目\n{rows}").as_bytes());
    assert!(matches!(error(b""), EntriesError::NoHeading));
    assert!(matches!(error("Dear colleagues\nSee you on Friday".as_bytes()), EntriesError::NoHeading));
    assert!(matches!(error(b"\x89PNG\r\n\x1a\n\0\0\0\0\xff"), EntriesError::File(FileError::NotText)));
    assert!(matches!(under_headings(""), EntriesError::NoEntries));
    assert!(matches!(
        under_headings("张三,7A,象棋\n\"李四,7A,象棋\n王五,7A,象棋\n"),
        EntriesError::OpenQuote { row: 3 }
    ));
    assert!(matches!(under_headings(&format!("{},7A,象棋", "长".repeat(61))), EntriesError::TooLong { row: 2 }));
    assert!(matches!(under_headings(&"张三,7A,象棋\n".repeat(3001)), EntriesError::TooManyEntries));

    let mut far = workbook(&[("A", "姓名\n张三")]);
    far.worksheet_from_index(0).unwrap().write(1_000_000, 16_000, "x").unwrap();
    assert!(matches!(error(&far.save_to_buffer().unwrap()), EntriesError::TooManyCells));

    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    bomb.write_all(&vec![b' '; 33 << 20]).unwrap();
    assert!(matches!(error(bomb.finish().unwrap().get_ref()), EntriesError::File(FileError::TooLarge { .. })));
}

#[test]
fn no_cut_or_changed_workbook_panics() {
    let mut rng = fastrand::Rng::with_seed(1);
    for name in ["merged-classes.xlsx", "merged-classes.xls"] {
        let whole = std::fs::read(sample(name)).unwrap();
        assert!(matches!(entries::read(&whole[..whole.len() / 2]), Err(EntriesError::Damaged(_))));
        let refused = (0..300).filter(|_| {
            let mut bytes = whole.clone();
            for _ in 0..4 {
                bytes[rng.usize(4..whole.len())] = rng.u8(..);
            }
            entries::read(&bytes).is_err()
        });
        assert!(refused.count() > 30);
    }
}
