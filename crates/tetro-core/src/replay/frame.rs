//! What lies around the steps in a code: the magic, the version, the header and the checksum.

use super::wire::{Reader, write_counted};
use super::{ReplayError, steps};
use alloc::vec::Vec;
use crc::{CRC_32_ISO_HDLC, Crc};

/// In a code these bytes read `TTRO`.
const MAGIC: [u8; 3] = [0x4d, 0x34, 0x4e];
pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// How the steps are written. The numbers are the format's versions.
#[derive(Clone, Copy)]
pub enum Format {
    /// One after another, so that a code only grows at its end.
    Plain = 1,
    /// Compressed, after their length.
    Short = 2,
}

/// All that comes before the steps.
pub fn opening(format: Format, header: &[u8]) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &[format as u8]].concat();
    write_counted(&mut bytes, header);
    bytes
}

/// What follows so many bytes: their checksum, and one to three zeros. Those complete the last group
/// of four characters and make the code end in a letter, which chat programs do not trim from a link.
pub fn closing(length: usize, checksum: u32) -> Vec<u8> {
    [&checksum.to_le_bytes()[..], &[0; 3][(length + 4) % 3..]].concat()
}

/// The parts of a code that has passed its check.
pub struct Frame<'a> {
    pub format: Format,
    pub header: &'a [u8],
    pub steps: &'a [u8],
    /// The bytes of the whole code.
    pub length: usize,
}

impl<'a> Frame<'a> {
    /// Reads the code at the start of `bytes`. The checksum comes before any meaning, so that damage
    /// is not taken for a newer version.
    pub fn read(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let mut reader = Reader(bytes);
        reader.take(MAGIC.len())?;
        let format = match reader.byte()? {
            0 => return Err(ReplayError::Altered),
            1 => Format::Plain,
            2 => Format::Short,
            _ => return Err(ReplayError::Newer),
        };
        let header = reader.counted()?;
        let steps = match format {
            Format::Plain => {
                let rest = reader.0;
                while !steps::read(&mut reader)?.is_end() {}
                &rest[..rest.len() - reader.0.len()]
            }
            Format::Short => reader.counted()?,
        };
        let checked = &bytes[..bytes.len() - reader.0.len()];
        let closing = closing(checked.len(), CRC.checksum(checked));
        if reader.take(closing.len())? != closing {
            return Err(ReplayError::Altered);
        }
        Ok(Self { format, header, steps, length: checked.len() + closing.len() })
    }
}
