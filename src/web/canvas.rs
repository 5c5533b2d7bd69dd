//! A canvas, as the painter's surface.
//!
//! A call that throws goes on up to the page, which shows it. Nothing is caught here.

use std::cell::{Ref, RefCell};
use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::engine::Cell;
use crate::paint::{Ink, Outline, Pen, Point, Surface};

// web-sys wraps these in a handler for exceptions, or takes the style as Rust text, which is
// decoded anew at every call.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = CanvasRenderingContext2d, js_name = CanvasRenderingContext2D)]
    type Context;
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Context, a: f64, b: f64, c: f64, d: f64, x: f64, y: f64);
    #[wasm_bindgen(method)]
    fn arc(this: &Context, x: f64, y: f64, radius: f64, from: f64, to: f64, anticlockwise: bool);
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Context, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Context, style: &JsValue);
    #[wasm_bindgen(method, js_name = transform)]
    fn multiply_transform(this: &Context, a: f64, b: f64, c: f64, d: f64, x: f64, y: f64);
    #[wasm_bindgen(method, js_name = fill)]
    fn fill_path(this: &Context, path: &Path2D);
    #[wasm_bindgen(method, js_name = stroke)]
    fn stroke_path(this: &Context, path: &Path2D);

    type Path2D;
    #[wasm_bindgen(constructor)]
    fn new(svg: &str) -> Path2D;
}

/// Rounds a length to one that 32-bit floats hold exactly, both in cells and in pixels. Chromium
/// asks whether a path is convex in either, by what it drew before, and smooths the two kinds
/// differently. A rounding error would make a cell's pixels depend on other cells.
fn exact(length: f64) -> f64 {
    (length * 1024.0).floor() / 1024.0
}

/// The value for a key, which is made when it is first asked for.
fn cached<K, V>(
    cache: &RefCell<Vec<(K, V)>>,
    key: K,
    is_key: impl Fn(&K) -> bool,
    make: impl FnOnce() -> V,
) -> Ref<'_, V> {
    let place = cache.borrow().iter().position(|(known, _)| is_key(known));
    let place = place.unwrap_or_else(|| {
        cache.borrow_mut().push((key, make()));
        cache.borrow().len() - 1
    });
    Ref::map(cache.borrow(), |entries| &entries[place].1)
}

pub struct Canvas {
    element: HtmlCanvasElement,
    context: Context,
    /// The side of a cell, in device pixels.
    cell_size: f64,
    /// Each ink that has been used on this sheet, as CSS.
    styles: RefCell<Vec<(Ink, JsValue)>>,
    /// Each SVG path that has been used, as the browser has read it.
    paths: RefCell<Vec<(&'static str, Path2D)>>,
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d) -> Result<Self, JsValue> {
        let element = context.canvas().ok_or("the context has no canvas")?;
        let context = context.unchecked_into();
        Ok(Self {
            element,
            context,
            cell_size: 1.0,
            styles: RefCell::default(),
            paths: RefCell::default(),
        })
    }

    fn style(&self, ink: Ink) -> Ref<'_, JsValue> {
        let css = || format!("{}{:02x}", ink.colour, ink.opacity).into();
        cached(&self.styles, ink, |known| *known == ink, css)
    }

    fn path(&self, svg: &'static str) -> Ref<'_, Path2D> {
        cached(&self.paths, svg, |known| std::ptr::eq(*known, svg), || Path2D::new(svg))
    }

    fn dip(&self, ink: Ink) {
        self.context.set_fill(&self.style(ink));
    }

    fn circle(&self, Point(x, y): Point, radius: f64, anticlockwise: bool) {
        let [x, y, radius] = [x, y, radius].map(exact);
        self.context.move_to(x + radius, y);
        self.context.arc(x, y, radius, 0.0, if anticlockwise { -TAU } else { TAU }, anticlockwise);
    }

    fn clip_to_path(&self, paint: &dyn Fn()) {
        self.context.save();
        self.context.clip();
        paint();
        self.context.restore();
    }
}

impl Surface for Canvas {
    /// Makes one pixel of the canvas one pixel of the screen.
    fn reset(&mut self, (columns, rows): (u8, u8), cell_size: u32, pixel_ratio: f64) {
        self.cell_size = cell_size.into();
        self.styles = RefCell::default();
        let [width, height] = [columns, rows].map(|cells| u32::from(cells) * cell_size);
        self.element.set_width(width);
        self.element.set_height(height);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        for (side, pixels) in [("width", width), ("height", height)] {
            // Whole numbers keep the code that formats fractions out of the download.
            let css = format!("calc({pixels}px * 10000 / {})", (pixel_ratio * 1e4 + 0.5) as u32);
            if let Err(error) = self.element.style().set_property(side, &css) {
                wasm_bindgen::throw_val(error);
            }
        }
    }

    fn focus(&self, cell: Cell) {
        let size = self.cell_size;
        let (x, y) = (f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5);
        self.context.set_transform(size, 0.0, 0.0, size, x * size, y * size);
    }

    fn fill_rect(&self, ink: Ink, Point(x, y): Point, Point(width, height): Point) {
        self.dip(ink);
        self.context.fill_rect(x, y, width, height);
    }

    fn fill(&self, ink: Ink, outline: Outline) {
        self.dip(ink);
        self.context.begin_path();
        outline(self);
        self.context.fill();
    }

    fn fill_path(&self, ink: Ink, path: &'static str) {
        self.dip(ink);
        self.context.fill_path(&self.path(path));
    }

    fn stroke_path(&self, ink: Ink, width: u8, path: &'static str) {
        self.context.set_stroke(&self.style(ink));
        self.context.set_line_width(width.into());
        self.context.stroke_path(&self.path(path));
    }

    fn transform(&self, Point(x, y): Point, down: Point, paint: &dyn Fn()) {
        self.context.save();
        self.context.multiply_transform(down.1, -down.0, down.0, down.1, exact(x), exact(y));
        paint();
        self.context.restore();
    }

    fn clip(&self, outline: Outline, paint: &dyn Fn()) {
        self.context.begin_path();
        outline(self);
        self.clip_to_path(paint);
    }

    fn clip_to_cell(&self, paint: &dyn Fn()) {
        self.context.begin_path();
        self.context.rect(-0.5, -0.5, 1.0, 1.0);
        self.clip_to_path(paint);
    }
}

impl Pen for Canvas {
    fn start(&self, Point(x, y): Point) {
        self.context.move_to(exact(x), exact(y));
    }

    fn line(&self, Point(x, y): Point) {
        self.context.line_to(exact(x), exact(y));
    }

    fn curve(&self, control: Point, to: Point) {
        self.context.quadratic_curve_to(
            exact(control.0),
            exact(control.1),
            exact(to.0),
            exact(to.1),
        );
    }

    fn disc(&self, centre: Point, radius: f64) {
        self.circle(centre, radius, false);
    }

    fn hole(&self, centre: Point, radius: f64) {
        self.circle(centre, radius, true);
    }
}
