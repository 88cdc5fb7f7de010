//! How the program is linked.

use std::env::var;

/// The main thread's stack on Linux. The default on Windows is an eighth of it.
const STACK_BYTES: u32 = 8 << 20;

fn main() {
    println!("cargo::rerun-if-env-changed=AFORE_PIE");
    let target = var("TARGET").unwrap_or_default();
    if target.ends_with("-windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else if target.contains("-windows-") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    } else if target.ends_with("-linux-gnu") && var("AFORE_PIE").as_deref() != Ok("1") {
        // At a random address, the loader rewrites some 90,000 pointers on 400 pages at each start, which is half of what
        // a hook costs. Libraries, heap and stack are still placed at random.
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
