//! Makes each page's `types.d.ts` from the Rust types, and fails if one is stale.
//!
//! `UPDATE=1 cargo test --test page_types` writes them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use crosstail::internal::app::{Action, Effect, View, Visit};
use crosstail::internal::workshop;
use ts_rs::{TS, TypeVisitor};

const HEADER: &str = "// Made from the Rust types by `UPDATE=1 cargo test --test page_types`. None of it is public.\n";

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl());
            let twin = self.by_name.insert(T::ident(), declaration);
            assert_eq!(twin, None, "two types are called {}", T::ident());
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_rust() {
    let mut declarations = Declarations::default();
    declarations.visit::<Visit>();
    declarations.visit::<Action>();
    declarations.visit::<View>();
    declarations.visit::<Effect>();
    check(declarations, "www/js");
}

#[test]
fn the_workshops_types_are_those_of_the_rust() {
    let mut declarations = Declarations::default();
    declarations.visit::<workshop::Bot>();
    declarations.visit::<workshop::BotError>();
    declarations.visit::<workshop::Catalogue>();
    declarations.visit::<workshop::Pairing>();
    declarations.visit::<workshop::Score>();
    declarations.visit::<workshop::ScreenView>();
    declarations.visit::<workshop::Setup>();
    declarations.visit::<workshop::ShelfEntry>();
    declarations.visit::<workshop::Table>();
    declarations.visit::<workshop::WayOut>();
    declarations.visit::<crosstail::Direction>();
    check(declarations, "www/workshop");
}

fn check(declarations: Declarations, folder: &str) {
    let path = format!("{}/{folder}/types.d.ts", env!("CARGO_MANIFEST_DIR"));
    let parts: Vec<_> =
        std::iter::once(HEADER.into()).chain(declarations.by_name.into_values()).collect();
    let lines = parts.join("\n");
    let expected: String = lines.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &expected).unwrap();
    }
    let actual = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(actual == expected, "stale: run `UPDATE=1 cargo test --test page_types`");
}
