//! The tests make their own inputs. `community` also reads the folder that `TETRO_COMMUNITY` names.

mod community;
mod fumen;
mod jstris;
mod player;
mod tetrio;
