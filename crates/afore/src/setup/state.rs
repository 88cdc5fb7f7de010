//! Which harnesses use afore, going by the receipts alone. `doctor` checks that they work.

use afore_memory::{Environment, SetupState};
use afore_model::Harness;

use super::probe::faults;
use super::receipt::Receipt;
use super::target::Target;

pub fn state(environment: &Environment) -> SetupState {
    let mut state = SetupState::default();
    state.set_up = Receipt::all(environment).into_iter().map(|receipt| receipt.target.harness).collect();
    state.set_up.dedup();
    let is_installed =
        |harness| Target::of(harness, environment).is_some_and(|target| target.is_installed(environment));
    let others = Harness::ALL.iter().copied().filter(|harness| !state.set_up.contains(harness));
    state.not_set_up = others.filter(|harness| is_installed(*harness)).collect();
    state.faults = faults(environment);
    state
}
