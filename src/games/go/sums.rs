//! A count in words.

use shiziqi_rules::Side;
use shiziqi_rules::go::{Count, RuleSet};

use crate::services::Translator;

/// How a side's points add up, such as `White: 20 stones + 17 territory + 7.5 komi = 44.5`.
pub fn sum(count: &Count, side: Side, has_words: bool, translator: &Translator) -> String {
    let at = side as usize;
    let territory = ("go-term-territory", count.territory[at].len() as f32);
    let mut terms = match count.rules.set {
        RuleSet::Japanese => vec![territory, ("go-term-prisoners", count.prisoners[at].into())],
        _ => vec![("go-term-stones", count.living[at].len() as f32), territory],
    };
    if side == Side::White {
        let given =
            [("go-term-komi", count.rules.komi.points()), ("go-term-handicap", count.rules.compensation().into())];
        terms.extend(given.into_iter().filter(|&(_, points)| points != 0.0));
    }
    let write = |(key, number): (&str, f32)| {
        if has_words { translator.format(key, [("number", number.into())]) } else { number.to_string() }
    };
    let terms: Vec<String> = terms.into_iter().map(write).collect();
    let args =
        [("side", translator.colour(side)), ("terms", terms.join(" + ")), ("total", count.points(side).to_string())];
    translator.format("go-sum", args.map(|(name, text)| (name, text.into())))
}

/// Who wins and by how much. The Chinese count gives that in 子 too.
pub fn margin(count: &Count, translator: &Translator) -> String {
    let Some(winner) = count.winner() else { return translator.text("go-level") };
    let points = count.lead(winner);
    let key = if count.rules.set == RuleSet::Chinese { "go-margin-chinese" } else { "go-margin" };
    let args = [("side", translator.colour(winner)), ("points", points.to_string()), ("zi", in_zi(points))];
    translator.format(key, args.map(|(name, text)| (name, text.into())))
}

/// A margin in 子, which are two points each, with its quarters as a fraction.
fn in_zi(points: f32) -> String {
    let quarters = (2.0 * points) as usize;
    let fraction = ["", "¼", "½", "¾"][quarters % 4];
    if quarters < 4 { fraction.into() } else { format!("{}{fraction}", quarters / 4) }
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::go::{Go, Points};

    use super::*;
    use crate::services::{Locale, translations};

    #[test]
    fn a_sum_has_its_words_or_only_its_numbers() {
        let translator = Translator::new(Locale::English, [translations!("go")]);
        let count = ".w./bbb/... b komi 2.5".parse::<Go>().unwrap().count(Points::default());
        let sum = |side, has_words| sum(&count, side, has_words, &translator);
        assert_eq!(sum(Side::Black, true), "Black: 3 stones + 3 territory = 6");
        assert_eq!(sum(Side::White, true), "White: 1 stone + 0 territory + 2.5 komi = 3.5");
        assert_eq!(sum(Side::White, false), "White: 1 + 0 + 2.5 = 3.5");
    }

    #[test]
    fn a_zi_is_two_points() {
        assert_eq!([0.5, 1.0, 1.5, 2.0, 8.5].map(in_zi), ["¼", "½", "¾", "1", "4¼"]);
    }
}
