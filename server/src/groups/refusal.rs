//! Every way in which a request about a group is refused.

use crosstail::ErrorCode;
use crosstail::internal::scoring::Unranked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadRequest,
    BadName,
    BadPlayer,
    BadPage,
    Replay(ErrorCode),
    Unranked(Unranked),
    TooLarge,
    NoSecret,
    WrongSecret,
    Removed,
    Origin,
    Off,
    NoRoute,
    NoGroup,
    NoBoard,
    NoPlayer,
    Method,
    OtherBoard,
    TooManyMembers,
    TooManyBoards,
    TooManyGroups,
    Rate,
    Guesses,
    Busy,
    StorageFull,
    StorageLocked,
    StorageDamaged,
    StorageTooNew,
    StorageFailed,
}

impl Refusal {
    /// The HTTP status, and the code that `docs/leaderboards.md` lists.
    pub fn status_and_code(self) -> (u16, &'static str) {
        match self {
            Self::BadRequest => (400, "bad-request"),
            Self::BadName => (400, "bad-name"),
            Self::BadPlayer => (400, "bad-player"),
            Self::BadPage => (400, "bad-page"),
            Self::NoSecret => (401, "no-secret"),
            Self::WrongSecret => (403, "wrong-secret"),
            Self::Removed => (403, "removed"),
            Self::Origin => (403, "origin"),
            Self::Off => (404, "groups-off"),
            Self::NoRoute => (404, "no-route"),
            Self::NoGroup => (404, "no-group"),
            Self::NoBoard => (404, "no-board"),
            Self::NoPlayer => (404, "no-player"),
            Self::Method => (405, "method"),
            Self::OtherBoard => (409, "other-board"),
            Self::TooManyMembers => (409, "too-many-members"),
            Self::TooManyBoards => (409, "too-many-boards"),
            Self::TooLarge => (413, "too-large"),
            Self::Replay(ErrorCode::ReplayCutShort) => (422, "replay-cut-short"),
            Self::Replay(ErrorCode::ReplayTooNew) => (422, "replay-too-new"),
            Self::Replay(ErrorCode::ReplayTooLong) | Self::Unranked(Unranked::TooLong) => {
                (422, "replay-too-long")
            }
            Self::Replay(_) => (422, "replay-damaged"),
            Self::Unranked(Unranked::NotSolo) => (422, "not-solo"),
            Self::Unranked(Unranked::Unfair) => (422, "unfair"),
            Self::Unranked(Unranked::Unfinished) => (422, "unfinished"),
            Self::Unranked(Unranked::Early) => (422, "early"),
            Self::TooManyGroups => (429, "too-many-groups"),
            Self::Rate => (429, "rate"),
            Self::Guesses => (429, "guesses"),
            Self::Busy => (503, "busy"),
            Self::StorageFull => (503, "storage-full"),
            Self::StorageLocked => (503, "storage-locked"),
            Self::StorageDamaged => (503, "storage-damaged"),
            Self::StorageTooNew => (503, "storage-too-new"),
            Self::StorageFailed => (503, "storage-failed"),
        }
    }
}
