use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

use super::FileError;

const MAX_MEGABYTES: u64 = 4;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;
/// How some binary files of games begin.
const FOREIGN: [(&[u8], &str); 3] = [(b"XQ", "XQF"), (b"CCBridge Record", "CBR"), (b"CCBridgeLibrary", "CBL")];

/// Reads a text file of at most 4 MB, and decodes it with [`decode_text`].
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    decode_text(&bytes)
}

/// Decodes text in any encoding that Notepad saves. Drops the byte-order mark, and makes every line end `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    if let Some((_, format)) = FOREIGN.into_iter().find(|(opening, _)| bytes.starts_with(opening) && bytes.contains(&0))
    {
        return Err(FileError::Foreign { format });
    }
    check_size(bytes.len())?;
    let decode =
        |encoding: &'static Encoding, bytes| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    // Our files are mostly ASCII, which in UTF-16 has a zero in every other byte.
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => decode(encoding, &bytes[mark..]),
        None if zeros_from(0) > zeros_from(1) => decode(UTF_16BE, bytes),
        None if zeros_from(1) > 0 => decode(UTF_16LE, bytes),
        None => decode(UTF_8, bytes).or_else(|| decode(GB18030, bytes)),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or(FileError::NotText)?;
    // DOS programs close a file with Ctrl-Z.
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn check_size(bytes: usize) -> Result<(), FileError> {
    if bytes as u64 > MAX_BYTES { Err(FileError::TooLarge { megabytes: MAX_MEGABYTES }) } else { Ok(()) }
}
