//! Finds what shows in some cells of a game, at one moment between two ticks.

use super::Orientation;
use super::dirty::TAIL_CELLS;
use super::expression::{self, BITE};
use super::glide::Glide;
use super::look::{BeanKind, BeanLook, Face, Look, Piece, Terrain};
use crate::engine::{Board, Cell, Direction, Food, MAX_SEATS, Segment, Tile};

/// What a picture needs beyond the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// How far heads and tails have glided into their cells, from 0 to 1.
    pub fraction: f64,
    /// Where each snake looks, if not straight ahead. Eyes turn at a key, before the body can.
    pub gaze: [Option<Direction>; MAX_SEATS],
}

/// One moment of a game.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    /// The game.
    pub board: &'a Board,
    /// How far its last tick has got.
    pub pose: Pose,
    /// Another run on the same map, whose seat 0 shows as a ghost while it lives. It glides
    /// while its tick is the board's.
    pub ghost: Option<&'a Board>,
}

impl<'a> Picture<'a> {
    /// The ghost's board, if there is a ghost to show.
    pub(super) fn living_ghost(&self) -> Option<&'a Board> {
        let fits = |ghost: &Board| ghost.arena() == self.board.arena();
        self.ghost.filter(|ghost| fits(ghost) && ghost.snakes()[0].is_alive())
    }
}

/// Which of a look's lists of pieces a snake goes in.
type Layer = fn(&mut Look) -> &mut Vec<Piece>;

/// Working memory for [`Scene::looks`].
#[derive(Debug, Default)]
pub struct Scene {
    /// For each cell of the board, its place among `looks`.
    places: Vec<Option<u16>>,
    looks: Vec<(Cell, Look)>,
    orientation: Orientation,
    /// Which seats wear a hat.
    pub has_hat: [bool; MAX_SEATS],
    /// Whether tongues stay in.
    pub reduces_motion: bool,
}

impl Scene {
    /// The looks of `cells`, and of a few others that they depend on.
    pub fn looks(
        &mut self,
        picture: &Picture,
        orientation: Orientation,
        cells: &[Cell],
    ) -> impl Iterator<Item = (Cell, Look)> {
        let board = picture.board;
        let arena = board.arena();
        self.orientation = orientation;
        self.places.resize(arena.area(), None);
        cells.iter().for_each(|&cell| self.open(board, cell));
        // A portal shows the snakes beside its twin.
        for &[one, other] in board.map().portals() {
            for (portal, twin) in [(one, other), (other, one)] {
                if self.places[arena.index(portal)].is_some() {
                    let beside = Direction::ALL.into_iter().filter_map(|way| arena.step(twin, way));
                    beside.for_each(|cell| self.open(board, cell));
                }
            }
        }

        for bean in board.beans() {
            self.add_bean(board, bean.cell, bean.seat.unwrap_or(0), None);
        }
        for seat in 0..board.snakes().len() {
            self.add_player(picture, seat);
        }
        if let Some(ghost) = picture.living_ghost() {
            let fraction = if ghost.tick() == board.tick() { picture.pose.fraction } else { 1.0 };
            let snake = &ghost.snakes()[0];
            let glide = Glide::at_rest(0, snake.length(), Face::calm(snake.heading()), orientation);
            let glide = glide.under_way(ghost, fraction);
            self.add_snake(ghost, 0, &glide, |look| &mut look.ghost);
        }
        self.looks.iter().for_each(|&(cell, _)| self.places[arena.index(cell)] = None);
        self.looks.drain(..)
    }

    fn open(&mut self, board: &Board, cell: Cell) {
        let place = &mut self.places[board.arena().index(cell)];
        if place.is_none() {
            *place = Some(self.looks.len() as u16);
            let mut look =
                Look::bare(board.map().blueprint(), board.arena(), self.orientation, cell);
            if look.terrain == Terrain::Floor && board.tile(cell) == Tile::Wall {
                look.terrain = Terrain::Rubble;
            }
            self.looks.push((cell, look));
        }
    }

    /// A cell's look, if it is wanted.
    fn look(&mut self, board: &Board, cell: Cell) -> Option<&mut Look> {
        let place = self.places[board.arena().index(cell)]?;
        Some(&mut self.looks[usize::from(place)].1)
    }

    fn add_bean(&mut self, board: &Board, cell: Cell, seat: usize, swallowed: Option<f32>) {
        let kind = match board.rules().food {
            _ if board.rules().is_solo() => BeanKind::Lone,
            Food::Own => BeanKind::Own(seat as u8),
            Food::Shared => BeanKind::Shared,
        };
        if let Some(look) = self.look(board, cell) {
            look.bean.get_or_insert(BeanLook { kind, swallowed });
        }
    }

    fn add_player(&mut self, &Picture { board, pose, .. }: &Picture, seat: usize) {
        let snake = &board.snakes()[seat];
        // Those who died in the last tick stay, so that players see what happened.
        if snake.is_alive() || board.outcome().is_some() && snake.last_tick() == board.tick() {
            let gaze = pose.gaze[seat].filter(|_| snake.is_alive()).unwrap_or(snake.heading());
            let face = expression::face(board, seat, gaze, pose.fraction);
            let face = if self.reduces_motion { Face { tongue: 0.0, ..face } } else { face };
            let glide = Glide::at_rest(seat, snake.length(), face, self.orientation)
                .with_bulge(expression::bulge(board, snake))
                .under_way(board, pose.fraction);
            let glide = if self.has_hat[seat] { glide.with_hat(snake) } else { glide };
            self.add_snake(board, seat, &glide, |look| &mut look.snakes);
            if let Some((tongue, cell)) = glide.tongue().zip(expression::tongue_cell(board, seat))
                && let Some(look) = self.look(board, cell)
            {
                look.snakes.push(tongue);
            }
            // The engine takes a bean at the start of the glide, a cell ahead of the head.
            if snake.has_just_eaten() && glide.lag() > 1.0 - BITE {
                self.add_bean(board, snake.head(), seat, Some(pose.fraction as f32));
            }
        }
    }

    /// Most frames want only a snake's ends. The grid tells how many of its cells are wanted, so
    /// the walk takes the tail first, and then goes from the head only until it has them all.
    fn add_snake(&mut self, board: &Board, seat: usize, glide: &Glide, layer: Layer) {
        let snake = &board.snakes()[seat];
        let mut wanted = match snake.is_alive() {
            true => self.looks.iter().map(|&(cell, _)| board.layers(cell, seat)).sum(),
            false => snake.length(),
        };
        let mut add = |segment| usize::from(self.add_segment(board, segment, glide, layer));

        if let Some(way) = snake.vacated() {
            let cell = board.map().follow(snake.tail(), way);
            let to_head = Some(way.opposite());
            add(Segment { cell, index: snake.length(), to_head, to_tail: None });
        }
        for segment in snake.segments_from_tail().take(TAIL_CELLS) {
            wanted -= add(Segment { to_tail: segment.to_tail.or(snake.vacated()), ..segment });
        }
        for segment in snake.segments().take(snake.length().saturating_sub(TAIL_CELLS)) {
            if wanted == 0 {
                break;
            }
            wanted -= add(segment);
        }
    }

    /// Tells whether the segment's cell is wanted.
    fn add_segment(
        &mut self,
        board: &Board,
        segment: Segment,
        glide: &Glide,
        layer: Layer,
    ) -> bool {
        let Some(look) = self.look(board, segment.cell) else { return false };
        let Some(piece) = glide.piece(segment) else { return true };
        add_once(layer(look), piece);
        // Seen from the other side, a portal's cell is the cell beyond its twin. So the snake
        // slides on into it just as it does here.
        for way in [segment.to_head, segment.to_tail].into_iter().flatten() {
            let mouth = self.orientation.direction(way);
            if let Some((_, twin)) = board.map().passage(segment.cell, way)
                && let Some(look) = self.look(board, twin)
            {
                add_once(layer(look), piece.in_portal(mouth));
            }
        }
        true
    }
}

fn add_once(pieces: &mut Vec<Piece>, piece: Piece) {
    if !pieces.contains(&piece) {
        pieces.push(piece);
    }
}

impl Piece {
    /// The same piece, running straight between a portal's `mouth` and its centre.
    fn in_portal(self, mouth: Direction) -> Self {
        let straight = |way| if way == mouth { way } else { mouth.opposite() };
        let (to_head, to_tail) = (self.to_head.map(straight), self.to_tail.map(straight));
        Self { to_head, to_tail, mouth: Some(mouth), ..self }
    }
}
