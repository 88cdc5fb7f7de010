//! Reading the whole log out, and copying the file.
