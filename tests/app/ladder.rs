//! The duel ladder: beating a rival opens the next, and each match is counted.

use crosstail::internal::app::{Action, Page, Screen};
use crosstail::{Direction, Pilot};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab};
use crate::player::profile;

/// The first rung, with a seed on which the expert's keys win.
pub const FIRST_RUNG: &str = "mode=blitz&pilots=human,rival1&seed=1&rounds=2";

/// The wins and losses against each rival that is open.
pub fn records(tab: &mut Tab) -> Json {
    let rivals = tab.page(Page::Ladder)["rivals"].take();
    let open = rivals.as_array().unwrap().iter().filter(|rival| rival["isOpen"] == true);
    open.map(|rival| json!([rival["wins"], rival["losses"]])).collect()
}

pub fn win_round(tab: &mut Tab) {
    tab.proceed();
    tab.finish_like(Pilot::Expert);
    assert_eq!(tab.state().winner, Some(0));
}

#[test]
fn a_match_that_is_won_through_a_reload_opens_the_next_rival() {
    let mut tab = Browser::taught().open(FIRST_RUNG);
    assert_eq!(tab.game("title"), json!({"kind": "rival", "pilot": "rival1"}));
    win_round(&mut tab);
    tab.reload();
    assert_eq!((records(&mut tab), &*tab.next_steps()[0]), (json!([[0, 0]]), "again"));
    win_round(&mut tab);
    assert_eq!(records(&mut tab), json!([[1, 0], [0, 0]]));
    assert_eq!(
        [&tab.progress()["ladder"]["beaten"], &tab.progress()["ladder"]["nextRung"]],
        [1, 1]
    );

    tab.proceed();
    assert_eq!((tab.game("title/pilot"), tab.wins()), (json!("rival2"), json!([0, 0])));
    let mut later = tab.browser.open("");
    assert_eq!(
        (later.game("title/pilot"), records(&mut later)),
        (json!("rival2"), json!([[1, 0], [0, 0]]))
    );
}

#[test]
fn each_match_that_is_lost_counts_once_in_whichever_tab() {
    let browser = Browser::taught();
    let mut tabs = [browser.open(FIRST_RUNG), browser.open(FIRST_RUNG)];
    for tab in &mut tabs {
        tab.play_round(&[0]);
        assert_eq!(tab.play_round(&[0]), json!([0, 2]));
        assert_eq!(tab.next_steps()[0], "again");
        tab.reload();
    }
    assert_eq!(records(&mut browser.open("")), json!([[0, 2]]));
}

#[test]
fn undoing_an_import_takes_its_wins_and_leaves_a_later_loss() {
    let mut tab = Browser::taught().open("");
    tab.import(&profile(json!({"results": {"rival1": {"wins": {"elsewhere": 1}}}})));
    tab.choose(json!({"rung": 0}));
    (0..3).for_each(|_| _ = tab.play_round(&[0]));
    assert_eq!(records(&mut tab)[0], json!([1, 1]));
    tab.act(Action::Undo(0));
    assert_eq!(records(&mut tab), json!([[0, 1]]));
}

#[test]
fn a_pilots_hand_in_any_round_or_a_changed_rule_earns_nothing() {
    for (seat, name, original) in [(0, "expert", "human"), (1, "novice", "rival1")] {
        let mut tab = Tab::playing(FIRST_RUNG);
        tab.ask("set_pilot", json!({"seat": seat, "name": name})).unwrap();
        tab.run_until(|tab| tab.tick() == 1);
        tab.ask("set_pilot", json!({"seat": seat, "name": original})).unwrap();
        tab.key(0, Direction::Left);
        tab.run_to(Screen::Over);
        tab.reload();
        (0..2).for_each(|_| win_round(&mut tab));
        assert_eq!((records(&mut tab), &*tab.next_steps()[0]), (json!([[0, 0]]), "again"));
    }
    let mut tab = Browser::taught().open(&format!("{FIRST_RUNG}&speed=200"));
    (0..2).for_each(|_| win_round(&mut tab));
    assert_eq!(records(&mut tab), json!([[0, 0]]));
}

#[test]
fn every_rung_is_blitz_and_the_upper_ones_have_maps() {
    let mut tab = Browser::taught().open("");
    let has_map = (0..8).map(|rung| {
        tab.choose(json!({"rung": rung}));
        tab.reload();
        assert_eq!(
            (tab.game("title/pilot"), tab.rules().growth),
            (json!(format!("rival{}", rung + 1)), 5)
        );
        tab.rules().map.is_some()
    });
    assert_eq!(has_map.collect::<Vec<_>>(), [[false; 4], [true; 4]].concat());
}

#[test]
fn a_finished_ladder_stays_open_at_its_top() {
    let results = json!({"rival7": {"wins": 1}, "rival8": {"wins": 2, "losses": 9}});
    let mut tab = Browser::with(&profile(json!({"results": results}))).open("");
    assert_eq!(
        (records(&mut tab)[7].take(), tab.progress()["ladder"]["nextRung"].take()),
        (json!([2, 9]), json!(7))
    );
}

#[test]
fn the_first_result_card_leads_on_to_the_campaign_and_the_duel() {
    let offers = |results| {
        let mut tab = Browser::with(&profile(json!({"results": results}))).playing("");
        tab.run_to(Screen::Over);
        tab.next_steps()
    };
    assert_eq!(offers(json!({})), ["again", "replay", "campaign", "ladder"]);
    let begun = json!({"level:1": {"medal": "bronze"}, "rival1": {"wins": 1}});
    assert_eq!(offers(begun), ["again", "replay"]);
}

#[test]
fn the_next_visit_meets_the_next_rival() {
    let mut tab = Browser::taught().open("");
    tab.choose(json!({"query": FIRST_RUNG}));
    (0..2).for_each(|_| win_round(&mut tab));
    assert_eq!(tab.browser.open("").game("title/pilot"), "rival2");
}
