//! What lies over and round the board, in any scene. Places are as the board lies on the screen.

use serde::Serialize;
use ts_rs::TS;

use super::input::touch_seats;
use super::marks::{CardPlace, Locator};
use super::news::{Spot, on_screen, spot};
use super::profile::Switch;
use super::{Device, Env, Navigator, Scene, Screen};
use crate::engine::{Cause, MAX_SEATS, Outcome, Walls};
use crate::paint::Hat;
use crate::pilot::Pilot;
use crate::scoring::has_won;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    columns: u8,
    rows: u8,
    is_solid: bool,
    /// Whether the opposite direction swaps head and tail.
    can_reverse: bool,
    /// The campaign's world that the page round the board shows, unless that page is an owner's.
    scenery: Option<u8>,
    /// The beans that win; 0 if none do.
    goal: u32,
    /// The wins that take the match.
    rounds: u32,
    seats: Vec<SeatView>,
    /// The seats that the halves of the screen steer, while a finger is the input.
    touch_seats: Vec<usize>,
    ending: Option<Ending>,
    /// Who is where, while the game is held.
    locators: Vec<Locator>,
    /// Where snakes died, once the game is over.
    impacts: Vec<Spot>,
    plan: Vec<Spot>,
    card: CardPlace,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct SeatView {
    /// Text from a stranger, or a blank.
    name: String,
    pilot: Pilot,
    /// Whether it goes by a player's number if it has no name, and not by its pilot.
    is_person: bool,
    /// The rung of the rival whose seat it is.
    rival: Option<usize>,
    hat: Option<Hat>,
    /// Null when each plays alone.
    team: Option<u8>,
    length: usize,
    eaten: u32,
    wins: u32,
    cause: Option<Cause>,
    /// Whether it is steered from this page.
    is_here: bool,
    /// Whether it is the only one that is.
    is_you: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Ending {
    outcome: Outcome,
    winners: Vec<usize>,
    /// Whether it took a match of several rounds.
    is_match: bool,
    is_by_goal: bool,
}

impl BoardView {
    pub fn new(navigator: &Navigator, env: &Env, hats: [Option<Hat>; MAX_SEATS]) -> Self {
        let scene = navigator.scene();
        let (board, humans) = (scene.board(), scene.humans());
        let sight = navigator.sight(&humans, env);
        let (columns, rows) = sight.size();
        let has_halves = env.device == Device::Touch || env.settings.pad == Switch::On;
        Self {
            columns,
            rows,
            is_solid: board.arena().walls == Walls::Solid,
            can_reverse: board.rules().reverse,
            scenery: scenery(navigator, env),
            goal: board.rules().goal,
            rounds: scene.tally().rounds,
            seats: seats(scene, hats),
            touch_seats: if has_halves { touch_seats(navigator, env) } else { Vec::new() },
            ending: ending(scene),
            locators: sight.locators(),
            impacts: sight.impacts(),
            plan: plan(navigator, env),
            card: sight.card(),
        }
    }
}

fn scenery(navigator: &Navigator, env: &Env) -> Option<u8> {
    let brand = env.address.brand;
    let is_plain =
        brand.is_transparent || brand.background.is_some() || env.window.prefers_contrast;
    navigator.game_on_show()?.setup().activity.world.filter(|_| !is_plain)
}

fn plan(navigator: &Navigator, env: &Env) -> Vec<Spot> {
    let game = navigator.game_on_show().filter(|game| {
        let is_piloted = game.board().rules().is_solo() && game.humans().is_empty();
        env.settings.path == Switch::On && is_piloted && game.screen() == Screen::Playing
    });
    let cells =
        game.map(|game| std::iter::once(game.board().snakes()[0].head()).chain(game.plan()));
    cells.into_iter().flatten().map(|cell| on_screen(spot(cell), navigator, env)).collect()
}

fn seats(scene: &dyn Scene, hats: [Option<Hat>; MAX_SEATS]) -> Vec<SeatView> {
    let (board, humans, pilots, tally) =
        (scene.board(), scene.humans(), scene.pilots(), scene.tally());
    let teams = &board.rules().teams;
    let has_teams = (1..teams.len()).any(|seat| teams[..seat].contains(&teams[seat]));
    let seats = board.snakes().iter().zip(scene.names()).enumerate();
    seats
        .map(|(seat, (snake, name))| SeatView {
            name,
            pilot: pilots[seat],
            is_person: pilots[seat] == Pilot::Human || scene.is_persons_seat(seat),
            rival: scene.rival(seat),
            hat: hats[seat],
            team: has_teams.then(|| teams[seat]),
            length: snake.length(),
            eaten: snake.eaten(),
            wins: tally.wins[seat],
            cause: snake.cause(),
            is_here: humans.contains(&seat),
            is_you: humans == [seat],
        })
        .collect()
}

fn ending(scene: &dyn Scene) -> Option<Ending> {
    let (board, tally) = (scene.board(), scene.tally());
    let outcome = board.outcome()?;
    let winners: Vec<_> = (0..board.snakes().len()).filter(|&seat| has_won(board, seat)).collect();
    let (goal, teams) = (board.rules().goal, &board.rules().teams);
    let is_by_goal = goal > 0 && winners.iter().any(|&seat| board.team_eaten(teams[seat]) >= goal);
    Some(Ending { outcome, winners, is_match: tally.is_decided() && tally.rounds > 1, is_by_goal })
}
