//! The consequences of a change: events, records, saves and storage, always in that order.

use super::Session;
use crate::paint::Palette;
use crate::play::profile::{Setting, Switch};
use crate::play::{Cue, CueKind, Effect, EventKind, News, Stage, Table, Viewer, lesson};

/// Above this pace, sounds and animations would run together.
const FASTEST_CUES: f64 = 4.0;
/// One frame can hold many ticks, whose cues would add up.
const MOST_CUES: usize = 12;

impl Session {
    /// Draws the consequences of a change, in one place and one order, whatever made it.
    pub(in crate::play) fn settle(&mut self) {
        self.settle_game();
        self.tell_fragment();
    }

    /// All but the address, which no tick changes.
    pub(super) fn settle_game(&mut self) {
        if self.menu.is_open() || self.stages.is_drawing() {
            // A host can set a game off, by handing it to a pilot, while the menu covers it.
            self.stages.stage_mut().pause();
        }
        self.spread_news();
        self.tell_host_of_restored_game();
        self.keep_score();
        self.save_if_due();
        self.renew_waiting_game();
        self.offer_lesson();
        self.serve_room();
        self.store_changes();
        let style = self.style();
        if style != self.palette.0 {
            self.palette = (style.clone(), Palette::new(&style));
            self.page_colours = self.palette().page();
        }
    }

    fn spread_news(&mut self) {
        let mut news = News::default();
        for stage in self.stages.all_mut() {
            let mut more = stage.take_news();
            news.events.append(&mut more.events);
            news.cues.append(&mut more.cues);
        }
        for event in news.events {
            match event.kind {
                // Pilots that set off beneath the menu must not close its notices.
                EventKind::Start | EventKind::Resume if !self.menu.is_open() => {
                    self.notices.clear()
                }
                EventKind::Pause => self.save_game(),
                EventKind::Over if self.stages.table().is_some() => self.record_result(),
                _ => {}
            }
            self.tell_host(event);
        }
        let countdown = self.stage().countdown();
        if std::mem::replace(&mut self.told_countdown, countdown) != countdown && countdown > 0 {
            news.cues.push(Cue::new(CueKind::Beat, 0, [0.0; 2]));
        }
        if self.stage().pace() > FASTEST_CUES {
            news.cues.retain(|cue| cue.kind == CueKind::Win);
        }
        for cue in news.cues.into_iter().rev().take(MOST_CUES).rev() {
            let cue = Cue { at: self.on_screen(cue.at), to: self.on_screen(cue.to), ..cue };
            self.effects.push(Effect::Cue { cue });
        }
        let lesson_cues = self.lesson.iter_mut().flat_map(|lesson| lesson.take_news().cues);
        self.effects.extend(lesson_cues.map(|cue| Effect::LessonCue { cue }));
    }

    /// The lesson covers the first duel while that waits. A direction skips it.
    fn offer_lesson(&mut self) {
        let duel = self.stages.table().filter(|table| lesson::explains(table.board().rules()));
        if self.lesson.is_some() && duel.is_some_and(|table| table.countdown() > 0) {
            return self.end_lesson();
        }
        let is_wanted = self.settings.lesson == Switch::On && !self.is_idle();
        if !is_wanted || self.menu.is_open() || !duel.is_some_and(Table::is_waiting) {
            self.lesson = None;
        } else if self.lesson.is_none() {
            self.lesson = lesson::recording().and_then(Viewer::new).ok();
        }
    }

    pub(super) fn end_lesson(&mut self) {
        self.lesson = None;
        self.choose(Setting::Lesson(Switch::Off));
    }
}
