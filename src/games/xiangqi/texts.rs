//! The game's things, in the player's language.

use shiziqi_ai::Evaluation;
use shiziqi_play::SavedGame;
use shiziqi_rules::xiangqi::{
    Colour, Ending, FenError, GameTextError, Kind, Move, MoveError, NamedOpening, Piece, SetupError, Xiangqi,
};
use shiziqi_rules::{Game, TreeGame};

use super::options::TOUCH_MOVE;
use super::preferences::Preferences;
use super::rules_page::way_of;
use crate::screens::GameSummary;
use crate::screens::board::{
    GameTexts, MoveNames, MoveRejection, Situation, explain_format_error, explain_text_error, has_rule_setting,
};
use crate::screens::rules_page::RulesPage;
use crate::services::{Services, Translator};
use crate::widgets::SideColour;

/// From so many plies before the draw for want of a capture, the players are told of it.
const QUIET_WARNING: u32 = 20;

pub fn piece(piece: Piece, translator: &Translator) -> String {
    const KEYS: [&str; 7] = [
        "piece-soldier",
        "piece-advisor",
        "piece-elephant",
        "piece-horse",
        "piece-cannon",
        "piece-chariot",
        "piece-general",
    ];
    let kind = if translator.is_chinese() {
        translator.in_script(&piece.character().to_string())
    } else {
        translator.text(KEYS[piece.kind as usize])
    };
    translator.format("piece-of", [("side", translator.colour(piece.colour).into()), ("kind", kind.into())])
}

pub fn rejection(error: MoveError) -> MoveRejection {
    MoveRejection::new(match error {
        MoveError::NotOwn(mover) => return MoveRejection::new("refused-not-your-piece").for_side(mover),
        MoveError::NotItsWay(kind) => way_of(kind),
        MoveError::Occupied => "refused-own-piece",
        MoveError::Hobbled(_) => "refused-hobbled",
        MoveError::EyeBlocked(_) => "refused-eye",
        MoveError::Obstructed(_) => "refused-obstructed",
        MoveError::NoScreen => "refused-screen",
        MoveError::River => "refused-river",
        MoveError::Palace(_) => "refused-palace",
        MoveError::FacingGenerals => "refused-facing",
        MoveError::StillInCheck(_) => "refused-still-check",
        MoveError::IntoCheck(_) => "refused-into-check",
        MoveError::Ambiguous => "illegal-ambiguous",
        MoveError::GameOver => "illegal-over",
        _ => "illegal-notation",
    })
}

pub fn impossibility(error: SetupError, translator: &Translator) -> String {
    let about = |key, named: Piece| translator.format(key, [("piece", piece(named, translator).into())]);
    match error {
        SetupError::NoGeneral(colour) => about("setup-missing", Piece { colour, kind: Kind::General }),
        SetupError::TooMany(piece) => about("setup-too-many", piece),
        SetupError::Misplaced(piece, _) => about("setup-misplaced", piece),
        SetupError::CheckIgnored(colour) => translator.text_for_side("setup-check", colour),
        _ => translator.text("refused-facing"),
    }
}

impl GameTexts for Xiangqi {
    const WINDOW_TITLE: &'static str = "window-title-xiangqi";
    const STUDY_TITLE: &'static str = "study-title-xiangqi";
    const BLURB: &'static str = "blurb-xiangqi";
    const SAMPLE: &'static str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5";

    fn guidance(&self, situation: Situation, translator: &Translator) -> String {
        let check = self.position().is_in_check().then(|| translator.text_for_side("guide-check", self.turn()));
        let lines: Vec<String> = check.into_iter().chain(warning(self, translator)).collect();
        if lines.is_empty() && situation.may_move {
            translator.text_for_side("guide-piece", self.turn())
        } else {
            lines.join("\n")
        }
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::Checkmate => "reason-checkmate",
            Ending::Stalemate => "reason-blockade",
            Ending::PerpetualCheck => "reason-perpetual-check",
            Ending::PerpetualChase => "reason-perpetual-chase",
            Ending::NoCapture => "reason-no-capture",
            Ending::NoAttackers => "reason-no-attackers",
            _ => "reason-repetition",
        }
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        Self::default().unreadable_from_here(error, translator)
    }

    fn unreadable_from_here(&self, error: &GameTextError, translator: &Translator) -> String {
        let at_most = |key, most: &usize| translator.format(key, [("most", most.into())]);
        match error {
            GameTextError::Move { number, text, reason } => {
                let reason = match *reason {
                    MoveError::NotOwn(mover) => translator.text_for_side("illegal-no-such-piece", mover),
                    reason => rejection(reason).text(translator),
                };
                let round = self.move_number() as usize + rounds(self.turn(), *number) - 1;
                translator
                    .format("cause-round", [("number", round.into()), ("text", text.into()), ("reason", reason.into())])
            }
            GameTextError::Position(FenError::Setup(cause)) => impossibility(*cause, translator),
            GameTextError::Position(FenError::Ranks(count)) => {
                translator.format("fen-ranks", [("count", count.into())])
            }
            GameTextError::Position(FenError::Row(number)) => translator.format("fen-row", [("number", number.into())]),
            GameTextError::Position(_) => translator.text("fen-fields"),
            GameTextError::Format(cause) => explain_format_error(*cause, translator),
            GameTextError::TooLong { most } => at_most("cause-too-long", most),
            GameTextError::TooManyTags { most } => at_most("cause-too-many-tags", most),
            other => explain_text_error!(GameTextError, other, translator),
        }
    }

    fn rules_page(services: &Services) -> RulesPage<'_> {
        super::rules_page::page(Preferences::of(services).pictures)
    }

    fn summarise(saved: &SavedGame, colours: [SideColour; 2], translator: &Translator) -> GameSummary {
        let first = if saved.start().split_whitespace().nth(1) == Some("b") { Colour::Black } else { Colour::Red };
        GameSummary::of_two(
            colours,
            Self::length_text(rounds(first, saved.moves().split_whitespace().count()), translator),
        )
    }

    /// Touch-move if it is in force, and the opening if it has a name.
    fn note(&self, rule_settings: &[String], translator: &Translator) -> String {
        let touch_move = has_rule_setting(rule_settings, TOUCH_MOVE).then(|| translator.text("touch-move"));
        let opening = NamedOpening::of(self).map(|opening| {
            if translator.is_chinese() { translator.in_script(&opening.chinese_name()) } else { opening.english_name() }
        });
        touch_move.into_iter().chain(opening).collect::<Vec<_>>().join(" · ")
    }

    fn estimated_hint(&self, mv: Move, evaluation: Evaluation, services: &Services) -> String {
        match evaluation {
            Evaluation::Win(moves) => services.translator.format("hint-win", [("moves", moves.into())]),
            _ => services.translator.format("hint-arrow", [("move", self.move_name(mv, services).into())]),
        }
    }
}

impl MoveNames for Xiangqi {
    const COUNTS_ROUNDS: bool = true;

    /// The notations describe a move by the rules, so one in a diagram that breaks them is named by its points.
    fn move_name(&self, mv: Move, services: &Services) -> String {
        if self.flaw().is_some() {
            return mv.to_string();
        }
        let style = Preferences::of(services).style(&services.translator);
        services.translator.in_script(&self.position().write_move(mv, style))
    }

    fn next_move_number(&self, _: usize) -> usize {
        self.move_number() as usize
    }

    fn move_count(&self, ply: usize) -> usize {
        let is_round_begun = ply > 0 && self.turn() == Colour::Black;
        (self.move_number() as usize).saturating_sub(usize::from(!is_round_begun))
    }

    fn line_length(&self, plies: usize) -> usize {
        rounds(self.turn(), plies)
    }
}

/// The rounds that so many plies reach into. Red's move begins a round.
fn rounds(first: Colour, plies: usize) -> usize {
    (plies + usize::from(first == Colour::Black && plies > 0)).div_ceil(2)
}

/// A sentence about a repetition or a draw that is near.
fn warning(game: &Xiangqi, translator: &Translator) -> Option<String> {
    let plies_left = Xiangqi::MAX_QUIET_PLIES.saturating_sub(game.quiet_plies());
    match game.looming_verdict().map(|verdict| (verdict.ending, verdict.winner)) {
        Some((Ending::PerpetualCheck, Some(winner))) => {
            Some(translator.text_for_side("guide-perpetual-check", !winner))
        }
        Some((_, Some(winner))) => Some(translator.text_for_side("guide-perpetual-chase", !winner)),
        Some(_) => Some(translator.text("guide-repeated")),
        None => (plies_left <= QUIET_WARNING)
            .then(|| translator.format("guide-no-capture", [("count", plies_left.div_ceil(2).into())])),
    }
}
