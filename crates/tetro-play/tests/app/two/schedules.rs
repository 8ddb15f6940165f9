//! Seeded schedules of mishaps, before a match and in one. `TETRO_SCHEDULES` says how many.

use super::broker::Health;
use super::world::*;
use rand_pcg::{Pcg32, rand_core::Rng};
use tetro_play::Message;

const RESULTS: [&str; 2] = ["YOU WIN", "YOU LOSE"];

struct Schedule {
    world: World,
    random: Pcg32,
    /// The seed and the events so far, for a failure's message.
    story: Vec<String>,
    /// The result that each player has been shown.
    results: [Option<String>; 2],
    strangers: Vec<usize>,
}

impl Schedule {
    fn each(start: fn() -> World) -> impl Iterator<Item = Self> {
        let count = std::env::var("TETRO_SCHEDULES").map_or(60, |count| count.parse().unwrap());
        (0..count).map(move |seed| Self {
            world: start(),
            random: Pcg32::new(seed, 0),
            story: vec![format!("seed {seed}")],
            results: Default::default(),
            strangers: Vec::new(),
        })
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.random.next_u64() % bound
    }

    /// Lets time pass, and checks that a result never changes and that the two never disagree.
    fn wait(&mut self, ms: u64) {
        for _ in 0..ms / 200 {
            self.world.wait(200);
            for (sign, result) in self.world.texts("sign").into_iter().zip(&mut self.results) {
                if let Some(result) = result.as_ref().filter(|_| !sign.is_empty()) {
                    assert_eq!(sign, *result, "{:?}", self.story);
                } else if RESULTS.contains(&&*sign) {
                    *result = Some(sign);
                }
            }
            let [host, guest] = &self.results;
            assert!(host.is_none() || host != guest, "both have {host:?}: {:?}", self.story);
        }
    }

    /// Starts a mishap, which lasts until [`Schedule::heal`].
    fn mishap(&mut self) {
        let (page, kind) = (self.below(2) as usize, self.below(12));
        self.story.push(format!("{kind} to {page} at {}", self.world.now));
        let world = &mut self.world;
        match kind {
            _ if world.asleep.contains(&page) => {}
            0 => world.asleep.push(page),
            1 => {
                world.asleep.push(page);
                world.broker.unreachable.push(page);
                world.broker.cut();
            }
            2 => world.reload(page),
            3 if page == GUEST => world.move_guest(0, true),
            4 => {
                let link = Message::Link(world.invitation.clone());
                world[page].send(link);
            }
            5 => world.broker.stop(world.now),
            6 => world.broker.health = Health::Silent,
            7 => world.broker.late_ms = 22_000,
            8 => world.broker.has_no_route = true,
            9 => self.strangers.push(world.join(&format!("{}&watch", world.invitation))),
            _ => world.broker.cut(),
        }
    }

    fn heal(&mut self) {
        self.story.push(format!("healed at {}", self.world.now));
        let broker = &mut self.world.broker;
        (broker.health, broker.late_ms, broker.has_no_route) = (Health::Up, 0, false);
        self.world.asleep.retain(|page| !BOTH.contains(page));
    }

    /// Up to three mishaps overlap, for a time that is often near the length of a wait.
    fn bad_spell(&mut self) {
        for _ in 0..=self.below(3) {
            self.mishap();
            let ms = self.below(3000);
            self.wait(ms);
        }
        let ms = [0, 20_000][self.below(2) as usize] + self.below(18_000);
        self.wait(ms);
        self.heal();
    }

    /// One player hard-drops for a moment, which may or may not lose the round.
    fn stack_up(&mut self) {
        let page = self.below(2) as usize;
        for _ in 0..self.below(16) {
            if self.world[page].screen() == "playing" {
                self.world[page].tap("Space");
            }
            self.wait(200);
        }
    }

    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&World) -> bool) {
        for _ in 0..300 {
            if is_so(&self.world) {
                return;
            }
            self.stack_up();
            self.wait(1000);
        }
        panic!("{:?}: {:?}", self.story, self.world.summary());
    }
}

#[test]
fn two_who_keep_waiting_meet() {
    let invited = || {
        let mut world = World::inviting();
        world.join(&world.link());
        world
    };
    for mut schedule in Schedule::each(invited) {
        for _ in 0..3 {
            schedule.bad_spell();
            if schedule.below(3) == 0 {
                let link = Message::Link(schedule.world.invitation.clone());
                schedule.world[GUEST].command("back").send(link);
            }
        }
        schedule.strangers.iter().for_each(|&page| schedule.world.close(page));
        schedule.wait(40_000);
        assert_eq!(schedule.world.texts("status"), ["Friend is here."; 2], "{:?}", schedule.story);
        schedule.world.start();
    }
}

#[test]
fn a_result_never_changes_and_the_two_never_disagree() {
    let mut endings = std::collections::BTreeSet::new();
    for mut schedule in Schedule::each(World::playing) {
        for _ in 0..3 {
            schedule.stack_up();
            schedule.bad_spell();
            let ms = schedule.below(12_000);
            schedule.wait(ms);
        }
        if schedule.below(4) == 0 {
            schedule.world.leave(GUEST);
            let link = Message::Link(schedule.world.invitation.clone());
            schedule.world[GUEST].send(link);
        }
        schedule.until(|world| world.texts("round-action") == ["Rematch"; 2]);
        schedule.wait(1000);

        let Schedule { world, story, strangers, .. } = &schedule;
        let mut signs = world.texts("sign");
        signs.sort();
        assert!(signs == ["ENDED"; 2] || signs == ["YOU LOSE", "YOU WIN"], "{signs:?}: {story:?}");
        assert!(strangers.iter().all(|&page| world[page].app.run().is_none()), "{story:?}");
        let forfeits = BOTH.map(|page| {
            world.records(page).iter().filter(|result| result.ends_with("forfeit")).count()
        });
        assert!(forfeits == [0; 2] || forfeits == [1; 2], "{forfeits:?}: {story:?}");
        endings.insert(world[HOST].text("round-words"));
    }
    assert!(endings.len() >= 3, "{endings:?}");
}
