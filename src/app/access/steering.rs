//! Steering with two keys or one switch. Away from play, the same presses work the buttons.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::lookout::{nearest_bean, sightline};
use crate::app::input::{KeyMeaning, Shortcut};
use crate::app::menu::Task;
use crate::app::profile::Switch;
use crate::app::{Action, Device, Effect, Env, Input, Navigator, Screen, input};
use crate::engine::{Board, Direction};
use crate::named::named_enum;

named_enum! {
    pub enum Steering {
        Directions = "directions",
        /// Left and right turn the snake, as it sees them.
        Turns = "turns",
        /// A press turns the snake toward its bean.
        Switch = "switch",
    }
}

impl Steering {
    /// The way in which the first person steers now. People who share a screen swipe on it.
    pub fn in_use(navigator: &Navigator, env: &Env) -> Self {
        let swipes = env.device == Device::Touch && env.settings.pad == Switch::Off;
        if swipes && is_shared(navigator) { Self::Directions } else { env.settings.steering }
    }

    /// Whether a key may be all that a player has for working the buttons. Of those that turn,
    /// that is only the two sets that a lone player has.
    pub fn needs_key(self, code: &str, keys: &[String]) -> bool {
        use Direction::{Left, Right};
        matches!(
            (self, KeyMeaning::of(code, keys)),
            (Self::Turns, Some(KeyMeaning::Steer(0 | 1, Left | Right)))
                | (Self::Switch, Some(KeyMeaning::Shortcut(Shortcut::Toggle | Shortcut::Proceed)))
        )
    }
}

/// A way as the snake sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Ahead,
    Left,
    Right,
    Behind,
}

impl Side {
    pub fn of(self, heading: Direction) -> Direction {
        match self {
            Self::Ahead => heading,
            Self::Left => heading.anticlockwise(),
            Self::Right => heading.clockwise(),
            Self::Behind => heading.opposite(),
        }
    }

    fn of_key(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Ahead,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
            Direction::Down => Self::Behind,
        }
    }
}

/// An input that the way of steering has used up, and the action that it leads to, if any.
pub struct Taken(pub Option<Action>);

/// None leaves an input its usual meaning.
type Meaning = Option<Taken>;

/// The way of steering is the first person's. Anyone else at the screen keeps their directions.
pub fn of_input(input: &Input, navigator: &Navigator, has_lesson: bool, env: &mut Env) -> Meaning {
    let steering = env.settings.steering;
    let is_new_key = matches!((input, &navigator.menu().task), (Input::Key(_), Task::Key { .. }));
    if steering == Steering::Directions || is_new_key {
        return None;
    }
    let humans = navigator.scene().humans();
    let is_drawing = navigator.screen() == Screen::Editor;
    let has_screen = !is_shared(navigator) && input::holds_touch(navigator, env) && !is_drawing;
    match input {
        Input::Key(key) if !key.is_chord && env.window.is_in_view => {
            let side = match KeyMeaning::of(&key.code, &env.settings.keys)? {
                KeyMeaning::Steer(set, direction) => {
                    let seat = Device::Keys.seat(set, &humans);
                    (!is_shared(navigator) || seat == humans.first().copied())
                        .then(|| Side::of_key(direction))?
                }
                KeyMeaning::Shortcut(Shortcut::Toggle | Shortcut::Proceed)
                    if steering == Steering::Switch =>
                {
                    Side::Right
                }
                _ => return None,
            };
            let taken = match key.is_repeat {
                true => (!navigator.is_editing()).then_some(Taken(None))?,
                false => press(side, navigator, has_lesson, env)?,
            };
            env.device = Device::Keys;
            env.effects.push(Effect::KeepKey);
            Some(taken)
        }
        &Input::Side(side) if has_screen => press(side, navigator, has_lesson, env),
        Input::Hold => Some(Taken(navigator.is_steered().then_some(Action::Toggle))),
        Input::Swipe(_) | Input::Tap | Input::Click(_) if has_screen => Some(Taken(None)),
        // The page takes it as a press of the button that the switch has reached.
        Input::Tap | Input::Click(_)
            if steering == Steering::Switch && navigator.screen() == Screen::Paused =>
        {
            Some(Taken(None))
        }
        &Input::Pad(swipe) if swipe.half == 0 => {
            press(Side::of_key(swipe.direction), navigator, has_lesson, env)
        }
        _ => None,
    }
}

/// The same for the first gamepad's directions, and with none for its main button.
pub fn of_button(direction: Option<Direction>, navigator: &Navigator, env: &mut Env) -> Meaning {
    let side = match env.settings.steering {
        Steering::Directions => return None,
        Steering::Turns => Side::of_key(direction?),
        Steering::Switch => Side::Right,
    };
    press(side, navigator, false, env)
}

/// Whether several people have the keys and the screen between them. A menu is nobody's own.
fn is_shared(navigator: &Navigator) -> bool {
    navigator.scene().humans().len() > 1 && !navigator.menu().is_open()
}

fn press(side: Side, navigator: &Navigator, has_lesson: bool, env: &mut Env) -> Meaning {
    let (scene, is_switch) = (navigator.scene(), env.settings.steering == Steering::Switch);
    let is_frozen = navigator.game_on_show().is_some_and(|game| game.ignores_keys(env.time.now));
    let seat = scene.humans().first().copied();
    let effect = match (navigator.screen(), seat) {
        (Screen::Ready, _) if has_lesson => return Some(Taken(Some(Action::Proceed))),
        (Screen::Ready | Screen::Playing, Some(seat)) if scene.board().is_playing(seat) => {
            let (board, is_ready) = (scene.board(), scene.screen() == Screen::Ready);
            let heading = scene.pose().gaze[seat].unwrap_or(board.snakes()[seat].heading());
            // The first press only sets the snake off, unless it is to move one cell.
            let side = match side {
                _ if is_ready && !navigator.game().moves_at_a_press() => Side::Ahead,
                Side::Ahead if !is_switch => Side::Ahead,
                _ if is_cornered(board, seat, heading) => Side::Behind,
                _ if is_switch => better_side(board, seat, heading),
                side => side,
            };
            // Only a press that steers can be held to pause, so a slow one on "Resume" does not.
            env.effects.push(Effect::TimeHold { is_down: true });
            return Some(Taken(Some(Action::Turn(seat, side.of(heading)))));
        }
        (Screen::Ready | Screen::Playing, _) => return Some(Taken(Some(Action::Toggle))),
        (Screen::Over, _) if is_frozen => return Some(Taken(None)),
        _ if is_switch || side == Side::Right => Effect::PressFocused,
        _ if side == Side::Left => Effect::FocusNext,
        _ => return None,
    };
    env.effects.push(effect);
    Some(Taken(None))
}

/// Whether reversing is allowed, and neither side is open. Any turn then reverses.
fn is_cornered(board: &Board, seat: usize, heading: Direction) -> bool {
    let is_shut = |side| sightline(board, seat, heading, side).steps == 1;
    board.rules().reverse && is_shut(Side::Left) && is_shut(Side::Right)
}

/// The side with the shorter way to a bean, or else with more room.
fn better_side(board: &Board, seat: usize, heading: Direction) -> Side {
    let merit = |side| {
        let bean = nearest_bean(board, seat, heading, &[side]);
        (bean.map(|bean| !bean.steps), sightline(board, seat, heading, side).steps)
    };
    if merit(Side::Left) > merit(Side::Right) { Side::Left } else { Side::Right }
}
