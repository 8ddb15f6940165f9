//! Charts as SVG path data, for a `viewBox` of 1000 by 300.

const SIZE: (u32, u32) = (1000, 300);

/// Joins the points. `most` is the value at the right edge and the one at the top.
pub fn line(points: &[(u64, u64)], most: (u64, u64)) -> String {
    path(points, most, "L", "")
}

/// Marks the points, given round line caps.
pub fn dots(points: &[(u64, u64)], most: (u64, u64)) -> String {
    path(points, most, "M", "h0")
}

fn path(points: &[(u64, u64)], most: (u64, u64), join: &str, suffix: &str) -> String {
    let most = (most.0.max(1), most.1.max(1));
    let scale = |value: u64, most: u64, size| (value as f32 / most as f32 * size as f32) as u64;
    let mut path = String::new();
    for &(x, y) in points {
        let verb = if path.is_empty() { "M" } else { join };
        path += &format!(
            "{verb}{} {}{suffix}",
            scale(x, most.0, SIZE.0),
            scale(most.1.saturating_sub(y), most.1, SIZE.1)
        );
    }
    path
}
