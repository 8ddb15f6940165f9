//! The frontend's end of the protocol: a bot that runs as another program.

use super::{FromBot, Play, Start, ToBot};
use anyhow::{Context, Result, anyhow, bail};
use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How long a bot may take over a reply that is due at once.
const PATIENCE: Duration = Duration::from_secs(10);
/// On a busy machine a bot may have had no time at all, so one with no move gets more.
const TRIES: usize = 5;

pub struct Process {
    pub name: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Process {
    /// Runs a command, split into words as a shell would, and agrees the rules with it.
    pub fn launch(command: &str) -> Result<Self> {
        let words = shlex::split(command).context("its quotes do not match")?;
        let (program, arguments) = words.split_first().context("it is empty")?;
        let mut launcher = Command::new(program);
        launcher.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = launcher.spawn().context("it could not be started")?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        let mut bot = Self { name: String::new(), child, input, lines: super::lines(output) };
        let FromBot::Info { name, .. } = bot.receive()? else {
            bail!("it did not begin with info")
        };
        bot.name = name.replace(char::is_control, " ");
        bot.send(&ToBot::Rules { randomizer: "seven_bag".into() })?;
        match bot.receive()? {
            FromBot::Ready => Ok(bot),
            FromBot::Error { reason } => bail!("it refused the rules: {reason:?}"),
            _ => bail!("it did not answer the rules with ready"),
        }
    }

    /// The bot's moves after it has thought for a time. It is stopped afterwards, since a bot that
    /// went on thinking would use its rival's turn.
    pub fn suggest(&mut self, start: Start, time: Duration) -> Result<Vec<Play>> {
        self.send(&ToBot::Start(start))?;
        let mut suggested = Vec::new();
        for _ in 0..TRIES {
            std::thread::sleep(time);
            self.send(&ToBot::Suggest)?;
            let FromBot::Suggestion { moves, .. } = self.receive()? else {
                bail!("it did not answer with a suggestion")
            };
            suggested = moves;
            if !suggested.is_empty() {
                break;
            }
        }
        self.send(&ToBot::Stop)?;
        Ok(suggested)
    }

    fn send(&mut self, message: &ToBot) -> Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        self.input
            .write_all(line.as_bytes())
            .map_err(|error| anyhow!("it stopped reading: {error}"))
    }

    fn receive(&mut self) -> Result<FromBot> {
        let deadline = Instant::now() + PATIENCE;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line) if line.is_empty() => {}
                Ok(line) => {
                    match serde_json::from_str(&line).context("it sent an invalid message")? {
                        FromBot::Unknown => {}
                        message => return Ok(message),
                    }
                }
                Err(RecvTimeoutError::Disconnected) => bail!("it exited"),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        bail!("it did not answer in {} seconds", PATIENCE.as_secs())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.send(&ToBot::Quit).is_ok() {
            // Its output closes as it exits.
            self.lines.recv_timeout(Duration::from_secs(1)).ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
