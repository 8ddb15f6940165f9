//! Reads a code a line, and prints what it holds and how this crate writes it, as JSON.
//! `tests/fumen.spec.js` compares both with the reference codec.

use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let start = tetro_fumen::decode(&line?)?;
        let position = json!({
            "board": start.stack.letters(),
            "hold": start.hold.iter().map(|piece| piece.letter()).collect::<String>(),
            "queue": start.queue.iter().map(|piece| piece.letter()).collect::<String>(),
        });
        println!("{}", json!({ "position": position, "code": tetro_fumen::encode(&start)? }));
    }
    Ok(())
}
