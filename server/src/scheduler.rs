//! Where and when the work for an address runs, so that one address cannot make another's ticks late.
//!
//! There are two sets of threads. The rooms' threads run only the rooms of addresses that ask
//! little of them. Everything else runs in the background: HTTP, handshakes, and heavy rooms.
//! There each poll of a task is measured and charged to its address, addresses take turns, and one
//! that is in debt waits.

use std::future::poll_fn;
use std::panic::resume_unwind;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};

use tokio::runtime::Handle;
use tokio::sync::MutexGuard;
use tokio::task::{JoinError, JoinHandle, spawn_blocking, yield_now};
use tokio::time::{Instant, sleep};

use crate::guard::{Account, measure};

pub struct Scheduler {
    /// Its driver watches every socket and every room's timer, since it is never held up.
    pub rooms: Handle,
    pub background: Handle,
}

impl Scheduler {
    /// Runs a room, on whichever threads suit its maker's rooms at the time.
    pub fn spawn_room(
        &self,
        maker: Arc<Account>,
        room: impl Future<Output = ()> + Send + 'static,
    ) -> JoinHandle<()> {
        let (mut room, background) = (Box::pin(room), self.background.clone());
        self.rooms.spawn(async move {
            while run_while_light(&maker, room.as_mut()).await.is_pending() {
                let maker = maker.clone();
                let away = background.spawn(async move {
                    run_while_heavy(&maker, room.as_mut()).await.is_pending().then_some(room)
                });
                let Some(Some(back)) = finish(away.await) else { return };
                room = back;
            }
        })
    }
}

async fn run_while_light(
    maker: &Account,
    mut room: Pin<&mut impl Future<Output = ()>>,
) -> Poll<()> {
    poll_fn(|context| match maker.has_heavy_rooms(Instant::now()) {
        true => Poll::Ready(Poll::Pending),
        false => maker.pay_for_room(|| room.as_mut().poll(context)).map(Poll::Ready),
    })
    .await
}

async fn run_while_heavy(
    maker: &Account,
    mut room: Pin<&mut impl Future<Output = ()>>,
) -> Poll<()> {
    while maker.has_heavy_rooms(Instant::now()) {
        let turn = take_turn(maker).await;
        if poll_once(|context| maker.pay_for_room(|| room.as_mut().poll(context))).await.is_ready()
        {
            return Poll::Ready(());
        }
        drop(turn);
        next_wake().await;
    }
    Poll::Pending
}

/// Makes a task for the background wait for the turn of `payer`, and charges it to them. Who that
/// is may change, as a proxy's connection learns only from its request whom it serves.
pub async fn metered<T>(payer: impl Fn() -> Arc<Account>, task: impl Future<Output = T>) -> T {
    let mut task = pin!(task);
    loop {
        let account = payer();
        let turn = take_turn(&account).await;
        let (poll, spent) = poll_once(|context| measure(|| task.as_mut().poll(context))).await;
        payer().charge(spent.own, Instant::now());
        if let Poll::Ready(result) = poll {
            return result;
        }
        drop(turn);
        next_wake().await;
    }
}

/// Does work that would hold up a thread, such as reading or compressing a file. An address has one
/// such job under way at most. None if the server is stopping.
pub async fn run_blocking<T: Send + 'static>(
    payer: Arc<Account>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let turn = payer.blocking_turn.clone().lock_owned().await;
    let job = spawn_blocking(move || {
        let _turn = turn;
        payer.pay_for(work)
    });
    finish(job.await)
}

async fn take_turn(account: &Account) -> MutexGuard<'_, ()> {
    let turn = account.turn.lock().await;
    match account.debt(Instant::now()) {
        // Other addresses that are waiting go first.
        debt if debt.is_zero() => yield_now().await,
        debt => sleep(debt).await,
    }
    turn
}

/// Calls `poll` with the context of the task that awaits this.
async fn poll_once<T>(mut poll: impl FnMut(&mut Context) -> T) -> T {
    poll_fn(|context| Poll::Ready(poll(context))).await
}

/// Sleeps until the task is woken, by whatever the last [`poll_once`] left waiting.
async fn next_wake() {
    let mut has_slept = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_slept, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await
}

/// Passes a task's panic on to the one that waited for it. None if it was cancelled.
fn finish<T>(result: Result<T, JoinError>) -> Option<T> {
    match result {
        Err(error) if error.is_panic() => resume_unwind(error.into_panic()),
        result => result.ok(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use clap::Parser;
    use tokio::runtime::Builder;

    use super::*;
    use crate::config::Config;
    use crate::guard::{Accounts, ClientIp, spin};

    fn two_accounts() -> [Arc<Account>; 2] {
        let accounts = Accounts::new(&Config::parse_from(["server"]));
        [[1; 4], [2; 4]].map(|address| accounts.of(ClientIp::new(address.into()), Instant::now()))
    }

    #[test]
    fn a_heavy_room_takes_its_makers_rooms_off_the_rooms_threads_and_no_others() {
        let [rooms, background] = ["rooms", "background"].map(|name| {
            Builder::new_multi_thread()
                .worker_threads(1)
                .thread_name(name)
                .enable_all()
                .build()
                .unwrap()
        });
        let scheduler =
            Scheduler { rooms: rooms.handle().clone(), background: background.handle().clone() };
        let threads_of = |maker: &Arc<Account>, work| {
            let (sender, names) = std::sync::mpsc::channel();
            let room = scheduler.spawn_room(maker.clone(), async move {
                for _ in 0..2 {
                    sender.send(std::thread::current().name().unwrap().to_owned()).unwrap();
                    spin(Duration::from_millis(work));
                    yield_now().await;
                }
            });
            rooms.block_on(room).unwrap();
            names.iter().collect::<Vec<_>>()
        };
        let [hog, other] = two_accounts();
        assert_eq!(threads_of(&hog, 30), ["rooms", "background"]);
        assert_eq!(threads_of(&hog, 0), ["background"; 2]);
        assert_eq!(threads_of(&other, 0), ["rooms"; 2]);
    }

    #[tokio::test]
    async fn addresses_take_turns_however_many_tasks_they_have() {
        let [hog, other] = two_accounts();
        let (sender, order) = std::sync::mpsc::channel();
        let mut tasks = tokio::task::JoinSet::new();
        for payer in vec![hog; 50].into_iter().chain([other.clone()]) {
            let (sender, address) = (sender.clone(), payer.address);
            tasks.spawn(metered(move || payer.clone(), async move { sender.send(address) }));
        }
        tasks.join_all().await;
        assert!(order.try_iter().position(|address| address == other.address).unwrap() < 3);
    }

    #[tokio::test]
    async fn an_address_in_debt_waits_and_another_does_not() {
        let [hog, other] = two_accounts();
        hog.charge(Duration::from_secs(60), Instant::now());
        tokio::select! {
            biased;
            () = metered(|| hog.clone(), async {}) => panic!("the debtor went first"),
            () = metered(|| other.clone(), yield_now()) => {}
        }
    }
}
