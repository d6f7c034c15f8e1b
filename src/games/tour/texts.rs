use shiziqi_rules::tour::{Board, NoTour, Square};

use crate::services::{Translator, say};

/// Xiangqi's board is called 9×10 though it stands 10 high.
pub fn is_xiangqi(board: Board) -> bool {
    (board.rows, board.columns) == (10, 9)
}

pub fn board_name(board: Board, translator: &Translator) -> String {
    let size = match is_xiangqi(board) {
        true => translator.text("tour-xiangqi"),
        false => format!("{}×{}", board.rows, board.columns),
    };
    say!(translator, if board.closed { "tour-closed-board" } else { "tour-open-board" }, size = size)
}

/// As in chess, with a1 at the bottom left.
pub fn square_name(board: Board, square: Square) -> String {
    let (row, column) = board.place(square);
    format!("{}{}", char::from(b'a' + column as u8), board.rows - row)
}

pub fn reason(reason: NoTour) -> &'static str {
    match reason {
        NoTour::TooLarge => "tour-bad-size",
        NoTour::TooNarrow => "tour-too-narrow",
        NoTour::UnreachableCentre => "tour-centre",
        NoTour::OddSquares => "tour-odd",
        NoTour::FourWide => "tour-four-wide",
        NoTour::TooSmall => "tour-too-small",
    }
}
