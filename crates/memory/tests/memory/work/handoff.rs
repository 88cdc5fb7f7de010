//! `handoff` and `resume`.

use super::*;

#[test]
fn a_handoff_has_what_the_next_agent_needs() {
    let (machine, session) = in_shop();
    machine.import(&[
        left_undone(repair(session("long", "2025-03-11"))),
        session("older", "2025-03-01").user("Something else"),
    ]);
    let handoff = machine.open().handoff("last", None).unwrap().text;
    let parts = [
        "Add discounts to the cart",
        "Split the cart into basket",
        "Committed 4be91c2: Add discounts to carts",
        "Edited after the last commit: basket.py, coupon.py",
        "KeyError: 'basket'",
        "Port the coupon tests (in progress)",
        "don't rename the public functions",
        "The coupons have moved",
        "--view outline",
    ];
    assert!(
        parts.map(|part| handoff.find(part).unwrap_or_else(|| panic!("{part}: {handoff}"))).is_sorted(),
        "{handoff}"
    );
    assert_lacks(&handoff, "no such column");
}

#[test]
fn a_small_budget_keeps_the_goal_and_the_failure() {
    let (machine, session) = in_shop();
    let wordy = (0..40).fold(repair(session("long", "2025-03-11")), |session, number| {
        session.user(&format!("Don't touch table {number}. {}", "数据 ".repeat(300))).assistant(&filler(number, 400))
    });
    machine.import(&[left_undone(wordy)]);
    for budget in [600, 601, 1_200, 3_000, 8_000] {
        let handoff = machine.open().handoff("last", Some(budget)).unwrap();
        assert!(handoff.text.len() <= budget && handoff.omitted > 0, "{budget}: {}", handoff.text);
        assert!(
            budget < 1_200 || handoff.text.contains("Add discounts") && handoff.text.contains("5 failed"),
            "{}",
            handoff.text
        );
    }
    machine.open().handoff("last", Some(50)).refused(Code::InvalidInput);
}

#[test]
fn a_session_is_resumed_in_its_folder_while_its_harness_has_it() {
    let (machine, session) = in_shop();
    machine.open().resume("last").refused(Code::NotFound);
    let one = repair(session("one", "2025-03-10"));
    machine.import(std::slice::from_ref(&one));
    let launch = machine.open().resume("last").unwrap();
    assert_eq!(
        (launch.command, launch.obstacle),
        (format!("cd '{}' && claude --resume {}", machine.cwd.display(), one.id), None)
    );
    std::fs::remove_file(machine.save(&one)).unwrap();
    assert_contains(&machine.open().resume("last").unwrap().obstacle.unwrap(), "afore handoff");
    let handoff = machine.open().handoff("last", None).unwrap();
    let launch = machine.open().carry_on(&handoff, "gemini".parse().unwrap(), &["-y".into()]).unwrap();
    assert_eq!(
        (&launch.words[..3], launch.folder),
        (&["gemini", "-y", "--prompt-interactive"].map(String::from)[..], Some(machine.cwd.clone()))
    );
    assert!(launch.words[3].ends_with(&handoff.text));
}

#[test]
fn in_a_new_repository_last_is_no_other_projects_session() {
    let mut machine = Machine::with(&[Transcript::new("elsewhere").user("Tune the footer a little")]);
    assert_contains(&machine.open().handoff("last", None).unwrap().text, "Tune the footer");
    machine.enter("new");
    machine.open().handoff("last", None).refused(Code::NotFound);
}
