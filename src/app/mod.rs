//! A visit to the page. An [`Action`] goes into the [`Session`], and a [`View`] and [`Effect`]s
//! come out.
//!
//! Time, input and storage are passed in, so all of it runs without a browser. Each folder is a
//! feature with its own state, actions and view. A feature changes what is on show only by
//! returning a [`Transition`], which the [`Navigator`] carries out.

mod access;
mod action;
mod activities;
mod address;
mod board_view;
mod colours;
mod dropped_files;
mod editor;
mod effect;
mod embed;
mod env;
mod fragment;
mod handover;
mod import;
pub mod input;
mod leaderboards;
mod links;
mod local;
mod marks;
mod menu;
mod navigator;
mod news;
mod notice;
mod online;
pub mod profile;
mod replay;
mod rewards;
mod saves;
mod scene;
mod session;
mod settings;
mod setup;
mod share;
mod timestep;
mod title;
mod view;
mod window;

pub use action::Action;
pub use activities::Choice;
pub use editor::{EditorAction, EditorCommand, LevelCommand};
pub use effect::Effect;
pub use embed::{EmbedEdit, Reply};
pub use env::{Env, Time, Visit};
pub use fragment::Fragment;
pub use handover::{Handover, Step};
pub use import::Slice;
pub use input::{Device, Gamepad, Input, KeyPress, Swipe};
use leaderboards::LeaderboardAction;
pub use local::{Clock, LocalGame, NextStep, has_looked_away};
pub use marks::Sight;
pub use menu::{MenuAction, Page, RuleEdit};
pub use navigator::{Asker, Navigator, Routing, Shown, Transition};
pub use news::{Cue, Event, EventKind, News};
pub use notice::{Message, Notice};
pub use online::{RoomAction, SocketOrder};
pub use replay::{ReplayAction, Viewer};
pub use saves::SavesAction;
pub use scene::{Frame, Scene, Screen};
pub use session::Session;
pub use settings::SettingsAction;
pub use setup::{Context, Setup};
pub use title::{Caption, Title};
pub use view::View;
pub use window::WindowState;
