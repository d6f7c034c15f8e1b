//! With `SHIZIQI_SCREENSHOTS` naming a folder, each paper is copied there.

use std::io::Read;
use std::path::{Path, PathBuf};

use shiziqi_play::meet::{System, entries};

use super::teacher::{Teacher, group, played, school};
use crate::teacher::{page_count, pages};

/// Each paper's buttons in English and in Chinese, and its pages for the finished school.
const PAPERS: [(&str, &str, usize); 12] = [
    ("Entry form", "报名表", 1),
    ("Start list", "参赛名单", 5),
    ("Pairings by table", "对阵表（按台号）", 4),
    ("Pairings by name", "对阵表（按姓名）", 5),
    ("Result slips", "成绩单", 7),
    ("Standings", "名次表", 9),
    ("Crosstable", "成绩总表", 7),
    ("Bracket", "淘汰赛对阵图", 1),
    ("Class totals", "团体总分", 5),
    ("For places", "名次奖状", 23),
    ("For taking part", "参与奖奖状", 49),
    ("For the best three classes", "团体前三名奖状", 3),
];

fn print(teacher: &mut Teacher, label: &str) -> PathBuf {
    let file = teacher.save(label, &format!("{label}.pdf"));
    if let Some(folder) = std::env::var_os("SHIZIQI_SCREENSHOTS") {
        std::fs::copy(&file, Path::new(&folder).join(file.file_name().unwrap())).unwrap();
    }
    file
}

#[test]
fn every_paper_is_printed_with_the_pages_that_it_needs() {
    let mut teacher = Teacher::of(school(9));
    teacher.tap("Print");
    assert_eq!(PAPERS.map(|(label, ..)| page_count(&print(&mut teacher, label))), PAPERS.map(|(.., pages)| pages));
}

#[test]
fn certificates_wait_for_their_group_to_finish() {
    let mut teacher = Teacher::of(school(4));
    teacher.tap("Print");
    assert!(teacher.sees("still playing: 象棋, 围棋, 国际象棋") && !teacher.is_enabled("For the best three classes"));
    teacher.tap("Less: Places that get a certificate");
    assert_eq!(page_count(&teacher.save("For places", "a.pdf")), 5);
}

#[test]
fn a_large_bracket_and_a_wide_table_go_on_to_further_pages() {
    let names = (0..40).map(|number| format!("P{number}")).collect::<Vec<_>>().join(" ");
    let groups = [(System::Knockout, 2), (System::Swiss, 24)]
        .map(|(system, rounds)| played(group("Chess", system, 30, &names), rounds));
    let mut teacher = Teacher::of(groups.into());
    teacher.tap("Print");
    assert_eq!(
        ["Bracket", "Crosstable"].map(|label| page_count(&teacher.save(label, &format!("{label}.pdf")))),
        [3, 2]
    );
}

#[test]
fn the_workbook_holds_names_as_text_and_reads_back_as_the_entries() {
    let mut teacher = Teacher::of(school(9));
    teacher.tap("Print");
    let file = teacher.save("All results for Excel...", "results.xlsx");
    let mut archive = zip::ZipArchive::new(std::fs::File::open(&file).unwrap()).unwrap();
    let mut xml = String::new();
    for index in 0..archive.len() {
        archive.by_index(index).unwrap().read_to_string(&mut xml).unwrap();
    }
    assert!(xml.contains("<t>=1+1</t>") && xml.contains("<t>&lt;b&gt;</t>") && !xml.contains("<f>"));

    let read = entries::read_file(&file).unwrap().rows.into_iter().filter(|row| row.source.sheet == "Entries");
    assert_eq!(read.map(|row| row.entry).collect::<Vec<_>>(), teacher.stored().entries().collect::<Vec<_>>());
}

#[test]
#[ignore = "needs pdftotext"]
fn another_program_reads_the_chinese_papers() {
    let mut teacher = Teacher::speaking("zh-CN", school(9));
    teacher.tap("打印");
    let texts = PAPERS.map(|(_, label, _)| pages(&print(&mut teacher, label)));
    let [_, start_list, by_table, _, slips, standings, _, _, _, certificates, ..] = &texts;
    for page in &start_list[..2] {
        assert!(
            ["春季智力运动会", "参赛名单", "象棋", "姓名", "班级", "小喆"].iter().all(|text| page.contains(text)),
            "{page}"
        );
    }
    assert!(start_list[0].contains("=1+1") && start_list[0].contains("<b>"));
    assert!(by_table[0].contains("第 5 轮") && by_table[0].contains("轮空，得 2 分"), "{}", by_table[0]);
    assert_eq!(slips[0].matches("裁判签名").count(), 6);
    assert!(standings[1].contains("对手分：所有对手的积分之和"), "{}", standings[1]);

    let group = &teacher.stored().groups[0];
    let winner = &group.entrants[group.placings()[0].player];
    let first: String = certificates[0].split_whitespace().collect();
    assert!(
        [&winner.name, &winner.class, "第一名", "某某学校", "2026年3月1日"].iter().all(|text| first.contains(text)),
        "{first}"
    );
}
