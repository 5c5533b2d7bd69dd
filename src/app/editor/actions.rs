//! What the editor's board, buttons and keys ask for.

use serde::Deserialize;
use ts_rs::TS;

use super::Opening;
use super::pasting::{read_or_refuse, read_word};
use crate::app::activities::free_play;
use crate::app::profile::StoredLevel;
use crate::app::{
    Asker, Effect, Env, Fragment, Navigator, Page, Routing, RuleEdit, Transition, activities,
    leaderboards, links,
};
use crate::editor::{Draft, Pen, Source, Tool};
use crate::engine::Direction;
use crate::error::Error;
use crate::levels::Level;
use crate::named::named_enum;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EditorAction {
    Do(EditorCommand),
    /// The pointer is over this column and row, which may be off the board.
    Point(i32, i32),
    Step(Direction),
    Take(Pen),
    /// Changes a rule, the size or the title.
    EditRule(RuleEdit),
    /// Begins a draft from a built-in map or a campaign level, by the key of its card.
    Open(String),
    /// Takes in a map, a level's file, a replay or a link.
    Paste(String),
    /// Does something with the level that has this key in My levels.
    Level(LevelCommand, String),
    /// Has a gamepad work the buttons round the board, or the pen again.
    #[serde(skip)]
    UseButtons(bool),
}

named_enum! {
    pub enum EditorCommand {
        New = "new",
        /// Begins a draft from the game or replay on show.
        EditShown = "edit-shown",
        Close = "close",
        Press = "press",
        /// Puts the eraser down, whichever tool is chosen.
        PressEraser = "press-eraser",
        /// Rubs out the cell under the cursor.
        Erase = "erase",
        /// Ends the stroke.
        Lift = "lift",
        /// Drops the stroke.
        Cancel = "cancel",
        Undo = "undo",
        Redo = "redo",
        /// Rubs out all but the starts.
        Clear = "clear",
        /// Has the beans fall elsewhere.
        Redeal = "redeal",
        /// Plays the draft, or returns from playing it.
        Try = "try",
        TryPilot = "try-pilot",
        /// Makes it the custom game.
        Custom = "custom",
        /// Opens a room on it.
        Room = "room",
    }
}

named_enum! {
    pub enum LevelCommand {
        /// Plays it, against its run if it has one.
        Play = "play",
        /// Opens it in the editor. A received level stays as it is.
        Edit = "edit",
        Delete = "delete",
        /// Sends the player's own run on it.
        Send = "send",
    }
}

pub fn act(action: EditorAction, navigator: &mut Navigator, env: &mut Env) -> Routing {
    let is_editing = navigator.is_editing();
    let opening = match action {
        EditorAction::Do(EditorCommand::New) => Some(Opening::blank(env)),
        EditorAction::Do(EditorCommand::EditShown) => return Ok(Some(edit_shown(navigator))),
        EditorAction::Do(EditorCommand::Try) if !is_editing => {
            navigator.is_testing().then_some(Opening::Current)
        }
        EditorAction::Open(text) => {
            read_or_refuse(&text, env).map(|it| Opening::Copy(it.into_draft()))
        }
        EditorAction::Paste(text) => return paste(&text, navigator, env),
        EditorAction::Level(command, key) => {
            return super::my_levels::act(command, &key, navigator, env);
        }
        // A pointer or a form can report after the editor has gone.
        _ if !is_editing => None,
        action => {
            let editor = &mut navigator.editor;
            let transition = draw(editor.turning(env).board_action(action), editor, env)?;
            editor.store_if_changed(env);
            return Ok(transition);
        }
    };
    Ok(opening.map(Transition::Edit))
}

/// A level that comes with a run is played against it, and any other opens as a new draft.
pub fn paste(text: &str, navigator: &mut Navigator, env: &mut Env) -> Routing {
    if leaderboards::has_several_links(text) {
        return Ok(Some(navigator.leaderboards.paste(text, env)));
    }
    let fragment = Fragment::of_pasted_level(text);
    links::keep_others(text, &fragment, env);
    match fragment {
        Fragment::Race(run) => {
            activities::challenge::receive(&run, navigator.game(), env).map(Some)
        }
        _ => Ok(read_or_refuse(text, env).map(|source| Transition::Edit(Opening::Text(source)))),
    }
}

/// Carries out an action on the draft on show.
fn draw(action: EditorAction, editor: &mut super::LevelEditor, env: &mut Env) -> Routing {
    let model = &mut editor.model;
    match action {
        EditorAction::Point(x, y) => model.point(x, y),
        EditorAction::Step(direction) => model.step(direction),
        EditorAction::Take(pen) => {
            model.lift();
            model.pen = pen;
        }
        EditorAction::EditRule(RuleEdit { name, value }) => model.set_rule(&name, &value)?,
        EditorAction::UseButtons(is_on) => {
            model.lift();
            editor.is_on_buttons = is_on;
            env.effects.push(if is_on {
                Effect::MoveFocus { direction: Direction::Down }
            } else {
                Effect::TakeFocus
            });
        }
        EditorAction::Do(command) => match command {
            EditorCommand::Press => {
                model.press(model.pen.tool);
                env.notices.clear();
            }
            EditorCommand::PressEraser => model.press(Tool::Eraser),
            EditorCommand::Erase => {
                model.lift();
                model.press(Tool::Eraser);
                model.lift();
            }
            EditorCommand::Lift => model.lift(),
            EditorCommand::Cancel => model.cancel(),
            EditorCommand::Undo => model.undo(),
            EditorCommand::Redo => model.redo(),
            EditorCommand::Clear => model.clear(),
            EditorCommand::Redeal => {
                let seed = model.draft().rules().seed.unwrap_or_default().wrapping_add(1);
                model.set_rule("seed", &seed.to_string())?;
            }
            EditorCommand::Try => return Ok(Some(editor.test(None, env))),
            EditorCommand::TryPilot => {
                return Ok(Some(editor.test(Some(env.settings.autopilot), env)));
            }
            EditorCommand::Custom => {
                let setup = editor.free_play();
                setup.options.world(0)?;
                free_play::store_custom_game(&setup, env);
                return Ok(Some(Transition::Open(Page::Custom)));
            }
            EditorCommand::Room => {
                return Ok(Some(Transition::CreateRoom(Some(model.draft().for_room()?.into()))));
            }
            EditorCommand::Close => return Ok(Some(Transition::CloseEditor)),
            EditorCommand::New | EditorCommand::EditShown => {}
        },
        EditorAction::Open(_) | EditorAction::Paste(_) | EditorAction::Level(..) => {}
    }
    Ok(None)
}

/// Follows `#edit`, or `#edit=TEXT`.
pub fn open_link(text: &str, asker: Asker, env: &Env) -> Result<Transition, Error> {
    let opening = if asker == Asker::Address { Opening::Address } else { Opening::Text };
    Ok(Transition::Edit(if text.is_empty() {
        Opening::blank(env)
    } else {
        opening(Source::read(text).or_else(|_| read_word(text, Source::read))?)
    }))
}

/// The draft that the address stood for before a reload, if it is still stored.
pub fn reopen(id: &str, env: &Env) -> Option<Transition> {
    let draft = env.store.get::<StoredLevel>(id)?.draft()?;
    Some(Transition::Edit(Opening::Stored { id: id.into(), draft, tests: false }))
}

/// Whether the game or replay on show has a map to start from.
pub fn can_edit_shown(navigator: &Navigator) -> bool {
    !navigator.is_editing()
        && !navigator.is_testing()
        && navigator.scene().recording().options().map.is_some()
}

/// Begins a draft from the game or replay on show, or returns to the one that it tests.
pub fn edit_shown(navigator: &Navigator) -> Transition {
    let setup = navigator.game_on_show().map(|game| game.setup());
    let options = setup.map_or(navigator.scene().recording().options(), |setup| &setup.options);
    Transition::Edit(match setup.and_then(|setup| setup.activity.level.as_ref()) {
        _ if navigator.is_testing() => Opening::Current,
        Some(level) => Opening::Copy(Level::clone(level).into()),
        None => Opening::Copy(Draft::of_game(options)),
    })
}
