//! Pages with bots in them, joined by a simulated network.

mod absence;
mod bot;
mod door;
mod evenings;
mod faults;
mod formats;
mod network;
mod page;
