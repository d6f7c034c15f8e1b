//! Marks inside a comment in braces, as chess programs write them: `[%cal Gh2e2]` is an arrow and `[%csl Ge4]` a circle.
//! `[%lbl e4:A]`, a label, is our own.

use crate::{Annotation, Mark, Spot};

/// Adds a comment to an annotation, with its commands turned into marks. Rows are numbered from `first_row`.
pub fn read(mut text: &str, first_row: u8, annotation: &mut Annotation) {
    let mut prose = String::new();
    while let Some((before, after)) = text.split_once("[%") {
        prose += before;
        let end = after.find(['[', ']']).filter(|&end| after[end..].starts_with(']'));
        match end.and_then(|end| Some((read_command(&after[..end], first_row)?, end))) {
            Some((marks, end)) => {
                annotation.marks.extend(marks);
                text = &after[end + 1..];
            }
            None => {
                prose += "[%";
                text = after;
            }
        }
    }
    annotation.add_comment(&(prose + text));
}

fn read_command(command: &str, first_row: u8) -> Option<Vec<Mark>> {
    let (name, arguments) = command.split_once(' ')?;
    // Each item opens with the letter of a colour.
    let items = arguments.split(',').map(|item| item.trim().get(1..));
    let spot = |text: &str| read_spot(text, first_row).filter(|(_, rest)| rest.is_empty()).map(|(spot, _)| spot);
    match name {
        "cal" => items
            .map(|item| read_spot(item?, first_row).and_then(|(from, to)| Some(Mark::Arrow(from, spot(to)?))))
            .collect(),
        "csl" => items.map(|item| spot(item?).map(Mark::Circle)).collect(),
        "lbl" => {
            let (at, label) = arguments.split_once(':')?;
            Some(vec![Mark::Label(spot(at)?, label.into())])
        }
        _ => None,
    }
}

/// The point that a text opens with, and the rest.
fn read_spot(text: &str, first_row: u8) -> Option<(Spot, &str)> {
    let digits = text.strip_prefix(|mark: char| mark.is_ascii_lowercase())?;
    let rest = digits.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let row = digits[..digits.len() - rest.len()].parse::<u8>().ok()?.checked_sub(first_row)?;
    Some(([text.as_bytes()[0] - b'a', row], rest))
}

/// What goes between the braces for an annotation. Nothing in its comment can end the braces, or be taken for a command.
pub fn write(annotation: &Annotation, first_row: u8) -> String {
    let spot = |[column, row]: Spot| format!("{}{}", char::from(b'a' + column.min(25)), row.saturating_add(first_row));
    let command = |mark: &Mark| match mark {
        Mark::Arrow(from, to) => format!("[%cal G{}{}]", spot(*from), spot(*to)),
        Mark::Circle(at) => format!("[%csl G{}]", spot(*at)),
        Mark::Label(at, label) => {
            let label = label.replace('[', "［").replace(']', "］").replace(char::is_control, " ");
            format!("[%lbl {}:{label}]", spot(*at))
        }
    };
    let mut comment = annotation.comment.trim().replace(['\0', '\x1a'], " ");
    for name in ["cal", "csl", "lbl"] {
        comment = comment.replace(&format!("[%{name} "), &format!("［%{name} "));
    }
    let commands: String = annotation.marks.iter().map(command).collect();
    (commands + &comment).replace('}', "｝")
}
