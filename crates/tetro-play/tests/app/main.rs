//! The app through its doors, with scripted input and a host that lives in memory.

mod coach;
mod compatibility;
mod gamepad;
mod html;
mod keys;
mod links;
mod modes;
mod monkey;
mod page;
mod replays;
mod rig;
mod scene;
mod settings;
mod storage;
mod thinking;
mod touch;
