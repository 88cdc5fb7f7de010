//! The trash, and removing what a purge leaves in the file.
