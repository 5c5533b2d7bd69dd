//! What a player sees of their own keys, at a round trip of 150 ms.

use crosstail::Direction::{Down, Left, Right, Up};
use crosstail::internal::app::{RoomAction, Screen};
use crosstail::internal::engine::Command::{self, Turn};
use crosstail::internal::net::Request;
use crosstail::{Direction, Game, Pilot};

use crate::sim::{Network, Player, commands_of};

/// The commands that the room has sealed for a seat.
fn sealed(network: &Network, seat: usize) -> Vec<(u32, Command)> {
    commands_of(&network.room.as_ref().unwrap().replay().unwrap().1, seat)
}

fn run_to_tick(network: &mut Network, tick: u32) {
    network.run_until(|it| it.pages[0].tick() >= tick);
}

#[test]
fn keys_steer_exactly_as_they_do_offline() {
    let rules = "players=2&width=40&height=30&walls=wrap&reverse=true&speed=125&seed=3";
    let mut network = Network::playing(rules, 2);
    let mut offline = Game::new(rules.parse().unwrap()).unwrap();
    let mut accepted = 0;
    for tick in 2..300 {
        run_to_tick(&mut network, tick);
        while offline.state().tick < tick {
            assert!(offline.tick());
        }
        let (shown, expected) = (network.pages[0].state(), offline.state());
        assert_eq!(shown.snakes[0].cells, expected.snakes[0].cells, "at tick {tick}");
        while network.chance.hits(0.5) {
            let direction = network.chance.pick(&Direction::ALL);
            let (command, is_queued) = match network.chance.hits(0.1) {
                true => (Command::Reverse, offline.reverse(0)),
                false => (Turn(direction), offline.turn(0, direction)),
            };
            assert_eq!(Ok(network.pages[0].command(command)), is_queued, "at tick {tick}");
            accepted += usize::from(is_queued == Ok(true));
        }
    }
    assert!(accepted > 100);
    assert!(commands_of(&offline.replay(), 0).starts_with(&sealed(&network, 0)));
}

#[test]
fn two_quick_turns_both_happen() {
    let mut network = Network::playing("walls=wrap", 2);
    run_to_tick(&mut network, 4);
    [Right, Up].into_iter().for_each(|key| network.pages[0].press(key));
    network.run(1000.0);
    assert_eq!(sealed(&network, 0), [(5, Turn(Right)), (6, Turn(Up))]);
}

#[test]
fn in_the_countdown_only_the_last_key_counts() {
    let mut network = Network::lobby("", 2);
    network.ready_all();
    network.run_until_all(Screen::Ready);
    [Left, Up, Right].into_iter().for_each(|key| network.pages[0].press(key));
    assert_eq!(network.pages[0].scene().pose().gaze[0], Some(Right));
    run_to_tick(&mut network, 6);
    assert_eq!(sealed(&network, 0), [(1, Turn(Right))]);
}

#[test]
fn a_snake_turns_round_for_a_first_key_that_points_backward() {
    let mut network = Network::lobby("", 2);
    network.pages[0].act(RoomAction::Start);
    network.run_until_all(Screen::Ready);
    let backs = [0, 1].map(|seat| network.pages[0].state().snakes[seat].heading.opposite());
    network.pages.iter_mut().zip(backs).for_each(|(page, back)| page.press(back));
    run_to_tick(&mut network, 5);
    // The guest was not ready, and has the snake from its first tick all the same.
    for (seat, back) in backs.into_iter().enumerate() {
        assert!(matches!(sealed(&network, seat)[..], [(1, _), (2, Turn(way))] if way == back));
    }
}

#[test]
fn late_turns_keep_their_order_and_the_room_waits_only_once() {
    let mut network = Network::playing("walls=wrap", 2);
    run_to_tick(&mut network, 4);
    network.pages[0].up.stalled_until = network.now + 800.0;
    [Right, Up].into_iter().for_each(|key| network.pages[0].press(key));
    network.run(2000.0);
    let [(first, Turn(Right)), (second, Turn(Up))] = sealed(&network, 0)[..] else { panic!() };
    assert!(first > 5 && second == first + 1);
    assert_eq!((network.counts.late_turns, network.counts.missed_deadlines), (2, 1));

    // Having caught up, the player is waited for again.
    let tick = network.pages[0].tick();
    network.pages[0].up.stalled_until = network.now + 400.0;
    network.pages[0].press(Left);
    network.run(1000.0);
    assert_eq!(sealed(&network, 0)[2], (tick + 1, Turn(Left)));
}

#[test]
fn a_repeated_command_is_dropped_and_an_impossible_one_does_nothing() {
    let mut network = Network::playing("walls=wrap", 2);
    for (sequence, tick, command) in
        [(1, 5, Turn(Right)), (1, 7, Turn(Down)), (2, 9, Turn(Left)), (3, 11, Command::Reverse)]
    {
        network.pages[0].request(&Request::Steer { round: 1, sequence, tick, command });
    }
    run_to_tick(&mut network, 20);
    assert_eq!(sealed(&network, 0), [(5, Turn(Right))]);
}

#[test]
fn a_rival_who_turns_at_the_wall_waits_there_alive_while_ones_own_snake_moves_on() {
    let mut network = Network::playing("", 2);
    network.pages[0].press(Right);
    network.run_until(|it| it.pages[1].state().snakes[1].cells[0].y == 0);
    let (tick, at_wall) = (network.pages[1].tick(), network.pages[1].state().snakes[1].clone());
    network.pages[1].up.stalled_until = network.now + 450.0;
    network.pages[1].press(Left);

    run_to_tick(&mut network, tick + 1);
    let own_head = network.pages[0].state().snakes[0].cells[0];
    run_to_tick(&mut network, tick + 2);
    let guess = network.pages[0].state();
    assert!(guess.snakes[1].alive && guess.snakes[1].cells == at_wall.cells);
    assert_eq!(guess.snakes[0].cells[0].x, own_head.x + 1);

    run_to_tick(&mut network, tick + 5);
    assert_eq!(network.pages[0].state().snakes[1].cells[0].x, at_wall.cells[0].x - 5);
}

#[test]
fn ones_own_bite_shows_at_once_and_the_new_beans_when_it_is_sealed() {
    let mut network = Network::playing("walls=wrap", 2);
    network.pages[0].player = Some(Player::default());
    network.run_until(|it| it.pages[0].state().snakes[0].eaten == 1);
    let page = &network.pages[0];
    assert_eq!(page.client().forecast().confirmed().snakes()[0].eaten(), 0);
    assert!(page.state().snakes.iter().all(|snake| snake.bean.is_none()));
    assert_eq!(page.witness.events, ["start", "eat"]);

    network.run_until(|it| it.pages[0].state().snakes[0].bean.is_some());
    assert_eq!(network.pages[0].witness.events, ["start", "eat"]);
}

#[test]
fn a_pilots_turn_is_known_before_its_tick_is_shown() {
    let mut network = Network::lobby("pilots=human,greedy&walls=wrap&speed=200", 1);
    network.ready_all();
    let mut headings = Vec::new();
    for tick in 1..40 {
        run_to_tick(&mut network, tick);
        headings.push(network.pages[0].state().snakes[1].heading);
    }
    assert_eq!(network.pages[0].state().snakes[1].pilot, Pilot::Greedy);
    let turns: Vec<_> = sealed(&network, 1).into_iter().filter(|&(tick, _)| tick > 1).collect();
    assert!(turns.len() > 2);
    assert!(turns.iter().all(|&(tick, turn)| turn == Turn(headings[tick as usize - 1])));
}

#[test]
fn every_cell_that_changes_is_repainted() {
    let mut network = Network::playing("width=10&height=10&collisions=all", 2);
    network.pages.iter_mut().for_each(|page| page.player = Some(Player::default()));
    let arena = network.pages[0].scene().board().arena();
    let mut painted = vec![None; arena.area()];
    while network.rounds.len() < 5 {
        network.run(16.0);
        let all = || (0..arena.area()).map(|index| arena.cell(index)).collect();
        let dirty = network.pages[0].tab.session.take_dirty().unwrap_or_else(all);
        let stage = network.pages[0].scene();
        for cell in dirty {
            painted[arena.index(cell)] = Some(stage.board().occupants(cell));
        }
        let is_right = |index| painted[index] == Some(stage.board().occupants(arena.cell(index)));
        assert!((0..arena.area()).all(is_right));
    }
}
