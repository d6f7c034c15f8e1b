//! Reading a binary file from front to back. A length that the file claims is only ever used to slice it.

pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    /// A little-endian 32-bit number.
    pub fn number(&mut self) -> Option<usize> {
        u32::from_le_bytes(self.array()?).try_into().ok()
    }
}
