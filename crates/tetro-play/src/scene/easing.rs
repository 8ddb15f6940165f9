//! The curves that animations follow.

/// Fast and then slow, from 0 to 1. Outside that range it stays at its end.
pub fn ease(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Three numbers from -1 to 1 that look random but depend on `index` alone.
pub fn scatter(index: usize) -> [f32; 3] {
    let mixed = (index as u32 + 1).wrapping_mul(0x9e37_79b9);
    let bytes = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).to_be_bytes();
    [bytes[0], bytes[1], bytes[2]].map(|byte| f32::from(byte) / 127.5 - 1.0)
}
