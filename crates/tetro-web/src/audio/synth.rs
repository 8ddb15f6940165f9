//! Turns notes into samples, with no browser.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: usize = 48_000;
const PER_MS: usize = RATE / 1000;

/// An instrument.
#[derive(PartialEq)]
pub struct Voice {
    pub gain: f32,
    /// How much of the octave above is in the start of a note.
    pub brightness: f32,
    /// How far the pitch slides during a note, as a share of its frequency.
    pub slide: f32,
    pub attack_ms: f32,
}

/// Adds a note, which fades to nothing in `ms`. The pitch is a MIDI note number.
pub fn add_note(samples: &mut Vec<f32>, voice: &Voice, pitch: u8, at_ms: usize, ms: usize) {
    let (start, length) = (at_ms * PER_MS, ms * PER_MS);
    samples.resize(samples.len().max(start + length), 0.0);
    let hertz = 440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2();
    let mut phase = 0.0;
    for (i, sample) in samples.iter_mut().skip(start).take(length).enumerate() {
        let t = i as f32 / length as f32;
        phase = (phase + hertz * (1.0 + voice.slide * t) / RATE as f32).fract();
        let (sin, cos) = (phase * TAU).sin_cos();
        let fade = (1.0 - t) * (1.0 - t);
        let rise = (i as f32 / (voice.attack_ms * PER_MS as f32)).min(1.0);
        *sample += voice.gain * rise * fade * fade * sin * (1.0 + voice.brightness * fade * cos);
    }
}
