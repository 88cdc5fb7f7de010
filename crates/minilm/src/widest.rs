//! Lets the compiler vectorise plain loops for the processor that runs them.

use rten_simd::{Isa, SimdOp};

/// Runs the copy of `work` that was compiled for the widest vectors here. Mark the closure `#[inline(always)]`.
#[inline(always)]
pub fn widest<T>(work: impl FnOnce() -> T) -> T {
    Work(work).dispatch()
}

struct Work<F>(F);

impl<T, F: FnOnce() -> T> SimdOp for Work<F> {
    type Output = T;

    #[inline(always)]
    fn eval<I: Isa>(self, _: I) -> T {
        (self.0)()
    }
}
