//! A canvas, as the painter needs it: cell by cell, in cell units, without errors to handle.
//!
//! The calls that web-sys marks as fallible fail only for arguments that never occur here.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::engine::{Arena, Cell};
use crate::view::{Pen, Point};

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The side of a cell, in device pixels.
    pub cell_size: f64,
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d) -> Result<Self, JsValue> {
        let element = context.canvas().ok_or("the context has no canvas")?;
        Ok(Self { element, context, cell_size: 1.0 })
    }

    /// Makes one pixel of the canvas one pixel of the screen. This clears it.
    pub fn resize(&mut self, arena: Arena, cell_size: u32, pixel_ratio: f64) {
        self.cell_size = cell_size.into();
        let [width, height] = [arena.width, arena.height].map(|cells| u32::from(cells) * cell_size);
        self.element.set_width(width);
        self.element.set_height(height);
        for (side, pixels) in [("width", width), ("height", height)] {
            // Whole numbers keep the code that formats fractions out of the download.
            let css = format!("calc({pixels}px * 10000 / {})", (pixel_ratio * 1e4 + 0.5) as u32);
            let _ = self.element.style().set_property(side, &css);
        }
    }

    /// Puts the origin at a cell's centre, or `drop` cells below it.
    pub fn focus(&self, cell: Cell, drop: f64) {
        let size = self.cell_size;
        let (x, y) = (f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5 + drop);
        let _ = self.context.set_transform(size, 0.0, 0.0, size, x * size, y * size);
    }

    /// Runs `paint`, which cannot then reach beyond the cell in focus.
    pub fn clipped(&self, paint: impl FnOnce()) {
        self.context.save();
        self.context.begin_path();
        self.context.rect(-0.5, -0.5, 1.0, 1.0);
        self.context.clip();
        paint();
        self.context.restore();
    }

    pub fn blend(&self, operation: &str) {
        let _ = self.context.set_global_composite_operation(operation);
    }

    pub fn clear_cell(&self) {
        self.context.clear_rect(-0.5, -0.5, 1.0, 1.0);
    }

    pub fn fill_cell(&self, colour: &str) {
        self.fill_rect(colour, Point(-0.5, -0.5), Point(1.0, 1.0));
    }

    pub fn fill_rect(&self, colour: &str, Point(x, y): Point, Point(width, height): Point) {
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(x, y, width, height);
    }

    /// Fills all that `outline` draws as one shape.
    pub fn fill(&self, colour: &str, outline: &dyn Fn(&dyn Pen)) {
        self.context.set_fill_style_str(colour);
        self.context.begin_path();
        outline(self);
        self.context.fill();
    }

    fn circle(&self, Point(x, y): Point, radius: f64, anticlockwise: bool) {
        self.context.move_to(x + radius, y);
        let end = if anticlockwise { -TAU } else { TAU };
        let _ = self.context.arc_with_anticlockwise(x, y, radius, 0.0, end, anticlockwise);
    }
}

impl Pen for Canvas {
    fn disc(&self, centre: Point, radius: f64) {
        self.circle(centre, radius, false);
    }

    fn hole(&self, centre: Point, radius: f64) {
        self.circle(centre, radius, true);
    }

    fn polygon(&self, corners: &[Point]) {
        for (index, &Point(x, y)) in corners.iter().enumerate() {
            if index == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
    }

    fn curve(&self, control: Point, to: Point) {
        self.context.quadratic_curve_to(control.0, control.1, to.0, to.1);
    }
}
