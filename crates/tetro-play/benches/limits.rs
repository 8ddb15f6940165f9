//! What it costs to refuse an input that is past a limit, and how the cost grows below one.

#![allow(dead_code, unused_imports, reason = "it uses only some of the tests' helpers")]

#[path = "../tests/app/device.rs"]
mod device;
#[path = "../tests/app/html.rs"]
mod html;
#[path = "../tests/app/large.rs"]
mod large;
#[path = "../tests/app/rig.rs"]
mod rig;

use peak_alloc::PeakAlloc;
use std::time::Instant;
use tetro_play::Message;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const MOST_MS: f64 = 1000.0;
const MOST_MB: f32 = 256.0;

fn main() {
    println!("{:32}{:>8}{:>8}", "Refusing", "ms", "MB");
    for (name, message, _) in large::past_the_limits() {
        let (ms, mb) = cost_of(message);
        println!("{name:32}{ms:8.0}{mb:8.0}");
        assert!(ms < MOST_MS && mb < MOST_MB, "the targets are {MOST_MS} ms and {MOST_MB} MB");
    }
    println!("{:32}{:>8}{:>8}", "Opening, against a tenth of it", "time", "memory");
    for (name, make, size) in [
        ("A replay of 2,500,000 steps", large::replay as fn(usize) -> String, 2_500_000),
        ("A fumen of 10,000 pages", large::fumen, 10_000),
        ("A study of 20,000 pages", large::study, 20_000),
        ("A match of 5,000 games", large::rounds, 5000),
        ("30 MB of empty lines", |length| "\n".repeat(length), 30 << 20),
    ] {
        let [tenth, whole] = [size / 10, size].map(|size| cost_of(Message::Text(make(size))));
        println!("{name:32}{:8.1}{:8.1}", whole.0 / tenth.0, whole.1 / tenth.1);
    }
}

/// Milliseconds until the app and its worker have finished, and the most megabytes that they added.
fn cost_of(message: Message) -> (f64, f32) {
    let mut rig = rig::Rig::new();
    MEMORY.reset_peak_usage();
    let (start, before) = (Instant::now(), MEMORY.current_usage_as_mb());
    rig.send(message);
    rig.think();
    (start.elapsed().as_secs_f64() * 1000.0, MEMORY.peak_usage_as_mb() - before)
}
