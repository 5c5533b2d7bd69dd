//! A surface for tests, which keeps the calls that last painted each cell.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::engine::Cell;
use crate::paint::{Ink, Outline, Pen, Point, Surface};

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    Fill(Ink),
    Clip,
    Unclip,
    Shape(&'static str, Point, Point),
}

#[derive(Default)]
pub struct Log {
    pub size: (u8, u8),
    pub cells: RefCell<HashMap<Cell, Vec<Call>>>,
    /// The cells in the order of painting.
    pub painted: RefCell<Vec<Cell>>,
}

impl Log {
    fn note(&self, call: Call) {
        let cell = *self.painted.borrow().last().unwrap();
        self.cells.borrow_mut().get_mut(&cell).unwrap().push(call);
    }

    pub fn calls(&self, x: u8, y: u8) -> Vec<Call> {
        self.cells.borrow()[&Cell::new(x, y)].clone()
    }

    /// What somebody who sees no colour gets of a cell.
    pub fn shapes(&self, x: u8, y: u8) -> Vec<Call> {
        self.calls(x, y).into_iter().filter(|call| matches!(call, Call::Shape(..))).collect()
    }

    /// The inks of a cell, from the bottom up.
    pub fn inks(&self, x: u8, y: u8) -> Vec<Ink> {
        let ink = |call| if let Call::Fill(ink) = call { Some(ink) } else { None };
        self.calls(x, y).into_iter().filter_map(ink).collect()
    }
}

impl Surface for Log {
    fn reset(&mut self, size: (u8, u8), _: u32, _: f64) {
        *self = Self { size, ..Self::default() };
    }

    fn focus(&self, cell: Cell) {
        assert!(cell.x < self.size.0 && cell.y < self.size.1, "{cell:?} is off the screen");
        self.painted.borrow_mut().push(cell);
        self.cells.borrow_mut().insert(cell, Vec::new());
    }

    fn fill_rect(&self, ink: Ink, corner: Point, size: Point) {
        self.note(Call::Shape("rect", corner, size));
        self.note(Call::Fill(ink));
    }

    fn fill(&self, ink: Ink, outline: Outline) {
        outline(self);
        self.note(Call::Fill(ink));
    }

    fn fill_path(&self, ink: Ink, path: &'static str) {
        self.stroke_path(ink, 0, path);
    }

    fn stroke_path(&self, ink: Ink, width: u8, path: &'static str) {
        self.note(Call::Shape(path, Point::CENTRE, Point(width.into(), 0.0)));
        self.note(Call::Fill(ink));
    }

    fn transform(&self, origin: Point, down: Point, paint: &dyn Fn()) {
        self.note(Call::Shape("transform", origin, down));
        paint();
    }

    fn clip(&self, outline: Outline, paint: &dyn Fn()) {
        outline(self);
        self.clip_to_cell(paint);
    }

    fn clip_to_cell(&self, paint: &dyn Fn()) {
        self.note(Call::Clip);
        paint();
        self.note(Call::Unclip);
    }
}

impl Pen for Log {
    fn start(&self, at: Point) {
        self.note(Call::Shape("start", at, at));
    }

    fn line(&self, to: Point) {
        self.note(Call::Shape("line", to, to));
    }

    fn curve(&self, control: Point, to: Point) {
        self.note(Call::Shape("curve", control, to));
    }

    fn disc(&self, centre: Point, radius: f64) {
        self.note(Call::Shape("disc", centre, Point(radius, radius)));
    }

    fn hole(&self, centre: Point, radius: f64) {
        self.note(Call::Shape("hole", centre, Point(radius, radius)));
    }
}
