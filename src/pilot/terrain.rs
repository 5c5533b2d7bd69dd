//! The board as a pilot's searches see it: a graph of cells, and when each can be entered.

use crate::engine::{Arena, Board, Cell, Direction, Grows, Snake, Tile, Walls};

/// A cell's number in row order. One more node, after the last cell, stands for every wall.
pub type Node = u16;

/// A number of ticks from now; 1 is the coming tick.
pub type Step = u16;

/// The step on which a wall opens.
pub const NEVER: Step = Step::MAX;

/// Growth beyond this makes no difference to a plan, and would overflow a [`Step`].
const MOST_OWED: u32 = 1 << 13;

/// An invincible snake still cannot turn back, so it plans as a mortal one of this length would.
const INVINCIBLE_LENGTH: usize = 3;

pub fn node_of(arena: Arena, cell: Cell) -> Node {
    arena.index(cell) as Node
}

/// The nodes where the four steps from a cell end, in the order of [`Direction::ALL`].
pub fn nodes_around(arena: Arena, step: impl Fn(Direction) -> Option<Cell>) -> [Node; 4] {
    Direction::ALL.map(|way| step(way).map_or(arena.area() as Node, |to| node_of(arena, to)))
}

/// The fewest steps between two cells of an empty board.
pub fn distance(arena: Arena, from: Cell, to: Cell) -> Step {
    let along = |gap: u8, size: u8| match arena.walls {
        Walls::Wrap => gap.min(size - gap),
        Walls::Solid => gap,
    };
    Step::from(along(from.x.abs_diff(to.x), arena.width))
        + Step::from(along(from.y.abs_diff(to.y), arena.height))
}

/// The beans that a seat may eat.
pub fn beans_for(board: &Board, seat: usize) -> impl Iterator<Item = Cell> {
    board.beans().iter().filter(move |bean| bean.is_for(seat)).map(|bean| bean.cell)
}

/// Where a step leads, unless it is the way back or would kill as the board stands now.
pub fn clear_step(board: &Board, seat: usize, direction: Direction) -> Option<Cell> {
    let snake = &board.snakes()[seat];
    let to = board.step(snake.head(), direction)?;
    let is_there = |other| board.kills(seat, other, to) && board.occupants(to).has_snake(other);
    let blocked =
        direction == snake.heading().opposite() || (0..board.snakes().len()).any(is_there);
    (!blocked).then_some(to)
}

/// Whether a lone snake has not eaten for as long as it takes to cover the board `laps` times.
pub fn is_starving(board: &Board, laps: usize) -> bool {
    board.rules().is_solo() && board.hungry_ticks() as usize > laps * board.arena().area()
}

/// The number of coming ticks in which a snake's tail stays where it is.
fn owed(snake: &Snake) -> Step {
    snake.owed().min(MOST_OWED) as Step
}

/// What a node is, whatever snake lies on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Ground,
    Crossing,
    /// A dead end, or a node that no step leads to.
    Other,
}

/// What one seat must steer around.
#[derive(Clone)]
pub struct Terrain {
    pub arena: Arena,
    /// Where each node's four steps end, through portals too.
    pub around: Vec<[Node; 4]>,
    kinds: Vec<Kind>,
    /// The pieces of rubble that `around` allows for.
    rubble: usize,
    /// The first step on which the head may enter each node; 0 where it is free.
    pub opens: Vec<Step>,
    /// The seat's own snake, tail first.
    pub body: Vec<Node>,
    pub head: Node,
    pub heading: Direction,
    /// The snake's length once it has grown all that it is owed.
    pub full_length: Step,
    /// The cells that it grows by from a meal of its own.
    pub growth: Step,
    /// The beans that it may eat.
    pub beans: Vec<Node>,
    has_bean: Vec<bool>,
    /// The fingerprint of `beans`, so that they are read only when they change.
    beans_read: u64,
    /// The beans that its team lacks of the goal; without a goal, more than it can eat.
    pub beans_to_win: u32,
    /// The heads of the other snakes that kill.
    pub threats: Vec<Node>,
}

impl Terrain {
    /// A terrain that has yet to [`read`](Self::read) a board.
    pub fn new(arena: Arena) -> Self {
        Self {
            arena,
            around: Vec::new(),
            kinds: vec![Kind::Other; arena.area() + 1],
            rubble: 0,
            opens: vec![NEVER; arena.area() + 1],
            body: Vec::new(),
            head: 0,
            heading: Direction::Up,
            full_length: 0,
            growth: 0,
            beans: Vec::new(),
            has_bean: vec![false; arena.area() + 1],
            beans_read: 0,
            beans_to_win: 0,
            threats: Vec::new(),
        }
    }

    pub fn read(&mut self, board: &Board, seat: usize) {
        if self.around.is_empty() || self.rubble != board.rubble().len() {
            self.read_map(board);
        }
        self.read_snakes(board, seat);
        self.read_beans(board, seat);
    }

    fn read_map(&mut self, board: &Board) {
        self.rubble = board.rubble().len();
        self.around.clear();
        for index in 0..self.arena.area() {
            let cell = self.arena.cell(index);
            self.around.push(nodes_around(self.arena, |way| board.step(cell, way)));
            self.kinds[index] = match board.tile(cell) {
                Tile::Crossing => Kind::Crossing,
                _ if board.is_ground(cell) => Kind::Ground,
                _ => Kind::Other,
            };
        }
    }

    fn read_snakes(&mut self, board: &Board, seat: usize) {
        self.opens[..self.arena.area()].fill(0);
        self.body.clear();
        self.threats.clear();
        for (other, snake) in board.snakes().iter().enumerate() {
            let kills = snake.is_alive() && board.rules().kills(seat, other);
            let (harmless, mut step) = match (kills, other == seat) {
                (true, _) => (0, owed(snake)),
                (false, true) => (snake.length().saturating_sub(INVINCIBLE_LENGTH), 0),
                (false, false) => continue,
            };
            for segment in snake.segments_from_tail().skip(harmless) {
                let node = node_of(self.arena, segment.cell);
                step += 1;
                if !self.is_crossing(node) {
                    self.close(node, step);
                }
                if other == seat {
                    self.body.push(node);
                }
            }
            let head = node_of(self.arena, snake.head());
            if other == seat {
                (self.head, self.heading, self.full_length) = (head, snake.heading(), step);
            } else {
                self.threats.push(head);
            }
        }
        // No snake can turn back into its neck, not even onto a crossing.
        self.close(self.body[self.body.len() - 2], 2);
        if self.is_crossing(self.head) {
            self.close(self.head, 3);
        }
    }

    fn read_beans(&mut self, board: &Board, seat: usize) {
        let fingerprint = board.beans().fingerprint(seat);
        if std::mem::replace(&mut self.beans_read, fingerprint) != fingerprint {
            self.has_bean.fill(false);
            self.beans.clear();
            for bean in beans_for(board, seat) {
                self.beans.push(node_of(self.arena, bean));
                self.has_bean[self.arena.index(bean)] = true;
            }
        }
        let rules = board.rules();
        let is_in_the_way = rules.grows == Grows::Eater && rules.kills(seat, seat);
        self.growth = if is_in_the_way { rules.growth.into() } else { 0 };
        self.beans_to_win = match rules.goal {
            0 => u32::MAX,
            goal => goal.saturating_sub(board.team_eaten(rules.teams[seat])),
        };
    }

    pub fn wall(&self) -> Node {
        self.arena.area() as Node
    }

    /// Where a step ends.
    pub fn next(&self, from: Node, direction: Direction) -> Node {
        self.around[from as usize][direction as usize]
    }

    #[inline(always)]
    pub fn is_open(&self, node: Node, step: Step) -> bool {
        self.opens[node as usize] <= step
    }

    #[inline(always)]
    pub fn has_bean(&self, node: Node) -> bool {
        self.has_bean[node as usize]
    }

    /// Whether a node is floor that is not in a dead end.
    pub fn is_ground(&self, node: Node) -> bool {
        self.kinds[node as usize] == Kind::Ground
    }

    pub fn is_crossing(&self, node: Node) -> bool {
        self.kinds[node as usize] == Kind::Crossing
    }

    /// Keeps the head out of a node before `step`.
    pub fn close(&mut self, node: Node, step: Step) {
        let opens = &mut self.opens[node as usize];
        *opens = step.max(*opens);
    }

    /// Whether a rival's head could enter `node` in the coming tick, and kill there.
    pub fn is_contested(&self, node: Node) -> bool {
        let can_enter = |&head: &Node| self.around[head as usize].contains(&node);
        !self.is_crossing(node) && self.threats.iter().any(can_enter)
    }
}
