//! The engine of Crosstail, a snake game in which snakes glide through each other, and eating
//! lengthens your opponent.
//!
//! A [`Game`] has no clock and draws nothing. Give it commands, call [`Game::tick`], and paint the
//! cells that changed:
//!
//! ```
//! use crosstail::{Direction, Game};
//!
//! let mut game = Game::new("players=2&walls=solid&seed=7".parse()?)?;
//! game.turn(0, Direction::Left)?;
//! while game.tick() {
//!     for cell in game.dirty_cells() {
//!         let occupants = game.occupants(cell)?;
//!         // Paint `cell` from `occupants`.
//!     }
//! }
//! assert_eq!(game.state().winner, Some(1)); // Seat 0 met the nearer wall.
//! # Ok::<(), crosstail::Error>(())
//! ```

// The game has hooks that only the page uses.
#![cfg_attr(not(feature = "play"), allow(dead_code, unused_imports))]

#[cfg(feature = "play")]
#[allow(
    missing_docs,
    reason = "none of it is public, so a doc is written only where it adds something"
)]
mod app;
mod checksum;
#[cfg(feature = "net")]
mod contest;
#[cfg(feature = "play")]
mod editor;
mod engine;
mod error;
mod game;
mod levels;
mod link_text;
mod maps;
mod named;
#[cfg(feature = "net")]
mod net;
mod options;
mod paint;
mod pilot;
mod replay;
mod scoring;
mod value;
#[cfg(all(target_arch = "wasm32", feature = "browser"))]
mod web;
#[cfg(feature = "workshop")]
#[allow(missing_docs, reason = "as for `app`")]
mod workshop;

pub use engine::{
    Bean, Blueprint, Cause, Cell, Collisions, Deal, Direction, Food, Grows, Occupants, Outcome,
    Position, Speed, Tile, Walls,
};
pub use error::{Error, ErrorCode};
pub use game::{Game, SnakeState, State};
pub use options::Options;
pub use pilot::Pilot;
pub use scoring::preset;

/// What this repository's server, tests and benchmarks share with the crate.
/// It is not part of the interface, and any release may change it.
#[cfg(feature = "net")]
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "play")]
    pub mod app {
        pub use crate::app::{
            Action, Choice, Clock, Device, EditorAction, EditorCommand, Effect, EmbedEdit,
            Fragment, Gamepad, Handover, Input, KeyPress, LevelCommand, MenuAction, Message,
            NextStep, Page, ReplayAction, Reply, RoomAction, RuleEdit, SavesAction, Scene, Screen,
            Session, SettingsAction, Slice, SocketOrder, Step, Swipe, Time, View, Visit,
            WindowState,
        };
        pub use crate::scoring::Mode;
        pub mod profile {
            pub use crate::app::profile::{Setting, Storage, Switch, Theme};
        }
    }
    #[cfg(feature = "play")]
    pub mod editor {
        pub use crate::editor::{
            Draft, Editor, MOST_STEPS, Mirror, Pen, Shape, Source, SourceError, Tool,
        };
    }
    pub mod engine {
        pub use crate::engine::{
            Arena, Board, Command, Commands, Dice, Flaw, Grid, Map, MapFault, Mark, Survey,
        };
    }
    pub mod error {
        pub use crate::error::Conflict;
    }
    pub mod levels {
        pub use crate::levels::{
            Day, Level, MOST_BYTES, Measure, Medal, Medals, campaign, daily, ladder,
        };
    }
    pub mod maps {
        pub use crate::maps::{NAMES, built_in};
    }
    pub mod net {
        pub use crate::net::{
            Client, Connection, Counts, Delivery, Hello, Lobby, MAX_MEMBERS, Member, Move, Notice,
            Order, Player, Refusal, Request, Room, RoomLimits, SEAT_KEPT, Status, VERSION,
            check_rules, code, state_hash,
        };
    }
    pub mod options {
        #[cfg(feature = "play")]
        pub use crate::options::Control;
        pub use crate::options::{OptionName, escape, query_entries};
    }
    pub mod pilot {
        pub use crate::pilot::{Brain, Driver, FEATURES, PHASES, Weights, weights_for};
    }
    pub mod replay {
        pub use crate::replay::{Playback, Recording, seal};
    }
    pub mod scoring {
        pub use crate::scoring::{
            BoardId, BoardResult, GameId, Judgement, Mode, Run, RunResult, Unranked, judge, rank,
            secret_hash, sha256_hex,
        };
    }
    pub mod value {
        pub use crate::named::Named;
        pub use crate::value::Value;
    }
    #[cfg(feature = "workshop")]
    pub mod workshop {
        pub use crate::workshop::*;
    }
    /// Only a browser paints. With these names, the painter is still checked without one.
    pub mod paint {
        pub use crate::paint::{Painter, Space, Surface};
    }
}

/// Has `cargo test` run the manual's Rust example.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
