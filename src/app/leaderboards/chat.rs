//! Adds every challenge link in a pasted chat to its board, and its level to My levels.

use serde::Serialize;
use ts_rs::TS;

use super::friends;
use crate::app::activities::challenge;
use crate::app::{Env, editor};
use crate::link_text::{links_in, unescaped};
use crate::named::named_enum;
use crate::replay::Recording;

const MARKER: &str = "#race=";
/// All the runs of one paste are played through, which must not hold up the page for long.
const MOST_TICKS: u32 = 3_000_000;
const MOST_FAULTS_LISTED: usize = 20;
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChatReport {
    /// How many links there were, and how many of their runs are on a board.
    links: usize,
    added: usize,
    /// The first of the others.
    faults: Vec<LinkFault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
struct LinkFault {
    /// From 1.
    line: usize,
    /// How that line begins, which in most chats says who wrote it.
    quote: String,
    problem: LinkProblem,
}

named_enum! {
    pub enum LinkProblem {
        Damaged = "damaged",
        /// It is whole, but its run is unfinished or had help.
        Unranked = "unranked",
        /// The paste had too many ticks before it.
        Unread = "unread",
        Own = "own",
    }
}

pub fn has_several_links(text: &str) -> bool {
    runs_in(&unescaped(text)).nth(1).is_some()
}

/// Each link's place, and its run unless it is damaged. Mail may show one link twice in a row.
fn runs_in(text: &str) -> impl Iterator<Item = (usize, Option<Recording>)> {
    let mut last = None;
    let runs = links_in(text, MARKER).map(|(at, link)| (at, Recording::from_text(link).ok()));
    runs.filter(move |(_, run)| std::mem::replace(&mut last, run.clone()) != *run || run.is_none())
}

pub fn add_links(pasted: &str, env: &mut Env) -> ChatReport {
    editor::keep_linked_levels(pasted, env);
    let text = unescaped(pasted);
    let (mut report, mut ticks_left) = (ChatReport::default(), MOST_TICKS);
    for (at, run) in runs_in(&text) {
        let problem = match run {
            None => Some(LinkProblem::Damaged),
            Some(run) if run.ticks() > ticks_left => Some(LinkProblem::Unread),
            Some(run) => {
                ticks_left -= run.ticks();
                challenge::keep_level(&run, env);
                friends::add(&run, env).err()
            }
        };
        report.links += 1;
        match problem {
            None => report.added += 1,
            Some(problem) if report.faults.len() < MOST_FAULTS_LISTED => {
                let begun = text[..at].rsplit('\n').next().unwrap_or_default();
                let quote = begun.trim().chars().take(QUOTED_CHARACTERS).collect();
                report.faults.push(LinkFault {
                    line: text[..at].split('\n').count(),
                    quote,
                    problem,
                });
            }
            Some(_) => {}
        }
    }
    report
}
