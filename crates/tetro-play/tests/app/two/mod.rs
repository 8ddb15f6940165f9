//! Several players: apps joined by a make-believe broker, and two on one screen.

mod absence;
mod broker;
mod faults;
mod joining;
mod matches;
mod one_screen;
mod results;
mod rooms;
mod schedules;
mod seats;
mod waiting;
mod world;
