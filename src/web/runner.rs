//! The animation-frame loop. It asks for frames only while something moves.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::painter::Painter;
use super::room::Socket;
use crate::play::{Frame, Session};
use crate::value::Value;

/// The ms of a frame that ticks may take. The rest is for painting, and for the page.
const TICK_BUDGET: f64 = 8.0;

pub struct Runner {
    pub session: RefCell<Session>,
    pub painter: RefCell<Painter>,
    pub socket: OnceCell<Socket>,
    on_frame: Closure<dyn Fn(f64)>,
    requested: Cell<Option<i32>>,
    /// Called with the view and the events, whenever either is new.
    listener: Function,
    last_view: RefCell<Value>,
}

impl Runner {
    pub fn new(session: Session, painter: Painter, listener: Function) -> Rc<Self> {
        Rc::new_cyclic(|runner: &Weak<Self>| {
            let runner = runner.clone();
            Self {
                session: session.into(),
                painter: painter.into(),
                socket: OnceCell::new(),
                on_frame: Closure::new(move |now| {
                    runner.upgrade().iter().for_each(|it| it.frame(now))
                }),
                requested: None.into(),
                listener,
                last_view: Value::Null.into(),
            }
        })
    }

    /// The time on the clock that frames use.
    pub fn now(&self) -> f64 {
        performance_now()
    }

    /// Changes the session from outside a frame. The page hears of it at once, as a hidden one
    /// gets no frames, and the next frame shows it.
    pub fn act<T>(&self, change: impl FnOnce(&mut Session) -> T) -> T {
        let result = change(&mut self.session.borrow_mut());
        self.request_frame();
        self.notify();
        result
    }

    pub fn paint(&self) {
        let (mut session, mut painter) = (self.session.borrow_mut(), self.painter.borrow_mut());
        if session.take_switch() {
            painter.invalidate();
        }
        let changed = session.stage_mut().take_dirty();
        painter.paint(session.stage().board(), &session.stage().pose(), &changed);
    }

    fn request_frame(&self) {
        if self.requested.get().is_none() {
            self.requested.set(Some(request_animation_frame(&self.on_frame)));
        }
    }

    fn frame(&self, now: f64) {
        self.requested.set(None);
        // The first tick of a frame is always played, however slow the machine.
        let deadline = Cell::new(None);
        let is_spent = || {
            let now = self.now();
            let end = deadline.get().unwrap_or(now + TICK_BUDGET);
            deadline.set(Some(end));
            now > end
        };
        self.session.borrow_mut().advance(&Frame { now, is_spent: &is_spent });
        self.paint();
        if self.session.borrow().stage().is_moving() {
            self.request_frame();
        }
        self.notify();
    }

    /// Nothing is borrowed during the call, so the listener may act on the session.
    fn notify(&self) {
        if let Some(socket) = self.socket.get() {
            socket.serve(&mut self.session.borrow_mut());
        }
        let events = self.session.borrow_mut().take_events();
        let view = self.session.borrow().describe();
        if !events.is_empty() || view != *self.last_view.borrow() {
            let (js_view, js_events) = (to_js(&view), to_js(&Value::List(events)));
            self.last_view.replace(view);
            if let Err(error) = self.listener.call2(&JsValue::NULL, &js_view, &js_events) {
                report_error(&error);
            }
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Some(request) = self.requested.get() {
            cancel_animation_frame(request);
        }
    }
}

// Reaching these through `web_sys::window()` would add its search for the global object.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_animation_frame(callback: &Closure<dyn Fn(f64)>) -> i32;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_animation_frame(request: i32);
    /// Shows an exception as uncaught. Throwing it from here would skip Rust's clean-up.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);
}
