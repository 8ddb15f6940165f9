//! An audio context, with a volume for the cues and one for the music.

use super::music::Note;
use super::score;
use super::synth::RATE;
use crate::dom::{self, OrLog};
use tetro_play::Cue;
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode, GainNode};

#[derive(Clone, Copy)]
pub enum Bus {
    Cues,
    Music,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sample {
    Cue(Cue),
    Note(Note),
}

pub struct Speaker {
    context: AudioContext,
    buses: [GainNode; 2],
    /// Each sound that has been played. Rendering one takes far longer than playing it again.
    rendered: Vec<(Sample, AudioBuffer)>,
    /// The sound that ends last, and when it does.
    last: Option<(AudioScheduledSourceNode, f64)>,
}

impl Speaker {
    /// It fails where the browser has no Web Audio.
    pub fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        // However many sounds overlap, the compressor keeps their sum from clipping.
        let compressor = context.create_dynamics_compressor()?;
        compressor.attack().set_value(0.0);
        compressor.knee().set_value(18.0);
        compressor.connect_with_audio_node(&context.destination())?;
        let buses = [context.create_gain()?, context.create_gain()?];
        for bus in &buses {
            bus.connect_with_audio_node(&compressor)?;
        }
        Ok(Self { context, buses, rendered: Vec::new(), last: None })
    }

    pub fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    pub fn resume(&self) {
        self.context.resume().map(dom::log_if_rejected).or_log();
    }

    pub fn close(self) {
        self.context.close().map(dom::log_if_rejected).or_log();
    }

    /// Seconds on the context's clock, which stops when it does.
    pub fn time(&self) -> f64 {
        self.context.current_time()
    }

    /// The ear hears the square of a slider's position as even steps. A jump would click.
    pub fn set_volume(&self, bus: Bus, volume: f32) {
        let glide = if self.time() > 0.0 { 0.02 } else { 0.0 };
        self.buses[bus as usize]
            .gain()
            .set_target_at_time(volume * volume, self.time(), glide)
            .or_log();
    }

    /// False, with no call to come, if every sound has ended already.
    pub fn call_when_quiet(&self, call: impl FnOnce() + 'static) -> bool {
        let Some((source, _)) = self.last.as_ref().filter(|(_, end)| self.time() < *end) else {
            return false;
        };
        source.set_onended(Some(Closure::once_into_js(call).unchecked_ref()));
        true
    }

    /// A time that has passed means now.
    pub fn play(&mut self, sample: Sample, time: f64) -> Result<(), JsValue> {
        let buffer = self.buffer(sample)?;
        let bus = if matches!(sample, Sample::Cue(_)) { Bus::Cues } else { Bus::Music };
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.buses[bus as usize])?;
        source.start_with_when(time)?;
        let end = time.max(self.time()) + buffer.duration();
        if self.last.as_ref().is_none_or(|&(_, last_end)| end > last_end) {
            self.last = Some((source.into(), end));
        }
        Ok(())
    }

    fn buffer(&mut self, sample: Sample) -> Result<AudioBuffer, JsValue> {
        if let Some((_, buffer)) = self.rendered.iter().find(|it| it.0 == sample) {
            return Ok(buffer.clone());
        }
        let samples = match sample {
            Sample::Cue(cue) => score::cue(cue),
            Sample::Note(note) => note.samples(),
        };
        let buffer = self.context.create_buffer(1, samples.len() as u32, RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        self.rendered.push((sample, buffer.clone()));
        Ok(buffer)
    }
}
