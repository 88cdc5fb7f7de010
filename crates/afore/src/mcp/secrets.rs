//! The vault's tools, offered only with `--secrets`.

use serde_json::json;

use super::tool::{Parameter, Tool};

pub fn tools() -> Vec<Tool> {
    let name = || Parameter::text("name", "").required();
    vec![
        Tool::writing(
            "secret_set",
            "Store a password, key or token in the encrypted vault, and mask it wherever memory holds it.",
            vec![name(), Parameter::text("value", "").required()],
            |memory, arguments| {
                Ok(json!(memory.set_secret(&arguments.required("name")?, &arguments.required("value")?, false)?))
            },
        ),
        Tool::reading(
            "secret_get",
            "Read a secret. Use it only for the task at hand, and never put it in a note, a message or a file.",
            vec![name()],
            |memory, arguments| {
                let name = arguments.required("name")?;
                Ok(json!({ "name": name, "value": *memory.secret(&name)? }))
            },
        ),
        Tool::reading("secret_list", "List the names of the secrets, without values.", Vec::new(), |memory, _| {
            Ok(json!({ "secrets": memory.secrets()? }))
        }),
        Tool::writing("secret_delete", "Delete a secret for good.", vec![name()], |memory, arguments| {
            let name = arguments.required("name")?;
            memory.delete_secret(&name).map(|()| json!({ "name": name, "deleted": true }))
        }),
    ]
}
