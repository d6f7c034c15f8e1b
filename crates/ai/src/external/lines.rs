//! An engine's output, split into lines.

use std::io::{BufReader, Read};

/// A longer line is cut, so that an engine cannot use up the memory.
const MAX_LINE_BYTES: usize = 1 << 16;

/// The lines of `output` that are not blank, trimmed. A line may end in LF, CR or both.
pub fn lines(output: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(output).bytes().map_while(Result::ok).peekable();
    let next_line = move || {
        bytes.peek()?;
        let mut line = Vec::new();
        for byte in bytes.by_ref().take_while(|byte| !matches!(byte, b'\r' | b'\n')) {
            if line.len() < MAX_LINE_BYTES {
                line.push(byte);
            }
        }
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    };
    std::iter::from_fn(next_line).filter(|line| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_line_end_will_do_and_so_will_none() {
        let output = b"\xef\xbb\xbfOK\r7,7\r\n\r\n 8,8 \n\xff\n9,9";
        assert_eq!(lines(&output[..]).collect::<Vec<_>>(), ["OK", "7,7", "8,8", "\u{fffd}", "9,9"]);
    }

    #[test]
    fn the_rest_of_a_long_line_is_not_taken_for_another() {
        let output = format!("{}7,7\n8,8\n", "x".repeat(MAX_LINE_BYTES));
        assert_eq!(lines(output.as_bytes()).collect::<Vec<_>>(), ["x".repeat(MAX_LINE_BYTES), "8,8".into()]);
    }
}
