//! Friends' boards, and what the page asks of a group's server. The tests play the server.

use crosstail::internal::app::{Action, MenuAction, Page, ReplayAction, Screen};
use crosstail::{Game, Pilot, preset};
use serde_json::{Value as Json, json};

use crate::browser::{Browser, Tab, from_json};
use crate::played::played;

const GROUPS: &str = "https://example.com/groups";
const CODE: &str = "A7K2M9QX4TBD";
const GROUP: &str = "https://example.com/groups/A7K2M9QX4TBD";
/// Cleared without a key.
const STRAIGHT: &str =
    "mode=classic&walls=solid&map=........%2F........%2F..>.***.%2F........%2F........%2F........";

/// The links of won races, the fastest first.
fn race_links<const COUNT: usize>(names: [&str; COUNT]) -> [String; COUNT] {
    let race = |seed, name: &str| {
        let mut options = preset("mode=race").unwrap();
        (options.seed, options.names) = (Some(seed), Some(vec![name.into()]));
        played(options)
    };
    let mut seeds: Vec<u32> = (1..=COUNT as u32).collect();
    seeds.sort_by_key(|&seed| race(seed, "").state().time);
    std::array::from_fn(|place| format!("#race={}", race(seeds[place], names[place]).replay()))
}

fn with_server() -> Browser {
    let mut browser = Browser::new();
    browser.visit.groups_url = Some(GROUPS.into());
    browser
}

/// A browser whose player has joined the group as Ann.
fn member() -> Browser {
    let browser = with_server();
    let mut tab = browser.open(&format!("#group={CODE}"));
    tab.serve(200, json!({"name": "Office", "total": 0, "boards": []}));
    tab.board_act(json!({"join": " Ann "}));
    assert_eq!(tab.requests(), [Json::Null; 0]);
    browser
}

impl Tab {
    fn board_act(&mut self, action: Json) {
        self.act(serde_json::from_value::<Action>(json!({"leaderboard": action})).unwrap());
    }

    fn requests(&mut self) -> Vec<Json> {
        self.take("fetch").into_iter().map(|mut effect| effect["request"].take()).collect()
    }

    #[track_caller]
    fn request(&mut self) -> Json {
        let [request] = self.requests().try_into().unwrap();
        request
    }

    fn reply(&mut self, request: &Json, status: u32, body: Json) {
        let id = request["id"].as_u64().unwrap() as u32;
        self.call(|session, time| session.receive_reply(id, status, &from_json(&body), time));
    }

    /// Answers the only request that there is, and returns it.
    #[track_caller]
    fn serve(&mut self, status: u32, body: Json) -> Json {
        let request = self.request();
        self.reply(&request, status, body);
        request
    }

    fn list(&self, part: &str) -> Json {
        self.see(&format!("/menu/content/list/{part}"))
    }

    fn board_names(&self) -> Vec<Json> {
        self.list("entries").as_array().unwrap().iter().map(|it| it["name"].clone()).collect()
    }

    /// Plays the next game without a key, to its end.
    fn run_straight(&mut self) {
        if self.screen() == Screen::Over {
            self.proceed();
        }
        self.resume();
        self.run_to(Screen::Over);
    }
}

#[test]
fn each_opened_link_puts_its_sender_on_the_board_once_with_their_best() {
    let (browser, links) = (Browser::new(), race_links(["Bo", "Ann", "Bo", "", ""]));
    for place in [2, 1, 0, 2, 3, 4, 4] {
        browser.open(&links[place]).close();
    }
    let mut tab = browser.open("mode=race");
    tab.board_act(json!("openOwn"));
    assert_eq!(tab.board_names(), ["Bo", "Ann", "", ""]);

    let ann = tab.list("entries/1/id");
    tab.board_act(json!({"watch": ann}));
    assert_eq!(
        (tab.screen(), format!("#race={}", tab.replay())),
        (Screen::Replay, links[1].clone())
    );
    tab.act(ReplayAction::Close);
    assert_eq!(tab.see("/menu/page"), "board");
    tab.board_act(json!({"race": ann}));
    assert_eq!(tab.game("challenge")["name"], "Ann");

    // The player takes the same route, and a tie goes to the earlier.
    tab.browser.wait(1000.0);
    tab.resume();
    tab.finish_like(Pilot::Careful);
    assert_eq!(tab.see("/standing/amongFriends"), json!([3, 5]));
    assert_eq!(tab.requests(), [Json::Null; 0]);
}

#[test]
fn a_pasted_chat_adds_every_link_and_names_those_that_it_cannot() {
    let [ann, bo, cy] = race_links(["Ann", "Bo", "Cy"]);
    let unfinished = Game::new(preset("mode=race").unwrap()).unwrap().replay();
    let (first_half, second_half) = bo.split_at(40);
    let chat = format!(
        "Ann: beat this (https://x.example/{ann}). #winning\nBo: https://x.example/{first_half}\n\
         {second_half}\nCy: https://x.example/{}\nDi: #race={unfinished} lol",
        &cy[..50]
    );
    let mut tab = Tab::open("");
    tab.act(Action::OpenText(chat));
    let overview = tab.see("/menu/content/overview");
    let faults = json!([
        {"line": 4, "quote": "Cy: https://x.example/", "problem": "damaged"},
        {"line": 5, "quote": "Di:", "problem": "unranked"},
    ]);
    assert_eq!(overview["chat"], json!({"links": 4, "added": 2, "faults": faults}));
    assert_eq!(
        (&overview["boards"][0]["players"], &overview["canMake"]),
        (&json!(2), &json!(false))
    );

    tab.board_act(json!({"openBoard": "race"}));
    tab.board_act(json!({"ask": ["friend", tab.list("entries/0/id")]}));
    assert_eq!(tab.list("question"), json!(["friend", "Ann"]));
    tab.board_act(json!({"answer": true}));
    assert_eq!(tab.board_names(), ["Bo"]);
}

#[test]
fn the_players_own_link_adds_nobody() {
    let mut tab = Tab::open("mode=solo");
    tab.run_straight();
    tab.board_act(json!({"paste": format!("#race={}", tab.replay())}));
    assert_eq!(tab.see("/menu/content/overview/chat/faults/0/problem"), "own");
    tab.board_act(json!({"openBoard": "solo"}));
    assert_eq!((tab.board_names().len(), tab.list("entries/0/isYou")), (1, json!(true)));

    let mut friend = Tab::open("mode=solo&seed=77");
    friend.run_straight();
    assert_eq!(friend.length(), tab.length());
    tab.board_act(json!({"paste": format!("#race={}", friend.replay())}));
    assert_eq!(tab.see("/menu/content/overview/chat/added"), 1);
}

#[test]
fn only_runs_since_joining_are_posted_and_the_card_shows_the_rank() {
    let mut tab = with_server().open("mode=solo");
    tab.run_straight();
    tab.navigate(&format!("#group={}.", CODE.to_lowercase()));
    let look = tab.serve(200, json!({"name": "Office", "total": 0, "boards": []}));
    assert_eq!(
        [&look["url"], &look["secret"], &look["body"]],
        [&json!(GROUP), &json!(""), &Json::Null]
    );
    tab.board_act(json!({"join": "Ann"}));
    tab.act(MenuAction::Close);
    assert_eq!((tab.requests().len(), tab.fragment()), (0, ""));

    tab.run_straight();
    let body = tab.serve(200, json!({"rank": 4}))["body"].take();
    assert_eq!([&body["name"], &body["replay"]], [&json!("Ann"), &json!(tab.replay())]);
    assert_eq!(
        tab.see("/standing/groups"),
        json!([{"title": "Office", "rank": 4, "failure": null}])
    );
    tab.reload();
    assert_eq!(tab.requests().len(), 0);
}

#[test]
fn the_best_run_made_offline_waits_for_its_own_server() {
    let mut browser = member();
    let mut tab = browser.open("mode=solo&seed=1");
    tab.resume();
    tab.play_like(Pilot::Careful, |tab| tab.length() == 5);
    tab.run_to(Screen::Over);
    let best = tab.replay();
    tab.serve(0, Json::Null);
    assert_eq!(tab.see("/standing/groups/0/failure"), "unreachable");
    tab.run_straight();
    // A hotel's login page answers whatever is asked.
    tab.serve(200, Json::Null);
    tab.board_act(json!("retry"));
    tab.serve(503, json!({"error": "storage-full"}));
    assert_eq!(tab.requests().len(), 0);

    browser.visit.groups_url = Some("https://other.example/groups".into());
    let mut later = browser.open(&format!("server=other.example&group={CODE}"));
    let post = later.serve(200, json!({"rank": 1}));
    assert_eq!([&post["url"], &post["body"]["replay"]], [GROUP, &best]);
    later.board_act(json!("openOwn"));
    assert_eq!(later.request()["secret"], "");
}

#[test]
fn a_game_of_ones_own_is_posted_only_if_the_group_has_its_board() {
    let mut tab = member().open(STRAIGHT);
    tab.run_straight();
    let look = tab.serve(200, json!({"name": "Office", "boards": [{"board": "solo"}]}));
    assert_eq!((&look["path"], tab.requests().len()), (&json!("?offset=0&limit=100"), 0));

    let board = crosstail::internal::scoring::BoardId::of(&tab.rules()).unwrap().to_string();
    tab.run_straight();
    tab.serve(200, json!({"name": "Office", "boards": vec![json!({"board": "solo"}); 100]}));
    tab.serve(200, json!({"name": "Office", "boards": [{"board": board}]}));
    assert_eq!(tab.request()["path"], "/runs");
}

#[test]
fn a_piloted_or_eased_run_is_not_posted_and_a_removed_player_stops_posting() {
    let mut tab = member().open("mode=race");
    tab.act(Action::Autopilot);
    tab.run_straight();
    assert_eq!(tab.requests().len(), 0);
    tab.choose_mode("solo");
    tab.resume();
    tab.pause();
    tab.ask("step", json!({"ticks": 99})).unwrap();
    assert_eq!((tab.screen(), tab.requests().len()), (Screen::Over, 0));
    assert_eq!(tab.see("/standing/isTooEased"), true);
    tab.run_straight();
    tab.serve(403, json!({"error": "removed"}));
    assert_eq!(tab.see("/standing/groups/0/failure"), "removed");
    tab.reload();
    tab.run_straight();
    assert_eq!(tab.requests().len(), 0);
    assert_eq!(tab.page(Page::Leaderboards)["overview"]["groups"][0]["failure"], "removed");
}

#[test]
fn leaving_waits_for_a_run_under_way_and_is_not_forgotten_offline() {
    let mut tab = member().open("mode=solo");
    tab.run_straight();
    let post = tab.request();
    tab.board_act(json!({"openGroup": GROUP}));
    tab.serve(0, Json::Null);
    tab.board_act(json!({"ask": ["membership", ""]}));
    tab.board_act(json!({"answer": true}));
    assert_eq!(tab.requests().len(), 0);
    tab.reply(&post, 200, json!({"rank": 1}));
    tab.serve(0, Json::Null);
    tab.reload();
    let leave = tab.serve(204, Json::Null);
    assert_eq!([&leave["method"], &leave["secret"]], [&json!("DELETE"), &post["body"]["player"]]);
    let kept = json!({"title": "Office", "former": leave["secret"], "left": 1_796_126_401});
    assert_eq!(tab.browser.stored()["groups"][GROUP], kept);
}

#[test]
fn an_export_carries_friends_memberships_and_the_owners_secret() {
    let mut maker = with_server().open(&race_links(["Bo"])[0]);
    maker.act(MenuAction::Open(Page::Leaderboards));
    maker.board_act(json!({"make": "Office"}));
    maker.board_act(json!({"make": "Office"}));
    maker.serve(201, json!({"code": CODE, "owner": "the owner's"}));
    assert_eq!(
        (maker.see("/menu/page"), maker.list("group/isOwner")),
        (json!("group"), json!(true))
    );

    let mut tab = member().open("");
    tab.import(&maker.export());
    let overview = tab.page(Page::Leaderboards)["overview"].take();
    let group = &overview["groups"][0];
    assert_eq!([&group["name"], &group["isOwner"]], [&json!("Ann"), &json!(true)]);
    assert_eq!(overview["boards"][0]["board"], "race");
}

#[test]
fn a_sites_group_gets_this_visits_best_on_joining_and_nothing_from_elsewhere() {
    let browser = with_server();
    let mut tab = browser.clone().framed().open(&format!("mode=solo&menu=off&group={CODE}"));
    tab.run_straight();
    assert_eq!((tab.see("/standing/canJoin"), tab.requests().len()), (json!(true), 0));
    tab.board_act(json!("openOwn"));
    let entry = json!({"id": "1", "rank": 1, "name": "Bo", "score": 3, "replay": tab.replay()});
    tab.serve(200, json!({"total": 1, "entries": [entry]}));
    tab.board_act(json!({"join": "Ann"}));
    assert_eq!(tab.serve(200, json!({"rank": 2}))["body"]["replay"], tab.replay());

    tab.act(MenuAction::Open(Page::Leaderboards));
    tab.board_act(json!({"race": "1"}));
    assert_eq!(tab.see("/menu/page"), "board");
    tab.board_act(json!({"watch": "1"}));
    assert_eq!(tab.see("/scene/replay/canClose"), true);

    let mut elsewhere = browser.open("mode=solo");
    elsewhere.run_straight();
    assert_eq!(elsewhere.requests().len(), 0);
}

#[test]
fn the_embed_dialog_makes_a_group_for_the_board_that_its_visitors_will_play_on() {
    for (address, has_replay, has_seed) in [
        ("mode=race", true, false),
        ("mode=daily", false, false),
        ("mode=campaign", false, false),
        ("mode=race&goal=5", true, true),
    ] {
        let mut tab = with_server().open(address);
        tab.act(MenuAction::Open(Page::Embed));
        tab.board_act(json!({"embed": "Blog"}));
        let made = tab.serve(201, json!({"code": CODE, "owner": "secret"}));
        let query = tab.see("/menu/content/embed/query").as_str().unwrap().to_owned();
        assert_eq!(
            (made["body"]["replay"].is_string(), query.contains("seed=")),
            (has_replay, has_seed)
        );
        assert!(query.contains(&format!("group={CODE}")));

        let mut later = tab.browser.open(address);
        later.act(MenuAction::Open(Page::Embed));
        later.board_act(json!({"embed": "Blog"}));
        assert_eq!(
            (later.see("/menu/content/embed/query"), later.requests().len()),
            (json!(query), 0)
        );
    }
    for (browser, address) in [
        (with_server(), "mode=duel"),
        (with_server(), "mode=solo&pilots=careful"),
        (Browser::new(), "mode=race"),
    ] {
        assert_eq!(browser.open(address).page(Page::Embed)["embed"]["boardChoice"], Json::Null);
    }
}

#[test]
fn the_embed_dialog_finds_solos_group_on_a_screen_of_either_shape() {
    let mut tab = with_server().open("mode=solo");
    tab.act(MenuAction::Open(Page::Embed));
    tab.board_act(json!({"embed": "Blog"}));
    tab.serve(201, json!({"code": CODE, "owner": "secret"}));
    let mut phone = tab.browser.clone();
    phone.window = Browser::phone().window;
    let mut upright = phone.open("mode=solo");
    upright.act(MenuAction::Open(Page::Embed));
    upright.board_act(json!({"embed": "Blog"}));
    let query = upright.see("/menu/content/embed/query");
    assert!(query.as_str().unwrap().contains(&format!("height=20&group={CODE}")), "{query}");

    let mut seeded = phone.open("mode=solo&seed=1");
    seeded.act(MenuAction::Open(Page::Embed));
    seeded.board_act(json!({"embed": "A new contest"}));
    assert_eq!(seeded.request()["body"]["name"], "A new contest");
}

#[test]
fn a_member_can_post_the_first_score_of_a_game_with_their_own_rules() {
    let mut tab = member().open("mode=solo&speed=80");
    tab.run_straight();
    tab.serve(200, json!({"name": "Office", "total": 0, "boards": []}));
    assert_eq!(tab.see("/standing/hasLink"), true);
    tab.board_act(json!("openOwn"));
    tab.serve(200, json!({"total": 0, "entries": []}));
    assert_eq!(tab.list("canPostBest"), true);
}

#[test]
fn an_invitation_opens_with_words_after_it() {
    let mut tab = with_server().open("");
    tab.act(Action::OpenText(format!("https://example.com/#group={CODE} see you there")));
    assert_eq!(tab.list("group/url"), GROUP);
}

#[test]
fn without_a_server_or_with_a_wrong_code_the_page_says_so_and_offers_nothing() {
    let mut tab = Tab::open(&format!("mode=solo&group={CODE}#group={CODE}"));
    assert_eq!(tab.see("/notices/0/message"), "no-groups");
    tab.run_straight();
    assert_eq!((tab.see("/standing"), tab.requests().len()), (Json::Null, 0));
    assert_eq!(with_server().open("group=A7K2").errors(), ["group"]);
}

#[test]
fn posting_goes_on_after_the_server_did_not_know_the_group() {
    let mut tab = member().open("mode=solo");
    tab.run_straight();
    tab.serve(404, json!({"error": "no-group"}));
    assert_eq!(tab.browser.stored()["groups"][GROUP]["gone"], true);
    tab.run_straight();
    assert_eq!(tab.request()["body"]["name"], "Ann");
}

#[test]
fn a_friend_gets_on_the_board_however_their_run_arrives() {
    let link = format!("https://x.example/{}", race_links(["Bo"])[0]);
    let paste = serde_json::from_value(json!({"editor": {"paste": link}})).unwrap();
    for arrival in [Action::OpenText(link.clone()), Action::OpenFile(link), paste] {
        let mut tab = Tab::open("");
        tab.act(arrival);
        tab.board_act(json!("openOwn"));
        assert_eq!(tab.board_names(), ["Bo"]);
    }
}

fn leave(tab: &mut Tab) {
    tab.board_act(json!({"openGroup": GROUP}));
    tab.serve(200, json!({"name": "Office"}));
    tab.board_act(json!({"ask": ["membership", ""]}));
    tab.board_act(json!({"answer": true}));
}

#[test]
fn leaving_takes_off_the_runs_of_every_secret_that_the_owner_has_not_removed() {
    let mut tab = member().open("mode=solo");
    tab.import(&member().open("").export());
    let secrets = tab.browser.stored()["groups"][GROUP]["players"].take();
    tab.run_straight();
    assert_eq!(tab.serve(403, json!({"error": "removed"}))["body"]["player"], secrets[0]);
    leave(&mut tab);
    assert_eq!(tab.serve(204, Json::Null)["secret"], secrets[1]);
    assert_eq!(tab.requests().len(), 0);
    assert_eq!(tab.browser.stored()["groups"][GROUP]["players"], json!([secrets[0]]));
}

#[test]
fn a_player_comes_back_with_the_same_secret_so_leaving_escapes_no_removal() {
    let mut tab = member().open("mode=solo");
    leave(&mut tab);
    let secret = tab.serve(204, Json::Null)["secret"].take();
    assert_eq!(tab.page(Page::Leaderboards)["overview"]["groups"], json!([]));
    let mut tab = tab.browser.open(&format!("mode=solo#group={CODE}"));
    tab.serve(200, json!({"name": "Office"}));
    tab.board_act(json!({"join": "Annie"}));
    tab.act(MenuAction::Close);
    tab.requests();
    tab.run_straight();
    assert_eq!(tab.request()["body"]["player"], secret);
}

#[test]
fn a_leave_that_found_no_group_is_sent_again_at_the_next_visit() {
    let mut tab = member().open("mode=solo");
    leave(&mut tab);
    let secret = tab.serve(404, json!({"error": "no-group"}))["secret"].take();
    assert_eq!(tab.requests().len(), 0);
    let mut tab = tab.browser.open("");
    assert_eq!(tab.serve(204, Json::Null)["secret"], secret);
    assert_eq!(tab.browser.open("").requests().len(), 0);
}

#[test]
fn leaving_a_deleted_group_is_given_up_after_a_month() {
    let mut tab = member().open("mode=solo");
    leave(&mut tab);
    tab.serve(404, json!({"error": "no-group"}));
    tab.browser.wait(31.0 * 86_400_000.0);
    assert_eq!(tab.browser.open("").requests().len(), 0);
}

#[test]
fn a_file_from_before_leaving_does_not_join_again() {
    let mut tab = member().open("mode=solo");
    let file = tab.browser.stored();
    leave(&mut tab);
    tab.serve(204, Json::Null);
    let left = tab.browser.stored()["groups"].take();
    tab.import(&file);
    assert_eq!(tab.browser.stored()["groups"], left);
}

#[test]
fn a_run_that_found_no_group_is_posted_at_the_next_visit() {
    let mut tab = member().open("mode=solo");
    tab.run_straight();
    let run = tab.serve(404, json!({"error": "no-group"}))["body"].take();
    assert_eq!(tab.browser.open("").request()["body"], run);
}

#[test]
fn joining_again_while_leaving_keeps_the_membership() {
    let mut tab = member().open("mode=solo");
    leave(&mut tab);
    let leaving = tab.request();
    tab.board_act(json!({"openGroup": GROUP}));
    tab.serve(200, json!({"name": "Office"}));
    tab.board_act(json!({"join": "Annie"}));
    tab.reply(&leaving, 204, Json::Null);
    tab.act(MenuAction::Close);
    tab.requests();
    tab.run_straight();
    assert_eq!(tab.request()["body"]["name"], "Annie");
}

#[test]
fn an_owner_can_delete_a_group_that_the_server_no_longer_has() {
    let mut tab = with_server().open("");
    tab.act(MenuAction::Open(Page::Leaderboards));
    tab.board_act(json!({"make": "Office"}));
    tab.serve(201, json!({"code": CODE, "owner": "secret"}));
    tab.serve(404, json!({"error": "no-group"}));
    tab.board_act(json!({"ask": ["group", ""]}));
    tab.board_act(json!({"answer": true}));
    tab.serve(404, json!({"error": "no-group"}));
    assert_eq!(tab.see("/menu/content/overview/groups"), json!([]));
}

#[test]
fn a_newcomer_joins_on_a_long_board_posts_their_best_and_sees_its_page() {
    let mut tab = with_server().open("mode=solo");
    tab.run_straight();
    tab.navigate(&format!("#group={CODE}"));
    tab.serve(200, json!({"name": "Class", "total": 1, "boards": []}));
    tab.board_act(json!({"openBoard": "solo"}));
    let entry = json!({"id": "1", "rank": 1, "name": "Bo", "score": 9, "replay": tab.replay()});
    tab.serve(200, json!({"total": 24, "entries": vec![entry; 10]}));
    tab.board_act(json!({"join": "Ann"}));
    assert_eq!([tab.list("group/title"), tab.list("canPostBest")], [json!("Class"), json!(true)]);
    tab.board_act(json!("postBest"));
    tab.serve(200, json!({"rank": 25}));
    assert_eq!(tab.request()["path"], "/boards/solo?offset=20&limit=10");

    tab.board_act(json!({"choose": ""}));
    tab.act(MenuAction::Back);
    assert_eq!([tab.see("/menu/page"), tab.list("group/url")], ["group", GROUP]);
}

#[test]
fn a_rank_on_a_result_opens_its_own_board_at_its_page() {
    let mut tab = member().open("mode=solo");
    tab.run_straight();
    tab.serve(200, json!({"rank": 12}));
    tab.board_act(json!("openOwn"));
    assert_eq!(tab.request()["path"], "/boards/solo?offset=10&limit=10");
}

#[test]
fn a_sites_group_says_when_it_is_for_another_game_and_gets_only_the_offered_run() {
    let mut tab = with_server().framed().open(&format!("mode=race&group={CODE}"));
    tab.resume();
    tab.finish_like(Pilot::Careful);
    tab.choose_mode("solo");
    tab.run_straight();
    tab.board_act(json!("openOwn"));
    tab.serve(200, json!({"total": 0, "entries": []}));
    tab.board_act(json!({"join": "Ann"}));
    assert_eq!(tab.serve(409, json!({"error": "other-board"}))["body"]["replay"], tab.replay());
    assert_eq!(tab.serve(200, json!({"total": 0, "entries": []}))["method"], "GET");
    assert_eq!([tab.list("failure"), tab.see("/standing/groups/0/failure")], ["other-game"; 2]);
}

#[test]
fn a_custom_games_run_is_not_promised_to_a_group_that_cannot_be_reached() {
    let mut changed = member().open(&format!("mode=solo&group={CODE}"));
    changed.choose(json!({"query": STRAIGHT}));
    let elsewhere = member().open(&format!("{STRAIGHT}&group=B7K2M9QX4TBD"));
    for mut tab in [member().open(STRAIGHT), changed, elsewhere] {
        tab.run_straight();
        assert_eq!(tab.serve(0, Json::Null)["body"], Json::Null);
        assert_eq!(tab.see("/standing/groups"), json!([]));
    }
}

#[test]
fn a_site_gets_the_runs_on_its_own_rules_though_it_has_no_board_for_them() {
    for address in [STRAIGHT, "mode=solo&speed=80&menu=off"] {
        let mut tab = member().open(&format!("{address}&group={CODE}"));
        tab.run_straight();
        assert_eq!(tab.serve(0, Json::Null)["body"]["replay"], tab.replay());
        assert_eq!(tab.see("/standing/groups/0/failure"), "unreachable");
        let mut elsewhere = tab.browser.open("");
        assert_eq!(elsewhere.request()["body"]["replay"], tab.replay());
    }
}

#[test]
fn in_an_outage_each_result_is_promised_or_not_whatever_waits_before_it() {
    let browser = member();
    let games = [(STRAIGHT, 0), ("mode=solo", 1), ("mode=daily", 1), (STRAIGHT, 0)];
    for (address, promises) in games {
        let mut tab = browser.open(address);
        tab.requests().iter().for_each(|request| tab.reply(request, 0, Json::Null));
        match address {
            "mode=daily" => tab.finish_like(Pilot::Expert),
            _ => tab.run_straight(),
        }
        tab.serve(0, Json::Null);
        assert_eq!(tab.see("/standing/groups").as_array().unwrap().len(), promises, "{address}");
    }
    assert_eq!(browser.open("").page(Page::Leaderboards)["overview"]["groups"][0]["unsent"], 2);
}

#[test]
fn a_promise_is_taken_back_when_an_earlier_run_finds_that_posting_has_stopped() {
    for (status, error, failure) in [(404, "no-group", "gone"), (403, "removed", "removed")] {
        let mut tab = member().open(STRAIGHT);
        tab.run_straight();
        tab.serve(0, Json::Null);
        tab.choose_mode("solo");
        tab.run_straight();
        tab.serve(0, Json::Null);
        assert_eq!(tab.see("/standing/groups/0/failure"), "unreachable");
        tab.board_act(json!("retry"));
        tab.serve(status, json!({"error": error}));
        assert_eq!(tab.see("/standing/groups/0/failure"), failure);
    }
}

#[test]
fn a_private_run_that_waits_is_not_posted_by_the_groups_site() {
    let mut tab = member().open(STRAIGHT);
    tab.run_straight();
    tab.serve(0, Json::Null);
    let mut site = tab.browser.open(&format!("mode=race&menu=off&group={CODE}"));
    assert_eq!(site.serve(200, json!({"total": 0, "boards": []}))["body"], Json::Null);
    assert_eq!(site.requests().len(), 0);
}

#[test]
fn a_sites_own_rules_are_still_its_own_on_a_later_day() {
    let mut tab = member().open(&format!("mode=daily&goal=0&walls=solid&group={CODE}"));
    for _ in 0..2 {
        tab.run_straight();
        assert_eq!(tab.serve(200, json!({"rank": 1}))["body"]["replay"], tab.replay());
        tab.browser.wait(2.0 * 86_400_000.0);
    }
}

#[test]
fn a_best_score_without_a_replay_has_its_rank_among_friends() {
    let mut friend = Tab::open("mode=solo");
    friend.run_straight();
    let key = "rules:width=20&height=16&walls=solid&speed=125";
    let mut tab = Tab::open(&format!("#race={}", friend.replay()));
    tab.import(&json!({"crosstail": 1, "settings": {}, "saves": {}, "scores": {key: 17}}));
    tab.board_act(json!({"openBoard": "solo"}));
    let first = tab.list("entries/0");
    assert_eq!(
        [&first["isYou"], &first["length"], &first["hasReplay"]],
        [&json!(true), &json!(17), &json!(false)]
    );
}

#[test]
fn a_time_from_a_start_of_ones_own_is_on_the_friends_board() {
    let start = json!({"goal": 1, "names": ["Bo"], "position": {"snakes": [[[4, 5], [3, 5]]], "beans": [[6, 5]]}});
    let mut friend = Tab::open("");
    friend.ask("start", start).unwrap();
    friend.run_to(Screen::Over);
    let mut tab = Tab::open(&format!("#race={}", friend.replay()));
    tab.run_straight();
    assert_eq!(tab.see("/standing/amongFriends/1"), 2);
}

#[test]
fn a_dropped_chat_adds_every_link() {
    let mut tab = Tab::open("");
    tab.act(Action::OpenFile(race_links(["Bo", "Cy", "Di"]).join("\n")));
    assert_eq!(tab.see("/menu/content/overview/chat/added"), 3);
}

#[test]
fn a_reload_does_not_bring_back_a_run_that_was_removed() {
    let mut tab = Tab::open(&race_links(["Bo"])[0]);
    tab.board_act(json!("openOwn"));
    tab.board_act(json!({"ask": ["friend", tab.list("entries/0/id")]}));
    tab.board_act(json!({"answer": true}));
    tab.reload();
    tab.board_act(json!("openOwn"));
    assert_eq!((tab.game("challenge")["name"].take(), tab.board_names().len()), (json!("Bo"), 0));
}
