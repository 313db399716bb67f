//! The gate language, groups, tags, `#[cfg]`, the deny list and workflow state, through the real macros.

use std::sync::{Arc, Mutex};

use toolgate::{Absence, Admitted, Audit, Denied, DenyList, Member, Reconciler, ToolInfo, group, scope, tool};

mod storage {
    use toolgate::{group, tool};

    /// Reads a file.
    #[tool(weights = [tokens = 10])]
    pub struct Read {}

    /// Deletes a file.
    #[tool(when = trusted, tags = [write], weights = [tokens = 20])]
    pub struct Delete {
        /// Which file.
        pub path: String,
    }

    /// Only in builds that never happen.
    #[tool(tags = [write])]
    #[cfg(any())]
    pub struct Shred {}

    group! {
        pub Files {
            tools: [Read, Delete, #[cfg(any())] Shred];
            when: areas.has(Files);
            tags: [storage];
        }
    }
}

/// Searches by keyword.
#[tool(name = "search", when = !semantic, weights = [tokens = 5])]
struct OldSearch;

/// Searches by meaning.
#[tool(name = "search", when = semantic, weights = [tokens = 50])]
struct NewSearch;

/// Sends the draft.
#[tool(when = drafted && role >= needed && used < quota, weights = [tokens = 1])]
struct Send {}

group! { Backups { tools: [storage::Read]; when: areas.has(Backups); } }
group! { Office { tools: [storage::Files, Backups]; when: !r#loop; } }

scope! {
    Desk {
        role: enum Role { Guest, Member, Owner },
        needed: enum Role,
        areas: set Area { Files, Backups },
        used: u64,
        quota: 1..4,
        semantic: bool,
        r#loop: bool,
        #[workflow]
        drafted: bool,
        blocked: deny,
        user: String,
    }
    tools: [Office, OldSearch, #[cfg(all())] NewSearch, #[cfg(all())] Send];
    describe: describe;
    let trusted = senior && used == 0;
    let senior = role == Role::Owner;
    ceiling: 4;
    ceiling: 2 of storage;
    ceiling: 4 listed;
    floor: 1;
    budget: 81 tokens;
    budget: 30 tokens of Office && !Shred;
    never: Shred || any(write) && !senior;
    always: all(Files) when areas.len() == 2 && trusted && !r#loop;
}

fn describe(desk: &Desk, tool: &ToolInfo) -> Option<String> {
    (tool.name() == "send").then(|| format!("Sends the draft as {}.", desk.user))
}

fn names(desk: &Desk) -> Vec<&'static str> {
    desk.tools().names().collect()
}

fn owner() -> Desk {
    Desk { role: Role::Owner, areas: [Area::Files].into(), ..Desk::default() }
}

#[test]
fn a_tool_in_two_groups_is_live_through_either_and_listed_once() {
    let with = |areas: &[Area]| names(&Desk { areas: areas.iter().copied().collect(), ..Desk::default() });
    assert_eq!(with(&[]), ["search"]);
    for areas in [&[Area::Files][..], &[Area::Backups], Area::ALL] {
        assert_eq!(with(areas), ["read", "search"]);
    }
    assert_eq!(names(&Desk { r#loop: true, ..owner() }), ["search"]);
    assert_eq!(owner().tools().get("delete").unwrap().tags().collect::<Vec<_>>(), ["write", "storage"]);
}

#[test]
fn a_handler_can_demand_admission() {
    fn delete(call: Admitted<storage::Delete>) -> String {
        call.into_inner().path
    }
    let Ok(DeskCall::Delete(call)) = owner().admit("delete", r#"{"path": "a"}"#) else { panic!() };
    assert_eq!(delete(call), "a");
}

#[test]
fn a_shared_name_reaches_whichever_tool_is_live() {
    assert!(matches!(owner().admit("search", "{}"), Ok(DeskCall::OldSearch(_))));
    assert!(matches!(Desk { semantic: true, ..owner() }.admit("search", "{}"), Ok(DeskCall::NewSearch(_))));
}

#[test]
fn fields_compare_with_each_other() {
    let sends = |desk: Desk| desk.tools().contains("send");
    let ready = || Desk { drafted: true, quota: 3, used: 2, role: Role::Member, ..Desk::default() };
    assert!(sends(ready()));
    assert!(!sends(Desk { used: 3, ..ready() }));
    assert!(!sends(Desk { needed: Role::Owner, ..ready() }));
    assert_eq!(names(&Desk { used: u64::MAX, ..ready() }), ["search"]);
    assert!(Desk { quota: 4, ..ready() }.tools().is_empty());
}

#[test]
fn workflow_state_leaves_a_tool_listed_and_gives_the_reason() {
    assert!(owner().listed_tools().contains("send") && !owner().tools().contains("send"));
    assert_eq!(owner().admit("send", "{}").unwrap_err(), Denied::NotYet { tool: "send", needs: "drafted".into() });
    let spent = Desk { used: 1, ..owner() };
    assert!(!spent.listed_tools().contains("send"));
    assert_eq!(spent.admit("send", "{}").unwrap_err(), Denied::NotLive { tool: "send" });
}

#[test]
fn the_deny_list_holds_for_listing_and_admission() {
    let mut desk = Desk { blocked: DenyList::of(["search", "send"]).unwrap(), ..owner() };
    assert_eq!(desk.listed_tools().names().collect::<Vec<_>>(), ["read", "delete"]);
    assert_eq!(desk.admit("search", "{}").unwrap_err(), Denied::NotLive { tool: "search" });
    assert_eq!(desk.why_not("search"), Some(Absence::OnDenyList));
    assert_eq!(desk.blocked.deny("serch").unwrap_err().to_string(), "the scope has no tool called `serch`");
    desk.blocked.allow("search").unwrap();
    assert!(desk.admit("search", "{}").is_ok());
}

#[test]
fn the_reconciler_yields_only_what_came_and_went() {
    let mut reconciler = Reconciler::default();
    let mut step = |desk: Desk| {
        let changes = reconciler.update(desk.definitions());
        [changes.went, changes.came]
            .map(|tools| tools.iter().map(toolgate::Definition::name).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(step(owner()), ["", "read delete search"]);
    assert_eq!(step(owner()), ["", ""]);
    assert_eq!(step(Desk { drafted: true, role: Role::Guest, ..owner() }), ["delete", "send"]);
    // A changed description under the same name goes and comes.
    assert_eq!(step(Desk { drafted: true, role: Role::Guest, user: "root".into(), ..owner() }), ["send", "send"]);
}

#[test]
fn a_changed_hint_is_a_change_and_another_tag_is_not() {
    /// Exports.
    #[tool]
    struct Export {}
    group! { Safe { tools: [Export]; tags: [read_only]; } }
    group! { Billed { tools: [Export]; tags: [read_only, billed]; } }
    group! { Risky { tools: [Export]; tags: [destructive]; } }
    scope! { First {} tools: [Safe]; }
    scope! { Second {} tools: [Billed]; }
    scope! { Third {} tools: [Risky]; }
    assert_eq!(First {}.definitions(), Second {}.definitions());
    assert_ne!(First {}.definitions(), Third {}.definitions());
}

#[test]
fn the_audit_hook_hears_every_call_and_change() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&heard);
    let audit = Audit::new(move |event| log.lock().unwrap().push(event.to_string()));
    let mut reconciler = Reconciler::default();
    for _ in 0..2 {
        audit.changed(&reconciler.update(Desk::default().definitions()));
    }
    assert!(audit.admit(&owner(), "read", "{}").is_ok());
    assert!(audit.admit(&owner(), "\u{1b}[2J", "{}").is_err());
    let expected = ["tools changed: +search", "admitted `read`", "refused: `\\u{1b}[2J` is not available"];
    assert_eq!(*heard.lock().unwrap(), expected);
}

#[test]
fn a_gate_from_another_macro_keeps_its_precedence() {
    macro_rules! guarded {
        ($name:ident, $gate:expr) => {
            /// Does one thing.
            #[tool(when = $gate && open)]
            struct $name {}
        };
    }
    guarded!(Either, left || right);
    scope! { Doors { left: bool, right: bool, open: bool } tools: [Either]; never: Either && !open; }
    assert!(Doors { left: true, ..Doors::default() }.tools().is_empty());
    assert_eq!(Doors { left: true, open: true, right: false }.tools().len(), 1);
}

#[test]
fn a_value_sent_under_an_alias_meets_the_same_bounds() {
    /// Rolls dice.
    #[tool]
    struct Roll {
        #[serde(alias = "n")]
        #[schemars(range(max = 6))]
        count: u8,
        #[serde(flatten)]
        rest: std::collections::BTreeMap<String, u8>,
    }
    scope! { Table {} tools: [Roll]; }
    assert!(
        matches!(Table {}.admit("roll", r#"{"n": 6}"#), Ok(TableCall::Roll(roll)) if roll.count == 6 && roll.rest.is_empty())
    );
    assert!(Table {}.admit("roll", r#"{"count": 1, "n": 7}"#).is_err());
    assert!(Table {}.admit("roll", r#"{"n": 7}"#).is_err());
}

#[test]
fn variants_are_found_by_name() {
    assert_eq!(
        ["Owner", "owner", "OWNER", "boss"].map(Role::from_name),
        [Some(Role::Owner), Some(Role::Owner), Some(Role::Owner), None]
    );
}

#[test]
fn wide_fields_compare_exactly() {
    /// Does one thing.
    #[tool(when = spent < cap && cap < hard && spent > 1000 && hard <= 1003)]
    struct Squeezed {}
    /// Does one thing.
    #[tool(when = spent >= cap || spent != 1001)]
    struct Otherwise {}
    scope! {
        #[derive(Default, Hash)]
        Wallet { spent: u32, cap: u64, hard: i64, tier: 1..=3 }
        tools: [Squeezed, Otherwise];
        ceiling: 1;
    }
    assert!(Wallet { spent: 1001, cap: 1002, hard: 1003, ..Wallet::default() }.tools().contains("squeezed"));
}

#[test]
fn numbers_past_i64_compare_as_they_do_in_rust() {
    /// Runs on equals.
    #[tool(when = caller == owner)]
    struct Same {}
    /// Runs in order.
    #[tool(when = caller < owner)]
    struct Less {}
    /// Runs under a signed limit.
    #[tool(when = owner <= limit && caller > 5)]
    struct Within {}
    scope! { Ids { caller: u64, open: bool, owner: u64, limit: i64 } tools: [Same, Less, Within]; }

    let top = i64::MAX.unsigned_abs();
    let edges = [0, 6, top - 2, top - 1, top, top + 1, u64::MAX - 1, u64::MAX];
    for (caller, owner) in edges.into_iter().flat_map(|caller| edges.map(|owner| (caller, owner))) {
        for limit in [-1, 6, i64::MAX - 1, i64::MAX] {
            let ids = Ids { caller, open: false, owner, limit };
            let expected = [caller == owner, caller < owner, i128::from(owner) <= limit.into() && caller > 5];
            assert_eq!(["same", "less", "within"].map(|tool| ids.tools().contains(tool)), expected, "{ids:?}");
            assert_eq!(
                format!("{ids:?}"),
                format!("Ids {{ caller: {caller}, open: false, owner: {owner}, limit: {limit} }}")
            );
            assert_eq!(ids == Ids { owner: u64::MAX, ..ids }, owner == u64::MAX);
        }
    }
}

#[test]
fn tools_declared_by_one_macro_stay_apart() {
    macro_rules! deleting {
        ($module:ident, $name:literal) => {
            mod $module {
                /// Deletes one.
                #[toolgate::tool(name = $name)]
                pub struct Delete {}
            }
        };
    }
    deleting!(users, "delete_user");
    deleting!(drafts, "delete_draft");
    use drafts::Delete as DeleteDraft;
    group! { Admin { tools: [users::Delete]; when: admin; } }
    group! { Anyone { tools: [DeleteDraft]; } }
    scope! { Site { admin: bool } tools: [Admin, Anyone]; }
    assert_eq!(Site { admin: false }.tools().names().collect::<Vec<_>>(), ["delete_draft"]);
}

#[test]
fn a_refusal_speaks_only_of_workflow_state() {
    /// Deploys.
    #[tool(when = approved || break_glass)]
    struct Deploy {}
    scope! { Release { #[workflow] approved: bool, break_glass: bool } tools: [Deploy]; }
    assert_eq!(
        Release::default().admit("deploy", "").unwrap_err(),
        Denied::NotYet { tool: "deploy", needs: "approved".into() }
    );
}

#[test]
fn a_scoped_field_that_leaves_the_schema_admits_nothing() {
    /// Pays.
    #[tool]
    struct Pay {
        #[scoped(at_most = limit)]
        #[schemars(skip)]
        #[expect(dead_code, reason = "never admitted")]
        cents: Option<u64>,
    }
    scope! { Till { limit: u32 } tools: [Pay]; }
    assert!(Till::default().admit("pay", "{}").unwrap_err().to_string().contains("a scoped field is missing"));
    assert!(toolgate::arguments::check_schemas::<Till>().is_err());
}

#[test]
fn a_long_list_may_have_a_cfg_on_every_entry() {
    macro_rules! list {
        ($($name:ident)*) => {
            $(#[tool] #[doc = "Does one thing."] struct $name {})*
            group! { Every { tools: [$(#[cfg(all())] $name),*]; } }
            scope! { Long {} tools: [Every]; ceiling: 36; }
        };
    }
    list!(A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Aa Bb Cc Dd Ee Ff Gg Hh Ii Jj);
    assert_eq!(Long {}.tools().len(), 36);
}
