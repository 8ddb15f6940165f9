//! What screens ask of storage about matches: their rounds, the summaries of those, and whose they are.

use crate::archive::{Archive, keys};
use crate::insight::name_of;
use crate::{Entry, Fields, Record, Reply, Request, Storage, StoreError, StoredGame};
use std::collections::BTreeMap;
use tetro_coach::{Figures, Opener, Summary};

/// In the journal, so that no backup has it.
const CLAIMED_NAME: &str = "player";
/// No two rounds of a match are further apart.
const LONGEST_MATCH_MS: u64 = 24 * 3_600_000;
/// A report lists so many rounds at most, and a profile adds up so many.
const MOST_IN_A_MATCH: usize = 100;
const MOST_ROUNDS: u32 = 10_000;

/// An imported round from one player's seat.
#[derive(Clone, Debug)]
pub struct Side {
    pub game: StoredGame,
    pub summary: Option<Summary>,
}

impl Storage {
    /// The name under which the player plays in other games.
    pub fn claimed_name(&self) -> Option<String> {
        Fields::parse_stored(&self.journal.get(CLAIMED_NAME)?).ok()?.parsed("name")
    }

    pub fn claim_name(&mut self, name: &str) {
        // Where this is refused, the player is asked again at the next import.
        _ = self.journal.set(CLAIMED_NAME, &Fields::stored().with("name", Some(name)).to_string());
    }

    /// Keeps a round from its first side, in place of any copy from the others.
    pub fn keep_round(&mut self, sides: Vec<Side>) {
        let Some((Side { game, summary }, others)) = sides.split_first() else { return };
        let (game, summary) = (Box::new(game.clone()), *summary);
        let others: Vec<_> = others.iter().map(|side| side.game.record.clone()).collect();
        let unsaved = game.clone();
        let keep = async move |archive: Archive<'_>| {
            // A game that has a summary has the other seats in it.
            if let Some(summary) = summary {
                archive.put(&keys::summary(&name_of(&game.record)), &text_of(summary))?;
                for other in others.iter().filter(|it| it.seed != game.record.seed) {
                    archive.delete_imported(other).await?;
                }
            }
            archive.merge(&game).await.map(drop)
        };
        self.ask(Request::change(keep).or_return(unsaved));
    }

    pub fn keep_summary(&mut self, record: &Record, summary: Summary) {
        let key = keys::summary(&name_of(record));
        self.ask(
            Request::change(async move |archive| archive.put(&key, &text_of(summary)))
                .if_possible(),
        );
    }

    /// Finds the rounds of a game's match, the first first.
    pub fn load_match(&mut self, record: &Record) {
        let (Some(round), played) = (record.round, record.played) else { return };
        let shelf = keys::shelf(record.shelf());
        let times = keys::at(&shelf, played.saturating_add(LONGEST_MATCH_MS))
            ..keys::past(&keys::at(&shelf, played.saturating_sub(LONGEST_MATCH_MS)));
        self.ask(Request::new(async move |archive| {
            let (entries, mut games) = (archive.entries(times, MOST_ROUNDS).await?, Vec::new());
            let is_of_match =
                |it: &Entry| it.record.round.is_some_and(|it| it.of_match == round.of_match);
            for entry in entries.into_iter().rev().filter(is_of_match).take(MOST_IN_A_MATCH) {
                games.push(archive.load(entry).await?);
            }
            Ok(Reply::Match(games))
        }));
    }

    /// Finds the latest rounds that were played here or imported, each with any summary.
    pub fn list_rounds(&mut self) {
        self.ask(Request::new(async move |archive| {
            let stored = archive.values(keys::under(keys::SUMMARIES)).await?;
            let (stored, mut rounds) = (BTreeMap::from_iter(stored), Vec::new());
            for shelf in ["imported", "versus"] {
                let entries =
                    archive.entries(keys::under(&keys::shelf(shelf)), MOST_ROUNDS).await?;
                let is_fought = |it: &Entry| it.record.is_round() && !it.record.category.is_race();
                rounds.extend(entries.into_iter().filter(is_fought).map(|entry| {
                    let text = stored.get(&keys::summary(&name_of(&entry.record)));
                    (entry, text.and_then(|text| read(text)))
                }));
            }
            Ok(Reply::Rounds(rounds))
        }));
    }
}

impl Archive<'_> {
    async fn delete_imported(self, record: &Record) -> Result<(), StoreError> {
        for entry in self.entries(keys::under(&keys::seed(record.seed)), MOST_ROUNDS).await? {
            if entry.record.origin.is_some()
                && (entry.record.placed, &entry.record.player) == (record.placed, &record.player)
            {
                self.delete(&entry.id).await?;
            }
        }
        Ok(())
    }
}

fn text_of(Summary { own, theirs, downfall }: Summary) -> String {
    let list = |it: Figures| {
        let numbers = [
            it.won.into(),
            it.ms,
            it.pieces,
            it.attack,
            it.sent,
            it.received,
            it.dug,
            it.chain,
            it.spike,
        ];
        format!(
            "{}{}",
            numbers.map(|it| format!("{it},")).concat(),
            it.opener.map_or("", Opener::slug)
        )
    };
    let fields = Fields::stored().with("own", Some(list(own))).with("theirs", Some(list(theirs)));
    fields
        .with("cause", downfall.map(|it| it.0.name()))
        .with("piece", downfall.map(|it| it.1))
        .to_string()
}

fn read(text: &str) -> Option<Summary> {
    let fields = Fields::parse_stored(text).ok()?;
    let figures = |name| {
        let (numbers, opener) = fields.get(name)?.rsplit_once(',')?;
        let numbers: Vec<u32> = numbers.split(',').map_while(|it| it.parse().ok()).collect();
        let [won, ms, pieces, attack, sent, received, dug, chain, spike] =
            numbers.try_into().ok()?;
        let opener = Opener::ALL.into_iter().find(|it| it.slug() == opener);
        Some(Figures {
            won: won == 1,
            ms,
            pieces,
            attack,
            sent,
            received,
            dug,
            chain,
            spike,
            opener,
        })
    };
    let cause = fields.parsed("cause");
    Some(Summary {
        own: figures("own")?,
        theirs: figures("theirs")?,
        downfall: cause.zip(fields.parsed("piece")),
    })
}
