use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

use crate::Unmet;
use crate::arguments::BadArguments;

/// Why `admit` refused a call. Its `Display` is one terse line, fit to send to the agent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Denied {
    /// The scope has no tool of that name.
    Unknown {
        /// The start of the name that was called.
        name: String,
    },
    /// The tool's gate does not hold, or it is on the deny list.
    ///
    /// This reads the same as `Unknown`, so an agent cannot probe for hidden tools.
    NotLive {
        /// The tool's name.
        tool: &'static str,
    },
    /// Only `#[workflow]` state holds the tool back.
    NotYet {
        /// The tool's name.
        tool: &'static str,
        /// The tests of workflow state that fail.
        needs: String,
    },
    /// The tool is live, but the arguments break its schema.
    BadArguments {
        /// The tool's name.
        tool: &'static str,
        /// The field, and what was expected.
        problem: BadArguments,
    },
    /// The proof does not cover the state, so it admits nothing. The agent is not told how.
    OutsideProof(OutsideProof),
}

impl Denied {
    pub(crate) fn unknown(name: &str) -> Self {
        const LONGEST_NAME: usize = 64;
        Self::Unknown { name: name.chars().take(LONGEST_NAME).collect() }
    }
}

impl fmt::Display for Denied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut absent = |name: &str| write!(f, "`{}` is not available", name.escape_debug());
        match self {
            Self::Unknown { name } => absent(name),
            Self::NotLive { tool } => absent(tool),
            Self::NotYet { tool, needs } => write!(f, "`{tool}` is not available yet: it needs `{needs}`"),
            Self::BadArguments { tool, problem } => write!(f, "bad arguments for `{tool}`: {problem}"),
            Self::OutsideProof(_) => f.write_str("no tool is available"),
        }
    }
}

impl Error for Denied {}

/// How a state falls outside what was proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutsideProof {
    /// A number is outside its declared range.
    OutOfRange {
        /// The field's name.
        field: &'static str,
        /// Its value.
        value: i64,
        /// What was declared.
        range: RangeInclusive<i64>,
    },
    /// An `assume` does not hold.
    BrokenAssumption {
        /// The first broken one, as it was written.
        assumption: &'static str,
    },
}

impl fmt::Display for OutsideProof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { field, range, .. } => write!(f, "`{field}` is outside {range:?}"),
            Self::BrokenAssumption { assumption } => write!(f, "the state breaks `assume: {assumption}`"),
        }
    }
}

impl Error for OutsideProof {}

/// Why a tool is not live.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Absence {
    /// The scope has no tool of that name.
    Unknown,
    /// Part of its gate fails.
    Gate(Unmet),
    /// It is on the state's deny list.
    OnDenyList,
    /// The proof does not cover the state.
    OutsideProof(OutsideProof),
}

impl fmt::Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("the scope has no such tool"),
            Self::Gate(unmet) => unmet.fmt(f),
            Self::OnDenyList => f.write_str("it is on the deny list"),
            Self::OutsideProof(outside) => outside.fmt(f),
        }
    }
}
