//! What lies over and round the board, in any scene. Places are as the board lies on the screen.

use serde::Serialize;
use ts_rs::TS;

use super::input::touch_seats;
use super::news::{Spot, impact, on_screen, spot, spot_ahead};
use super::profile::Switch;
use super::{Device, Env, Navigator, Scene, Screen};
use crate::engine::{Board, Cause, Direction, Outcome, Walls};
use crate::named::named_enum;
use crate::pilot::Pilot;
use crate::scoring::has_won;

/// A tag must keep clear of heads within this share of the board's height.
const TAG_BAND: f64 = 0.2;
/// A card keeps this share of the stage's height clear of a lone player's head.
const HEAD_ROOM: f64 = 0.05;

named_enum! {
    /// Where on the stage a card hides least.
    enum CardPlace {
        High = "high",
        Middle = "middle",
        Low = "low",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    columns: u8,
    rows: u8,
    is_solid: bool,
    /// The ms of a tick.
    interval: u16,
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

/// A ring round a head, and the room for a tag beside it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Locator {
    seat: usize,
    at: Spot,
    heading: Direction,
    /// The cells that are free on the tag's side: to the right, or to the left if negative.
    room: f64,
}

impl BoardView {
    pub fn new(navigator: &Navigator, env: &Env) -> Self {
        let scene = navigator.scene();
        let (board, screen) = (scene.board(), scene.screen());
        let (columns, rows) = navigator.orientation(env).size(board.arena());
        let is_first_sight = board.rules().is_solo() && board.tick() == 0;
        let is_held = matches!(screen, Screen::Ready | Screen::Paused) && !is_first_sight;
        let dead = (0..board.snakes().len()).filter(|&seat| !board.snakes()[seat].is_alive());
        let impacts = dead.filter(|&seat| board.outcome().is_some() && has_just_moved(board, seat));
        let has_halves = env.device == Device::Touch || env.settings.pad == Switch::On;
        Self {
            columns,
            rows,
            is_solid: board.arena().walls == Walls::Solid,
            interval: board.interval(),
            goal: board.rules().goal,
            rounds: scene.tally().rounds,
            seats: seats(scene),
            touch_seats: if has_halves { touch_seats(navigator, env) } else { Vec::new() },
            ending: ending(scene),
            locators: if is_held { locators(navigator, env, columns, rows) } else { Vec::new() },
            impacts: impacts.map(|seat| on_screen(impact(board, seat), navigator, env)).collect(),
            plan: plan(navigator, env),
            card: if scene.is_running() {
                CardPlace::Middle
            } else {
                card_place(navigator, env, columns, rows)
            },
        }
    }
}

fn locators(navigator: &Navigator, env: &Env, columns: u8, rows: u8) -> Vec<Locator> {
    let (board, pose) = (navigator.scene().board(), navigator.scene().pose());
    let lag = if board.tick() > 0 { 1.0 - pose.fraction } else { 0.0 };
    let living = board.snakes().iter().enumerate().filter(|(_, snake)| snake.is_alive());
    let mut locators: Vec<_> = living
        .map(|(seat, snake)| Locator {
            seat,
            at: on_screen(spot_ahead(snake.head(), snake.heading(), -lag), navigator, env),
            heading: navigator.orientation(env).direction(snake.heading()),
            room: 0.0,
        })
        .collect();
    let heads: Vec<_> = locators.iter().map(|locator| locator.at).collect();
    for Locator { at: [x, y], room, .. } in &mut locators {
        let (mut left, mut right) = (*x + 0.5, f64::from(columns) - 0.5 - *x);
        // Two heads in one band share the cells between them.
        for [other, _] in heads.iter().filter(|it| (it[1] - *y).abs() < TAG_BAND * f64::from(rows))
        {
            let half = (other - *x) / 2.0;
            left = if half < 0.0 { left.min(-half) } else { left };
            right = if half > 0.0 { right.min(half) } else { right };
        }
        *room = if right >= left { right } else { -left };
    }
    locators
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

/// Before a game, away from the player's snake and then from the beans. Afterwards, away from
/// the last impact or the player.
fn card_place(navigator: &Navigator, env: &Env, columns: u8, rows: u8) -> CardPlace {
    let (board, humans) = (navigator.scene().board(), navigator.scene().humans());
    let share = env.window.share_of_height(columns, rows);
    // How far down the stage a cell lies, from 0 to 1.
    let depth = |cell| {
        0.5 + share * ((on_screen(spot(cell), navigator, env)[1] + 0.5) / f64::from(rows) - 0.5)
    };
    if navigator.scene().screen() == Screen::Ready {
        let beans = board.beans().iter().map(|bean| bean.cell);
        let things = beans.chain(board.snakes().iter().map(|snake| snake.head()));
        let hidden = |from: f64, to: f64| {
            let is_near = |&seat: &usize| {
                (from - HEAD_ROOM..to + HEAD_ROOM).contains(&depth(board.snakes()[seat].head()))
            };
            let count = things.clone().filter(|&it| (from..to).contains(&depth(it))).count();
            (matches!(&humans[..], [seat] if is_near(seat)), count)
        };
        let card = env.window.share_of_card();
        let places = [
            (CardPlace::Low, hidden(1.0 - card, 1.0)),
            (CardPlace::High, hidden(0.0, card)),
            (CardPlace::Middle, hidden(0.5 - card / 2.0, 0.5 + card / 2.0)),
        ];
        return places
            .into_iter()
            .min_by_key(|&(_, hidden)| hidden)
            .map_or(CardPlace::Low, |it| it.0);
    }
    let is_last_dead =
        |&seat: &usize| !board.snakes()[seat].is_alive() && has_just_moved(board, seat);
    let seat = (0..board.snakes().len()).find(is_last_dead).or(humans.first().copied());
    let is_low = depth(board.snakes()[seat.unwrap_or_default()].head()) > 0.5;
    if is_low { CardPlace::High } else { CardPlace::Low }
}

fn has_just_moved(board: &Board, seat: usize) -> bool {
    board.snakes()[seat].last_tick() == board.tick()
}

fn seats(scene: &dyn Scene) -> Vec<SeatView> {
    let (board, humans, pilots, tally) =
        (scene.board(), scene.humans(), scene.pilots(), scene.tally());
    let teams = &board.rules().teams;
    let has_teams = (1..teams.len()).any(|seat| teams[..seat].contains(&teams[seat]));
    let seats = board.snakes().iter().zip(scene.names()).enumerate();
    seats
        .map(|(seat, (snake, name))| SeatView {
            name,
            pilot: pilots[seat],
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
