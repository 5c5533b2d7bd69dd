//! The option `position`: its two spellings, and what makes one fit to play.

use super::kinds::{Kind, byte, list, number};
use crate::engine::{Board, Cell, Collisions, Food, Position, Rules, World};
use crate::error::{Conflict, Error, Expected};
use crate::value::Value;

pub struct PositionKind;

impl Kind<Option<Position>> for PositionKind {
    fn read(&self, _: &str, value: &Value) -> Result<Option<Position>, Error> {
        let position = value.text().map_or_else(|| read_object(value), read_text);
        position.map(Some).ok_or_else(|| refusal("lists of cells, each [x, y] on the board"))
    }

    fn write(&self, value: &Option<Position>) -> Value {
        let Some(Position { snakes, beans }) = value else { return Value::Null };
        let cell = |cell: &Cell| Value::List(vec![number(cell.x.into()), number(cell.y.into())]);
        let cells = |cells: &Vec<Cell>| Value::List(cells.iter().map(cell).collect());
        let snakes = Value::List(snakes.iter().map(cells).collect());
        Value::Map(vec![("snakes".into(), snakes), ("beans".into(), cells(beans))])
    }

    /// Any position can be read. Its faults depend on the other options.
    fn check(&self, _: &str, _: &Option<Position>) -> Result<(), Error> {
        Ok(())
    }
}

fn read_object(value: &Value) -> Option<Position> {
    fn cells(value: &Value) -> Option<Vec<Cell>> {
        list(value, |cell| match list(cell, byte)?[..] {
            [x, y] => Some(Cell::new(x, y)),
            _ => None,
        })
    }
    Some(Position::new(list(value.get("snakes"), cells)?, cells(value.get("beans"))?))
}

/// The spelling in a query: each snake and then the beans, as in `1.0-0.0,5.0`.
pub fn write_text(Position { snakes, beans }: &Position) -> String {
    let cells = |cells: &Vec<Cell>| {
        cells.iter().map(|Cell { x, y }| format!("{x}.{y}")).collect::<Vec<_>>().join("-")
    };
    snakes.iter().chain([beans]).map(cells).collect::<Vec<_>>().join(",")
}

fn read_text(text: &str) -> Option<Position> {
    let cell = |text: &str| {
        let (x, y) = text.trim().split_once('.')?;
        Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
    };
    let lists = text.split(',').map(|cells| cells.split('-').map(cell).collect());
    let mut snakes: Vec<Vec<Cell>> = lists.collect::<Option<_>>()?;
    let beans = snakes.pop()?;
    Some(Position::new(snakes, beans))
}

fn refusal(fault: &str) -> Error {
    Error::bad_value("position", &format!("{{snakes, beans}}, with {fault}"))
        .expecting(Expected::Position, &[])
}

/// The game before its first tick, if the position fits the rules.
pub fn world(rules: Rules, seed: u32, position: Option<&Position>) -> Result<World, Error> {
    let unfit = |fault| refusal(fault).because(Conflict::Position);
    if let Some(position) = position {
        check_bounds(position, &rules).map_err(unfit)?;
    }
    let world = World::new(rules, seed, position)
        .ok_or_else(|| unfit("two cells or more in each snake, each beside the last"))?;
    check_overlaps(world.board()).map_err(unfit)?;
    Ok(world)
}

fn check_bounds(Position { snakes, beans }: &Position, rules: &Rules) -> Result<(), &'static str> {
    let on_board = |cells: &Vec<_>| cells.iter().all(|&cell| rules.arena.contains(cell));
    if rules.beans > 1 || rules.food == Food::Shared {
        Err("one bean for each seat, so neither more beans nor shared food")
    } else if snakes.len() != rules.players() || beans.len() != rules.players() {
        Err("one snake and one bean for each seat")
    } else if !snakes.iter().all(on_board) || !on_board(beans) {
        Err("every cell on the board")
    } else if snakes.iter().any(|cells| cells.len() >= rules.arena.area()) {
        Err("each snake shorter than the board has cells")
    } else {
        Ok(())
    }
}

fn check_overlaps(board: &Board) -> Result<(), &'static str> {
    let may_cross_itself = board.rules().collisions == Collisions::None;
    for (seat, snake) in board.snakes().iter().enumerate() {
        for segment in snake.segments() {
            let doubles_back = segment.to_head == segment.to_tail;
            if doubles_back || !may_cross_itself && board.layers(segment.cell, seat) > 1 {
                return Err("no snake lying on itself");
            }
            if snake.bean() == Some(segment.cell) {
                return Err("no bean under its own snake");
            }
        }
    }
    Ok(())
}
