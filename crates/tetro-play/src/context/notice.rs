//! The one message that is shown over any screen.

use super::Context;
use crate::text::Text;

pub struct Notice {
    pub text: Text,
    pub since: u64,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoticeKind {
    /// It only says that something worked, so it soon goes by itself.
    Confirmation,
    News,
    /// It is given once a visit, so a link that opens does not take it away.
    Warning,
}

impl Context {
    pub fn notify(&mut self, text: Text) {
        self.give_notice(text, NoticeKind::News);
    }

    pub fn confirm(&mut self, text: Text) {
        self.give_notice(text, NoticeKind::Confirmation);
    }

    pub fn give_notice(&mut self, text: Text, kind: NoticeKind) {
        self.notice = Some(Notice { text, since: self.now, kind });
    }
}
