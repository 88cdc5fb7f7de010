//! What history knows of the work that was done.

mod blame;
mod briefing;
mod fixes;
mod handoff;
mod hotspots;
mod how;
mod limits;
mod log;
mod reading;
mod welcome;

use crate::fixture::*;

const NO_COLUMN: &str =
    "tests/test_cart.py:31: OperationalError: no such column: cart.discount_cents\n1 failed, 8 passed";

/// A machine inside the repository `shop`, and an empty session there.
fn in_shop() -> (Machine, impl Fn(&str, &str) -> Transcript) {
    let mut machine = Machine::new();
    machine.enter("shop");
    let cwd = machine.cwd.clone();
    (machine, move |name: &str, day: &str| Transcript::new(name).at(&cwd).on(day))
}

/// A session that meets an error, mends it and commits.
fn repair(session: Transcript) -> Transcript {
    session
        .user("Add discounts to the cart. Never edit the generated client.")
        .edit("cart.py", "total = price", "total = price - discount_cents")
        .failing("uv run pytest -q", NO_COLUMN)
        .tool("Read", json!({"file_path": "schema.sql"}), "CREATE TABLE cart")
        .assistant("The cause is that the schema lacks the column, so the fixture needs it too.")
        .edit("schema.sql", "price INTEGER", "price INTEGER,\n  discount_cents INTEGER")
        .bash("uv run pytest -q 2>&1 | tail -1", "9 passed")
        .bash("git commit -am 'Add discounts to carts'", "[discounts 4be91c2] Add discounts to carts")
        .assistant("Discounts work, and all nine tests pass.")
}

/// A session that stops with failing tests and open to-dos, though its last words are cheerful.
fn left_undone(session: Transcript) -> Transcript {
    let todos = [("Split the basket", "completed"), ("Port the coupon tests", "in_progress")];
    let todos = todos.map(|(content, status)| json!({"content": content, "status": status}));
    session
        .on_branch("baskets")
        .user("Split the cart into basket and checkout")
        .tool("TodoWrite", json!({"todos": todos}), "Noted")
        .edit("basket.py", "", "class Basket: pass")
        .user("don't rename the public functions. Now move the coupons over")
        .edit("coupon.py", "cart", "basket")
        .bash(
            "uv run pytest -q | tail -2",
            "FAILED test_coupon.py::test_expiry - KeyError: 'basket'\n5 failed, 4 passed",
        )
        .assistant("The coupons have moved to the basket module.")
        .user("thanks")
        .assistant("👍")
}
