//! The first example that a user meets, exactly as they would write it.

use toolgate::{scope, tool};

/// Drop a table for good. Not for emptying one.
#[tool(when = maintenance && role >= Dba && approvals >= 2 && toolsets.has(Tables), tags = [write])]
pub struct DropTable {
    /// The table's name.
    pub table: String,
}

/// List the tables.
#[tool]
pub struct ListTables {}

scope! {
    pub Ops {
        maintenance: bool,
        approvals: 0..=3,
        role: enum Role { Viewer, Operator, Dba },
        toolsets: set Toolset { Tables, Backups, Users },
    }
    tools: [DropTable, ListTables];
    assume: toolsets.len() <= 2;
    ceiling: 12;
    ceiling: 1 when role == Viewer;
    never: any(write) && !maintenance;
    never: DropTable && approvals < 2;
}

fn open() -> Ops {
    Ops { maintenance: true, approvals: 2, role: Role::Dba, toolsets: [Toolset::Tables].into_iter().collect() }
}

#[test]
fn lists_and_admits_what_the_state_allows() {
    let ops = open();
    let names: Vec<&str> = ops.tools().iter().map(toolgate::ToolInfo::name).collect();
    assert_eq!(names, ["drop_table", "list_tables"]);
    match ops.admit("drop_table", r#"{"table": "logs"}"#) {
        Ok(OpsCall::DropTable(call)) => assert_eq!(call.table, "logs"),
        other => panic!("{other:?}"),
    }
    assert_eq!(ops.tools().get("drop_table").unwrap().description(), "Drop a table for good. Not for emptying one.");
}

#[test]
fn a_hidden_tool_is_refused_like_an_unknown_one() {
    let ops = Ops { maintenance: false, ..open() };
    assert_eq!(
        ops.admit("drop_table", r#"{"table": "logs"}"#).unwrap_err().to_string(),
        "`drop_table` is not available"
    );
    assert_eq!(ops.admit("drop\nall", "{}").unwrap_err().to_string(), "`drop\\nall` is not available");
}

#[test]
fn says_which_part_of_a_gate_fails() {
    let ops = Ops { approvals: 1, role: Role::Operator, ..open() };
    let why = ops.why_not("drop_table").unwrap().to_string();
    assert_eq!(why, "needs `role >= Dba && approvals >= 2`, but role is Operator and approvals is 1");
    assert_eq!(ops.why_not("list_tables"), None);
    assert_eq!(ops.why_not("vacuum"), Some(toolgate::Absence::Unknown));
}

#[test]
fn a_state_outside_the_proof_has_no_tools() {
    let too_many = Ops { toolsets: toolgate::Set::all(), ..open() };
    for (ops, reason) in [
        (Ops { approvals: 4, ..open() }, "`approvals` is outside 0..=3"),
        (Ops { approvals: -1, ..open() }, "`approvals` is outside 0..=3"),
        (too_many, "the state breaks `assume: toolsets.len() <= 2`"),
    ] {
        assert!(ops.tools().is_empty() && ops.listed_tools().is_empty());
        let outside = ops.check().unwrap_err();
        assert_eq!(outside.to_string(), reason);
        let denied = &ops.admit("list_tables", "{}").unwrap_err();
        assert_eq!(*denied, toolgate::Denied::OutsideProof(outside));
        // The operator is told how, and the agent is not.
        assert_eq!(denied.to_string(), "no tool is available");
        assert!(toolgate::Event::Refused { tool: "list_tables", denied }.to_string().ends_with(reason));
    }
}

#[test]
fn reports_what_was_proved() {
    assert_eq!((Ops::PROOF.ceiling, Ops::PROOF.peak, Ops::PROOF.states), (12, 2, Some(2 * 4 * 3 * 8)));
    assert_eq!(Ops::PROOF.states_text, "192");
    assert!(Ops::PROOF.witness.starts_with("Ops { maintenance: true,"), "{}", Ops::PROOF.witness);
    assert_eq!(Ops::PROOF.markdown, include_str!("surface.md"));
}
