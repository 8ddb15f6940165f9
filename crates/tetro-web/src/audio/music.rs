//! The strata's music. Each piece is in another mode of the white keys, so every cue agrees with it.

use super::synth::{Voice, add_note};
use tetro_play::{Stratum, Tune};

const STEPS_A_BAR: usize = 8;
const WHITE_KEYS: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];

const BASS: Voice = Voice { gain: 0.17, brightness: 1.3, slide: 0.0, attack_ms: 12.0 };
const PLUCK: Voice = Voice { gain: 0.07, brightness: 0.8, slide: 0.0, attack_ms: 6.0 };
const WOOD: Voice = Voice { gain: 0.2, brightness: 0.5, slide: 0.0, attack_ms: 3.0 };
const REED: Voice = Voice { gain: 0.13, brightness: 1.7, slide: 0.0, attack_ms: 35.0 };
const DRIP: Voice = Voice { gain: 0.2, brightness: 0.2, slide: 0.008, attack_ms: 4.0 };
const HORN: Voice = Voice { gain: 0.13, brightness: 2.2, slide: 0.0, attack_ms: 20.0 };
const GLASS: Voice = Voice { gain: 0.13, brightness: 1.0, slide: 0.0, attack_ms: 2.0 };
const GROWL: Voice = Voice { gain: 0.1, brightness: 3.0, slide: -0.006, attack_ms: 8.0 };
const DRUM: Voice = Voice { gain: 0.22, brightness: 1.5, slide: -0.8, attack_ms: 1.0 };
const TAP: Voice = Voice { gain: 0.05, brightness: 2.5, slide: -0.5, attack_ms: 1.0 };
const SPARK: Voice = Voice { gain: 0.05, brightness: 0.6, slide: 0.0, attack_ms: 2.0 };

/// A digit is a degree of the piece's scale, from 0 for its first, and a dot is a rest.
struct Piece {
    /// The first degree, in white keys above middle C.
    key: i32,
    /// At level 1.
    beats_a_minute: u32,
    /// The melody's voice, and how long its notes ring.
    lead: (&'static Voice, u16),
    /// The root of each bar.
    chords: &'static [u8; 16],
    /// Sixteen bars, each with a space after it.
    melody: &'static str,
    /// Above the root. The lower and the middle part each take three bars to come round.
    bass: &'static [u8; 24],
    middle: &'static [u8; 24],
}

#[rustfmt::skip]
const PIECES: [Piece; 6] = [
    // Soil: a walk, in C major.
    Piece {
        key: 7, beats_a_minute: 88, lead: (&WOOD, 650), chords: b"0034053405341340",
        melody: "2..4..2. 1.0...0. 3..5..3. 4...1... 2..4..7. 5.4.2... 3.2.3.5. 4....... \
                 7..6..4. 5..4..2. 3..5..7. 6.4...1. 1.3.5.3. 5...3.2. 1..4..6. 7...0... ",
        bass: b"0...4...0..04...0...2.4.", middle: b".2.4.2.4.2.4.7.4.24..2.7",
    },
    // Sandstone: dunes, in D Dorian.
    Piece {
        key: 1, beats_a_minute: 92, lead: (&REED, 1100), chords: b"0030063026300360",
        melody: "4..5.4.. 2.1.0... 3..5.7.. 4.....2. 4..7.6.4 6...3.1. 5.3.5..3 4....... \
                 6..9.8.6 8..6..3. 7.5.3.5. 4..2.0.. 2.4.7..4 5..7.5.. 3.1...6. 7...4.2. ",
        bass: b"0..0..4.0..0....0..4..0.", middle: b"..4.2..4..4.7..2.2..4.2.",
    },
    // Limestone: water in a cave, in A minor.
    Piece {
        key: 5, beats_a_minute: 84, lead: (&DRIP, 900), chords: b"0526053405263440",
        melody: "7.4...2. ..5.7... 6..4..9. 8.6..... 7..9.7.4 5...2... 3.5..7.. 6.4...1. \
                 4.7.9... 7..5..2. 4.6.9.6. 8...3... 5.7..3.. 4..6.8.. 6.4.1.4. 0...7... ",
        bass: b"0.......0.....4.0...0...", middle: b".4.7..2..24..7.4.7.2.4..",
    },
    // Granite: a march, in G Mixolydian.
    Piece {
        key: 4, beats_a_minute: 100, lead: (&HORN, 700), chords: b"0063006430653640",
        melody: "0.0.4... 2.4.7... 6.6.3.1. 3...5... 4.44.2.0 2.4.7.9. 8..6.3.. 4...4... \
                 5.5.7.5. 4..2.0.. 1.3.6.8. 7.5...2. 3.5.7..5 6.8.6.3. 4.6.8.6. 7.7.0... ",
        bass: b"0.0.4.0.0.0.4...0.4.0.4.", middle: b".2.2.4.2.2.4.2.7.4.2.2.4",
    },
    // Crystal: chimes, in F Lydian.
    Piece {
        key: 10, beats_a_minute: 96, lead: (&GLASS, 1200), chords: b"0101421051246210",
        melody: "0.2.4.6. 5.3.1... 2.4.7.4. 3..5.8.. 6.4.1.4. 2..4..6. 5.8.5.3. 4....... \
                 7.5.2.5. 8..5..3. 9.6.4.2. 4.6.8... 8.6.3.6. 6.4...2. 3.1.3.5. 4.7..... ",
        bass: b"0.....4.0...4...0..4....", middle: b"0247..4.2479.7..074.2.4.",
    },
    // Magma: a slow boil, in E Phrygian.
    Piece {
        key: 2, beats_a_minute: 108, lead: (&GROWL, 600), chords: b"0010021035106110",
        melody: "0.01.0.. 4..2.1.0 1.3.5.3. 4.1.0... 7.78.7.4 6..4.2.. 5.3.1.3. 4...0.0. \
                 3.5.7.8. 7..5.2.. 8.5.3.1. 2.4.7... 6.8.6.3. 5.53.1.. 8.7.5.1. 0..0..7. ",
        bass: b"0.00..0.0.00.4.00..0.01.", middle: b".4..2..4.4..7..4..2.4..7",
    },
];

/// What each pass through the sixteen bars adds to the melody's degrees. No pass is like the one before.
const PASSES: [i32; 4] = [0, 2, 0, -3];

/// One sound of the music. Few differ, so each is rendered only once.
#[derive(Clone, Copy, PartialEq)]
pub struct Note {
    voice: &'static Voice,
    pitch: u8,
    ms: u16,
}

impl Note {
    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        add_note(&mut samples, self.voice, self.pitch, 0, self.ms.into());
        samples
    }
}

fn piece(stratum: Stratum) -> &'static Piece {
    &PIECES[stratum as usize]
}

/// The notes that start at one step. Drums join in while the stack is high, and chimes during a combo.
pub fn notes(tune: Tune, step: usize) -> Vec<Note> {
    let (piece, bar, beat) = (piece(tune.stratum), step / STEPS_A_BAR, step % STEPS_A_BAR);
    let degree = |digit: u8| char::from(digit).to_digit(10).map(|it| it as i32);
    let root = degree(piece.chords[bar % 16]).unwrap_or(0);
    // A chord's root is brought within the octave that starts at this white key.
    let over_root = |from: i32, above: i32| from + (piece.key + root - from).rem_euclid(7) + above;
    let lead = degree(piece.melody.as_bytes()[bar % 16 * (STEPS_A_BAR + 1) + beat]);

    let parts = [
        (piece.lead, lead.map(|degree| piece.key + degree + PASSES[bar / 16 % PASSES.len()])),
        ((&BASS, 700), degree(piece.bass[step % 24]).map(|above| over_root(-11, above))),
        ((&PLUCK, 450), degree(piece.middle[step % 24]).map(|above| over_root(-4, above))),
        ((&DRUM, 160), (tune.is_in_danger && beat % 2 == 0).then_some(-8)),
        ((&TAP, 45), (tune.is_in_danger && beat % 4 != 0).then_some(16)),
        ((&SPARK, 250), (tune.combo > 0).then(|| over_root(7, [0, 2, 4, 7][beat % 4]))),
        ((&SPARK, 500), (tune.combo > 2 && beat % 2 == 0).then(|| over_root(14, [4, 2][beat / 4]))),
    ];
    let note = |((voice, ms), key): (_, Option<i32>)| Some(Note { voice, pitch: pitch(key?), ms });
    parts.into_iter().filter_map(note).collect()
}

/// The seconds that a step lasts. Two steps make a beat, and each level up to 20 adds three beats a minute.
pub fn step_seconds(tune: Tune) -> f64 {
    30.0 / f64::from(piece(tune.stratum).beats_a_minute + 3 * (tune.level.clamp(1, 20) - 1))
}

/// The MIDI number of the white key so many above middle C.
fn pitch(key: i32) -> u8 {
    (60 + 12 * key.div_euclid(7)) as u8 + WHITE_KEYS[key.rem_euclid(7) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::synth::RATE;

    fn calm(stratum: Stratum, level: u32) -> Tune {
        Tune { stratum, level, is_in_danger: false, combo: 0 }
    }

    /// Sixty-four bars, which is once through every pass.
    fn render(tune: Tune) -> Vec<f32> {
        let (length, steps) = (step_seconds(tune) * RATE as f64, 64 * STEPS_A_BAR);
        let mut mix = vec![0.0; (length * steps as f64) as usize];
        let mut rendered: Vec<(Note, Vec<f32>)> = Vec::new();
        for (step, note) in
            (0..steps).flat_map(|step| notes(tune, step).into_iter().map(move |it| (step, it)))
        {
            if rendered.iter().all(|it| it.0 != note) {
                rendered.push((note, note.samples()));
            }
            let samples = &rendered.iter().find(|it| it.0 == note).unwrap().1;
            mix[(length * step as f64) as usize..]
                .iter_mut()
                .zip(samples)
                .for_each(|(sum, it)| *sum += it);
        }
        mix
    }

    fn decibels(samples: &[f32]) -> f32 {
        10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10()
    }

    fn spread(values: impl Iterator<Item = f32> + Clone) -> f32 {
        values.clone().fold(f32::MIN, f32::max) - values.fold(f32::MAX, f32::min)
    }

    #[test]
    fn no_piece_clips_with_every_layer_at_its_quickest() {
        for stratum in Stratum::ALL {
            let mix = render(Tune { is_in_danger: true, combo: 9, ..calm(stratum, 20) });
            let peak = mix.iter().fold(0.0, |peak, it| it.abs().max(peak));
            assert!((0.3..0.95).contains(&peak), "{stratum:?} peaks at {peak}");
        }
    }

    #[test]
    fn loudness_is_even_within_a_piece_and_between_them() {
        let mixes = Stratum::ALL.map(|stratum| render(calm(stratum, 1)));
        let (whole, parts) = (
            mixes.each_ref().map(|mix| decibels(mix)),
            mixes.each_ref().map(|mix| spread(mix.chunks_exact(8 * RATE).map(decibels))),
        );
        assert!(
            spread(whole.into_iter()) < 3.0 && parts.iter().all(|&it| it < 3.0),
            "{whole:?} {parts:?}"
        );
    }

    #[test]
    fn no_bar_comes_again_within_a_minute_even_at_the_quickest() {
        for tune in Stratum::ALL.map(|stratum| calm(stratum, 20)) {
            let bar = |number| {
                Vec::from_iter(
                    (0..STEPS_A_BAR).map(|beat| notes(tune, number * STEPS_A_BAR + beat)),
                )
            };
            let bars: Vec<_> = (0..300).map(bar).collect();
            let a_minute = (60.0 / step_seconds(tune) / STEPS_A_BAR as f64).ceil() as usize;
            for (number, minute) in bars.windows(a_minute + 1).enumerate() {
                assert!(!minute[1..].contains(&minute[0]), "bar {number} of {:?}", tune.stratum);
            }
        }
    }

    #[test]
    fn danger_and_combos_each_add_a_layer_and_levels_quicken_it() {
        let count = |tune| (0..64).map(|step| notes(tune, step).len()).sum::<usize>();
        let tune = calm(Stratum::Soil, 1);
        let counts = [
            tune,
            Tune { combo: 1, ..tune },
            Tune { combo: 3, ..tune },
            Tune { combo: 3, is_in_danger: true, ..tune },
        ]
        .map(count);
        assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
        assert!(step_seconds(calm(Stratum::Soil, 2)) < step_seconds(tune));
    }
}
