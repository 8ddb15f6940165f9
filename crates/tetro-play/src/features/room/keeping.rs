//! What is stored of a room: each round in Records, the whole for a reload of its tab, and a guest's
//! key for the other tabs of the browser.

use super::code::Code;
use super::english as say;
use super::line::Line;
use super::{NAME, RoomScreen};
use crate::context::Context;
use crate::text::Text;
use crate::ui::Invitation;
use tetro_coach::Team;
use tetro_core::Replay;
use tetro_room::{Format, Order, Outcome, Phase, Room, Round, Terms};
use tetro_store::{Fields, Record, Source};

/// The key in localStorage of the last room that this browser joined.
const SEAT: &str = "tetro.seat";
/// A room with nobody invited starts with so many computers.
const COMPUTERS: usize = 3;

/// A room, and this page's way to it.
pub struct Meeting {
    pub room: Room,
    pub line: Line,
    /// The player has been told who is contacted and has gone on, and has not left since.
    pub is_connected: bool,
    /// The latest round, as it was last kept.
    pub last_round: Option<(Replay, Record)>,
    kept: Option<Kept>,
}

/// Where Records has the latest round, which a later state of that round replaces.
struct Kept {
    seed: u64,
    id: String,
    is_over: bool,
}

impl Meeting {
    /// The error is for the player.
    pub fn of(invitation: &Invitation, context: &mut Context) -> Result<Self, Text> {
        let may_connect =
            context.privacy().map(|_| context.has_accepted_privacy()).ok_or_else(say::no_broker);
        Ok(match invitation {
            Invitation::Alone => {
                let mut meeting = Self::host(
                    Code::new(&*context.host),
                    Terms { first_to: 1, ..terms(context) },
                    context,
                );
                (0..COMPUTERS).for_each(|_| {
                    meeting.room.order(Order::AddComputer(context.settings.opponent.get() as u8))
                });
                meeting
            }
            Invitation::Host(preset) => {
                let rules = preset.map_or(context.settings.ruleset(), |it| it.ruleset());
                Self {
                    is_connected: may_connect?,
                    ..Self::host(
                        Code::new(&*context.host),
                        Terms { rules, ..terms(context) },
                        context,
                    )
                }
            }
            Invitation::Join { code, watches } => {
                let is_connected = may_connect?;
                let code = Code::parse(code).ok_or_else(|| say::bad_room(Text::quoted(code)))?;
                let in_tab =
                    context.storage.tabs_match().and_then(|text| Self::restore(&text, context.now));
                let in_tab = in_tab.filter(|it| it.line.code == code && it.room.fault().is_none());
                in_tab.unwrap_or_else(|| Self {
                    is_connected,
                    ..Self::guest(code, *watches, context)
                })
            }
            Invitation::Resumed(text) => Self::restore(text, context.now).ok_or_else(|| {
                context.storage.make_tabs_match("");
                say::match_not_restored()
            })?,
        })
    }

    /// The same link, before anyone has come.
    pub fn afresh(&self, context: &Context) -> Self {
        match self.room.is_host() {
            true => Self::host(self.line.code.clone(), self.room.evening().terms, context),
            false => Self::guest(
                self.line.code.clone(),
                self.room.me().is_some_and(|it| it.watches),
                context,
            ),
        }
    }

    /// Sends what waits, and keeps the line up for as long as it is of use.
    pub fn carry(&mut self, context: &mut Context) {
        if self.room.fault().is_some() {
            self.disconnect(context);
        } else if self.is_connected {
            self.line.update(&mut self.room, context);
        }
    }

    pub fn disconnect(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_connected) {
            self.line.hang_up(&mut self.room, context);
        }
    }

    fn new(room: Room, code: Code, context: &Context) -> Self {
        let line = Line::new(code, context.host.random().to_string());
        Self { room, line, is_connected: false, last_round: None, kept: None }
    }

    fn host(code: Code, terms: Terms, context: &Context) -> Self {
        Self::new(Room::host(name(context), terms, context.host.random()), code, context)
    }

    /// A guest takes up the key of any other tab that has been in the room.
    fn guest(code: Code, watches: bool, context: &Context) -> Self {
        let mut seat =
            read_seat(&code, context).unwrap_or_else(|| Fields::stored().with("room", Some(&code)));
        let key = seat.parsed("key").unwrap_or_else(|| context.host.random());
        seat.set("key", key);
        // If this fails, the host can still let another tab in.
        _ = context.host.set(SEAT, &seat.to_string());
        let room = Room::guest(name(context), watches, key, context.host.random());
        Self { kept: Kept::read(&seat), ..Self::new(room, code, context) }
    }

    /// `None` for damaged text, or another version's.
    fn restore(text: &str, now: u64) -> Option<Self> {
        let fields = Fields::parse_stored(text).ok()?;
        Some(Self {
            room: Room::restore(fields.get("state")?, now)?,
            line: Line::new(Code::parse(fields.get("room")?)?, fields.get("token")?.into()),
            is_connected: fields.parsed("connected")?,
            last_round: None,
            kept: Kept::read(&fields),
        })
    }
}

impl Kept {
    fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            seed: fields.parsed("seed")?,
            id: fields.parsed("kept")?,
            is_over: fields.parsed("over")?,
        })
    }

    fn add_to(&self, fields: Fields) -> Fields {
        fields
            .with("seed", Some(self.seed))
            .with("kept", Some(&self.id))
            .with("over", Some(self.is_over))
    }
}

impl RoomScreen {
    /// Stores a round that has ended, and then the room.
    pub(super) fn keep_up(&mut self, context: &mut Context) {
        let Meeting { room, last_round, .. } = &mut self.meeting;
        let has_ended =
            room.round().is_some_and(Round::is_over) || self.phase.0 == Phase::BrokenOff;
        last_round.take_if(|(replay, _)| {
            !has_ended || Some(replay.setup().seed) != room.round().map(seed_of)
        });
        if has_ended && (last_round.is_none() || self.is_kept_unfinished()) {
            self.keep_round(context);
        }
        let Meeting { room, line, is_connected, kept, .. } = &mut self.meeting;
        if let Some(state) = room.take_save() {
            let fields =
                Fields::stored().with("room", Some(&line.code)).with("token", Some(&line.token));
            let fields = fields
                .with("screen", Some(self.id))
                .with("connected", Some(*is_connected))
                .with("state", Some(state));
            // A reload does not bring back an invitation that the player has not gone on from.
            let is_begun = *is_connected || room.evening().members.len() > 1;
            let text = is_begun
                .then(|| kept.iter().fold(fields, |fields, kept| kept.add_to(fields)).to_string());
            context.storage.make_tabs_match(&text.unwrap_or_default());
        }
    }

    /// Keeps the latest round as far as it has got, in place of any earlier state of it.
    pub(super) fn keep_round(&mut self, context: &mut Context) {
        let Some(round) = self.meeting.room.round() else { return };
        let (replay, record) = self.record_of(round, context);
        let (seed, is_over) = (record.seed, round.is_over());
        let Meeting { room, line, kept, last_round, .. } = &mut self.meeting;
        let has_moved = room.fault() == Some(tetro_room::Fault::Moved);
        let is_kept = kept.as_ref().is_some_and(|it| it.seed == seed && it.is_over);
        // A round of which nothing was played is left out, unless it was forfeited.
        if !is_kept && !has_moved && (replay.clock() > 0 || record.is_forfeit) {
            if let Some(earlier) = kept.take_if(|it| it.seed == seed) {
                context.storage.delete(&earlier.id);
            }
            let kept = kept.insert(Kept {
                seed,
                id: context.storage.keep(record.clone(), replay.clone()).id,
                is_over,
            });
            if let Some(seat) = read_seat(&line.code, context).filter(|_| !room.is_host()) {
                _ = context.host.set(SEAT, &kept.add_to(seat).to_string());
            }
            room.hurry();
        }
        *last_round = Some((replay, record));
    }

    /// Whether the link has been opened again in this tab, so that a newer screen has the room.
    pub(super) fn is_succeeded(&self, context: &Context) -> bool {
        let fields = Fields::parse(&context.storage.tabs_match().unwrap_or_default());
        fields.get("token") == Some(&self.meeting.line.token)
            && fields.parsed("screen") != Some(self.id)
    }

    /// Whether a round has been decided since it was kept.
    fn is_kept_unfinished(&self) -> bool {
        let round = self.meeting.room.round().filter(|round| round.is_over());
        self.meeting
            .kept
            .as_ref()
            .zip(round)
            .is_some_and(|(kept, round)| kept.seed == seed_of(round) && !kept.is_over)
    }

    /// From the player's seat, or for a watcher from the first.
    fn record_of(&self, round: &Round, context: &Context) -> (Replay, Record) {
        let seat = self.meeting.room.seat();
        let (first, count) = (seat.unwrap_or(0), round.wells.len());
        let replay = round.replay(first);
        let names = (first..first + count)
            .map(|it| context.words(&self.kept_name(it % count).unwrap_or_default()));
        let well = |seat| &round.wells[(first + seat) % count];
        // A score is between the same two people, though the seats change when the winner stays on.
        let pair = [well(0).member, if count == 2 { well(1).member } else { 0 }];
        let of_match = round.place.0 ^ u64::from(u16::from_le_bytes(pair));
        let place = tetro_store::Round { of_match, number: round.place.1 };
        let mut record = Record::of_round(&replay, names, Some(place), context.host.unix_ms());
        record.outcome = match round.outcome(first) {
            Some(Outcome::Won) => tetro_store::Outcome::Completed,
            Some(Outcome::Lost) => tetro_store::Outcome::ToppedOut,
            Some(Outcome::Drawn) => tetro_store::Outcome::Drawn,
            None => tetro_store::Outcome::Unfinished,
        };
        if round.format == Format::Teams {
            record.team = Team::of((0..count).filter(|&it| well(it).side == well(0).side));
        }
        record.is_forfeit = round.is_forfeit(first);
        record.source = if seat.is_some() { Source::Played } else { Source::Shared };
        (replay, record)
    }
}

fn name(context: &Context) -> &str {
    context.settings.two_players.get(NAME).unwrap_or_default()
}

fn terms(context: &Context) -> Terms {
    Terms { rules: context.settings.ruleset(), ..Terms::default() }
}

fn seed_of(round: &Round) -> u64 {
    round.wells[0].replay().setup().seed
}

fn read_seat(code: &Code, context: &Context) -> Option<Fields> {
    let seat = Fields::parse_stored(&context.host.get(SEAT)?).ok()?;
    (Code::parse(seat.get("room")?)? == *code).then_some(seat)
}
