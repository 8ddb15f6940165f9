//! Studies in the database. Each is there twice: whole, and without its code for the list.

use super::{Archive, Result, id_in, keys};
use crate::fields::Fields;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredStudy {
    pub id: String,
    pub title: String,
    pub chapters: usize,
    /// Milliseconds since 1970.
    pub changed: u64,
    /// A study's code, or the fumen of an earlier release's board. In the list it is empty.
    pub code: String,
}

impl StoredStudy {
    pub(super) fn read(id: &str, fields: &Fields) -> Option<Self> {
        let (id, title, code) = (id.into(), fields.parsed("title")?, fields.parsed("code")?);
        Some(Self {
            id,
            title,
            chapters: fields.parsed("chapters")?,
            changed: fields.parsed("changed")?,
            code,
        })
    }

    /// Its keys and their values.
    pub(super) fn values(&self) -> [(String, String); 2] {
        [(keys::STUDIES, &*self.code), (keys::STUDY_LIST, "")].map(|(list, code)| {
            let fields = Fields::stored()
                .with("title", Some(&self.title))
                .with("chapters", Some(self.chapters));
            let fields = fields.with("changed", Some(self.changed)).with("code", Some(code));
            (format!("{list}{}", self.id), fields.to_string())
        })
    }
}

impl Archive<'_> {
    /// The latest first.
    pub async fn studies(self) -> Result<Vec<StoredStudy>> {
        let values = self.values(keys::under(keys::STUDY_LIST)).await?;
        let mut studies: Vec<_> =
            values.iter().filter_map(|(key, text)| read(id_in(key), text)).collect();
        studies.sort_by_key(|study| std::cmp::Reverse(study.changed));
        Ok(studies)
    }

    pub async fn study(self, id: &str) -> Result<Option<StoredStudy>> {
        Ok(self.get(&format!("{}{id}", keys::STUDIES)).await?.and_then(|text| read(id, &text)))
    }

    pub fn put_study(self, study: &StoredStudy) -> Result<()> {
        study.values().iter().try_for_each(|(key, value)| self.put(key, value))
    }

    pub fn remove_study(self, study: &StoredStudy) -> Result<()> {
        study.values().iter().try_for_each(|(key, _)| self.0.delete(keys::only(key)))
    }
}

fn read(id: &str, text: &str) -> Option<StoredStudy> {
    StoredStudy::read(id, &Fields::parse_stored(text).ok()?)
}
