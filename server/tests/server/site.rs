//! The game's files, and what the server adds to the page.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use crate::support::{Server, get};

const PAGE: &str = r#"<head><meta property="og:image" content="preview.png"></head>"</head>""#;

fn serve_page(flags: &[&str]) -> (Server, TempDir) {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("index.html"), PAGE).unwrap();
    (Server::start(&[&["--site", site.path().to_str().unwrap()], flags].concat()), site)
}

fn header<'a>(response: &'a str, name: &str) -> &'a str {
    response.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap()
}

#[test]
fn the_site_is_compressed_and_checked_on_each_visit() {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("index.html"), "<p>Crosstail</p>".repeat(100)).unwrap();
    fs::write(site.path().join("game.wasm"), [0; 1000]).unwrap();
    let server = Server::start(&["--site", site.path().to_str().unwrap()]);
    let get = |path, headers| get(server.address, path, headers);

    let page = get("/?mode=duel", "");
    assert!(page.contains("<p>Crosstail</p>") && page.contains("cache-control: no-cache"));
    let modified = page.lines().find_map(|line| line.strip_prefix("last-modified:")).unwrap();
    let condition = format!("If-Modified-Since:{modified}\r\n");
    assert!(get("/", &condition).starts_with("HTTP/1.1 304"));

    let wasm = get("/game.wasm", "Accept-Encoding: gzip\r\n");
    for header in ["content-type: application/wasm", "encoding: gzip", "vary: accept-encoding"] {
        assert!(wasm.contains(header), "{header} is not in {wasm}");
    }
    assert!(get("/missing", "").starts_with("HTTP/1.1 404"));
    let health = get("/healthz", "");
    assert!(health.starts_with("HTTP/1.1 200") && health.contains("cache-control: no-store"));
}

#[test]
fn the_page_is_told_that_there_are_rooms() {
    let (server, _site) = serve_page(&[]);
    let marked = PAGE.replacen("</head>", r#"<meta name="crosstail-rooms" content=""></head>"#, 1);
    for (path, headers) in [("/", ""), ("/index.html?mode=duel", "Range: bytes=0-9\r\n")] {
        let response = get(server.address, path, headers);
        assert!(response.ends_with(&marked), "{response}");
        assert_eq!(header(&response, "content-length"), marked.len().to_string());
    }
}

#[test]
fn the_public_address_goes_into_invitations_and_previews() {
    let (server, _site) = serve_page(&["--public-url", "https://example.com/snake"]);
    let page = get(server.address, "/", "");
    assert!(page.contains(r#""crosstail-rooms" content="https://example.com/snake/">"#));
    assert!(page.contains(r#""og:image" content="https://example.com/snake/preview.png">"#));
}

#[test]
fn a_server_for_all_interfaces_names_an_address_that_can_be_opened() {
    let (server, _site) = serve_page(&["--listen", "0.0.0.0:0"]);
    let printed = server.address;
    assert!(!printed.ip().is_unspecified());
    let link =
        if printed.ip().is_loopback() { String::new() } else { format!("http://{printed}/") };
    let page = get(([127, 0, 0, 1], printed.port()).into(), "/", "");
    assert!(page.contains(&format!(r#""crosstail-rooms" content="{link}">"#)), "{page}");
}

#[test]
fn a_rollback_reaches_a_browser_that_has_the_newer_file() {
    let (server, site) = serve_page(&[]);
    let newer = get(server.address, "/", "");
    let by_tag = format!("If-None-Match: {}\r\n", header(&newer, "etag"));
    let by_date = format!("If-Modified-Since: {}\r\n", header(&newer, "last-modified"));
    assert!(get(server.address, "/", &by_tag).starts_with("HTTP/1.1 304"));

    let path = site.path().join("index.html");
    fs::write(&path, PAGE.replace("og:image", "og:older")).unwrap();
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    File::options().write(true).open(path).unwrap().set_modified(yesterday).unwrap();
    for condition in [by_tag, by_date] {
        assert!(get(server.address, "/", &condition).contains("og:older"), "{condition}");
    }
}

#[test]
fn without_a_site_the_printed_address_says_what_to_do() {
    let page = get(Server::start(&[]).address, "/", "");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("--site"));
}

#[test]
fn a_link_whose_hash_was_escaped_leads_where_it_was_meant_to() {
    let (server, _site) = serve_page(&[]);
    for (path, meant) in [
        ("/%23room=A10CDEFG", "./#room=A10CDEFG"),
        ("/index.html%23room%3DA10CDEFG?from=chat", "./index.html?from=chat#room=A10CDEFG"),
        ("/%23map=..>/...", "./../#map=..>/..."),
        ("//example.com/%23room=A10CDEFG", "./#room=A10CDEFG"),
    ] {
        let response = get(server.address, &path.replace('>', "%3E"), "");
        assert_eq!(header(&response, "location"), meant.replace('>', "%3E"));
    }
}

#[test]
fn only_the_sites_own_files_are_served_and_as_they_are_asked_for() {
    let home = tempfile::tempdir().unwrap();
    let site = home.path().join("site");
    fs::create_dir_all(site.join("more")).unwrap();
    for name in ["secret", "site/index.html", "site/more/index.html", "site/a b.js"] {
        fs::write(home.path().join(name), name.repeat(100)).unwrap();
    }
    let server = Server::start(&["--site", site.to_str().unwrap()]);
    let get = |path, headers| get(server.address, path, headers);
    for path in
        ["/../secret", "/%2e%2e/secret", "/more/..%2f..%2fsecret", "/%00", "/%ff", "/a%20b.js/"]
    {
        assert!(get(path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert_eq!(header(&get("/more", ""), "location"), "/more/");
    assert!(get("/more/", "").ends_with("site/more/index.html"));
    assert!(get("/a%20b.js", "Range: bytes=0-3\r\n").ends_with("\r\n\r\nsite"));
    assert!(get("/a%20b.js", "Accept-Encoding: br, gzip;q=0\r\n").ends_with("site/a b.js"));
}
