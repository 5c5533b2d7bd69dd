//! The page takes over the game that was begun in the opening.

use crosstail::Direction;
use crosstail::internal::app::{Action, Device, Handover, SavesAction, Screen, Step};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::browser::{Browser, Tab};

fn taken_over(browser: &Browser, handover: &Handover) -> Tab {
    let mut tab = browser.open("");
    tab.call(|session, time| session.take_over(handover, time));
    tab
}

fn handover(steps: Vec<Step>) -> Handover {
    Handover { seed: 7, is_upright: false, device: Device::Keys, steps }
}

/// A turn, and then frames for so many ms.
fn run(direction: Direction, ms: u32) -> Vec<Step> {
    let frames = (0..=ms / 10).map(|frame| Step::Frame(f64::from(10 * frame)));
    std::iter::once(Step::Turn(direction)).chain(frames).collect()
}

/// A frame's number is the ms since the last.
fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        30 => (1.0..120.0).prop_map(Step::Frame),
        1 => Just(Step::Frame(1500.0)),
        8 => prop::sample::select(&Direction::ALL[..]).prop_map(Step::Turn),
        1 => Just(Step::Pause),
        2 => Just(Step::Proceed),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn it_is_the_game_that_the_page_would_have_played(
        mut steps in prop::collection::vec(step(), 0..150),
    ) {
        let mut played = taken_over(&Browser::new(), &handover(Vec::new()));
        for step in &mut steps {
            match step {
                Step::Frame(ms) => {
                    played.frame(*ms);
                    *ms = played.now;
                }
                Step::Turn(direction) => played.act(Action::Steer(0, *direction)),
                Step::Pause if played.session.scene().is_running() => played.act(Action::Toggle),
                Step::Proceed if played.screen() != Screen::Over => played.act(Action::Proceed),
                Step::Pause | Step::Proceed => {}
            }
        }
        let mut taken = taken_over(&Browser::new(), &handover(steps));
        taken.now = played.now;
        for _ in 0..3 {
            prop_assert_eq!(taken.view(), played.view());
            prop_assert_eq!(taken.replay(), played.replay());
            prop_assert_eq!(taken.session.scene().pose(), played.session.scene().pose());
            // Turns that were waiting show in the ticks to come.
            taken.run(130.0);
            played.run(130.0);
        }
    }
}

#[test]
fn a_game_that_has_ended_sets_the_best_and_makes_no_late_sound() {
    let browser = Browser::new();
    let mut tab = taken_over(&browser, &handover(run(Direction::Left, 3000)));
    assert_eq!(tab.screen(), Screen::Over);
    assert!(tab.take("cue").is_empty());
    assert_eq!(browser.open("").see("/scene/game/score/best"), json!(tab.state().snakes[0].length));
}

#[test]
fn the_board_keeps_its_shape_and_the_hints_their_device() {
    let begun =
        Handover { is_upright: true, device: Device::Touch, ..handover(run(Direction::Down, 200)) };
    let tab = taken_over(&Browser::new(), &begun);
    assert_eq!([tab.see("/board/columns"), tab.see("/device")], [json!(16), json!("touch")]);
}

#[test]
fn the_next_game_has_beans_of_its_own() {
    let mut tab = taken_over(&Browser::new(), &handover(run(Direction::Left, 3000)));
    tab.now = 5000.0;
    tab.press("Enter");
    assert_ne!(tab.state().seed, 7);
}

#[test]
fn a_game_that_another_tab_has_left_meanwhile_is_kept() {
    let browser = Browser::new();
    let mut other = browser.open("");
    other.press("ArrowLeft");
    other.run(300.0);
    let left = other.replay();
    other.close();
    let mut tab = taken_over(&browser, &handover(run(Direction::Right, 200)));
    assert_eq!((tab.screen(), tab.state().seed), (Screen::Playing, 7));
    tab.press("KeyE");
    let key = tab.see("/menu/content/waiting/0/key");
    tab.act(SavesAction::Resume(key.as_str().unwrap().into()));
    assert_eq!(tab.replay(), left);
}

#[test]
fn a_game_that_ended_before_a_reload_takes_keys_though_the_clock_has_begun_anew() {
    let later = |step| if let Step::Frame(now) = step { Step::Frame(now + 60_000.0) } else { step };
    let steps = run(Direction::Left, 3000).into_iter().map(later).collect();
    let handover = handover(steps);
    for waited in (0..64_000).step_by(400) {
        let mut tab = taken_over(&Browser::new(), &handover);
        tab.frame(waited.into());
        assert_eq!(tab.screen(), Screen::Over);
        tab.press("Enter");
        assert_eq!(tab.screen(), Screen::Ready, "after {waited} ms");
    }
}

#[test]
fn a_link_that_was_opened_meanwhile_stays_on_show_and_the_game_waits() {
    let mut tab = Browser::new().open("#edit");
    tab.call(|session, time| session.take_over(&handover(run(Direction::Left, 400)), time));
    assert_eq!(tab.screen(), Screen::Editor);
    assert_eq!(tab.browser.open("").waiting().len(), 1);
}
