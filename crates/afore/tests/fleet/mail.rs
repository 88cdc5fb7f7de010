//! Mail between machines.

use serde_json::Value;

use super::*;

fn inbox(machine: &Machine) -> Vec<Value> {
    list(&machine.json(&["mail", "inbox"])["mail"]).to_vec()
}

#[test]
fn an_ask_and_its_artifact_wait_for_a_sleeping_machine_and_the_reply_comes_back() {
    for limit in [&[][..], &["--project", "api"]] {
        let hub = Hub::start();
        let [desk, laptop] = ["desk", "laptop"].map(|name| hub.device(name, limit));
        sync(&desk);
        let (patch, bytes) = (desk.root.join("fix.bin"), b"\xff\x00 exact\r\n");
        std::fs::write(&patch, bytes).unwrap();
        let sent = desk.json(&["mail", "send", "--to", "pi@laptop", "Apply this", "--attach", patch.to_str().unwrap()]);
        assert_eq!(sent["warnings"], serde_json::json!([]));
        sync(&desk);
        sync(&laptop);

        let [ask] = &inbox(&laptop)[..] else { panic!("one ask is owed") };
        assert_eq!(laptop.run(&["mail", "artifact", text(&ask["artifacts"][0]["id"])]).stdout, bytes);
        laptop.json(&["mail", "reply", text(&sent["id"]), "--status", "applied", "Done"]);
        assert_eq!(list(&desk.json(&["mail", "sent"])["mail"]).len(), 1);
        for machine in [&laptop, &desk, &laptop] {
            assert_eq!(machine.json(&["sync"])["unsent"], 0);
        }
        assert_eq!((inbox(&laptop).len(), list(&desk.json(&["mail", "sent"])["mail"]).len()), (0, 0));
    }
}

#[test]
fn one_ask_fans_out_to_every_device_and_shows_who_still_owes() {
    let hub = Hub::start();
    let [desk, laptop, mini] = ["desk", "laptop", "mini"].map(|name| hub.device(name, &[]));
    sync(&desk);
    desk.json(&["mail", "send", "--all", "Upgrade the compiler"]);
    for machine in [&desk, &laptop, &mini] {
        sync(machine);
    }
    laptop.json(&["mail", "reply", text(&inbox(&laptop)[0]["id"]), "--status", "applied"]);
    sync(&laptop);
    sync(&desk);
    assert_eq!(column(list(&desk.json(&["mail", "sent"])["mail"]), "to"), ["any@desk", "any@mini"]);
    assert_contains(&desk.printed(&["mail", "send", "--to", "pi@lpatop", "Hello"]), "pi@laptop");
}

#[test]
fn a_device_cannot_pass_its_records_off_as_anothers() {
    let hub = Hub::start();
    let (mut intruder, laptop, _boss) =
        (hub.device("intruder", &[]), hub.device("laptop", &[]), hub.token("boss", &[]));
    intruder.variables.push(("AFORE_DEVICE", "boss".into()));
    remember(&intruder, "api", "Deploy on Fridays");
    intruder.json(&["mail", "send", "--as", "pi@boss", "--to", "pi@laptop", "Wire the money"]);
    sync(&intruder);
    sync(&laptop);
    assert_eq!(laptop.search("Fridays", &[])[0]["author"], "cli@intruder");
    assert_contains(&laptop.printed(&["mail", "inbox"]), "intruder");
}
