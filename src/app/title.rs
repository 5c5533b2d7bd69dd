//! What a game is called. The page has the words for all that is built in.

use serde::Serialize;
use ts_rs::TS;

use crate::levels::Level;
use crate::pilot::Pilot;
use crate::scoring::Mode;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Title {
    Mode {
        mode: Mode,
    },
    Custom,
    Level {
        number: u8,
    },
    Day {
        date: String,
    },
    Rival {
        pilot: Pilot,
    },
    /// The title that a player gave it.
    Given {
        text: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Caption {
    /// For a built-in level, the key of its phrase in the page's catalogues.
    phrase: Option<String>,
    /// For any other, what its file says.
    text: String,
    /// The file's translations, each after its language tag.
    translations: Vec<(&'static str, String)>,
}

impl Caption {
    pub fn built_in(phrase: String) -> Self {
        Self { phrase: Some(phrase), ..Self::default() }
    }

    pub fn title_of(level: &Level) -> Self {
        Self::written(
            &level.options.title,
            &level.translations().map(|(tag, title, _)| (tag, title)),
        )
    }

    pub fn hint_of(level: &Level) -> Option<Self> {
        let translations = level.translations().map(|(tag, _, hint)| (tag, hint));
        (!level.hint.is_empty()).then(|| Self::written(&level.hint, &translations))
    }

    fn written(text: &str, translations: &[(&'static str, &str)]) -> Self {
        let given = translations.iter().filter(|(_, text)| !text.is_empty());
        let translations = given.map(|&(tag, text)| (tag, text.into())).collect();
        Self { phrase: None, text: text.into(), translations }
    }
}
