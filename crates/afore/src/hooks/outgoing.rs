//! Puts a reaction in the shape that its harness accepts. Codex rejects any key that it does not know.

use afore_memory::Reaction;
use afore_model::Harness;
use serde_json::{Value, json};

/// `event` is the harness's name for what happened.
pub fn shape(harness: Harness, event: &str, reaction: &Reaction) -> Value {
    let specific = |mut fields: Value| {
        fields["hookEventName"] = event.into();
        json!({ "hookSpecificOutput": fields })
    };
    let mut answer = match (harness, &reaction.refusal, &reaction.context) {
        (Harness::Pi | Harness::OpenCode, ..) => return json!(reaction),
        (Harness::Gemini, Some(refusal), _) => json!({ "decision": "deny", "reason": refusal.reason }),
        (_, Some(refusal), _) => {
            // Codex takes "ask" for a yes.
            let decision = if refusal.ask && harness == Harness::Claude { "ask" } else { "deny" };
            specific(json!({ "permissionDecision": decision, "permissionDecisionReason": refusal.reason }))
        }
        // Gemini would glue this to the person's first prompt, and drop both when it resumes.
        (Harness::Gemini, ..) if event == "SessionStart" => json!({}),
        (.., Some(context)) => specific(json!({ "additionalContext": context })),
        (.., None) => json!({}),
    };
    if let Some(notice) = &reaction.notice {
        answer["systemMessage"] = notice.as_str().into();
    }
    answer
}
