//! Five small tasks that teach the rules.

use crate::screens::board::Lesson;

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "rule-move",
        task: "lesson-move",
        praise: "lesson-move-done",
        position: "wwwww/...../...../...../bbbbb b",
        wanted: None,
        is_guided: false,
    },
    Lesson {
        title: "rule-capture",
        task: "lesson-capture",
        praise: "lesson-capture-done",
        position: "w...w/...../..bw./.b.../..... b",
        wanted: Some("b2-b3"),
        is_guided: false,
    },
    Lesson {
        title: "rule-fourth",
        task: "lesson-fourth",
        praise: "lesson-fourth-done",
        position: "w..../...../.bw.w/b..../..... b",
        wanted: Some("a2-a3"),
        is_guided: true,
    },
    Lesson {
        title: "rule-safe",
        task: "lesson-safe",
        praise: "lesson-safe-done",
        position: "....w/...../.ww../...b./b...b b",
        wanted: Some("d2-d3"),
        is_guided: true,
    },
    Lesson {
        title: "rule-double",
        task: "lesson-double",
        praise: "lesson-double-done",
        position: "..w../..b../wb.../..b../....w b",
        wanted: Some("c2-c3"),
        is_guided: false,
    },
];
