use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::{FileError, encoding, versioned};

pub const MAX_MEGABYTES: u64 = 4;
/// The limit for each file of the history.
pub const MAX_GAMES_MEGABYTES: u64 = 64;
/// The limit for a file of games that is opened. RenjuNet's database, or 100,000 games of PGN, is well within it.
pub const MAX_GAME_FILE_MEGABYTES: u64 = 256;
/// How some binary files of games begin.
const FOREIGN: [(&[u8], &str); 3] = [(b"XQ", "XQF"), (b"CCBridge Record", "CBR"), (b"CCBridgeLibrary", "CBL")];

/// Reads a text file of at most 4 MB, and decodes it with [`decode_text`].
pub fn read_text(path: &Path) -> Result<String, FileError> {
    read_stored(path, MAX_MEGABYTES)
}

/// Decodes text in any encoding that Notepad saves. Drops the byte-order mark, and makes every line end `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    decode_stored(bytes, MAX_MEGABYTES)
}

/// Reads a file of games, and decodes it with [`decode_game_text`].
pub fn read_game_text(path: &Path) -> Result<String, FileError> {
    decode_game_text(&read_game_bytes(path)?)
}

/// Reads a file of games of at most 256 MB.
pub fn read_game_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    read_bytes(path, MAX_GAME_FILE_MEGABYTES)
}

/// Decodes games as [`decode_text`] does, but other programs' records may also be in Big5, Latin-1, or what an SGF's
/// `CA` names. They may have 256 MB.
pub fn decode_game_text(bytes: &[u8]) -> Result<String, FileError> {
    let opening = &bytes[..bytes.len().min(versioned::MAX_TITLE_BYTES)];
    if versioned::is_ron(&UTF_8.decode(opening).0.replace('\0', "")) {
        return if is_history(bytes) { decode_history(bytes) } else { decode_stored(bytes, MAX_GAME_FILE_MEGABYTES) };
    }
    check_size(bytes.len() as u64, MAX_GAME_FILE_MEGABYTES)?;
    let mended = encoding::with_cut_characters_marked(bytes);
    decode(mended.as_deref().unwrap_or(bytes), MAX_GAME_FILE_MEGABYTES, || encoding::of_record(bytes))
}

/// Decodes each line of a history alone, since an editor may have saved the earlier ones as GBK.
pub fn decode_lines(bytes: &[u8]) -> impl Iterator<Item = Result<String, FileError>> {
    lines(bytes).map(|line| decode_stored(line, MAX_GAME_FILE_MEGABYTES))
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    lines.flat_map(|line| line.split(|&byte| byte == b'\r'))
}

/// Only in a history does more than one line open a game.
fn is_history(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    lines(bytes).filter(|line| line.starts_with(b"(version:")).nth(1).is_some()
}

/// A line that is not text becomes one that does not parse, so that it is reported and the other games open.
fn decode_history(bytes: &[u8]) -> Result<String, FileError> {
    check_size(bytes.len() as u64, MAX_GAME_FILE_MEGABYTES)?;
    let mut text: String = decode_lines(bytes).map(|line| line.unwrap_or_else(|_| "(version:".into()) + "\n").collect();
    // The last line has no line end.
    text.pop();
    Ok(text)
}

/// Encodes a record for Chinese programs, which read only GBK. A text that would not come back the same from GBK is
/// left as UTF-8, and so is one in which a character's second byte would be taken for a comment's brace.
pub fn encode_for_chinese_programs(text: &str) -> Vec<u8> {
    let (bytes, ..) = GBK.encode(text);
    let braces = |bytes: &[u8]| bytes.iter().filter(|byte| b"{}".contains(byte)).count();
    let is_safe = braces(&bytes) == braces(text.as_bytes()) && decode_game_text(&bytes).is_ok_and(|read| read == text);
    if is_safe { bytes.into() } else { text.into() }
}

/// Checks the size of a text that has been decoded or pasted. A character took at least a byte in its file.
pub fn check_game_text_size(text: &str) -> Result<(), FileError> {
    check_size(text.chars().count() as u64, MAX_GAME_FILE_MEGABYTES)
}

pub fn read_stored(path: &Path, megabytes: u64) -> Result<String, FileError> {
    decode_stored(&read_bytes(path, megabytes)?, megabytes)
}

fn decode_stored(bytes: &[u8], megabytes: u64) -> Result<String, FileError> {
    decode(bytes, megabytes, || GB18030)
}

/// A pipe or a device states no size, and is read to one byte more than the limit at most.
pub fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    let stated_size = file.metadata()?.len();
    check_size(stated_size, megabytes)?;
    let mut bytes = Vec::with_capacity(stated_size as usize);
    file.take((megabytes << 20) + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, megabytes)?;
    Ok(bytes)
}

/// `legacy` gives the encoding of bytes that are not Unicode.
fn decode(bytes: &[u8], megabytes: u64, legacy: impl FnOnce() -> &'static Encoding) -> Result<String, FileError> {
    if let Some((_, format)) = FOREIGN.into_iter().find(|(opening, _)| bytes.starts_with(opening) && bytes.contains(&0))
    {
        return Err(FileError::Foreign { format });
    }
    check_size(bytes.len() as u64, megabytes)?;
    let decode =
        |encoding: &'static Encoding, bytes| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    // Our files are mostly ASCII, which in UTF-16 has a zero in every other byte.
    let has_zeros = bytes.contains(&0);
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => decode(encoding, &bytes[mark..]),
        None if has_zeros && zeros_from(0) > zeros_from(1) => decode(UTF_16BE, bytes),
        None if has_zeros => decode(UTF_16LE, bytes),
        None => decode(UTF_8, bytes).or_else(|| decode(legacy(), bytes)),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or(FileError::NotText)?;
    // DOS programs close a file with Ctrl-Z.
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn check_size(bytes: u64, megabytes: u64) -> Result<(), FileError> {
    if bytes > megabytes << 20 { Err(FileError::TooLarge { megabytes }) } else { Ok(()) }
}
