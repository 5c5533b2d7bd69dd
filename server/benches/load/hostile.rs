//! One address asks for all that it can, while a class plays from another.

use std::rc::Rc;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use crosstail::internal::net::{Hello, Notice, Request};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::child::{Child, Route, Socket};
use crate::maps::noisy_rules;
use crate::meter::Meter;
use crate::{ROOMS_FOR_AN_ADDRESS, WARM_UP, on_this_thread, player};

const SITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dist");
const WINDOW: Duration = Duration::from_secs(10);
/// After a refusal, before the same is tried again.
const PAUSE: Duration = Duration::from_millis(50);
/// Between changes to a lobby, which keeps just within the limit on messages.
const BETWEEN_CHANGES: Duration = Duration::from_millis(55);

#[derive(Clone, Copy)]
enum Deed {
    HeavyRoom,
    Download,
    SwapMaps,
    StallDownload,
    StallSocket,
}

/// Each has a name, and how many clients do what.
const SCENARIOS: [(&str, &[(usize, Deed)]); 6] = {
    use Deed::*;
    [
        ("Nothing", &[]),
        ("32 rooms of four experts on 128x128", &[(32, HeavyRoom)]),
        ("150 clients download the page without a pause", &[(150, Download)]),
        ("32 hosts swap the largest maps", &[(32, SwapMaps)]),
        ("150 downloads and 32 rooms are never read", &[(150, StallDownload), (32, StallSocket)]),
        (
            "All of that at once",
            &[
                (16, HeavyRoom),
                (50, Download),
                (8, SwapMaps),
                (80, StallDownload),
                (8, StallSocket),
            ],
        ),
    ]
};

pub fn compare() {
    println!("While one address does this, for {WINDOW:?}, a class of 32 plays from another\n");
    println!("| It does | Peak memory | Of a core | Ticks within 25 ms | 99th centile |");
    println!("|---|---|---|---|---|");
    for (name, deeds) in SCENARIOS {
        let (server, warm) = (Child::server(&["--site", SITE]), Barrier::new(2));
        let (meter, cpu) = thread::scope(|scope| {
            scope.spawn(|| {
                warm.wait();
                on_this_thread(misbehave(Route::new(1, server.address), deeds));
            });
            on_this_thread(hold_class(&server, &warm))
        });
        let (memory, cpu) = (server.peak_kb() / 1024, 100.0 * cpu.div_duration_f64(WINDOW));
        let (share, worst) = (meter.share_within(25), meter.lag(0.99));
        println!("| {name} | {memory} MB | {cpu:.0}% | {share:.2}% | {worst:.1?} |");
    }
}

/// The window opens as the other address begins, since its first burst is its worst.
async fn hold_class(server: &Child, warm: &Barrier) -> (Meter, Duration) {
    let (meter, mut players) = (Rc::new(Meter::default()), JoinSet::new());
    for room in 0..ROOMS_FOR_AN_ADDRESS {
        player::fill_room(Route::new(0, server.address), room, &meter, &mut players).await;
        // Real rooms do not tick in step.
        sleep(Duration::from_millis((player::INTERVAL / ROOMS_FOR_AN_ADDRESS).into())).await;
    }
    sleep(WARM_UP).await;
    meter.take();
    let cpu_before = server.cpu_time();
    warm.wait();
    sleep(WINDOW).await;
    assert!(players.try_join_next().is_none(), "a player has failed");
    (meter.take(), server.cpu_time().saturating_sub(cpu_before))
}

async fn misbehave(route: Route, deeds: &[(usize, Deed)]) {
    let maps = Rc::new([1, 2].map(noisy_rules));
    let mut clients = JoinSet::new();
    for &(count, deed) in deeds {
        for number in 0..count {
            let maps = maps.clone();
            clients.spawn_local(async move {
                loop {
                    let done = match deed {
                        Deed::HeavyRoom => heavy_room(route, number).await,
                        Deed::Download => download(route).await,
                        Deed::SwapMaps => swap_maps(route, &maps).await,
                        Deed::StallDownload => stall_download(route).await,
                        Deed::StallSocket => stall_socket(route, &maps[0]).await,
                    };
                    if done.is_none() {
                        sleep(PAUSE).await;
                    }
                }
            });
        }
    }
    sleep(WINDOW).await;
}

async fn send(socket: &mut Socket, request: Request<'_>) -> Option<()> {
    socket.send(Message::binary(request.encode())).await.ok()
}

async fn open_room(route: Route, rules: &str) -> Option<Socket> {
    let mut socket = route.socket("rooms/new").await?;
    send(&mut socket, Request::Hello(Hello { rules, rounds: 9, ..Hello::default() })).await?;
    let answer = socket.next().await?.ok()?.into_data();
    matches!(Notice::decode(&answer)?.0, Notice::Welcome { .. }).then_some(socket)
}

async fn read_to_end(socket: &mut Socket) -> Option<()> {
    loop {
        socket.next().await?.ok()?;
    }
}

/// On the streets an expert needs the most memory, and in a fight the most time.
async fn heavy_room(route: Route, number: usize) -> Option<()> {
    let collisions = if number % 4 == 3 { "all" } else { "own" };
    let experts = "players=4&pilots=expert,expert,expert,expert";
    let rules = format!("{experts}&width=128&height=128&speed=10&collisions={collisions}");
    let mut socket = open_room(route, &rules).await?;
    send(&mut socket, Request::Start).await?;
    read_to_end(&mut socket).await
}

async fn swap_maps(route: Route, maps: &[String; 2]) -> Option<()> {
    let mut socket = open_room(route, &maps[1]).await?;
    for rules in maps.iter().cycle() {
        send(&mut socket, Request::Rules(rules)).await?;
        timeout(BETWEEN_CHANGES, read_to_end(&mut socket)).await.err()?;
    }
    None
}

async fn stall_socket(route: Route, map: &str) -> Option<()> {
    let mut socket = open_room(route, map).await?;
    send(&mut socket, Request::Start).await?;
    loop {
        send(&mut socket, Request::Resync).await?;
        sleep(BETWEEN_CHANGES).await;
    }
}

async fn download(route: Route) -> Option<()> {
    let mut stream = route.stream().await.ok()?;
    let request = "GET / HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n";
    stream.write_all(request.as_bytes()).await.ok()?;
    copy(&mut stream, &mut sink()).await.ok().filter(|&bytes| bytes > 0).map(drop)
}

async fn stall_download(route: Route) -> Option<()> {
    let mut stream = route.stream().await.ok()?;
    stream.write_all("GET / HTTP/1.1\r\nHost: a\r\n\r\n".repeat(20).as_bytes()).await.ok()?;
    sleep(WINDOW).await;
    None
}
