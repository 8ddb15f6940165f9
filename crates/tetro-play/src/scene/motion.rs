//! What is moving on screen. Each animation is a start time and a kind, so a picture is a pure
//! function of the time, whatever the frame rate.

use super::Liveliness;
use super::dark::Lights;
use super::moment::Moment;
use crate::text::{Text, say};
use tetro_core::{Ending, Event, Game, Lock, Row, Seat};

/// This bounds the particles too: no animation has more than sixty.
const MOST_ANIMATIONS: usize = 16;
/// No more than three flashes a second.
const FLASH_GAP_MS: u64 = 340;
const CALLOUT_MS: u64 = 1600;
const ATTACK_MS: u64 = 450;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Entrance,
    Trail(Lock),
    Flash(Lock),
    Burst(Moment, Lock),
    /// Light runs up the walls: higher for a longer combo or back-to-back chain.
    Surge(u8),
    Crumble(u8, Row),
    /// The rows above these come down. Bit y is row y.
    Collapse(u64),
    Rise(u32),
    Stone,
    /// Words in the well. They ripple in for the first part of their time and scatter for the last.
    Banner {
        text: Text,
        ms: u16,
        ripples: bool,
    },
}

impl Kind {
    /// How long it lasts, and the least liveliness that shows it.
    fn span(&self) -> (u16, Liveliness) {
        match self {
            Self::Entrance => (700, Liveliness::Full),
            Self::Trail(_) => (170, Liveliness::Full),
            Self::Flash(_) => (170, Liveliness::Calm),
            Self::Burst(moment, _) => (moment.ms(), Liveliness::Full),
            Self::Surge(_) => (620, Liveliness::Calm),
            Self::Crumble(..) => (460, Liveliness::Calm),
            Self::Collapse(_) | Self::Rise(_) => (130, Liveliness::Full),
            Self::Stone => (560, Liveliness::Calm),
            Self::Banner { ms, .. } => (*ms, Liveliness::Still),
        }
    }
}

#[derive(Clone)]
struct Animation {
    seat: Seat,
    start: u64,
    end: u64,
    kind: Kind,
}

#[derive(Clone, Default)]
pub struct Motion {
    animations: Vec<Animation>,
    /// Each seat's marked rows, which will crumble when they are removed.
    marked: [Vec<(u8, Row)>; Seat::MOST as usize],
    next_flash: u64,
    next_burst: u64,
    /// For a well in the dark.
    pub lights: Lights,
    callout: Option<(u64, Lock)>,
    attack: Option<(u64, Seat, u32)>,
}

impl Motion {
    pub fn add(&mut self, seat: Seat, kind: Kind, now: u64, liveliness: Liveliness) {
        let (ms, needs) = kind.span();
        self.animations.retain(|animation| animation.end > now);
        if self.animations.len() == MOST_ANIMATIONS {
            self.animations.remove(0);
        }
        if liveliness >= needs {
            self.animations.push(Animation { seat, start: now, end: now + u64::from(ms), kind });
        }
    }

    pub fn banner(&mut self, text: Text, ms: u16, ripples: bool, now: u64) {
        self.animations.retain(|animation| !matches!(animation.kind, Kind::Banner { .. }));
        self.add(Seat::PLAYER, Kind::Banner { text, ms, ripples }, now, Liveliness::Full);
    }

    pub fn entrance(&mut self, now: u64, liveliness: Liveliness) {
        self.add(Seat::PLAYER, Kind::Entrance, now, liveliness);
    }

    /// Animates what has happened, and returns the part of it that happened to the player.
    pub fn follow(
        &mut self,
        events: &[(Seat, Event)],
        now: u64,
        liveliness: Liveliness,
    ) -> Vec<Event> {
        events.iter().for_each(|&(seat, event)| self.note(seat, event, now, liveliness));
        events.iter().filter(|(seat, _)| *seat == Seat::PLAYER).map(|&(_, event)| event).collect()
    }

    fn note(&mut self, seat: Seat, event: Event, now: u64, liveliness: Liveliness) {
        if seat == Seat::PLAYER {
            self.lights.note(event, now);
        }
        let add = |motion: &mut Self, kind| motion.add(seat, kind, now, liveliness);
        match event {
            Event::Locked(lock) if seat == Seat::PLAYER => {
                let clear = lock.clear;
                if lock.dropped.is_some() {
                    add(self, Kind::Trail(lock));
                }
                if now >= self.next_flash && clear.rows == 0 {
                    self.next_flash = now + FLASH_GAP_MS;
                    add(self, Kind::Flash(lock));
                }
                if lock.points > 0 {
                    self.callout = Some((now + CALLOUT_MS, lock));
                    if let Some(moment) = Moment::of(clear).filter(|_| now >= self.next_burst) {
                        self.next_burst = now + FLASH_GAP_MS;
                        add(self, Kind::Burst(moment, lock));
                    }
                    if let run @ 1.. = clear.combo.saturating_add(3 * u8::from(clear.back_to_back))
                    {
                        add(self, Kind::Surge(run));
                    }
                }
            }
            Event::Marked { y, row } => self.marked[seat.index()].push((y, row)),
            Event::Removed => {
                let mut removed = 0;
                while let Some((y, row)) = self.marked[seat.index()].pop() {
                    add(self, Kind::Crumble(y, row));
                    removed |= 1 << y;
                }
                add(self, Kind::Collapse(removed));
            }
            Event::Rose(rows) => add(self, Kind::Rise(rows)),
            Event::Attacked(rows) => {
                let end = now + ATTACK_MS;
                let earlier_parts = self.attack.filter(|it| (it.0, it.1) == (end, seat));
                self.attack = Some((end, seat, rows + earlier_parts.map_or(0, |it| it.2)));
            }
            Event::LevelUp(level) => self.banner(say::sign_level(level), 1300, true, now),
            Event::Ended(Ending::ToppedOut) => add(self, Kind::Stone),
            Event::Restored => *self = Self::default(),
            _ => {}
        }
    }

    /// Each running animation of one well, and how far along it is, from 0 to 1.
    pub fn running(&self, seat: Seat, now: u64) -> impl Iterator<Item = (&Kind, f32)> {
        let running = self.animations.iter().filter(move |it| it.seat == seat && it.end > now);
        running.map(move |it| (&it.kind, (now - it.start) as f32 / (it.end - it.start) as f32))
    }

    /// The words in the well, how far along they are, and whether they ripple in.
    pub fn words(&self, now: u64) -> Option<(&Text, f32, bool)> {
        self.running(Seat::PLAYER, now).find_map(|(kind, t)| match kind {
            Kind::Banner { text, ripples, .. } => Some((text, t, *ripples)),
            _ => None,
        })
    }

    /// The latest moment that is being marked, and how far along it is.
    pub fn moment(&self, now: u64) -> Option<(Moment, f32)> {
        self.running(Seat::PLAYER, now)
            .filter_map(
                |(kind, t)| {
                    if let Kind::Burst(moment, _) = *kind { Some((moment, t)) } else { None }
                },
            )
            .last()
    }

    pub fn callout(&self, now: u64) -> Option<Lock> {
        self.callout.filter(|&(end, _)| end > now).map(|(_, lock)| lock)
    }

    /// Who has just sent garbage, and how much.
    pub fn attack(&self, now: u64) -> Option<(Seat, u32)> {
        self.attack.filter(|&(end, ..)| end > now).map(|(_, seat, rows)| (seat, rows))
    }

    /// Milliseconds until something looks different: 0 while anything moves.
    pub fn idle_ms(&self, now: u64, game: &Game, running: bool) -> Option<u64> {
        let moving = self.animations.iter().any(|it| it.end > now).then_some(0);
        let until = |end: u64| end.checked_sub(now).filter(|&ms| running && ms > 0);
        let callout = self.callout.as_ref().and_then(|it| until(it.0));
        let locking = game.lock_deadline().filter(|&at| running && at > game.clock()).map(|_| 40);
        let attack = self.attack.and_then(|it| until(it.0));
        let flying = (running && game.in_flight() > 0).then_some(40);
        let fading = self.lights.idle_ms(now).filter(|_| running && game.rules().is_dark);
        [fading, flying, moving, callout, attack, locking].into_iter().flatten().min()
    }
}
