//! A match as its seats, and seats as a match.

use crate::{Event, Input, Playhead, Replay, Run, Seat, Setup, Step};
use alloc::{vec, vec::Vec};

impl Replay {
    /// Each seat as a replay of one well, which has the attacks that reached it among its steps.
    ///
    /// ```
    /// # use tetro_core::{Action, Input, Mode, Replay, Seat, Setup, Step};
    /// let mut replay = Replay::new(Setup::new(Mode::Versus, 7));
    /// replay.push_for(Seat::OPPONENT, Step { at: 300, input: Input::Press(Action::HardDrop) })?;
    /// let mut seats = replay.seats();
    /// assert_eq!(seats[1].play().player().stats().placed, 1);
    ///
    /// seats.reverse();
    /// let turned_round = Replay::of_seats(&seats).unwrap();
    /// assert_eq!(turned_round.play().player().stats().placed, 1);
    /// # Ok::<(), tetro_core::ReplayError>(())
    /// ```
    pub fn seats(&self) -> Vec<Self> {
        let mut playhead = Playhead::new(self.clone());
        let count = playhead.run().games().len();
        if count == 1 {
            return vec![self.clone()];
        }
        let mut steps = vec![Vec::new(); count];
        while let Some((input, events)) = playhead.seated_tick(u32::MAX) {
            let (at, passes_attacks) = (playhead.run().clock(), playhead.run().passes_attacks());
            if let Some((seat, input)) = input
                && let Some(steps) = steps.get_mut(seat.index())
                && !(passes_attacks
                    && matches!(input, Input::Garbage(_) | Input::Gravity(_) | Input::Fact(_)))
            {
                steps.push(Step { at, input });
            }
            for (index, &(from, event)) in events.iter().enumerate().filter(|_| passes_attacks) {
                let Event::Attacked(rows) = event else { continue };
                // A step follows the deadlines of its millisecond, and this attack came before one.
                let is_early = events[index..].iter().any(|&(seat, _)| seat != from);
                let input = Input::Garbage(rows.try_into().unwrap_or(u8::MAX));
                steps[1 - from.index()]
                    .push(Step { at: at.saturating_sub(is_early.into()), input });
            }
        }
        playhead.play_to(u32::MAX);
        let setup = Setup { seats: Some(1), ..self.setup().clone() };
        let seat = |steps: Vec<Step>| {
            let seated = steps.into_iter().map(|step| (Seat::PLAYER, step));
            Self::of_steps(setup.clone(), seated, playhead.run().clock())
        };
        steps.into_iter().map(seat).collect()
    }

    /// One match of two to [`Seat::MOST`] such replays. It goes as far as every well is known, and so
    /// is finished if they show who won. `None` unless they all have the same setup.
    pub fn of_seats(seats: &[Self]) -> Option<Self> {
        let count = u8::try_from(seats.len()).ok().filter(|it| (2..=Seat::MOST).contains(it))?;
        let setup = seats[0].setup();
        if setup.seats != Some(1) || seats.iter().any(|seat| seat.setup() != setup) {
            return None;
        }
        let (last_step_at, clock) = extent(&seats.iter().map(Self::play).collect::<Vec<_>>());
        let mut steps = Vec::new();
        for (replay, number) in seats.iter().zip(0..) {
            let in_time = replay.steps().take_while(|step| step.at <= last_step_at);
            steps.extend(in_time.map(|step| (Seat(number), step)));
        }
        // The sort is stable, so a match has one spelling for each order of its seats.
        steps.sort_by_key(|(_, step)| step.at);
        Some(Self::of_steps(Setup { seats: Some(count), ..setup.clone() }, steps, clock))
    }

    /// What a replay has no room for is left out.
    fn of_steps(setup: Setup, steps: impl IntoIterator<Item = (Seat, Step)>, clock: u32) -> Self {
        let mut replay = Self::new(setup);
        let pushed = steps.into_iter().try_for_each(|(seat, step)| replay.push_for(seat, step));
        pushed.and_then(|()| replay.extend_to(clock)).ok();
        replay
    }
}

/// The time of the last step that a match of these runs has, and its final clock.
fn extent(runs: &[Run]) -> (u32, u32) {
    if runs[0].player().rules().imported {
        let longest = runs.iter().map(Run::clock).max().filter(|_| runs[0].ending().is_some());
        let end = longest.unwrap_or(runs[0].clock());
        return (end, end);
    }
    let clocks = |has_ended| runs.iter().filter(move |it| it.ending().is_some() == has_ended);
    let known = clocks(false).map(Run::clock).min().unwrap_or(u32::MAX);
    let mut top_outs: Vec<_> = clocks(true).map(Run::clock).collect();
    top_outs.sort_unstable();
    match top_outs.get(runs.len() - 2).filter(|&&decided| decided <= known) {
        Some(&decided) if top_outs.get(runs.len() - 1) == Some(&decided) => (decided, decided),
        Some(&decided) => (decided, decided + 1),
        None => (known, known),
    }
}
