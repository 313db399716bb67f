//! What the agent can do, and when.

use toolgate::{group, scope, tool};

/// List the tables, with each one's SQL definition.
#[tool(tags = [read_only])]
pub struct ListTables {}

/// Run one SELECT statement. It cannot change anything, and long results are cut short.
#[tool(tags = [read_only])]
pub struct Query {
    /// The statement, in SQLite's dialect.
    #[schemars(length(max = 10_000))]
    pub sql: String,
}

/// Add an index on one column.
#[tool(when = role >= Operator, tags = [write, idempotent])]
pub struct CreateIndex {
    /// The table's name.
    pub table: String,
    /// The column's name.
    pub column: String,
}

/// Delete the rows in which a column has a given value.
#[tool(when = role >= Operator)]
pub struct DeleteRows {
    /// The table's name.
    pub table: String,
    /// The column's name.
    pub column: String,
    /// The value, as text.
    pub equals: String,
}

/// Drop a column and all its values for good.
#[tool(when = role >= Dba)]
pub struct DropColumn {
    /// The table's name.
    pub table: String,
    /// The column's name.
    pub column: String,
}

/// Drop a table for good. Not for emptying one.
#[tool(when = role >= Dba)]
pub struct DropTable {
    /// The table's name.
    pub table: String,
}

group! {
    pub Maintenance {
        tools: [DeleteRows, DropColumn, DropTable];
        when: maintenance;
        tags: [write, destructive];
    }
}

scope! {
    pub Admin {
        maintenance: bool,
        role: enum Role { Viewer, Operator, Dba },
        blocked: deny,
    }
    tools: [ListTables, Query, CreateIndex, Maintenance];
    ceiling: 6;
    never: any(destructive) && !maintenance;
    never: any(write) && role == Viewer;
}
