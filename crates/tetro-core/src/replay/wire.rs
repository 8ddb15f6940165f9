//! Numbers as bytes: seven bits at a time, lowest first (LEB128).

use super::ReplayError;
use alloc::vec::Vec;

pub fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// A length, and then that many bytes.
pub fn write_counted(bytes: &mut Vec<u8>, counted: &[u8]) {
    write_number(bytes, counted.len() as u64);
    bytes.extend_from_slice(counted);
}

/// The bytes not yet read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayError> {
        self.0.split_off(..count).ok_or(ReplayError::Truncated)
    }

    pub fn byte(&mut self) -> Result<u8, ReplayError> {
        Ok(self.take(1)?[0])
    }

    pub fn number(&mut self) -> Result<u64, ReplayError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(ReplayError::Altered)
    }

    pub fn number_up_to(&mut self, most: u32) -> Result<u32, ReplayError> {
        u32::try_from(self.number()?).ok().filter(|&n| n <= most).ok_or(ReplayError::Altered)
    }

    /// A length, and then that many bytes.
    pub fn counted(&mut self) -> Result<&'a [u8], ReplayError> {
        let count = self.number_up_to(u32::MAX)?;
        self.take(count as usize)
    }
}
