//! Holds rooms of four players on loopback, and then a bare echo with as many messages. Then one
//! address does its worst while a class plays from another. Last, runs are posted to a group.
//! It reads `/proc`, so it runs on Linux.
//!
//! Arguments are numbers of rooms, `hostile` and `groups`; by default `50 500 hostile groups`.

#[path = "../../tests/server/support/api.rs"]
mod api;
mod child;
mod echo;
mod groups;
mod hostile;
#[path = "../../tests/server/support/maps.rs"]
mod maps;
mod meter;
mod player;

use std::ops::Range;
use std::process::Command;
use std::rc::Rc;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use tokio::task::{JoinSet, LocalSet};
use tokio::time::sleep;

use child::{Child, Route};
use meter::Meter;

const SEATS: usize = 4;
/// Long enough for the last room's countdown.
const WARM_UP: Duration = Duration::from_secs(5);
const WINDOW: Duration = Duration::from_secs(20);
const MOST_ROOMS: usize = 2000;
/// A class of 32 behind each address.
const ROOMS_FOR_AN_ADDRESS: u32 = 8;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if arguments == ["--echo"] {
        return echo::serve();
    }
    // `cargo test --all-targets` runs this too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let mut sizes: Vec<usize> = arguments.iter().filter_map(|it| it.parse().ok()).collect();
    let [mut is_hostile, mut has_groups] =
        ["hostile", "groups"].map(|part| arguments.iter().any(|argument| argument == part));
    if sizes.is_empty() && !is_hostile && !has_groups {
        (sizes, is_hostile, has_groups) = (vec![50, 500], true, true);
    }
    sizes.into_iter().for_each(|rooms| compare(rooms.clamp(2, MOST_ROOMS)));
    if is_hostile {
        hostile::compare();
    }
    if has_groups {
        groups::compare();
    }
}

fn on_this_thread<T>(work: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    LocalSet::new().block_on(&runtime, work)
}

fn compare(rooms: usize) {
    let connections = rooms * SEATS;
    let Played { probes, everyone: game, cpu: game_cpu, memory } = play(&Child::server(&[]), rooms);
    let (echo, echo_cpu) = on_this_thread(bounce(connections, game.messages()));
    let per_message = |cpu: Duration, meter: &Meter| cpu.as_secs_f64() / meter.messages() as f64;
    let cpu_ratio = per_message(game_cpu, &game) / per_message(echo_cpu, &echo);
    let share = |cpu: Duration| 100.0 * cpu.div_duration_f64(WINDOW);

    println!("{rooms} rooms of {SEATS} at {} ms, for {WINDOW:?}", player::INTERVAL);
    println!("  ticks a second for each client   {:.2}", game.tick_rate(connections, WINDOW));
    for (who, meter) in [("the probes", &probes), ("everyone  ", &game)] {
        let (share, median, worst) = (meter.share_within(25), meter.lag(0.5), meter.lag(0.99));
        println!("  ticks within 25 ms, {who}   {share:.2}%");
        println!("    median and 99th centile        {median:.1?}, {worst:.1?}");
    }
    println!("  memory for each connection       {} KB", memory / connections);
    println!("  payload a tick to each client    {:.1} bytes", game.bytes_per_tick());
    println!("  server: {} messages, {:.1}% of a core", game.messages(), share(game_cpu));
    println!("  echo:   {} messages, {:.1}% of a core", echo.messages(), share(echo_cpu));
    println!("  CPU for each message, to echo's  {cpu_ratio:.2}");
    if probes.share_within(25) < 99.0 {
        println!("  The server and its players need a core each. Was the machine otherwise idle?");
    }
}

struct Played {
    /// A tenth of the rooms, whose players have a thread of their own. The others queue behind each
    /// other on one thread, which adds a delay that is not the server's.
    probes: Meter,
    everyone: Meter,
    cpu: Duration,
    /// The KB by which the server has grown.
    memory: usize,
}

fn play(server: &Child, rooms: usize) -> Played {
    let memory_at_rest = server.resident_kb();
    let (split, seated) = (rooms.div_ceil(10), Barrier::new(2));
    let hold = |rooms| on_this_thread(hold_rooms(server, rooms, &seated));
    let ((probes, ..), (others, cpu, resident)) = thread::scope(|scope| {
        let others = scope.spawn(|| hold(split..rooms));
        (hold(0..split), others.join().unwrap())
    });
    Played { everyone: others.with(&probes), probes, cpu, memory: resident - memory_at_rest }
}

/// What the players measured, the server's CPU time, and its size in KB.
async fn hold_rooms(
    server: &Child,
    rooms: Range<usize>,
    seated: &Barrier,
) -> (Meter, Duration, usize) {
    let (meter, mut players) = (Rc::new(Meter::default()), JoinSet::new());
    for room in rooms {
        let route = Route::new(room as u32 / ROOMS_FOR_AN_ADDRESS, server.address);
        player::fill_room(route, room as u32, &meter, &mut players).await;
    }
    // The wait is short, and is over long before the warm-up is.
    seated.wait();
    let (reading, cpu) = measure(server, &meter, &mut players).await;
    (reading, cpu, server.resident_kb())
}

/// Has an echo move about `messages` in the window.
async fn bounce(connections: usize, messages: u64) -> (Meter, Duration) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--echo");
    let server = Child::start(command);
    let period = WINDOW.mul_f64(2.0 * connections as f64 / messages as f64);
    let (meter, mut callers) = (Rc::new(Meter::default()), JoinSet::new());
    for caller in 0..connections {
        let socket = Route::new(0, server.address).socket("").await.unwrap();
        callers.spawn_local(echo::call(socket, period, caller as u32, meter.clone()));
    }
    let reading = measure(&server, &meter, &mut callers).await;
    callers.shutdown().await;
    reading
}

async fn measure(server: &Child, meter: &Meter, clients: &mut JoinSet<()>) -> (Meter, Duration) {
    sleep(WARM_UP).await;
    meter.take();
    let cpu_before = server.cpu_time();
    sleep(WINDOW).await;
    assert!(clients.try_join_next().is_none(), "a client has failed");
    (meter.take(), server.cpu_time() - cpu_before)
}
