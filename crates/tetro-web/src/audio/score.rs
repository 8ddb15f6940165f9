//! The notes of the cues. All are white keys, as the music's are, so whatever overlaps agrees.

use super::synth::{Voice, add_note};
use tetro_play::Cue;

const TICK: Voice = Voice { gain: 0.1, brightness: 0.8, slide: -0.1, attack_ms: 1.0 };
const THUD: Voice = Voice { gain: 0.3, brightness: 2.0, slide: -0.9, attack_ms: 2.0 };
const SWOOP: Voice = Voice { gain: 0.12, brightness: 0.5, slide: 0.6, attack_ms: 8.0 };
const BELL: Voice = Voice { gain: 0.16, brightness: 1.2, slide: 0.0, attack_ms: 3.0 };
const HUM: Voice = Voice { gain: 0.12, brightness: 1.6, slide: 0.0, attack_ms: 30.0 };

/// Two octaves and more of the pentatonic scale.
const SCALE: [u8; 12] = [69, 72, 74, 76, 79, 81, 84, 86, 88, 91, 93, 96];
/// What a result earns is heard as its card appears.
const CARD_MS: usize = 650;

pub fn cue(cue: Cue) -> Vec<f32> {
    let (voice, pitches, gap_ms, ms): (_, &[u8], _, _) = match cue {
        Cue::Move => (&TICK, &[76], 0, 40),
        Cue::Turn => (&SWOOP, &[74], 0, 70),
        Cue::Hold => (&TICK, &[79, 72], 45, 110),
        Cue::Drop => (&THUD, &[55], 0, 170),
        Cue::Lock => (&TICK, &[57, 64], 0, 90),
        Cue::Clear(4) => (&BELL, &[60, 72, 76, 79, 84, 88, 91], 45, 700),
        Cue::Clear(rows) => (&BELL, &[72, 76, 79, 84][..=usize::from(rows).min(3)], 55, 380),
        Cue::Spin => (&SWOOP, &[69, 76, 81], 50, 160),
        Cue::Combo(count) => (&BELL, &SCALE[usize::from(count).min(11)..][..1], 0, 500),
        Cue::Chain(length) => (&HUM, &SCALE[usize::from(length).min(9)..][..3], 90, 450),
        Cue::Perfect => (&BELL, &SCALE[4..], 70, 600),
        Cue::Level => (&BELL, &[67, 74, 79, 86], 100, 600),
        Cue::Danger => (&HUM, &[53, 52], 130, 260),
        Cue::Garbage => (&THUD, &[45, 48], 70, 200),
        Cue::Count => (&BELL, &[69], 0, 220),
        Cue::Go => (&BELL, &[76, 81], 0, 550),
        Cue::GameOver => (&HUM, &[69, 64, 60, 57, 45], 150, 850),
        Cue::Win => (&BELL, &[67, 72, 76, 79, 76, 84], 110, 850),
        Cue::Honours(count) => (&BELL, &[79, 84, 91][..usize::from(count).min(3)], 280, 600),
        Cue::Best => (&BELL, &[72, 76, 79, 84, 79, 84, 88, 91], 80, 700),
    };
    let wait_ms = if matches!(cue, Cue::Honours(_) | Cue::Best) { CARD_MS } else { 0 };
    let mut samples = Vec::new();
    for (i, &pitch) in pitches.iter().enumerate() {
        add_note(&mut samples, voice, pitch, wait_ms + i * gap_ms, ms);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::synth::RATE;
    use Cue::*;

    fn cues() -> Vec<Cue> {
        let plain =
            [Move, Turn, Hold, Drop, Lock, Spin, Perfect, Level, Danger, Garbage, Count, Go];
        let counted = (1..=4).map(Clear).chain((1..=11).map(Combo)).chain((1..=9).map(Chain));
        plain
            .into_iter()
            .chain([GameOver, Win, Best])
            .chain((1..=3).map(Honours))
            .chain(counted)
            .collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Counted after the overtone has faded.
    fn hertz(samples: &[f32]) -> f32 {
        let samples = &samples[samples.len() / 4..];
        let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        (rises * RATE) as f32 / samples.len() as f32
    }

    #[test]
    fn every_cue_sounds_and_ends_soon_without_a_click() {
        for it in cues().into_iter().chain([Clear(0), Clear(255), Combo(0), Combo(255)]) {
            let samples = cue(it);
            assert!((0.05..0.6).contains(&peak(&samples)), "{it:?} peaks at {}", peak(&samples));
            assert!(samples.len() <= RATE * 2, "{it:?} is long");
            assert!(peak(&samples[..2]) < 0.005, "{it:?} starts with a click");
            assert!(peak(&samples[samples.len() - 100..]) < 0.001, "{it:?} ends with a click");
        }
    }

    #[test]
    fn no_two_cues_are_alike() {
        let rendered: Vec<_> = cues().into_iter().map(|it| (it, cue(it))).collect();
        for (i, (one, samples)) in rendered.iter().enumerate() {
            for (other, others) in &rendered[..i] {
                assert!(samples != others, "{one:?} and {other:?}");
            }
        }
    }

    #[test]
    fn notes_are_in_tune_and_a_combo_rises() {
        assert!((hertz(&cue(Count)) - 440.0).abs() < 7.0);
        let pitches: Vec<_> = (1..=11).map(|count| hertz(&cue(Combo(count)))).collect();
        assert!(pitches.windows(2).all(|pair| pair[1] > pair[0] * 1.1), "{pitches:?}");
    }
}
