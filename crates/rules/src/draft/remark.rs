//! Lines of prose that are not marked as comments: titles, footers, and notes between moves.

pub struct Remark {
    pub text: String,
    /// What in the line looks like a move.
    pub moves: Vec<String>,
    pub follows_a_blank_line: bool,
}

impl Remark {
    /// Whether the line cannot be a garbled move: it is a sentence, a date, a page's number or a rule across the page.
    pub fn is_no_move(&self) -> bool {
        let words = || self.text.split_whitespace();
        let is_mixed = |word: &str| word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
        let is_a_word = |word: &str| word.bytes().filter(u8::is_ascii_alphabetic).count() > 3;
        let is_long =
            (words().count() > 1 && words().any(is_a_word)) || self.text.chars().filter(|c| !c.is_ascii()).count() > 4;
        let mut numbers = self.text.split(|c: char| !c.is_ascii_digit());
        let is_a_date = numbers.any(|digits| matches!(digits.parse::<u16>(), Ok(1800..=2199))) && self.text.len() > 6;
        let is_a_rule = self.text.chars().count() > 2 && !self.text.contains(char::is_alphanumeric);
        let is_a_page_number = self.text.starts_with("- ") && self.text.ends_with(" -");
        (is_long && !words().any(is_mixed)) || is_a_date || is_a_rule || is_a_page_number
    }

    /// Whether the line may be the first of those that head another game.
    pub fn may_start_titles(&self) -> bool {
        self.follows_a_blank_line || self.is_a_heading()
    }

    /// Whether the line names a game or its players, as `第二局` and `Ann v Bo` do.
    fn is_a_heading(&self) -> bool {
        let text = self.text.to_lowercase();
        let is_numbered = |rest: &str| rest.trim_start().starts_with(char::is_numeric);
        (text.starts_with('第') && text.contains(['局', '盘', '盤']))
            || text.strip_prefix("game").is_some_and(is_numbered)
            || text.split_whitespace().any(|word| ["v", "vs", "vs.", "对", "對"].contains(&word))
    }
}

/// A line of plain text without its addresses and its names such as `Group A1`, which only look like moves.
pub fn without_names(line: &str) -> String {
    const LABELS: [&str; 7] = ["group", "class", "table", "board", "round", "room", "game"];
    let mut kept = Vec::new();
    let mut is_labelled = false;
    for word in line.split_whitespace() {
        let is_a_name =
            word.chars().count() <= 4 && (word.ends_with(['组', '組', '班']) || (is_labelled && word.len() <= 3));
        let is_an_address = word.contains('@') || word.contains("://");
        is_labelled = LABELS.contains(&word);
        kept.push(if is_a_name || is_an_address { "name" } else { word });
    }
    kept.join(" ")
}
