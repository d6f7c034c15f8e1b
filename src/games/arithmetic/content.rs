use egui::{Align2, FontId, Painter, Rect};
use shiziqi_rules::arithmetic::{Card, CardArithmetic, Grade, Highest, Make24, Mode, Options, Pace, Sign, Signs};
use shiziqi_rules::solo::{Score, SoloGame};

use super::card::{paint_back, paint_card, places};
use super::keypad::sign_key;
use super::view::View;
use super::{make24_texts, sums_texts};
use crate::screens::SettingsForm;
use crate::screens::rules_page::{Example, RulesPage};
use crate::screens::solo::{Ending, SoloContent};
use crate::services::{Translator, say};
use crate::widgets::palette::{GROUND, NAVY};

/// Each with the keys of its name and its goal.
const MODES: [(Mode, &str, &str); 6] = [
    (Mode::Practice, "sums-practice", "sums-practice-goal"),
    (Mode::AgainstComputer, "sums-against", "sums-against-goal"),
    (Mode::FiveHands, "make24-five", "make24-five-goal"),
    (Mode::Timed, "make24-timed", "make24-timed-goal"),
    (Mode::RaceComputer, "make24-computer", "make24-computer-goal"),
    (Mode::RaceFriend, "make24-friend", "make24-friend-goal"),
];
const GRADES: [(Grade, &str); 3] =
    [(Grade::Easy, "level-easy"), (Grade::Medium, "level-medium"), (Grade::Hard, "level-hard")];
const PACES: [(Pace, &str); 3] =
    [(Pace::Easy, "make24-slow"), (Pace::Medium, "make24-steady"), (Pace::Hard, "make24-quick")];

impl SoloContent for CardArithmetic {
    type View = View;

    const TITLE: &'static str = "game-arithmetic";
    const BLURB: &'static str = "blurb-arithmetic";
    const CHOOSER: &'static str = "solo-modes";
    const TICKS_A_FRAME: u32 = 20;
    const CLOCK_RUNS_AT_ONCE: bool = true;
    const ENDS_BELOW: bool = true;

    fn is_timed(options: Options) -> bool {
        options.mode == Mode::Timed || options.mode.is_race()
    }

    fn choices(chosen: Options) -> Vec<Options> {
        MODES.map(|(mode, ..)| Options { mode, ..chosen }).into()
    }

    fn daily(seed: u64) -> Options {
        let grade = if seed.is_multiple_of(2) { Grade::Medium } else { Grade::Easy };
        Options { mode: Mode::FiveHands, highest: Highest::Ten, grade, ..Options::default() }
    }

    /// Settings that a mode does not use are left at their defaults.
    fn table(options: Options) -> Options {
        let Options { mode, highest, signs, opening_hand, grade, computer } = options;
        let plain = Options { mode, highest, ..Options::default() };
        let of_24 = Options { grade, highest: if highest == Highest::Five { Highest::Ten } else { highest }, ..plain };
        match mode {
            Mode::Practice => Options { signs, opening_hand, ..plain },
            Mode::AgainstComputer => Options { signs, ..plain },
            Mode::RaceComputer => Options { computer, ..of_24 },
            Mode::FiveHands | Mode::Timed | Mode::RaceFriend => of_24,
        }
    }

    fn name(options: Options, translator: &Translator) -> String {
        translator.text(MODES[options.mode as usize].1)
    }

    fn details(options: Options, translator: &Translator) -> String {
        let options = Self::table(options);
        let mut parts = vec![format!("1–{}", options.highest as u8)];
        parts.push(match options.mode.is_24() {
            true => translator.text(GRADES[options.grade as usize].1),
            false => options.signs.iter().map(Sign::symbol).collect(),
        });
        parts.extend((!options.opening_hand).then(|| translator.text("sums-no-hand")));
        parts.extend((options.mode == Mode::RaceComputer).then(|| translator.text(PACES[options.computer as usize].1)));
        parts.join("\u{a0}· ")
    }

    fn goal(options: Options, translator: &Translator) -> String {
        translator.text(MODES[options.mode as usize].2)
    }

    fn score_text(options: Options, score: Score, translator: &Translator) -> String {
        match options.mode {
            Mode::Practice | Mode::AgainstComputer => say!(translator, "sums-draw-count", count = score.value),
            Mode::FiveHands | Mode::Timed => say!(translator, "make24-hand-count", count = score.value),
            Mode::RaceComputer | Mode::RaceFriend => format!("{} : {}", Make24::GOAL, score.value),
        }
    }

    fn paint_picture(painter: &Painter, rect: Rect, options: Option<Options>) {
        let (ranks, caption): (&[u8], _) = match options.map(|options| options.mode) {
            None | Some(Mode::Practice) => (&[3, 4], "3＋4＝7"),
            Some(Mode::AgainstComputer) => (&[9, 0], "9－□"),
            Some(Mode::FiveHands) => (&[3, 8], "24"),
            Some(Mode::Timed) => (&[4, 6], "3:00"),
            Some(Mode::RaceComputer) => (&[12, 0], "24 ?"),
            Some(Mode::RaceFriend) => (&[2, 12], "Z : M"),
        };
        paint_cards(painter, rect, ranks, caption);
    }

    fn settings(form: &mut SettingsForm, options: &mut Options) {
        let is_24 = options.mode.is_24();
        let ranges =
            [Highest::Five, Highest::Ten, Highest::Thirteen].map(|highest| (highest, format!("1–{}", highest as u8)));
        let mut highest = Self::table(*options).highest;
        form.choices("sums-numbers", &mut highest, ranges[usize::from(is_24)..].into());
        if highest != Self::table(*options).highest {
            options.highest = highest;
        }
        if is_24 {
            form.row("make24-grade", &mut options.grade, &GRADES);
        } else {
            choose_signs(form, &mut options.signs);
        }
        match options.mode {
            Mode::Practice => form.row(
                "sums-opening",
                &mut options.opening_hand,
                &[(true, "sums-five-cards"), (false, "sums-no-hand")],
            ),
            Mode::RaceComputer => form.row("sums-computer", &mut options.computer, &PACES),
            _ => {}
        }
    }

    fn rules_page() -> RulesPage<'static> {
        let example = |title, text, ranks: &'static [u8], caption: &'static str| Example {
            title,
            text,
            paint: Box::new(move |painter, rect| paint_cards(painter, rect, ranks, caption)),
        };
        RulesPage {
            title: "sums-rules-title",
            goal: "sums-rules-goal",
            examples: vec![
                example("sums-practice", "sums-rules-practice", &[12, 4], "12÷4＝3"),
                example("sums-against", "sums-rules-against", &[7, 0], "7＝7"),
                example("make24-rules", "make24-rules-text", &[1, 2, 3, 5], "(1＋2)×(3＋5)"),
                example("make24-rules-fractions", "make24-rules-fractions-text", &[3, 3, 8, 8], "8÷(3－8÷3)"),
            ],
            paragraphs: &["sums-rules-scores", "make24-rules-races", "make24-rules-grades", "sums-rules-keys"],
        }
    }

    fn is_resting(&self) -> bool {
        matches!(self, Self::Make24(round) if round.result().is_some())
    }

    fn ending(&self, translator: &Translator) -> Ending<Options> {
        let is_won = self.score().is_some() || self.options().mode == Mode::RaceFriend;
        let ([headline, sentence], stars) = match self {
            Self::Sums(sums) => (sums_texts::ending(sums, translator), is_won.then(|| stars_for(sums.hints()))),
            Self::Make24(round) => {
                let missed = Make24::GOAL.saturating_sub(round.points(false)) as u32;
                let has_stars = is_won && round.options().mode == Mode::FiveHands;
                (make24_texts::ending(round, translator), has_stars.then(|| stars_for(round.hints() + 3 * missed)))
            }
        };
        Ending { headline, sentence, is_won, stars, next: None }
    }
}

fn stars_for(hints: u32) -> u8 {
    match hints {
        0 => 3,
        1..=3 => 2,
        _ => 1,
    }
}

/// The last sign cannot be taken away.
fn choose_signs(form: &mut SettingsForm, signs: &mut Signs) {
    let before = *signs;
    form.heading("sums-signs");
    for (sign, is_on) in
        Sign::ALL.into_iter().zip([&mut signs.add, &mut signs.subtract, &mut signs.multiply, &mut signs.divide])
    {
        form.checkbox(is_on, &format!("{} {}", sign.symbol(), form.translator.text(sign_key(sign))));
    }
    if signs.iter().next().is_none() {
        *signs = before;
    }
}

/// Rank 0 is a card face down.
fn paint_cards(painter: &Painter, rect: Rect, ranks: &[u8], caption: &str) {
    painter.rect_filled(rect, 10.0, GROUND);
    let (top, bottom) = rect.shrink(rect.width() * 0.04).split_top_bottom_at_fraction(0.7);
    for (suit, (&rank, place)) in ranks.iter().zip(places(ranks.len(), top)).enumerate() {
        if rank == 0 { paint_back(painter, place) } else { paint_card(painter, Card::new(rank, suit), place, false) }
    }
    let size = (rect.width() * 1.15 / caption.chars().count().max(5) as f32).round();
    painter.text(bottom.center(), Align2::CENTER_CENTER, caption, FontId::proportional(size), NAVY);
}
