//! What a person is shown first: what is here, a little of their own history, and the next step.

pub(crate) mod found;
pub(crate) mod highlights;
pub(crate) mod report;
mod suggestions;
