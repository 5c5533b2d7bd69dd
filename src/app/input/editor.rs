//! The editor's keys, and its buttons on a gamepad. The page adds chords and the zoom.

use super::gamepad::Button;
use super::keys::on_number_pad;
use super::{OPEN_MENU, ask_page};
use crate::app::EditorAction::{self, Do, Step, Take, UseButtons};
use crate::app::EditorCommand::{Cancel, Erase, Lift, Press, Try, TryPilot, Undo};
use crate::app::editor::LevelEditor;
use crate::app::{Action, Device, Effect, Env, KeyPress, Navigator};
use crate::editor::{Pen, Tool};
use crate::engine::Direction::{Down, Left, Right, Up};
use crate::named::Named;

/// It plays the draft, and returns from playing it.
const TRY_KEY: &str = "KeyP";

/// Whether a key is the editor's: every key while it is on show, and one in a test run.
pub fn takes_key(code: &str, navigator: &Navigator, env: &Env) -> bool {
    let steers = env.settings.keys.iter().any(|key| key == code);
    navigator.is_editing() || code == TRY_KEY && !steers && navigator.is_testing()
}

pub fn of_key(key: &KeyPress, navigator: &Navigator, env: &mut Env) -> Option<Action> {
    let action = of_code(&key.code, &navigator.editor, env).map(Action::Editor);
    let action = action.or((key.code == "KeyE").then_some(OPEN_MENU))?;
    env.device = Device::Keys;
    env.effects.push(Effect::KeepKey);
    // Escape is the way back to the board from a text field.
    if matches!(action, Action::Editor(Step(_) | Do(Cancel))) {
        env.effects.push(Effect::TakeFocus);
    } else if key.is_repeat {
        return None;
    }
    Some(action)
}

/// Whether a gamepad's button is the editor's: likewise all of them, or one.
pub fn takes_button(button: Button, navigator: &Navigator) -> bool {
    let returns = button == Button::Start && navigator.is_testing();
    !navigator.menu().is_open() && (navigator.is_editing() || returns)
}

/// A gamepad has too few buttons for all that the editor does, so Y leads to those on screen.
pub fn of_button(button: Button, navigator: &Navigator, env: &mut Env) -> Option<Action> {
    let editor = &navigator.editor;
    let (pen, is_on_buttons) = (editor.shown_pen(env), editor.is_on_buttons());
    Some(Action::Editor(match button {
        Button::Direction(direction) if is_on_buttons => {
            return ask_page(Effect::MoveFocus { direction }, env);
        }
        Button::A if is_on_buttons => return ask_page(Effect::PressFocused, env),
        Button::B | Button::Y if is_on_buttons => UseButtons(false),
        Button::Y => UseButtons(true),
        Button::Direction(direction) => Step(direction),
        Button::A => pen_switch(editor),
        Button::B => Do(Undo),
        Button::X => Take(Pen { tool: after(pen.tool), ..pen }),
        Button::Start => Do(Try),
        Button::Select => return Some(OPEN_MENU),
    }))
}

fn of_code(code: &str, editor: &LevelEditor, env: &Env) -> Option<EditorAction> {
    if let Some(direction) = on_number_pad(code) {
        return Some(Step(direction));
    }
    let pen = editor.shown_pen(env);
    Some(match code {
        "ArrowUp" => Step(Up),
        "ArrowLeft" => Step(Left),
        "ArrowDown" => Step(Down),
        "ArrowRight" => Step(Right),
        // The page lifts the pen when this key comes up.
        "Space" => Do(Press),
        "Enter" | "NumpadEnter" => pen_switch(editor),
        "Delete" | "Backspace" => Do(Erase),
        "Escape" => Do(Cancel),
        "KeyS" => Take(Pen { shape: after(pen.shape), ..pen }),
        "KeyX" => Take(Pen { mirror: after(pen.mirror), ..pen }),
        "KeyQ" => Do(TryPilot),
        TRY_KEY => Do(Try),
        _ => {
            let place = code.strip_prefix("Digit")?.parse::<usize>().ok()?.checked_sub(1)?;
            Take(Pen { tool: *Tool::VALUES.get(place)?, ..pen })
        }
    })
}

/// Draws a stroke without a key being held.
fn pen_switch(editor: &LevelEditor) -> EditorAction {
    Do(if editor.model().is_pen_down() { Lift } else { Press })
}

/// The next choice, going round.
fn after<T: Named + PartialEq>(choice: T) -> T {
    let later = T::VALUES.iter().cycle().skip_while(|&&other| other != choice).nth(1);
    later.copied().unwrap_or(choice)
}
