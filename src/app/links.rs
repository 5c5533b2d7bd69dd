//! Opens what a link holds, and keeps the address true to what is on show.

use super::activities::{self, challenge};
use super::replay::Replay;
use super::{
    Asker, Effect, Env, Fragment, Message, Navigator, Shown, Transition, Visit, editor,
    leaderboards, online,
};
use crate::error::Error;

/// What follows the `#` of the browser's address, as far as the game has put it there.
#[derive(Default)]
pub struct AddressBar {
    fragment: Fragment,
    draft: Option<String>,
}

impl AddressBar {
    /// A fragment that opened nothing stays, as a reload may bring a release that can open it.
    pub fn update(&mut self, navigator: &Navigator, env: &mut Env) {
        let fragment = fragment_of(navigator);
        let is_draft = matches!(fragment, Fragment::Edit(_));
        let draft = navigator.editor.stored_id(env).filter(|_| is_draft).map(String::from);
        if (&fragment, &draft) != (&self.fragment, &self.draft) {
            env.effects
                .push(Effect::SetFragment { fragment: fragment.to_string(), draft: draft.clone() });
            *self = Self { fragment, draft };
        }
    }

    /// The browser has changed the fragment, by a link or by its Back button.
    pub fn follow(
        &mut self,
        text: &str,
        navigator: &mut Navigator,
        env: &mut Env,
    ) -> Result<(), Error> {
        // If the new fragment is refused, the one that is on show must be put back.
        *self = Self::default();
        let transition = match (Fragment::read(text), navigator.shown()) {
            (Fragment::None, _) if navigator.room().is_some() => Transition::ShowGame,
            (Fragment::None, Shown::Editor) => Transition::CloseEditor,
            (Fragment::None, _) if navigator.is_testing() => Transition::CloseEditor,
            (Fragment::None, Shown::Replay(..)) => Transition::CloseReplay,
            (Fragment::None, Shown::Game) if navigator.game().challenge().is_some() => {
                Transition::Play(activities::first_game(env))
            }
            (fragment, _) => return open(fragment, Asker::Address, navigator, env),
        };
        navigator.go(transition, Asker::Address, env)
    }
}

/// What should follow the address's `#`, so that a reload comes back to what is on show.
pub fn fragment_of(navigator: &Navigator) -> Fragment {
    let is_editor = navigator.is_editing() || navigator.is_testing();
    (navigator.room().map(|room| room.fragment()))
        .or_else(|| leaderboards::fragment(navigator))
        .or_else(|| navigator.replay()?.fragment())
        .or_else(|| is_editor.then(|| navigator.editor.fragment()))
        .or_else(|| Some(Fragment::Race(navigator.game().challenge()?.replay.clone())))
        .unwrap_or_default()
}

/// Opens what the address of a visit holds, and keeps a level that it brings.
pub fn open_first(visit: &Visit, navigator: &mut Navigator, env: &mut Env) -> Result<(), Error> {
    // A frame's level is its site's, and was not sent to the reader.
    let asked =
        env.address.setup.as_ref().filter(|it| it.activity.level.is_none() && !env.is_guest);
    if let Some(options) = asked.map(|setup| setup.options.clone()) {
        editor::my_levels::receive(&options, None, env);
    }
    let stored = visit.draft.as_ref().and_then(|id| editor::reopen(id, env));
    let opened = match (Fragment::read(&visit.fragment), stored) {
        (Fragment::Edit(_), Some(draft)) => navigator.go(draft, Asker::Address, env),
        (fragment, _) => open(fragment, Asker::Address, navigator, env),
    };
    env.is_reloading = false;
    opened
}

pub fn open_text(text: &str, navigator: &mut Navigator, env: &mut Env) -> Result<(), Error> {
    if text.trim().is_empty() {
        env.notices.replace(Message::NothingPasted.into());
        return Ok(());
    }
    let fragment = Fragment::of_pasted(text);
    let is_level = match &fragment {
        Fragment::Edit(draft) => !draft.is_empty(),
        Fragment::Replay(whole) => whole == text && text.contains('?') && text.contains("map"),
        _ => false,
    };
    if is_level || leaderboards::has_several_links(text) {
        return paste(text, navigator, env);
    }
    keep_others(text, &fragment, env);
    open(fragment, Asker::Player, navigator, env)
}

/// Only one link of a message can open, but the levels and runs of the others are kept.
pub fn keep_others(message: &str, opened: &Fragment, env: &mut Env) {
    match opened {
        Fragment::Race(_) => editor::keep_linked_levels(message, env),
        _ => _ = leaderboards::add_links(message, env),
    }
}

/// A dropped file does not say what it holds. What is no replay goes to the editor.
pub fn open_file(text: &str, navigator: &mut Navigator, env: &mut Env) -> Result<(), Error> {
    if text.trim_start().starts_with("ct") || text.contains("#replay=") {
        return open_text(text, navigator, env);
    }
    paste(text, navigator, env)
}

fn paste(text: &str, navigator: &mut Navigator, env: &mut Env) -> Result<(), Error> {
    let transition = editor::paste(text, navigator, env)?;
    transition.map_or(Ok(()), |it| navigator.go(it, Asker::Player, env))
}

fn open(
    fragment: Fragment,
    asker: Asker,
    navigator: &mut Navigator,
    env: &mut Env,
) -> Result<(), Error> {
    let transition = match fragment {
        Fragment::None => return Ok(()),
        Fragment::Replay(text) => Transition::Watch(Replay::of_link(&text)?.into()),
        Fragment::Race(text) => challenge::receive(&text, navigator.game(), env)?,
        Fragment::Group(code) => match leaderboards::open_link(&code, navigator, env)? {
            Some(transition) => transition,
            None => return Ok(()),
        },
        Fragment::Room(code) => return online::open_link(&code, asker, navigator, env),
        Fragment::Edit(text) => editor::open_link(&text, asker, env)?,
    };
    navigator.go(transition, asker, env)
}
