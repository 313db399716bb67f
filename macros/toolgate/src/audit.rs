use std::fmt;
use std::sync::Arc;

use crate::arguments::Arguments;
use crate::{Changes, Denied, Scope};

/// Something that an audit trail records.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A call passed its gate and its schema.
    Admitted {
        /// The tool's name.
        tool: &'a str,
        /// The arguments as the agent sent them. They may hold secrets.
        arguments: &'a Arguments<'a>,
    },
    /// A call was refused.
    Refused {
        /// The name that the agent called, which may be any text.
        tool: &'a str,
        /// The reason.
        denied: &'a Denied,
    },
    /// A call was refused because the host could not get a state for it, as with a bad token.
    NoState {
        /// The name that the agent called, which may be any text.
        tool: &'a str,
        /// What the host said.
        reason: &'a str,
    },
    /// The set of tools changed.
    Changed(&'a Changes),
}

/// One line, with no arguments and nothing of the agent's left unescaped.
impl fmt::Display for Event<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Admitted { tool, .. } => write!(f, "admitted `{tool}`"),
            Self::Refused { denied: denied @ Denied::OutsideProof(how), .. } => write!(f, "refused: {denied}: {how}"),
            Self::Refused { denied, .. } => write!(f, "refused: {denied}"),
            Self::NoState { tool, reason } => {
                write!(f, "refused: {}: {}", Denied::unknown(tool), reason.escape_debug())
            }
            Self::Changed(changes) => {
                f.write_str("tools changed:")?;
                changes.went.iter().try_for_each(|tool| write!(f, " -{}", tool.name()))?;
                changes.came.iter().try_for_each(|tool| write!(f, " +{}", tool.name()))
            }
        }
    }
}

type Hook = dyn Fn(Event<'_>) + Send + Sync;

/// A hook that hears of every call and every change of the set. The default records nothing.
#[derive(Clone, Default)]
pub struct Audit(Option<Arc<Hook>>);

impl Audit {
    /// Sends every event to `hook`.
    pub fn new(hook: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(hook)))
    }

    /// [`Scope::admit`], with the outcome recorded before it is returned.
    pub fn admit<'a, S: Scope>(
        &self,
        state: &S,
        tool: &str,
        arguments: impl Into<Arguments<'a>>,
    ) -> Result<S::Call, Denied> {
        let Some(hook) = &self.0 else { return state.admit(tool, arguments) };
        let arguments = arguments.into();
        let outcome = state.admit(tool, arguments.clone());
        hook(match &outcome {
            Ok(_) => Event::Admitted { tool, arguments: &arguments },
            Err(denied) => Event::Refused { tool, denied },
        });
        outcome
    }

    /// Records a change of the set, unless it is empty.
    pub fn changed(&self, changes: &Changes) {
        if !changes.is_empty() {
            self.record(Event::Changed(changes));
        }
    }

    /// Records any event. For hosts.
    pub fn record(&self, event: Event<'_>) {
        if let Some(hook) = &self.0 {
            hook(event);
        }
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audit").finish_non_exhaustive()
    }
}
