//! What the web page shows of the whole memory.

mod activity;
mod conversation;
mod preview;
mod threads;

pub use activity::{ActiveDay, Activity};
pub use conversation::{Conversation, Subagent, Utterance};
pub use threads::{Debt, ThreadList, ThreadSummary};
