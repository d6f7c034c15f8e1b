//! The encoding of another program's record, where it is not Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, GBK};

/// The detector is slow, and this much text is plenty for it.
const SAMPLE_BYTES: usize = 1 << 16;
const RESULTS: [&str; 6] = ["黑勝", "紅勝", "白勝", "先勝", "和棋", "和局"];

/// The encoding that an SGF text declares, or else the likeliest.
pub fn of_record(bytes: &[u8]) -> &'static Encoding {
    declared_by_sgf(bytes).unwrap_or_else(|| detect(sample(bytes)))
}

/// Fox cuts a long name at a count of bytes. If that is all that is wrong with an SGF that says it is UTF-8, this
/// returns it with an ellipsis for each piece of a character.
pub fn with_cut_characters_marked(bytes: &[u8]) -> Option<Vec<u8>> {
    let opening = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    if str::from_utf8(bytes).is_ok() || !opening.windows(9).any(|name| name.eq_ignore_ascii_case(b"CA[UTF-8]")) {
        return None;
    }
    let mut mended = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        if !mended.is_empty() && !chunk.valid().starts_with(']') {
            return None;
        }
        mended += chunk.valid();
        mended.extend((!chunk.invalid().is_empty()).then_some('…'));
    }
    Some(mended.into())
}

/// A part of a long text, from where its first character that is not ASCII stands. No encoding has a second byte below `0`.
fn sample(bytes: &[u8]) -> &[u8] {
    if bytes.len() <= SAMPLE_BYTES {
        return bytes;
    }
    let rest = &bytes[bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(1)..];
    let extra = rest.iter().skip(SAMPLE_BYTES).position(|&byte| byte < b'0');
    &rest[..extra.map_or(rest.len(), |extra| SAMPLE_BYTES + extra)]
}

/// A `CA` that the bytes do not fit is passed over, since editors that convert a file leave it as it was.
fn declared_by_sgf(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|name| name.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    let encoding = Encoding::for_label_no_replacement(label).filter(|encoding| encoding.is_ascii_compatible())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(|_| encoding)
}

/// One short name is too little for the detector, which takes 婷婷 for Arabic and 王珺 for Big5. So GBK stands unless
/// the bytes speak against it.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let as_gbk = GB18030.decode_without_bom_handling_and_without_replacement(bytes);

    // An accented letter stands alone, where a Chinese name gives two characters in a row. Nor does a backslash
    // follow one, as it does in Big5's 許 and 功.
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    let has_two_in_a_row =
        |text: &str| text.split(|mark: char| mark.is_ascii()).any(|run| run.chars().nth(1).is_some());
    let has_a_name = runs().any(|length| length > 1) && as_gbk.as_deref().is_some_and(has_two_in_a_row);
    let has_a_second_byte = bytes.windows(2).any(|pair| !pair[0].is_ascii() && pair[1] == b'\\');
    if guess.is_single_byte() && runs().any(|length| length == 1) && !has_a_name && !has_a_second_byte {
        return guess;
    }
    // A result may be a record's only Chinese.
    let as_big5 = BIG5.decode_without_bom_handling_and_without_replacement(bytes);
    if as_big5.is_some_and(|text| RESULTS.iter().any(|result| text.contains(result))) {
        return BIG5;
    }
    // Read as GBK, Big5's commonest characters are private-use characters and kana.
    let is_misread = |mark: char| matches!(mark, '\u{e000}'..='\u{f8ff}' | '\u{3041}'..='\u{30ff}');
    match as_gbk {
        Some(text) if guess == GBK || !text.contains(is_misread) => GB18030,
        _ => detector.guess(Some(b"tw"), Utf8Detection::Deny),
    }
}
