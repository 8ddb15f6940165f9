//! A room's code: 80 random bits, in letters and digits that are hard to confuse.

use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt;
use tetro_store::Host;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 16;
/// The light border that a reader needs around a QR code, in its squares.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, PartialEq)]
pub struct Code(String);

impl Code {
    pub fn new(host: &dyn Host) -> Self {
        Self((0..LENGTH).map(|_| char::from(ALPHABET[(host.random() >> 59) as usize])).collect())
    }

    /// A code in any case and with any gaps, alone or in its link.
    pub fn parse(text: &str) -> Option<Self> {
        let code = text.rsplit("join=").next()?.split('&').next()?;
        let plain = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let code: String = code.chars().filter(char::is_ascii_alphanumeric).map(plain).collect();
        (code.len() == LENGTH && code.bytes().all(|it| ALPHABET.contains(&it)))
            .then_some(Self(code))
    }

    /// The id of the room's host at the broker, which other sites share.
    pub fn id(&self) -> String {
        format!("tetro-{}", self.0)
    }

    /// A page that has no address can only give the fragment, which Open reads.
    pub fn link(&self, host: &dyn Host) -> String {
        format!("{}#join={self}", host.address().unwrap_or_default())
    }
}

/// In groups of four.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[0, 4, 8, 12].map(|at| &self.0[at..at + 4]).join("-"))
    }
}

/// A link's QR code, as an SVG `viewBox` and path.
pub fn qr_code(link: &str) -> Option<(String, String)> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let side = code.size() + 2 * QUIET_ZONE;
    let path = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some((format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"), path))
}
