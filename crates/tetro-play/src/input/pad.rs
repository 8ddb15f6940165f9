//! Turns a gamepad's polled state into presses and releases of keys.

/// The standard mapping's up, right, down and left.
const D_PAD: [&str; 4] = ["Pad12", "Pad15", "Pad13", "Pad14"];
/// A stick lets go this much nearer the centre than it engages, so that it cannot chatter.
const HYSTERESIS: f32 = 0.7;

#[derive(Default)]
pub struct Pad {
    down: Vec<String>,
    /// As bits: axes seen near the centre. Some triggers are axes that rest at -1.
    centred: u32,
    /// As bits: axes that are a whole D-pad, which rests outside -1..1.
    hats: u32,
}

impl Pad {
    /// Returns each key that changed, and whether it is down now.
    pub fn poll(&mut self, buttons: &[bool], axes: &[f32], dead_zone: f32) -> Vec<(String, bool)> {
        let pressed = (0..buttons.len()).filter(|&button| buttons[button]);
        let mut down: Vec<_> = pressed.map(|button| format!("Pad{button}")).collect();
        for (i, &value) in (0..u32::BITS).zip(axes) {
            self.hats |= u32::from(value > 1.1) << i;
            self.centred |= u32::from(value.abs() < 0.25) << i;
            if self.hats >> i & 1 == 1 {
                down.extend(hat(value).map(String::from));
            } else if self.centred >> i & 1 == 1 {
                let key = format!("Axis{i}{}", if value < 0.0 { "-" } else { "+" });
                let needed = dead_zone * if self.down.contains(&key) { HYSTERESIS } else { 1.0 };
                if value.abs() > needed {
                    down.push(key);
                }
            }
        }
        let before = std::mem::replace(&mut self.down, down);
        let released = before.iter().filter(|key| !self.down.contains(key));
        let pressed = self.down.iter().filter(|key| !before.contains(key));
        let changes = released.map(|key| (key, false)).chain(pressed.map(|key| (key, true)));
        changes.map(|(key, is_down)| (key.clone(), is_down)).collect()
    }
}

/// A hat reports eight directions, clockwise from up, in even steps from -1 to 1.
fn hat(value: f32) -> impl Iterator<Item = &'static str> {
    let eighth = ((value + 1.0) * 3.5).round() as usize;
    let near = move |&side: &usize| eighth < 8 && matches!((eighth + 8 - 2 * side) % 8, 7 | 0 | 1);
    (0..4).filter(near).map(|side| D_PAD[side])
}
