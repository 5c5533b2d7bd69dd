//! A limit on work. It counts the thread's CPU time, so a busy machine is nobody's fault.

use std::cell::Cell;
use std::time::Duration;

use cpu_time::ThreadTime;
use tokio::time::Instant;

/// The [load](CpuShare::load) beyond which debts are forgiven, so that none lasts for long.
const MOST_LOAD: f64 = 1.5;

thread_local! {
    /// All that [`measure`] has counted on this thread.
    static MEASURED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// The CPU time of some work.
pub struct Spent {
    pub whole: Duration,
    /// Without those parts of it that were measured by themselves, for someone else to pay.
    pub own: Duration,
}

pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Spent) {
    let (began, before) = (ThreadTime::now(), MEASURED.get());
    let result = work();
    let whole = began.elapsed();
    let own = whole.saturating_sub(MEASURED.replace(before + whole) - before);
    (result, Spent { whole, own })
}

/// A number of cores, or a part of one, averaged over a span. It is kept as the time by which all
/// the work so far is paid off.
pub struct CpuShare {
    cores: f64,
    span: Duration,
    paid_at: Instant,
}

impl CpuShare {
    pub fn new(cores: f64, span: Duration, now: Instant) -> Self {
        Self { cores, span, paid_at: now }
    }

    /// Pays for work that is done already, and so may run into debt.
    pub fn charge(&mut self, spent: Duration, now: Instant) {
        let paid_at = self.paid_at.max(now) + spent.div_f64(self.cores);
        self.paid_at = paid_at.min(now + self.span.mul_f64(MOST_LOAD));
    }

    /// How much of a span's worth has been used: 0 at rest, and above 1 in debt.
    pub fn load(&self, now: Instant) -> f64 {
        (self.paid_at - now).div_duration_f64(self.span)
    }

    /// How long until it is out of debt.
    pub fn debt(&self, now: Instant) -> Duration {
        (self.paid_at - now).saturating_sub(self.span)
    }

    pub fn is_used_up(&self, now: Instant) -> bool {
        !self.debt(now).is_zero()
    }
}

#[cfg(test)]
pub fn spin(time: Duration) {
    let began = ThreadTime::now();
    while began.elapsed() < time {}
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn waiting_is_free_and_work_within_work_is_counted_once() {
        let ((_, inner), outer) = measure(|| {
            std::thread::sleep(20 * MS);
            measure(|| spin(20 * MS))
        });
        assert!(inner.own >= 20 * MS && outer.own < inner.own);
        assert_eq!(outer.whole, outer.own + inner.whole);
    }

    #[test]
    fn a_share_allows_a_burst_and_then_runs_into_a_bounded_debt() {
        let now = Instant::now();
        let mut share = CpuShare::new(0.5, 1000 * MS, now);
        let mut debt_after = |spent| {
            share.charge(spent * MS, now);
            share.debt(now).as_millis()
        };
        assert_eq!([500, 125, 9000].map(&mut debt_after), [0, 250, 500]);
        assert_eq!([0, 1000, 2000].map(|later| share.load(now + later * MS)), [1.5, 0.5, 0.0]);
    }
}
