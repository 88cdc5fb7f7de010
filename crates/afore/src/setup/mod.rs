//! Wires afore into harnesses, and out again.
