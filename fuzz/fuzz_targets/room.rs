#![no_main]

use tetro_room::{Room, Terms, Wish};

/// A host and two guests after so many exchanges, which go from before the greeting to the countdown.
/// A guest's channel has its number.
fn meet(exchanges: u8) -> [Room; 3] {
    let mut rooms = [
        Room::host("", Terms::default(), 1),
        Room::guest("", false, 1, 1),
        Room::guest("", false, 2, 2),
    ];
    (1..3).for_each(|guest| rooms[guest].opened(guest as u32, 0));
    for from in (0..3).cycle().take(exchanges.into()) {
        rooms[from].wish(Wish::Ready(0));
        rooms[from].update(0);
        for (channel, message) in rooms[from].take_outgoing() {
            rooms[if from == 0 { channel as usize } else { 0 }].receive(channel, 0, &message);
        }
    }
    rooms
}

// The first byte picks the page and the moment. Then each message has a delay and a length before it.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = std::str::from_utf8(bytes).map(|text| Room::restore(text, 0));
    let Some((&choice, mut rest)) = bytes.split_first() else { return };
    let room = &mut meet(choice / 2 % 10)[usize::from(choice % 2)];
    let mut now = 0;
    while let Some((&[delay, length], tail)) = rest.split_first_chunk() {
        let message;
        (message, rest) = tail.split_at(tail.len().min(length.into()));
        now += u64::from(delay).pow(2);
        room.receive(if room.is_host() { 1 + u32::from(delay % 3) } else { 1 }, now, message);
        room.update(now);
        Vec::from_iter(room.turns()).into_iter().for_each(|turn| _ = room.take_garbage(turn));
        room.take_outgoing();
        room.phase();
    }
    if let Some(round) = room.round() {
        (0..round.wells.len()).for_each(|seat| _ = (round.target_of(seat), round.is_forfeit(seat)));
        round.replay(1);
    }
    assert!(room.take_save().is_some_and(|save| Room::restore(&save, 0).is_some()));
});
