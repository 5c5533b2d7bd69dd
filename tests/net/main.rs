//! Online rooms without sockets: real sessions and a real room, on a simulated network.

#[path = "../support/browser.rs"]
mod browser;
mod connection;
mod leaving;
mod lobby;
mod matches;
mod memory;
mod prediction;
mod protocol;
mod results;
mod returning;
mod sim;
mod trials;
