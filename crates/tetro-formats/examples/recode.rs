//! Reads a fumen a line, and prints its pages and how this crate writes them, as JSON.
//! `tests/fumen.spec.js` compares both with the reference codec.

use serde_json::{Value, json};
use tetro_formats::fumen::{self, Page};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let pages = fumen::read(&line?)?;
        let described: Vec<Value> = pages.iter().map(describe).collect();
        println!("{}", json!({ "pages": described, "code": fumen::write(&pages)? }));
    }
    Ok(())
}

fn describe(page: &Page) -> Value {
    let piece = page.piece.map(|placement| {
        let mut cells = placement.cells();
        cells.sort();
        json!({ "type": placement.piece.letter(), "cells": cells })
    });
    json!({
        "board": page.field.to_stack().letters(),
        "below": page.field.below.iter().map(|cell| cell.letter()).collect::<String>(),
        "piece": piece,
        "comment": page.comment,
        "flags": { "lock": page.lock, "rise": page.rise, "mirror": page.mirror },
    })
}
