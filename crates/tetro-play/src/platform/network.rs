//! Reaching a friend: what the app asks of the network, and what it hears back.

pub use tetro_room::Channel;

/// Something for the network to do.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Call {
    /// Wait for guests under this id at the broker. The token lets a reloaded page take it again.
    Host {
        id: String,
        token: String,
    },
    /// Have the broker show that the host's socket still works, with [`News::Registered`].
    Check,
    /// Open a channel to the host with this id. The host is shown the badge.
    Join {
        id: String,
        badge: u32,
    },
    Send(Channel, Vec<u8>),
    /// Nothing more is heard of it.
    Close(Channel),
    /// Close everything, once what has been sent is on its way.
    HangUp,
}

/// Something that the network did.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum News {
    /// The broker has answered.
    Registered,
    /// It cannot be reached, or can no longer.
    BrokerLost,
    /// A guest with this badge calls through the broker.
    Called(Channel, u32),
    /// The host has answered through the broker.
    Answered(Channel),
    /// The broker says that nobody is at the other end of a call.
    Gone(Channel),
    Opened(Channel),
    Received(Channel, Vec<u8>),
    /// It has closed, or found no route.
    Closed(Channel),
    /// The library could not be loaded, or the browser has no WebRTC.
    Unavailable,
}
