//! What keys, gamepads and fingers mean, and whose snake they steer.
//!
//! Each function here turns raw input into the [`Action`] that it stands for on the screen on show.

mod editor;
mod frame;
mod gamepad;
mod keys;
mod pointer;

pub use frame::holds_touch;
pub use gamepad::{Gamepad, Gamepads};
pub use keys::{DEFAULT_KEYS, KeyMeaning, KeyPress, Shortcut, can_steer, has_second_use};
pub use pointer::{Swipe, touch_seats};

use serde::Deserialize;
use ts_rs::TS;

use self::gamepad::{Button, PadInput};
use self::keys::NUMBER_PAD;
use super::access::{self, Side, Steering, Taken};
use super::menu::Task;
use super::news::Spot;
use super::profile::Setting;
use super::{
    Action, Choice, Effect, Env, MenuAction, Navigator, NextStep, Page, ReplayAction, Screen,
    SettingsAction, Transition,
};
use crate::engine::{Board, Command, Direction, Rules};
use crate::named::named_enum;
use crate::scoring::Mode;

/// The modes of the menu's keys 1 to 4.
const NUMBERED: [Mode; 4] = [Mode::Classic, Mode::Invincible, Mode::Duel, Mode::Teams];
const OPEN_MENU: Action = Action::Menu(MenuAction::Open(Page::Home));

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    Key(KeyPress),
    Gamepads(Vec<Gamepad>),
    /// A finger has landed anywhere, so hints should suit it.
    Touch,
    /// A finger or a mouse has been dragged.
    Swipe(Swipe),
    /// A button of a pad on the screen has been pressed.
    Pad(Swipe),
    /// A finger has tapped the stage, or a click has given a frame the focus.
    Tap,
    /// The mouse has clicked this place on the board, as it lies on the screen.
    Click(Spot),
    /// For steering by turns or by a switch: a pointer has come down on this side of the screen.
    Side(Side),
    /// The press that [`Effect::TimeHold`] asked about has stayed down.
    Hold,
}

named_enum! {
    /// A kind of input. Each comes in several, numbered from 0.
    pub enum Device {
        /// A set of four keys.
        Keys = "keys",
        /// A gamepad, in the order of their first use.
        Gamepad = "gamepad",
        /// A half of the screen, or a pad on it.
        Touch = "touch",
    }
}

impl Device {
    /// The seat that device number `index` steers, among those that `humans` play.
    pub fn seat(self, index: usize, humans: &[usize]) -> Option<usize> {
        match (self, humans) {
            // It is the fourth player's, and without one it doubles the arrows.
            (Self::Keys, _) if index == NUMBER_PAD => self.seat(3, humans).or(self.seat(1, humans)),
            (Self::Keys, &[lone]) => (index < 2 || index == lone).then_some(lone),
            (Self::Keys, _) => humans.contains(&index).then_some(index),
            (_, &[lone]) => Some(lone),
            _ => humans.get(index).copied(),
        }
    }
}

/// The action for anything but a gamepad, whose reports go through [`Gamepads`] first.
pub fn meaning(
    input: Input,
    navigator: &Navigator,
    has_lesson: bool,
    env: &mut Env,
) -> Option<Action> {
    if let Some(Taken(action)) = access::of_input(&input, navigator, has_lesson, env) {
        return action;
    }
    match input {
        Input::Key(key) => of_key(key, navigator, has_lesson, env),
        Input::Gamepads(_) | Input::Side(_) | Input::Hold => None,
        Input::Touch => {
            env.device = Device::Touch;
            None
        }
        Input::Swipe(_) if !holds_touch(navigator, env) => None,
        Input::Swipe(Swipe { half, direction }) | Input::Pad(Swipe { half, direction }) => {
            steer(Device::Touch.seat(half, &touch_seats(navigator, env)), direction, navigator)
        }
        Input::Tap => pointer::tap(navigator, has_lesson, env),
        Input::Click(spot) => pointer::click(spot, navigator, has_lesson, env),
    }
}

fn of_key(key: KeyPress, navigator: &Navigator, has_lesson: bool, env: &mut Env) -> Option<Action> {
    if let Task::Key { .. } = navigator.menu().task {
        env.effects.push(Effect::KeepKey);
        return (!key.is_repeat).then_some(Action::Settings(SettingsAction::OfferKey(key)));
    }
    if key.is_chord || frame::is_scrolled_past(&key.code, navigator, env) {
        return None;
    }
    if navigator.menu().is_open() {
        let action = of_key_in_menu(&key, navigator, env)?;
        env.effects.push(Effect::KeepKey);
        return (!key.is_repeat).then_some(action);
    }
    if editor::takes_key(&key.code, navigator, env) {
        return editor::of_key(&key, navigator, env);
    }
    let meaning = KeyMeaning::of(&key.code, &env.settings.keys)?;
    env.device = Device::Keys;
    let action = match meaning {
        KeyMeaning::Steer(set, direction) => {
            steer(Device::Keys.seat(set, &navigator.scene().humans()), direction, navigator)
        }
        KeyMeaning::Shortcut(Shortcut::Pause | Shortcut::Escape) if has_lesson => {
            Some(Action::EndLesson)
        }
        KeyMeaning::Shortcut(shortcut) => of_shortcut(shortcut, navigator, env),
        KeyMeaning::Scroll => None,
    };
    if !frame::takes_key(action.as_ref(), navigator, env) {
        return None;
    }
    env.effects.push(Effect::KeepKey);
    // A held key steps through a replay. In a game, its repeats would crowd out real turns.
    if key.is_repeat && !matches!(action, Some(Action::Replay(ReplayAction::Step(_)))) {
        return None;
    }
    if matches!(meaning, KeyMeaning::Steer(..)) {
        env.effects.push(Effect::TakeFocus);
    }
    action
}

fn of_key_in_menu(key: &KeyPress, navigator: &Navigator, env: &mut Env) -> Option<Action> {
    let is_home = matches!(navigator.menu().page(), Some(Page::Home | Page::More | Page::Friends));
    let digit = key.code.strip_prefix("Digit").or(key.code.strip_prefix("Numpad"));
    let mode = digit.and_then(|digit| NUMBERED.get(digit.parse::<usize>().ok()?.checked_sub(1)?));
    match (key.code.as_str(), mode) {
        ("Escape", _) => Some(Action::Menu(MenuAction::Back)),
        ("KeyM", _) => of_shortcut(Shortcut::Mute, navigator, env),
        ("KeyE", _) if is_home => Some(Action::Menu(MenuAction::Close)),
        // A stray key must not lead a player out of a room.
        (_, Some(&mode)) if is_home && navigator.room().is_none() => {
            env.device = Device::Keys;
            Some(Action::Play(Choice::Mode(mode)))
        }
        _ => None,
    }
}

pub fn of_gamepad(input: PadInput, navigator: &mut Navigator, env: &mut Env) -> Option<Action> {
    let (player, button) = match input {
        PadInput::Press(player, button) => (player, button),
        PadInput::Release(0) if env.settings.steering != Steering::Directions => {
            return ask_page(Effect::TimeHold { is_down: false }, env);
        }
        PadInput::Release(_) => return None,
        PadInput::Unplugged => {
            navigator.game_mut().pause_for_people();
            return None;
        }
    };
    // Every frame of a page sees the same gamepads.
    if env.is_idle() || !env.window.is_seen() {
        return None;
    }
    env.device = Device::Gamepad;
    let direction = if let Button::Direction(it) = button { Some(it) } else { None };
    if player == 0
        && (direction.is_some() || button == Button::A)
        && let Some(Taken(action)) = access::of_button(direction, navigator, env)
    {
        return action;
    }
    let (screen, is_in_menu) = (navigator.screen(), navigator.menu().is_open());
    let is_frozen = navigator.game_on_show().is_some_and(|game| game.ignores_keys(env.time.now));
    let has_buttons =
        matches!(screen, Screen::Menu | Screen::Over | Screen::Lobby | Screen::Paused);
    let shortcut = match button {
        _ if editor::takes_button(button, navigator) => {
            return editor::of_button(button, navigator, env);
        }
        Button::X if !is_in_menu => Shortcut::Restart,
        _ if is_frozen && !is_in_menu => return None,
        Button::Direction(direction) if has_buttons => {
            return ask_page(Effect::MoveFocus { direction }, env);
        }
        Button::Direction(direction) => {
            return steer(
                Device::Gamepad.seat(player, &navigator.scene().humans()),
                direction,
                navigator,
            );
        }
        Button::A if has_buttons => return ask_page(Effect::PressFocused, env),
        _ if is_in_menu => return Some(Action::Menu(MenuAction::Back)),
        Button::A => Shortcut::Proceed,
        Button::Start => Shortcut::Toggle,
        Button::Y => Shortcut::Autopilot,
        Button::B if screen == Screen::Replay => return Some(Action::Replay(ReplayAction::Close)),
        Button::B if navigator.scene().is_running() => return None,
        Button::B | Button::X | Button::Select => Shortcut::Menu,
    };
    of_shortcut(shortcut, navigator, env)
}

/// For input that only the page can carry out, and that therefore has no action.
fn ask_page(effect: Effect, env: &mut Env) -> Option<Action> {
    env.effects.push(effect);
    None
}

fn of_shortcut(shortcut: Shortcut, navigator: &Navigator, env: &Env) -> Option<Action> {
    let (screen, is_running) = (navigator.screen(), navigator.scene().is_running());
    let can_close = screen == Screen::Replay && navigator.allows(&Transition::CloseReplay, env);
    Some(match shortcut {
        Shortcut::Escape if can_close => Action::Replay(ReplayAction::Close),
        Shortcut::Pause | Shortcut::Escape if screen != Screen::Paused && !is_running => {
            return None;
        }
        Shortcut::Toggle | Shortcut::Pause | Shortcut::Escape => Action::Toggle,
        Shortcut::Proceed => Action::Proceed,
        Shortcut::Autopilot => Action::Autopilot,
        Shortcut::Menu => OPEN_MENU,
        Shortcut::Mute => {
            Action::Settings(SettingsAction::Choose(Setting::Sound(env.settings.sound.toggled())))
        }
        Shortcut::Restart => Action::Next(NextStep::Restart),
        Shortcut::NewBeans => Action::Next(NextStep::NewBeans),
    })
}

/// A direction steers a seat, or steps through a replay.
fn steer(seat: Option<usize>, direction: Direction, navigator: &Navigator) -> Option<Action> {
    match (navigator.screen(), direction) {
        (Screen::Menu | Screen::Editor, _) => None,
        (Screen::Replay, Direction::Left) => Some(Action::Replay(ReplayAction::Step(-1))),
        (Screen::Replay, Direction::Right) => Some(Action::Replay(ReplayAction::Step(1))),
        _ => Some(Action::Steer(seat?, direction)),
    }
}

/// The command for a pressed direction, given the heading after the waiting commands.
pub fn command_for(pressed: Direction, final_heading: Direction, rules: &Rules) -> Command {
    let reverses = rules.reverse && pressed == final_heading.opposite();
    if reverses { Command::Reverse } else { Command::Turn(pressed) }
}

/// The side on which a snake has the longest way back, if either has room.
pub fn side_to_turn_round(board: &Board, seat: usize) -> Option<Direction> {
    let snake = &board.snakes()[seat];
    let back = snake.heading().opposite();
    let room = |side| {
        let beside = board.step(snake.head(), side);
        let way = std::iter::successors(beside, |&cell| board.step(cell, back));
        way.take(8).take_while(|&cell| board.layers(cell, seat) == 0).count()
    };
    let sides = [back.clockwise(), back.anticlockwise()];
    sides.into_iter().max_by_key(|&side| room(side)).filter(|&side| room(side) >= 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seats(device: Device, humans: &[usize]) -> [Option<usize>; 4] {
        std::array::from_fn(|index| device.seat(index, humans))
    }

    #[test]
    fn a_lone_human_has_the_first_two_sets_of_keys_and_their_own() {
        assert_eq!(seats(Device::Keys, &[0]), [Some(0), Some(0), None, None]);
        assert_eq!(seats(Device::Keys, &[3]), [Some(3), Some(3), None, Some(3)]);
    }

    #[test]
    fn the_number_pad_is_the_fourth_players_or_else_doubles_the_arrows() {
        let humans: [&[usize]; 4] = [&[0], &[0, 1], &[0, 1, 2, 3], &[0, 2]];
        let seats = humans.map(|humans| Device::Keys.seat(NUMBER_PAD, humans));
        assert_eq!(seats, [Some(0), Some(1), Some(3), None]);
    }

    #[test]
    fn keys_go_by_seat_and_gamepads_by_human() {
        assert_eq!(seats(Device::Keys, &[0, 2]), [Some(0), None, Some(2), None]);
        assert_eq!(seats(Device::Gamepad, &[0, 2]), [Some(0), Some(2), None, None]);
        assert_eq!(seats(Device::Touch, &[]), [None; 4]);
    }
}
