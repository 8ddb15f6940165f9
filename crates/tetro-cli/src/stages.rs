//! `tetro stages`.

use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use tetro_descent::{STAGES, Stage};

/// A line of `--json`.
#[derive(Serialize)]
struct Listed {
    id: u8,
    goal: &'static str,
    count: u16,
    proof: String,
}

/// Prints a line for each stage of the Descent.
pub fn list(json: bool, out: &mut impl Write) -> Result<()> {
    for stage @ &Stage { number, goal, count, pieces, .. } in &STAGES {
        let line = match (json, pieces) {
            (true, _) => serde_json::to_string(&Listed {
                id: number,
                goal: goal.name(),
                count,
                proof: stage.proof().short_code(),
            })?,
            (_, 0) => format!("{number:2}  {:12}  {count:2}", goal.name()),
            _ => format!("{number:2}  {:12}  {count:2}  in {pieces} pieces", goal.name()),
        };
        writeln!(out, "{line}")?;
    }
    Ok(())
}
