//! The app through its doors, with scripted input and a host that lives in memory.

mod coach;
mod compatibility;
mod gamepad;
mod keys;
mod links;
mod modes;
mod monkey;
mod replays;
mod rig;
mod scene;
mod settings;
mod storage;
mod touch;
