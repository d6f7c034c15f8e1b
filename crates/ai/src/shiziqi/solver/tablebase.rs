//! A solution on disk, read a block at a time.
//!
//! The file is a header, then the sections' codes in blocks. Each block ends with a checksum of the header, its own
//! number and its codes, so a block that is altered, moved, or from another format is refused when it is read.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use shiziqi_rules::shiziqi::{Bitboards, Board, Position, Value};

use super::numbering::{Material, Numbering};
use super::solution::{Code, Solution, decode};
use crate::Stop;

const FORMAT_VERSION: u32 = 1;
const HEADER: usize = 16;
const CODES: usize = 1020;
const BLOCK: usize = CODES + 4;

/// The value of every position of one board, read from a file or from a [`Solution`] in memory.
pub struct Tablebase {
    board: Board,
    source: Source,
}

enum Source {
    Memory(Solution),
    Disk { file: Mutex<File>, layout: Box<Layout> },
}

/// Why a tablebase gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TablebaseError {
    /// The folder has no tablebase for this board.
    #[error("the table has not been built")]
    Missing,
    /// The file is cut short, altered, or in another format.
    #[error("the table is damaged or out of date")]
    Damaged,
    /// The position is not from the tablebase's board.
    #[error("the position is from the other board")]
    OtherBoard,
    /// The work was stopped before it finished.
    #[error("stopped")]
    Stopped,
    /// The file could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<Solution> for Tablebase {
    fn from(solution: Solution) -> Self {
        Self { board: solution.board(), source: Source::Memory(solution) }
    }
}

impl Tablebase {
    /// Opens the tablebase in `folder`. This reads only its header: damage further in shows when that part is read.
    pub fn open(folder: &Path, board: Board) -> Result<Self, TablebaseError> {
        let mut file = match File::open(path(folder, board, "table")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(TablebaseError::Missing),
            opened => opened?,
        };
        let layout = Box::new(Layout::of(board));
        let mut header = [0; HEADER];
        file.read_exact(&mut header).map_err(damaged_if_truncated)?;
        if header != layout.header || file.metadata()?.len() != Layout::offset(layout.blocks) {
            return Err(TablebaseError::Damaged);
        }
        Ok(Self { board, source: Source::Disk { file: Mutex::new(file), layout } })
    }

    /// Solves the board and writes its tablebase to `folder`, unless an intact one is there. If another program is
    /// building the same one, this waits for it. `progress` is called with the part done, from 0 to 1.
    pub fn build(
        folder: &Path,
        board: Board,
        stop: &Stop,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<Self, TablebaseError> {
        let intact = || Self::open(folder, board).ok().filter(|table| table.each_block(|_| ()).is_ok());
        if let Some(table) = intact() {
            return Ok(table);
        }
        let _lock = lock(folder, board, stop)?;
        if let Some(table) = intact() {
            return Ok(table);
        }
        let solution = Solution::solve(board, stop, &|part| progress(0.95 * part)).ok_or(TablebaseError::Stopped)?;
        // The lock makes one fixed name safe, so what a killed build left is overwritten and does not pile up.
        let table = behind_link(path(folder, board, "table"));
        let unfinished = table.with_extension("part");
        let written = write(&solution, &unfinished, stop).and_then(|()| Ok(fs::rename(&unfinished, &table)?));
        if written.is_err() {
            fs::remove_file(&unfinished).ok();
        }
        written.and_then(|()| Self::open(folder, board))
    }

    /// Removes a board's tablebase from `folder`, if it is there.
    pub fn delete(folder: &Path, board: Board) -> io::Result<()> {
        for extension in ["table", "part"] {
            match fs::remove_file(path(folder, board, extension)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                removed => removed?,
            }
        }
        Ok(())
    }

    /// The board that this tablebase is for.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The value for the side to move, as if the position had no past.
    pub fn value(&self, position: &Position) -> Result<Value, TablebaseError> {
        if position.board() == self.board {
            self.value_of(position.bitboards())
        } else {
            Err(TablebaseError::OtherBoard)
        }
    }

    /// Reads and checks the whole tablebase, and returns it as a solution in memory.
    pub fn load(&self) -> Result<Solution, TablebaseError> {
        if let Source::Memory(solution) = &self.source {
            return Ok(solution.clone());
        }
        let numbering = Numbering::of(self.board);
        let mut solution = Solution::empty(self.board);
        let mut materials = numbering.materials().peekable();
        self.each_block(|codes| {
            if let Some(&material) = materials.peek() {
                let section = solution.section_mut(material);
                let wanted = numbering.section_length(material) - section.len();
                section.extend_from_slice(&codes[..wanted.min(CODES)]);
                if wanted <= CODES {
                    materials.next();
                }
            }
        })?;
        Ok(solution)
    }

    pub(crate) fn value_of(&self, stones: Bitboards) -> Result<Value, TablebaseError> {
        let (file, layout) = match &self.source {
            Source::Memory(solution) => return Ok(solution.value_of(stones)),
            Source::Disk { .. } if stones.is_beaten() => return Ok(Value::Loss(0)),
            Source::Disk { file, layout } => (file, layout),
        };
        let number = Numbering::of(self.board).number(stones);
        let block = layout.first_block[Material::of(stones).slot()] + number / CODES;
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(Layout::offset(block)))?;
        Ok(decode(layout.read(&mut *file, block)?[number % CODES]))
    }

    /// Reads and checks the whole file.
    fn each_block(&self, mut visit: impl FnMut(&[Code])) -> Result<(), TablebaseError> {
        let Source::Disk { file, layout } = &self.source else { return Ok(()) };
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(Layout::offset(0)))?;
        let mut reader = BufReader::with_capacity(256 * BLOCK, &mut *file);
        for block in 0..layout.blocks {
            visit(&layout.read(&mut reader, block)?[..CODES]);
        }
        Ok(())
    }
}

/// Where things are in a board's file. Each section starts a new block.
struct Layout {
    header: [u8; HEADER],
    first_block: [usize; Material::SLOTS],
    blocks: usize,
}

impl Layout {
    fn of(board: Board) -> Self {
        let mut layout = Self { header: *b"shiziqi\0........", first_block: [0; Material::SLOTS], blocks: 0 };
        layout.header[8..12].copy_from_slice(&FORMAT_VERSION.to_le_bytes());
        layout.header[12..].copy_from_slice(&u32::from(board.size()).to_le_bytes());
        for material in Numbering::of(board).materials() {
            layout.first_block[material.slot()] = layout.blocks;
            layout.blocks += Numbering::of(board).section_length(material).div_ceil(CODES);
        }
        layout
    }

    fn offset(block: usize) -> u64 {
        (HEADER + block * BLOCK) as u64
    }

    fn checksum(&self, block: usize, codes: &[Code]) -> [u8; 4] {
        let mut sum = crc32fast::Hasher::new();
        for part in [&self.header[..], &(block as u32).to_le_bytes(), codes] {
            sum.update(part);
        }
        sum.finalize().to_le_bytes()
    }

    fn read(&self, file: &mut impl Read, block: usize) -> Result<[u8; BLOCK], TablebaseError> {
        let mut bytes = [0; BLOCK];
        file.read_exact(&mut bytes).map_err(damaged_if_truncated)?;
        if bytes[CODES..] == self.checksum(block, &bytes[..CODES]) { Ok(bytes) } else { Err(TablebaseError::Damaged) }
    }
}

fn write(solution: &Solution, path: &Path, stop: &Stop) -> Result<(), TablebaseError> {
    let layout = Layout::of(solution.board());
    let mut file = BufWriter::with_capacity(1024 * BLOCK, File::create(path)?);
    file.write_all(&layout.header)?;
    let sections = Numbering::of(solution.board()).materials().map(|material| solution.section(material));
    for (block, codes) in sections.flat_map(|section| section.chunks(CODES)).enumerate() {
        if stop.is_raised() {
            return Err(TablebaseError::Stopped);
        }
        let mut padded = [0; CODES];
        padded[..codes.len()].copy_from_slice(codes);
        file.write_all(&padded)?;
        file.write_all(&layout.checksum(block, &padded))?;
    }
    // There is no wait for the disk: if power fails first, the checksums refuse what it lost.
    Ok(file.flush()?)
}

/// Waits for the lock on building. The system lifts it when the returned file is closed, or its program dies.
fn lock(folder: &Path, board: Board, stop: &Stop) -> Result<File, TablebaseError> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).truncate(false).write(true).open(path(folder, board, "lock"))?;
    while !stop.is_raised() {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
    }
    Err(TablebaseError::Stopped)
}

fn path(folder: &Path, board: Board, extension: &str) -> PathBuf {
    folder.join(format!("shiziqi-{0}x{0}.{extension}", board.size()))
}

/// A table that has been linked to another disk is rebuilt there, even if the link's target has gone.
fn behind_link(table: PathBuf) -> PathBuf {
    match fs::read_link(&table) {
        Ok(target) => fs::canonicalize(&table).unwrap_or_else(|_| table.with_file_name("").join(target)),
        Err(_) => table,
    }
}

fn damaged_if_truncated(error: io::Error) -> TablebaseError {
    if error.kind() == io::ErrorKind::UnexpectedEof { TablebaseError::Damaged } else { error.into() }
}
