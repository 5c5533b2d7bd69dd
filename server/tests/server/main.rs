//! The real server, over real sockets on loopback. The rooms' logic is tested in `tests/net`.
#![cfg(unix)]

mod budgets;
mod database;
mod groups;
mod guards;
mod nginx;
mod operation;
mod site;
mod support;
