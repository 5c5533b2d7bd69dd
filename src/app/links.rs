//! Opens what a link holds, and keeps the address true to what is on show.

use super::activities::{self, challenge};
use super::replay::Replay;
use super::{Asker, Effect, Env, Fragment, Message, Navigator, Shown, Transition, editor, online};
use crate::error::Error;

/// What follows the `#` of the browser's address, as far as the game has put it there.
#[derive(Default)]
pub struct AddressBar(Fragment);

impl AddressBar {
    /// A fragment that opened nothing stays, as a reload may bring a release that can open it.
    pub fn update(&mut self, navigator: &Navigator, env: &mut Env) {
        let fragment = fragment_of(navigator);
        if fragment != self.0 {
            env.effects.push(Effect::SetFragment { fragment: fragment.to_string() });
            self.0 = fragment;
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
        self.0 = Fragment::None;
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
        .or_else(|| navigator.replay()?.fragment())
        .or_else(|| is_editor.then(|| navigator.editor.fragment()))
        .or_else(|| Some(Fragment::Race(navigator.game().challenge()?.replay.clone())))
        .unwrap_or_default()
}

pub fn open_text(text: &str, navigator: &mut Navigator, env: &mut Env) -> Result<(), Error> {
    if text.trim().is_empty() {
        env.notices.replace(Message::NothingPasted.into());
        return Ok(());
    }
    open(Fragment::of_pasted(text), Asker::Player, navigator, env)
}

pub fn open(
    fragment: Fragment,
    asker: Asker,
    navigator: &mut Navigator,
    env: &mut Env,
) -> Result<(), Error> {
    let transition = match fragment {
        Fragment::None => return Ok(()),
        Fragment::Replay(text) => Transition::Watch(Replay::of_link(&text)?.into()),
        Fragment::Race(text) => challenge::open(&text, navigator.game(), env)?,
        Fragment::Room(code) => return online::open_link(&code, asker, navigator, env),
        Fragment::Edit(text) => editor::open_link(&text, env)?,
    };
    navigator.go(transition, asker, env)
}
