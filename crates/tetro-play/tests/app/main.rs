//! The app through its doors, with scripted input and a host that lives in memory.

mod backups;
mod board;
mod coach;
mod compatibility;
mod device;
mod gamepad;
mod html;
mod imports;
mod insights;
mod keys;
mod later;
mod links;
mod modes;
mod monkey;
mod page;
mod practice;
mod presses;
mod records;
mod replays;
mod review;
mod rig;
mod scene;
mod settings;
mod storage;
mod thinking;
mod touch;
