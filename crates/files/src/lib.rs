//! The one way to read a file as text, the one way to replace a file, and what differs between systems.
#![deny(missing_docs)]

mod in_use;
mod paths;
mod private;
mod replace;
mod text;

pub use in_use::{remove_file, remove_folder, rename};
pub use paths::{RealPath, below_home, file_number};
pub use private::{create_private_dir, private_file};
pub use replace::{Flush, flush_folder, replace, replace_file, replace_file_with};
pub use text::{Decoded, decode, decoding, read_text};
