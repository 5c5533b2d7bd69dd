//! A bot as a link, a file or a paste.

use crosstail::Game;
use crosstail::internal::workshop::{Bot, BotError, MOST_CODE};

use crate::bot;

const CODE: &str = "// 蛇\r\nexport function move(view) {\n\treturn \"left\";  \n}\n";

fn link(bot: &Bot) -> String {
    format!("https://example.com/bots.html#bot={}", bot.to_text().unwrap())
}

#[test]
fn a_link_of_format_1_opens_in_every_release() {
    let frozen = include_str!("../fixtures/bot-1.txt");
    assert_eq!(Bot::from_text(frozen), Ok(bot("Zoë 🐍", CODE)), "{}", link(&bot("Zoë 🐍", CODE)));
}

#[test]
fn every_link_is_found_in_what_chat_and_mail_make_of_them() {
    let bots = [bot("Ann", CODE), bot("", ""), bot("Cy", "export")];
    let [ann, bo, cy] = bots.each_ref().map(link);
    let (start, end) = cy.split_at(50);
    let paste =
        format!("Ann: ({ann}).\nBo\t{}\texport\n> {start}\n> {end}", bo.replace('#', "%23"));
    assert_eq!(Bot::all_in("Pasted", &paste), bots.map(Ok));
}

#[test]
fn a_bad_link_names_its_fault_and_spoils_no_other() {
    let whole = link(&bot("Ann", CODE));
    let mut changed = whole.clone();
    changed.replace_range(60..64, "AAAA");
    let paste = format!("{changed} {whole} {}", &whole[..70]);
    let expected = [Err(BotError::Damaged), Ok(bot("Ann", CODE)), Err(BotError::CutShort)];
    assert_eq!(Bot::all_in("", &paste), expected);
    let replay = Game::new(Default::default()).unwrap().replay();
    assert_eq!(Bot::all_in("", &format!("#replay={replay}")), [Err(BotError::NotABot)]);
}

#[test]
fn a_file_is_one_bot_with_the_files_name_on_one_short_line() {
    let code = format!("// From {}\n{CODE}", link(&bot("Other", "")));
    assert_eq!(Bot::all_in(" a\n\u{202e}b .js", &code), [Ok(bot("a b", &code))]);
    assert_eq!(Bot::all_in(&"é".repeat(99), CODE), [Ok(bot(&"é".repeat(40), CODE))]);
}

#[test]
fn a_long_link_has_no_run_that_a_chat_program_would_break() {
    let long = bot("", &(0..9000).map(|number| (number * number).to_string()).collect::<String>());
    assert!(link(&long).split('-').all(|run| run.len() <= 301));
    assert_eq!(Bot::from_text(&link(&long)), Ok(long));
}

#[test]
fn code_is_taken_up_to_its_limit() {
    let largest = bot(&"🐍".repeat(40), &"x".repeat(MOST_CODE));
    assert_eq!(Bot::from_text(&link(&largest)), Ok(largest));
    let code = "x".repeat(MOST_CODE + 1);
    assert_eq!(bot("", &code).to_text(), Err(BotError::TooLarge));
    assert_eq!(Bot::all_in("a.js", &code), [Err(BotError::TooLarge)]);
}

#[test]
fn a_column_gives_each_bot_whatever_stands_beside_it() {
    let bots = ["Ann", "Bo", "Cy"].map(|name| bot(name, CODE));
    let [ann, bo, cy] = bots.each_ref().map(link);
    let replay = Game::new(Default::default()).unwrap().replay();
    let wrapped = bo.replace(':', "%3A").replace('#', "%23").replace('=', "%3D");
    let column = format!("{ann}\t#replay={replay}\nhttps://mail.example/?url={wrapped}&a=1\n{cy}");
    let mut expected = bots.map(Ok).to_vec();
    assert_eq!(Bot::all_in("", &column), expected);
    expected.push(Err(BotError::CodeAmongLinks));
    assert_eq!(Bot::all_in("", &format!("{column}\n{CODE}")), expected);
}

#[test]
fn pasted_code_may_name_a_link_and_an_exported_profile_is_no_bot() {
    let other = link(&bot("Other", ""));
    for code in [
        format!("// From {other}\n{CODE}"),
        format!("/* From\n{other} */\nexport const move = () => \"up\";// From {other}"),
    ] {
        assert_eq!(Bot::all_in("Pasted", &code), [Ok(bot("Pasted", &code))]);
    }
    let chat = Bot::all_in("Pasted", &format!("Ann: {other}\nCy:\n{CODE}"));
    assert_eq!(chat, [Ok(bot("Other", "")), Err(BotError::CodeAmongLinks)]);
    let profile = r#"{"crosstail": 2, "bots": {"a": {"code": "export function move() {}"}}}"#;
    for text in [profile, "> Please export it\nI could not"] {
        assert_eq!(Bot::all_in("crosstail.json", text), [Err(BotError::NotABot)]);
    }
}
