//! Options as a form.

use crosstail::Options;
use crosstail::internal::options::Control;
use crosstail::internal::value::Value;

fn parse(query: &str) -> Options {
    query.parse().unwrap()
}

fn edit(query: &str, name: &str, value: &str) -> Result<Options, crosstail::Error> {
    parse(query).edit(name, &Value::Text(value.into()))
}

#[test]
fn the_form_leaves_out_what_does_not_apply() {
    let names = |query| {
        let fields = parse(query).fields(false);
        fields.iter().map(|field| field.name.to_string()).collect::<Vec<_>>().join(" ")
    };
    let alone = "players map width height walls collisions reverse beans growth goal rubble deal";
    assert_eq!(names(""), format!("{alone} speed pilots"));
    let on_a_map = "players map walls collisions reverse beans food grows growth goal rubble deal";
    assert_eq!(names("players=2&map=ring"), format!("{on_a_map} speed pilots"));
}

/// Every value that a control offers, or for a range its two ends.
fn offers(control: Control) -> Vec<String> {
    match control {
        Control::Choice { choices, .. } | Control::Map { choices, .. } => {
            choices.into_iter().map(String::from).collect()
        }
        Control::Range { least, most, .. } | Control::Speed { least, most, ramp: false, .. } => {
            vec![least.to_string(), most.to_string()]
        }
        Control::Speed { .. } => vec!["ramp".into()],
        Control::Seats { .. } => Vec::new(),
    }
}

#[test]
fn whatever_the_form_offers_is_taken_and_online_suits_a_room() {
    let teams = "players=4&teams=0,0,1,1&speed=125&map=maze&names=a,b,c,d";
    for (query, is_online) in [("collisions=none", false), (teams, false), (teams, true)] {
        for field in parse(query).fields(is_online) {
            for value in offers(field.control) {
                let edited = edit(query, &field.name.to_string(), &value).unwrap();
                assert!(!is_online || crosstail::internal::net::check_rules(&edited).is_ok());
            }
        }
    }
}

#[test]
fn an_edit_makes_the_other_options_fit() {
    let for_two = format!("..>.../..>.../{}", "....../".repeat(4));
    for (before, name, value, after) in [
        ("collisions=none&pilots=expert", "players", "2", "players=2&pilots=expert,human".into()),
        ("players=3&teams=0,0,1&names=a,b,c", "players", "2", "players=2&names=a,b".into()),
        ("players=3&teams=0,0,1", "players", "3", "players=3&teams=0,0,1".into()),
        ("players=4", "map", &*for_two, format!("players=2&map={for_two}")),
        ("position=1.0-0.0,5.0", "beans", "2", "beans=2".into()),
        ("map=ring", "map", "none", String::new()),
    ] {
        assert_eq!(edit(before, name, value), Ok(parse(&after)), "{before}");
    }
    assert_eq!(edit(&format!("map={for_two}"), "players", "3").unwrap_err().option(), "map");
    assert_eq!(edit("players=2", "teams", "1,1").unwrap_err().option(), "teams");
    assert_eq!(edit("players=2", "collisions", "none").unwrap_err().option(), "collisions");
}
