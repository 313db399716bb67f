//! The maintenance window: a deadline in a file beside the database.
//!
//! It is not in the database, so no SQL can open it, and no tool writes files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

#[derive(Clone, Debug)]
pub struct Window {
    deadline: PathBuf,
    lock: PathBuf,
}

/// Keeps [`Window::close`] waiting for as long as it lives.
#[derive(Debug)]
pub struct Hold {
    _shared_lock: File,
}

impl Window {
    pub fn beside(database: &Path) -> io::Result<Self> {
        let deadline = database.canonicalize()?.with_added_extension("window");
        Ok(Self { lock: deadline.with_added_extension("lock"), deadline })
    }

    pub fn open_for(&self, duration: Duration) -> io::Result<()> {
        // Renamed into place, so that extending an open window never shows it closed.
        let draft = self.deadline.with_added_extension("new");
        fs::write(&draft, (now() + duration).as_millis().to_string())?;
        fs::rename(draft, &self.deadline)
    }

    /// Closes the window, then waits for the calls that it had already admitted.
    pub fn close(&self) -> io::Result<()> {
        fs::write(&self.deadline, "")?;
        self.lock_file()?.lock()
    }

    /// A hold on the window if it is open. A deadline that is missing or unreadable means closed.
    pub fn hold(&self) -> io::Result<Option<Hold>> {
        if !self.is_open() {
            return Ok(None);
        }
        let file = self.lock_file()?;
        file.lock_shared()?;
        // Asked again under the lock, since `close` may have come and gone.
        Ok(self.is_open().then_some(Hold { _shared_lock: file }))
    }

    fn is_open(&self) -> bool {
        let deadline = fs::read_to_string(&self.deadline).unwrap_or_default();
        deadline.trim().parse().is_ok_and(|deadline: u128| now().as_millis() < deadline)
    }

    fn lock_file(&self) -> io::Result<File> {
        File::options().create(true).truncate(false).read(true).write(true).open(&self.lock)
    }
}

fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
