//! The `tetro` tool.

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::io::{self, Write};
use std::process::ExitCode;
use tetro_cli::rules::Rules;
use tetro_cli::terminal::{Escaping, error_line, warn};
use tetro_cli::{
    analyse, perft, picture, puzzles, referee, report, review, solve, source, stages, tbp, verify,
};

const WRONG_ARGUMENTS: u8 = 2;

/// Checks and reviews replays, reports on matches, analyses boards, and runs engines.
#[derive(Parser)]
#[command(name = "tetro", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Plays a replay and prints its result.
    Verify {
        #[command(flatten)]
        source: source::Source,
        /// Prints the result as JSON.
        #[arg(long)]
        json: bool,
    },
    /// Grades every piece of a replay, and shows the costliest errors.
    Review {
        #[command(flatten)]
        source: source::Source,
        /// Prints the review as JSON.
        #[arg(long)]
        json: bool,
    },
    /// Reports on each round of some matches, and says what to practise.
    Report(report::Options),
    /// Finds a perfect clear, or counts the queues of a pattern that have one.
    Solve(solve::Options),
    /// Gives the engine's best lines from a position, and any perfect clear.
    Analyse(analyse::Options),
    /// Draws a position as a PNG, or a stretch of pieces as a GIF.
    Picture(picture::Options),
    /// Lists the shipped puzzles.
    Puzzles {
        /// Prints each as JSON, with its board and its solution.
        #[arg(long)]
        json: bool,
    },
    /// Lists the stages of the Descent.
    Stages {
        /// Prints each as JSON, with a replay that earns three stars.
        #[arg(long)]
        json: bool,
    },
    /// Mines a collection of puzzles from the engine's games, and prints its file.
    Mine {
        /// Decides the games. The default is that of the shipped puzzles.
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Counts the ways to play a queue from an empty well, and times the move generator.
    Perft {
        /// The pieces, such as IOLJSZ.
        queue: String,
        #[command(flatten)]
        rules: Rules,
    },
    /// Runs the engine as a Tetris Bot Protocol bot on standard input and output.
    Tbp(Rules),
    /// Referees two such bots under the Versus rules.
    Match(referee::Options),
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Verify { source, json } => verify::run(&source.read()?, json, out),
        Command::Review { source, json } => review::run(source.read()?, json, out),
        Command::Report(options) => report::run(&options, out),
        Command::Solve(options) => solve::run(&options, out),
        Command::Analyse(options) => analyse::run(&options, out),
        Command::Picture(options) => picture::run(&options),
        Command::Puzzles { json } => puzzles::list(json, out),
        Command::Stages { json } => stages::list(json, out),
        Command::Mine { seed } => puzzles::mine(seed, out),
        Command::Perft { queue, rules } => perft::run(&queue, rules.preset, out),
        Command::Tbp(rules) => tbp::serve(rules.preset, out),
        Command::Match(options) => referee::run(&options, out),
    }
}

fn main() -> ExitCode {
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        // The message quotes the argument that is wrong, so clap may not print it.
        Err(error) if error.use_stderr() => {
            error_line(error.to_string().trim_end());
            return ExitCode::from(WRONG_ARGUMENTS);
        }
        Err(help) => help.exit(),
    };
    let Err(error) = run(command, &mut Escaping(io::stdout().lock())) else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` may stop early, which is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("{error:#}"));
    ExitCode::FAILURE
}
