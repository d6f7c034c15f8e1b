//! Every way to make 24 from a hand, which of those really differ, and how hard the hand is.

use super::expression::{Expression, Fraction, Sign};
use super::options::Grade;

/// Every hand of ranks up to `highest`, each in rising order.
pub fn hands(highest: u8) -> impl Iterator<Item = [u8; 4]> {
    let from = move |lowest: u8| lowest..=highest;
    from(1).flat_map(move |a| from(a).flat_map(move |b| from(b).flat_map(move |c| from(c).map(move |d| [a, b, c, d]))))
}

/// The solutions that really differ, the easiest first. The ranks are from 1 to 13.
///
/// Two are the same if they differ only in the order of a sum or a product, or in how they use up cards that
/// cancel each other or make 1 or 0.
pub fn solutions(hand: [u8; 4]) -> Vec<Expression> {
    let mut found = Vec::new();
    combine(&hand.map(|rank| (i32::from(rank).into(), Expression::Number(rank))), &mut found);
    found.sort_by_cached_key(|solution| (effort(solution), solution.to_string().len(), solution.to_string()));
    let mut forms = Vec::new();
    found.retain(|solution| {
        let form = Form::of(solution);
        let is_new = !forms.contains(&form);
        forms.push(form);
        is_new
    });
    found
}

/// `None` if the hand has no solution.
///
/// A solution is plain if it neither divides nor goes above 24. An easy hand has two such, or one that only adds and
/// subtracts. A hard one needs a fraction, or has at most two solutions and no plain one.
pub fn grade(hand: [u8; 4]) -> Option<Grade> {
    let found = solutions(hand);
    let plain: Vec<&Expression> = found.iter().filter(|solution| effort(solution).is_plain()).collect();
    let is_a_sum = |form: Form| !form.is_product && form.parts.iter().all(|(_, part)| part.parts.is_empty());
    Some(match plain[..] {
        [] if effort(found.first()?).has_fraction || found.len() <= 2 => Grade::Hard,
        [only] if is_a_sum(Form::of(only)) => Grade::Easy,
        [] | [_] => Grade::Medium,
        _ => Grade::Easy,
    })
}

/// A negative step is never needed, since the subtraction can be turned round.
fn combine(parts: &[(Fraction, Expression)], found: &mut Vec<Expression>) {
    for (one, (left, left_part)) in parts.iter().enumerate() {
        for (other, (right, right_part)) in parts.iter().enumerate().filter(|&(other, _)| other != one) {
            for sign in Sign::ALL.into_iter().filter(|&sign| sign == Sign::Divide || left >= right) {
                let Some(value) = sign.apply(*left, *right) else { continue };
                let step = || Expression::step(left_part.clone(), sign, right_part.clone());
                if parts.len() > 2 {
                    let rest = (0..parts.len()).filter(|&at| at != one && at != other).map(|at| parts[at].clone());
                    combine(&rest.chain([(value, step())]).collect::<Vec<_>>(), found);
                } else if value == 24.into() {
                    found.push(step());
                }
            }
        }
    }
}

/// In order of how much each matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    has_fraction: bool,
    is_above_24: bool,
    divisions: usize,
    multiplications: usize,
}

impl Effort {
    fn is_plain(self) -> bool {
        !self.has_fraction && !self.is_above_24 && self.divisions == 0
    }
}

fn effort(solution: &Expression) -> Effort {
    let steps = solution.steps();
    let values = || steps.iter().flat_map(|&(left, _, right)| [left, right]);
    let count = |wanted| steps.iter().filter(|step| step.1 == wanted).count();
    Effort {
        has_fraction: values().any(|value| !value.is_integer()),
        is_above_24: values().any(|value| value > 24.into()),
        divisions: count(Sign::Divide),
        multiplications: count(Sign::Multiply),
    }
}

/// What is left of a solution once its order and its idle cards are taken away.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Form {
    value: Fraction,
    is_product: bool,
    /// Each with whether it is subtracted or divided by. A number has none.
    parts: Vec<(bool, Form)>,
}

impl Form {
    fn of(expression: &Expression) -> Self {
        let value = expression.value().unwrap_or_default();
        let Expression::Step(left, sign, right) = expression else {
            return Self { value, is_product: false, parts: Vec::new() };
        };
        let is_product = sign.is_strong();
        let neutral = Fraction::from(i32::from(is_product));
        let mut parts: Vec<(bool, Self)> = Vec::new();
        for (is_inverse, side) in [(false, Self::of(left)), (sign.is_inverse(), Self::of(right))] {
            let is_alike = side.is_product == is_product && !side.parts.is_empty() && side.value != neutral;
            for (is_inner_inverse, part) in if is_alike { side.parts } else { vec![(false, side)] } {
                let is_inverse = is_inverse != is_inner_inverse;
                match parts.iter().position(|other| other.0 != is_inverse && other.1.value == part.value) {
                    _ if part.value == neutral => {}
                    Some(cancelled) => _ = parts.remove(cancelled),
                    None => parts.push((is_inverse, part)),
                }
            }
        }
        parts.sort();
        match &parts[..] {
            [(false, only)] => only.clone(),
            _ => Self { value, is_product, parts },
        }
    }
}
