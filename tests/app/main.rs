//! A visit to the page, in a pretend browser.

#[path = "../support/browser.rs"]
mod browser;
#[path = "../support/played.rs"]
mod played;
mod player;
mod steps;

mod access;
mod addresses;
mod campaign;
mod daily;
mod devices;
mod eased;
mod editor;
mod embed;
mod export;
mod foreign_maps;
mod frames;
mod full_storage;
mod handover;
mod keys;
mod ladder;
mod last_moment;
mod leaderboards;
mod lesson;
mod links;
mod matches;
mod messages;
mod migration;
mod my_levels;
mod profile;
mod races;
mod releases;
mod results;
mod rewards;
mod saves;
mod scores;
mod sequences;
mod settings;
mod solo;
mod timing;
mod viewer;
mod waiting;
mod ways_on;
