//! Catching up without hooks: watching, and scheduled runs.
