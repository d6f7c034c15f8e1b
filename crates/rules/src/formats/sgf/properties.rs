//! The properties that hold a game's tags and a node's annotation.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Double, SgfProp};

use crate::stated_result::StatedResult;
use crate::{Annotation, Mark, Score, Sign, Spot};

/// Each tag, and its property.
pub const TAGS: [(&str, &str); 16] = [
    ("Black", "PB"),
    ("White", "PW"),
    ("Title", "GN"),
    ("Event", "EV"),
    ("Round", "RO"),
    ("Date", "DT"),
    ("Site", "PC"),
    ("BlackRank", "BR"),
    ("WhiteRank", "WR"),
    ("BlackTeam", "BT"),
    ("WhiteTeam", "WT"),
    ("Opening", "ON"),
    ("Annotator", "AN"),
    ("Author", "US"),
    ("Source", "SO"),
    ("Copyright", "CP"),
];

/// The name and the value of the tag that a property is, if it is one.
pub fn read_tag(property: &Prop) -> Option<(&'static str, &str)> {
    use Prop::*;
    let (PB(value) | PW(value) | GN(value) | EV(value) | RO(value) | DT(value) | PC(value) | BR(value) | WR(value)
    | BT(value) | WT(value) | ON(value) | AN(value) | US(value) | SO(value) | CP(value)) = property
    else {
        return None;
    };
    let (name, _) = TAGS.into_iter().find(|(_, identifier)| *identifier == property.identifier())?;
    Some((name, &value.text))
}

/// Adds what a property says of its node. Every kind of mark on a point becomes a circle.
///
/// `read_spot` is given a point's text in lower case.
pub fn read_annotation(property: &Prop, read_spot: impl Fn(&str) -> Option<Spot>, annotation: &mut Annotation) {
    let spot = |text: &str| read_spot(&text.trim().to_ascii_lowercase());
    let label = |at: &str, text: &str| Some(Mark::Label(spot(at)?, text.into()));
    match property {
        Prop::C(comment) | Prop::GC(comment) => annotation.add_comment(&comment.text),
        Prop::N(name) => annotation.add_comment(&name.text),
        Prop::TE(Double::Two) => annotation.sign = Some(Sign::Brilliant),
        Prop::BM(Double::Two) => annotation.sign = Some(Sign::Blunder),
        Prop::TE(_) => annotation.sign = Some(Sign::Good),
        Prop::BM(_) => annotation.sign = Some(Sign::Mistake),
        Prop::IT => annotation.sign = Some(Sign::Interesting),
        Prop::DO => annotation.sign = Some(Sign::Dubious),
        Prop::CR(points) | Prop::MA(points) | Prop::SQ(points) | Prop::TR(points) => {
            annotation.marks.extend(points.iter().filter_map(|at| spot(at).map(Mark::Circle)));
        }
        Prop::AR(ends) | Prop::LN(ends) => {
            annotation.marks.extend(ends.iter().filter_map(|(from, to)| Some(Mark::Arrow(spot(from)?, spot(to)?))));
        }
        Prop::LB(labels) => annotation.marks.extend(labels.iter().filter_map(|(at, text)| label(at, &text.text))),
        // The parser refuses a label that has a colon of its own.
        Prop::Invalid(name, values) if name == "LB" => {
            annotation
                .marks
                .extend(values.iter().filter_map(|value| value.split_once(':').and_then(|(at, text)| label(at, text))));
        }
        _ => {}
    }
}

/// Black's result, as `RE` gives it in plain text.
pub fn score_for_black(result: &str) -> Option<Score> {
    match result.split('+').next().unwrap_or_default().trim() {
        "b" | "black" | "黑" => Some(Score::FirstMoverWon),
        "w" | "white" | "白" => Some(Score::FirstMoverLost),
        "0" | "d" | "jigo" => Some(Score::Drawn),
        other => StatedResult::read_field(other)?.score(true),
    }
}

/// Writes a value in its brackets, escaped so that nothing in it is taken for SGF.
pub fn write_value(text: &str) -> String {
    let text = text.replace(|mark: char| mark.is_control() && mark != '\n', " ");
    format!("[{}]", text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\["))
}

/// A property stands only once in a node, with all its values.
pub fn write_annotation(annotation: &Annotation, point: impl Fn(Spot) -> Option<String>) -> String {
    let property = |mark: &Mark| match mark {
        Mark::Arrow(from, to) => Some(("AR", format!("{}:{}", point(*from)?, point(*to)?))),
        Mark::Circle(at) => Some(("CR", point(*at)?)),
        Mark::Label(at, label) => Some(("LB", format!("{}:{label}", point(*at)?))),
    };
    let mut text = match annotation.sign {
        None => "",
        Some(Sign::Good) => "TE[1]",
        Some(Sign::Brilliant) => "TE[2]",
        Some(Sign::Mistake) => "BM[1]",
        Some(Sign::Blunder) => "BM[2]",
        Some(Sign::Interesting) => "IT[]",
        Some(Sign::Dubious) => "DO[]",
    }
    .to_owned();
    let mut marks: Vec<(&str, String)> = annotation.marks.iter().filter_map(property).collect();
    marks.sort_by_key(|(name, _)| *name);
    for values in marks.chunk_by(|a, b| a.0 == b.0) {
        text += values[0].0;
        text.extend(values.iter().map(|(_, value)| write_value(value)));
    }
    let comment = annotation.comment.trim();
    if comment.is_empty() { text } else { text + "C" + &write_value(comment) }
}
