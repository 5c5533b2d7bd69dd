//! The flags for groups, whose comments are the text of `--help`, and where the database is.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

const GROUPS: &str = "Groups";

#[derive(Debug, Args)]
pub struct GroupFlags {
    /// The SQLite file for groups, which is made with the first one, or `off`. By default
    /// crosstail-SHARD.db in the working folder
    #[arg(long, env = "CROSSTAIL_DATABASE", value_name = "FILE", help_heading = GROUPS)]
    database: Option<PathBuf>,

    /// The size beyond which that file takes nothing new
    #[arg(long, env = "CROSSTAIL_MAX_DATABASE_MB", default_value_t = 4096, help_heading = GROUPS)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub max_database_mb: u32,

    /// Players in one group
    #[arg(long, env = "CROSSTAIL_MAX_GROUP_MEMBERS", default_value_t = 200_000)]
    #[arg(help_heading = GROUPS)]
    pub max_group_members: u32,

    /// Boards in one group
    #[arg(long, env = "CROSSTAIL_MAX_GROUP_BOARDS", default_value_t = 50_000)]
    #[arg(help_heading = GROUPS)]
    pub max_group_boards: u32,

    /// Groups that one address may make in a day
    #[arg(long, env = "CROSSTAIL_MAX_GROUPS_PER_ADDRESS", default_value_t = 2000)]
    #[arg(help_heading = GROUPS, value_parser = value_parser!(u32).range(1..))]
    pub max_groups_per_address: u32,

    /// Runs that one address may post in a minute
    #[arg(long, env = "CROSSTAIL_MAX_RUNS_PER_ADDRESS", default_value_t = 60_000)]
    #[arg(help_heading = GROUPS, value_parser = value_parser!(u32).range(1..))]
    pub max_runs_per_address: u32,

    /// What the replays that one address posts in a day may add up to
    #[arg(long, env = "CROSSTAIL_MAX_REPLAY_MB_PER_ADDRESS", default_value_t = 256)]
    #[arg(help_heading = GROUPS, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub max_replay_mb_per_address: u32,
}

impl GroupFlags {
    /// None if groups are off.
    pub fn database(&self, shard: char) -> Option<PathBuf> {
        let usual = || format!("crosstail-{shard}.db").into();
        let file = Some(self.database.clone().unwrap_or_else(usual));
        // SQLite would read `:memory:` and `file:…` as something else than a file's name.
        file.filter(|it| it.as_os_str() != "off").map(|it| Path::new(".").join(it))
    }
}

/// Whether a file is this server's database or has another shard's usual name, or is named after
/// one of those, as its journal and most backups are.
///
/// Looking inside is no option: closing a database's file drops the process's locks on it.
pub fn is_database(file: &Path, own: Option<&Path>) -> bool {
    let Ok(file) = file.canonicalize() else { return false };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let starts_as = |own: PathBuf| {
        file.as_os_str().as_encoded_bytes().starts_with(own.as_os_str().as_encoded_bytes())
    };
    (name.starts_with("crosstail-") && name.contains(".db"))
        || own.and_then(|own| own.canonicalize().ok()).is_some_and(starts_as)
}
