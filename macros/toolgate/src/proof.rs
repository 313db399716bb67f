/// What the build proved about a scope. Read it as `Ops::PROOF`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The most tools that may be live at once.
    pub ceiling: usize,
    /// The most tools that are live in any one state.
    pub peak: usize,
    /// A state that reaches the peak, as a Rust expression.
    pub witness: &'static str,
    /// How many states the fields can take, if that fits. Each either breaks an assumption, and so
    /// has no tools, or meets every rule.
    pub states: Option<u128>,
    /// The same number, exact at any size: `96`, or `2^1000 × 3`.
    pub states_text: &'static str,
    /// Every rule, the ceiling included.
    pub rules: &'static [ProvedRule],
    /// All of this and every tool's gate as Markdown tables, to commit and review in a diff.
    pub markdown: &'static str,
}

/// One rule that holds in every state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProvedRule {
    /// The rule as it was written.
    pub rule: &'static str,
    /// The most that a ceiling or budget sees, or the least that a floor sees.
    pub reached: Option<u64>,
}
