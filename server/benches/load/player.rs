//! The page's own client on a socket. It turns about twice a second, at random moments.

use std::cell::RefCell;
use std::collections::HashMap;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use crosstail::internal::engine::{Command, Dice};
use crosstail::internal::net::{Client, Order, Request, Status};
use futures_util::{SinkExt, StreamExt};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;

use crate::SEATS;
use crate::child::{Route, Socket};
use crate::meter::Meter;

pub const INTERVAL: u32 = 125;
/// Without walls, snakes that turn at random outlive the measurement.
const RULES: &str = "players=4&teams=0,0,1,1&width=32&height=24&walls=wrap";
/// A page shows a tick in its next frame, up to this many ms after it is due.
const FRAME: usize = 16;
const MOST_BETWEEN_TURNS: usize = 1000;

/// When the last of a room's players finished with each tick of each round, which is when the
/// server could seal it.
type Finishes = Rc<RefCell<HashMap<(u32, u32), Instant>>>;

struct Player {
    client: Box<Client>,
    socket: Socket,
    began: Instant,
    dice: Dice,
    meter: Rc<Meter>,
    finishes: Finishes,
}

pub async fn fill_room(route: Route, seed: u32, meter: &Rc<Meter>, tasks: &mut JoinSet<()>) {
    let (finishes, mut code) = (Finishes::default(), None::<String>);
    for seat in 0..SEATS {
        let options = format!("{RULES}&speed={INTERVAL}").parse().unwrap();
        let path = format!("rooms/{}", code.as_deref().unwrap_or("new"));
        let mut player = Player {
            client: Client::new(options, 9, "Player", 0.0).unwrap(),
            socket: route.socket(&path).await.unwrap(),
            began: Instant::now(),
            dice: Dice::new(seed, seat as u64),
            meter: meter.clone(),
            finishes: finishes.clone(),
        };
        player.enter().await;
        code = player.client.code().map(String::from);
        tasks.spawn_local(player.play());
    }
}

impl Player {
    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64() * 1000.0
    }

    fn within(&mut self, ms: usize) -> Duration {
        Duration::from_millis(self.dice.below(ms) as u64)
    }

    async fn enter(&mut self) {
        self.client.poll(self.now());
        self.client.opened(self.now());
        self.send().await;
        while self.client.status() != Status::Open {
            let message = self.socket.next().await;
            self.receive(message.unwrap().unwrap());
        }
        self.client.send(&Request::Ready(true));
    }

    async fn play(mut self) {
        let mut frame = pin!(sleep_until(Instant::now()));
        let mut key = pin!(sleep_until(Instant::now()));
        loop {
            self.send().await;
            tokio::select! {
                message = self.socket.next() => self.receive(message.unwrap().unwrap()),
                () = &mut frame => frame.as_mut().reset(self.show_frame()),
                () = &mut key => {
                    self.turn();
                    key.as_mut().reset(Instant::now() + self.within(MOST_BETWEEN_TURNS));
                }
            }
        }
    }

    /// Returns the time of the next frame in which there is a new tick.
    fn show_frame(&mut self) -> Instant {
        let shown = self.client.forecast().shown().tick();
        self.client.poll(self.now());
        self.client.advance(self.now(), &[]);
        let forecast = self.client.forecast();
        if self.client.seat().is_some_and(|seat| forecast.shown().is_playing(seat)) {
            for tick in shown + 1..=forecast.shown().tick() {
                self.finishes.borrow_mut().insert((forecast.round(), tick), Instant::now());
            }
        }
        let until_due = forecast.countdown().rem_euclid(INTERVAL.into()) / 1000.0;
        Instant::now() + Duration::from_secs_f64(until_due) + self.within(FRAME)
    }

    fn turn(&mut self) {
        let Some(seat) = self.client.seat() else { return };
        let heading = self.client.forecast().final_heading(seat);
        let turn = [heading.clockwise(), heading.anticlockwise()][self.dice.below(2)];
        self.client.steer(Command::Turn(turn));
    }

    fn receive(&mut self, message: Message) {
        let (arrival, sealed) = (Instant::now(), self.client.forecast().confirmed().tick());
        self.meter.note_received(message.len());
        if let Message::Binary(bytes) = message {
            self.client.receive(&bytes, self.now());
        }
        assert_eq!(self.client.refusal(), None);
        let forecast = self.client.forecast();
        for tick in sealed + 1..=forecast.confirmed().tick() {
            // A tick that was sealed without any of its players counts against the server.
            let finish = self.finishes.borrow().get(&(forecast.round(), tick)).copied();
            self.meter.note_tick(finish.map_or(Duration::MAX, |finish| arrival - finish));
        }
    }

    async fn send(&mut self) {
        for order in self.client.take_orders() {
            if let Order::Send(bytes) = order {
                self.socket.send(Message::binary(bytes)).await.unwrap();
                self.meter.note_sent();
            }
        }
    }
}
