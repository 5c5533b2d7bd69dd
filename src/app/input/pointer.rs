//! What fingers and the mouse do.

use serde::Deserialize;
use ts_rs::TS;

use crate::app::news::{Spot, on_screen, spot};
use crate::app::{Action, Device, Env, LocalGame, Navigator, Screen};
use crate::engine::Direction;

/// A direction from one half of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Swipe {
    /// 0 for the left or upper half, and 1 for the other.
    pub half: usize,
    /// As seen on the screen.
    pub direction: Direction,
}

/// The seats of the screen's two halves: the person who starts nearest to each end, in teams that
/// oppose each other if there are such.
pub fn touch_seats(navigator: &Navigator, env: &Env) -> Vec<usize> {
    let (humans, teams) = (navigator.scene().humans(), &navigator.scene().board().rules().teams);
    if humans.len() < 2 {
        return humans;
    }
    let (starts, axis) = (navigator.game().starts(), usize::from(env.window.is_upright()));
    let along = |seat: usize| on_screen(spot(starts[seat]), navigator, env)[axis] as u8;
    let first = humans.iter().copied().min_by_key(|&seat| along(seat)).unwrap_or_default();
    let others = humans.into_iter().filter(|&seat| seat != first);
    let second = others.max_by_key(|&seat| (teams[seat] != teams[first], along(seat)));
    std::iter::once(first).chain(second).collect()
}

/// A tap resumes a game. In a frame, where a swipe would scroll, it also starts one.
pub fn tap(navigator: &Navigator, has_lesson: bool, env: &Env) -> Option<Action> {
    let game = navigator.game_on_show().filter(|_| !navigator.menu().is_open())?;
    let starts = game.is_waiting() && env.is_guest && env.device == Device::Touch && !has_lesson;
    (starts || game.is_playing_out() || navigator.screen() == Screen::Paused)
        .then_some(Action::Proceed)
}

/// A click turns the snake toward the pointer, so that a mouse is enough to play.
pub fn click(place: Spot, navigator: &Navigator, has_lesson: bool, env: &Env) -> Option<Action> {
    let humans = navigator.scene().humans();
    let Some(&seat) = humans.first().filter(|_| navigator.is_steered()) else {
        let is_waiting = navigator.game_on_show().is_some_and(LocalGame::is_waiting);
        return if is_waiting { Some(Action::Proceed) } else { tap(navigator, has_lesson, env) };
    };
    Some(Action::Steer(seat, navigator.sight(&humans, env).turn_toward(place, seat)?))
}
