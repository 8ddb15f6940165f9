//! An audio context, with a volume for the cues and one for the music.

use super::synth::RATE;
use crate::js;
use js_sys::{Float32Array, Function};
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy)]
pub enum Bus {
    Cues,
    Music,
}

pub struct Speaker {
    context: JsValue,
    buses: [JsValue; 2],
    /// The sound that ends last, and when it does.
    last: (JsValue, f64),
}

impl Speaker {
    /// `None` where the browser has no Web Audio.
    pub fn open() -> Option<Self> {
        let context = js::construct("AudioContext", &[])?;
        // However many sounds overlap, the compressor keeps their sum from clipping.
        let compressor =
            add_node(&context, "createDynamicsCompressor", &js::get(&context, "destination")?)?;
        for &(name, value) in &[("attack", 0), ("knee", 18)] {
            js::set(&js::get(&compressor, name)?, "value", &value.into());
        }
        let bus = || add_node(&context, "createGain", &compressor);
        Some(Self { buses: [bus()?, bus()?], last: (JsValue::NULL, 0.0), context })
    }

    pub fn is_running(&self) -> bool {
        js::text(&self.context, "state") == "running"
    }

    pub fn resume(&self) {
        js::ignore(js::call(&self.context, "resume", &[]));
    }

    pub fn close(self) {
        js::ignore(js::call(&self.context, "close", &[]));
    }

    /// Seconds on the context's clock, which stops when it does.
    pub fn time(&self) -> f64 {
        js::number(&self.context, "currentTime")
    }

    /// The ear hears the square of a slider's position as even steps. A jump would click.
    pub fn set_volume(&self, bus: Bus, volume: f32) -> Option<JsValue> {
        let gain = js::get(&self.buses[bus as usize], "gain")?;
        let (target, time) = (volume * volume, self.time());
        let glide = if time > 0.0 { 0.02 } else { 0.0 };
        js::call(&gain, "setTargetAtTime", &[target.into(), time.into(), glide.into()])
    }

    /// False, with no call to come, if every sound has ended already.
    pub fn call_when_quiet(&self, function: &Function) -> bool {
        js::set(&self.last.0, "onended", function);
        self.time() < self.last.1
    }

    /// A time that has passed means now.
    pub fn play(&mut self, bus: Bus, samples: &[f32], time: f64) -> Option<JsValue> {
        let shape = [1, samples.len(), RATE].map(|number| (number as u32).into());
        let buffer = js::call(&self.context, "createBuffer", &shape)?;
        js::call(&buffer, "copyToChannel", &[Float32Array::from(samples).into(), 0.into()]);
        let source = add_node(&self.context, "createBufferSource", &self.buses[bus as usize])?;
        js::set(&source, "buffer", &buffer);
        let end = time.max(self.time()) + samples.len() as f64 / RATE as f64;
        if end > self.last.1 {
            self.last = (source.clone(), end);
        }
        js::call(&source, "start", &[time.into()])
    }
}

fn add_node(context: &JsValue, maker: &str, output: &JsValue) -> Option<JsValue> {
    let node = js::call(context, maker, &[])?;
    js::call(&node, "connect", core::slice::from_ref(output))?;
    Some(node)
}
