//! Scope what an AI agent can do, and prove it at `cargo build`.
//!
//! Declare tools and the state in which each exists. The macros generate typed arguments and JSON
//! schemas, and prove over every state that no more tools are live than your ceiling (twelve by
//! default) and that your rules hold. If one does not, the build fails with a counterexample.
//!
//! ```
//! use toolgate::{scope, tool};
//!
//! /// Drop a table for good. Not for emptying one.
//! #[tool(when = maintenance && role >= Dba, tags = [write])]
//! pub struct DropTable {
//!     /// The table's name.
//!     pub table: String,
//! }
//!
//! /// List the tables.
//! #[tool]
//! pub struct ListTables {}
//!
//! scope! {
//!     pub Ops {
//!         maintenance: bool,
//!         role: enum Role { Viewer, Operator, Dba },
//!     }
//!     tools: [DropTable, ListTables];
//!     ceiling: 1 when role == Viewer;
//!     never: any(write) && !maintenance;
//! }
//!
//! let ops = Ops { maintenance: true, role: Role::Dba };
//! assert_eq!(ops.tools().names().collect::<Vec<_>>(), ["drop_table", "list_tables"]);
//! match ops.admit("drop_table", r#"{"table": "logs"}"#) {
//!     Ok(OpsCall::DropTable(call)) => println!("dropping {}", call.table),
//!     Ok(OpsCall::ListTables(_)) => println!("listing"),
//!     Err(denied) => println!("{denied}"),
//! }
//! ```
//!
//! Listing only advertises. [`Scope::admit`] checks the gate and the arguments on every call.
//!
//! | Feature | Adds |
//! |---|---|
//! | `pattern` (default) | Enforcement of `pattern` in schemas |
//! | `mcp` | An MCP server for any scope, on stdio and streamable HTTP |
//! | `webmcp` | A binding to `document.modelContext` |
//! | `providers` | Tool lists for OpenAI, Anthropic and Gemini |
//! | `game` | `speech_act!`, `character!`, `room!` and `world!` |

// Lets the macros' absolute paths work inside this crate.
extern crate self as toolgate;

mod admit;
pub mod arguments;
mod audit;
mod definition;
mod deny;
mod name;
mod proof;
mod reconcile;
mod record;
mod refusal;
mod scope;
mod set;
mod table;
mod tool;
mod tool_set;

#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "mcp")]
pub mod mcp;
#[cfg(feature = "providers")]
pub mod providers;
#[cfg(feature = "webmcp")]
pub mod webmcp;

pub use admit::Admitted;
pub use audit::{Audit, Event};
pub use definition::Definition;
pub use deny::{DenyList, UnknownTool};
pub use proof::{Proof, ProvedRule};
pub use reconcile::{Changes, Reconciler};
pub use refusal::{Absence, Denied, OutsideProof};
pub use scope::Scope;
pub use set::{Member, Set};
pub use tool::{Tool, ToolInfo};
pub use tool_set::ToolSet;
/// Lets a struct or enum stand inside a tool's arguments.
///
/// It implements serde's `Deserialize` and schemars' `JsonSchema`, and takes the attributes of
/// both, without your crate depending on either. It reads formats that name their fields, as JSON
/// does. For any other, derive `Deserialize` yourself.
pub use toolgate_macros::arguments;
/// Declares a companion: attributes, skills, dispositions, and each speech act in their own voice.
///
/// ```
/// toolgate::character! {
///     pub Odo "Odo", "a retired lamplighter"
///     "Has been up every ladder in town."
///     str 11   dex 13   wis 12   cha 8
///     skills climbing
///     warmth 50 from 30 to 70
///     nerve 40
///     act state_flatly "Say how things stand." not "comfort."
/// }
/// ```
#[cfg(feature = "game")]
pub use toolgate_macros::character;
/// Declares tools that share a gate and tags. A scope or another group lists it as it would a tool.
///
/// ```
/// # /// Reclaims space.
/// # #[toolgate::tool] pub struct Vacuum {}
/// toolgate::group! {
///     pub Upkeep {
///         tools: [Vacuum];
///         when: maintenance;
///         tags: [write];
///     }
/// }
/// ```
///
/// A tool in two groups is live through either, and counted once.
pub use toolgate_macros::group;
/// Declares a room. Each prop, challenge and exit becomes a tool.
///
/// ```
/// toolgate::room! {
///     pub Yard "The Yard"
///     "A key glints in the gutter."
///     challenge climb "Climb the drainpipe" needs climbing, dex vs 12
///         pass "The key is there."  tell "Key taken."  sets key
///         fail "The pipe comes too."  tell "Fell."
///     exit tower "the door" once key
/// }
/// ```
#[cfg(feature = "game")]
pub use toolgate_macros::room;
/// Declares a state and its tools, and proves its rules over every value of that state.
///
/// For `pub Ops { .. }` it generates the struct `Ops`, which implements [`Scope`], the enums that
/// its fields name, and `OpsCall`, with one variant for each tool.
///
/// A field is a `bool`, a range such as `0..=3`, an integer type, `enum Role { .. }`,
/// `set Area { .. }`, `deny` for a [`DenyList`], or any other type, which gates cannot read.
/// Mark it `#[workflow]` if the agent's own calls change it.
///
/// | Clause | Meaning |
/// |---|---|
/// | `tools: [A, b::Group];` | The tools, in order |
/// | `let name = gate;` | A named condition |
/// | `assume: gate;` | A state that breaks it has no tools |
/// | `ceiling: 12;` `floor: 1;` | The most and the fewest live tools. The ceiling defaults to 12 |
/// | `budget: 4000 tokens;` | The most that the live tools weigh |
/// | `never: claim;` `always: claim;` | A claim about fields, `Tool`, `any(tag)` and `all(tag)` |
/// | `describe: function;` | A `fn(&Ops, &ToolInfo) -> Option<String>` that can replace a description |
///
/// A rule can end with `when condition`. A limit can add `listed`, and `of` with tags, groups or
/// tools: `ceiling: 3 of write && !Vacuum when role == Operator;`.
pub use toolgate_macros::scope;
/// Declares one kind of thing to say, with what it is and what it is not.
///
/// ```
/// toolgate::speech_act! {
///     pub Mock in Provoke
///     "Make fun of what they just did." not "a pep talk."
///     on remark "Well done. Do it again, slower."
/// }
/// ```
#[cfg(feature = "game")]
pub use toolgate_macros::speech_act;
/// Declares a tool. The struct's fields are its [arguments](mod@arguments), and its doc comment is
/// its description.
///
/// | Option | Meaning |
/// |---|---|
/// | `when = gate` | `&&`, `\|\|`, `!`, comparisons, `.has(..)` and `.len()` over a scope's fields |
/// | `name = ".."` | Replaces the struct's name in snake case |
/// | `tags = [write]` | Names that rules can use |
/// | `weights = [tokens = 90]` | Amounts that budgets add up |
/// | `schema = JSON` | A raw schema in place of the derived one |
/// | `crate = path` | Where this crate is, if another re-exports it |
///
/// A field can be `#[scoped(one_of = field)]`, `at_most`, `at_least` or `fill`, to narrow it by the
/// state or fill it in from the state.
pub use toolgate_macros::tool;
/// Gathers rooms, characters and acts into a [`game::World`]. It proves the ceiling for every
/// companion, room and combination of flags, and that play can always reach an ending.
///
/// ```
/// # toolgate::speech_act! { pub StateFlatly in Assert "Say how things stand." not "comfort." on remark "Dark." }
/// # toolgate::character! {
/// #     pub Odo "Odo", "a retired lamplighter" "Has been up every ladder in town."
/// #     str 11 dex 13 wis 12 cha 8 warmth 50 nerve 40
/// #     act state_flatly "Say how things stand." not "comfort."
/// # }
/// # toolgate::room! {
/// #     pub Tower "The Lamp Room" "A cold lamp."
/// #     prop lamp "the lamp" "It wants only a match." tell "Lit." ending lit "A Light at Sea" "A ship turns."
/// # }
/// toolgate::world! {
///     pub Lighthouse "The Lighthouse"
///     "The keeper has gone to a wedding."
///     goal "Light the lamp."
///     rooms Tower
///     cast Odo
///     acts StateFlatly
/// }
/// # fn main() {}
/// ```
#[cfg(feature = "game")]
pub use toolgate_macros::world;
pub use toolgate_model::{Reading, Unmet};
pub use {schemars, serde, serde_json};

/// What generated code uses. Not part of the public interface.
#[doc(hidden)]
pub mod __private {
    pub use static_assertions::const_assert;
    pub use toolgate_macros::{__gathered, __gathering};

    pub use crate::admit::Variant;
    pub use crate::arguments::untagged::{Form, read_untagged};
    pub use crate::record::{Defaulted, read_fields, read_variant};
    pub use crate::table::{Entry, Table, debug_state, fit_wide, scoped_members, scoped_value, scoped_variant};
    pub use crate::tool::Holds;

    pub type Decoded<T> = Result<T, crate::arguments::BadArguments>;

    pub mod nodes {
        pub use toolgate_model::Comparison::*;
        pub use toolgate_model::Op::*;
        pub use toolgate_model::Term::*;
        pub use toolgate_model::{Field, Kind, Labels, Op};
    }
}
