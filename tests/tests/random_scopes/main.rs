//! On thousands of seeded random scopes, the prover and the generated run time agree with plain enumeration.

mod enumerate;
mod generate;

use std::fmt::Write;
use std::sync::LazyLock;

use cross_tests::project::Project;
use toolgate_compiler::errors::Errors;
use toolgate_compiler::verify::{Verifier, verify};
use toolgate_compiler::{model::Model, offline};

use enumerate::{Case, Truth};
use generate::Kind;

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let count = std::env::var("RANDOM_SCOPES").map_or(2000, |count| count.parse().unwrap());
    (0..count).map(Case::new).collect()
});

fn model(case: &Case) -> Model {
    offline::model(&case.scope.source(case.rules.iter().map(|rule| rule.text.as_str()))).unwrap()
}

/// What an error says of its rule.
fn truth_in(message: &str) -> Truth {
    if message.contains("the rule says nothing") {
        return Truth::Vacuous;
    }
    let first_number = message.split_whitespace().find_map(|word| word.parse().ok());
    Truth::Broken(first_number.filter(|_| !message.starts_with("a state breaks")))
}

/// The prover's answer to each rule, up to the first that it gives up on.
fn answers(model: &Model, verifier: &mut Verifier<'_>) -> Vec<Truth> {
    let answer = |rule| {
        let mut errors = Errors::default();
        let outcome = verifier.rule(rule, &mut errors);
        assert!(
            outcome.is_ok()
                || errors.messages().all(|message| message.contains("ran out of steps")) && !errors.is_clean()
        );
        let reached = outcome.ok()?.map(|peak| peak.value);
        Some(errors.messages().next().map_or(Truth::Holds(reached), truth_in))
    };
    model.rules.iter().map_while(answer).collect()
}

#[test]
fn the_prover_agrees_on_every_rule() {
    let (mut split, mut eliminated, mut branched, mut gave_up) = (0, 0, 0, 0);
    for case in &*CASES {
        let (model, expected) = (model(case), case.rules.iter().map(|rule| rule.truth).collect::<Vec<_>>());
        let mut verifier = Verifier::new(&model);
        assert_eq!(answers(&model, &mut verifier), expected, "seed {}", case.seed);
        let work = verifier.prover.work();
        split += usize::from(work.splits > 0);
        eliminated += usize::from(work.eliminations > 0);
        branched += usize::from(work.branches > 0);

        // Short of steps it takes other paths and may give up, but what it does say is still right.
        let mut starved = Verifier::new(&model);
        starved.prover.limit_steps(1000 << (case.seed / 50 % 10));
        let partial = answers(&model, &mut starved);
        assert_eq!(partial, expected[..partial.len()], "seed {}, short of steps", case.seed);
        gave_up += usize::from(partial.len() < expected.len());
    }
    println!("{} scopes: {split} split, {eliminated} eliminated, {branched} branched, {gave_up} gave up", CASES.len());
    assert!([split, eliminated, branched, gave_up].iter().all(|&count| count * 100 >= CASES.len()));
}

#[test]
fn dead_tools_and_impossible_assumptions_are_found() {
    let unsound: Vec<_> = CASES.iter().filter_map(|case| case.unsound.as_ref()).collect();
    for (source, expected) in &unsound {
        let mut errors = Errors::default();
        assert!(verify(&offline::model(source).unwrap(), &mut errors).is_none());
        let messages: Vec<_> = errors.messages().collect();
        assert!(matches!(messages[..], [only] if only.contains(expected)), "{source}\n{messages:?}");
    }
    assert!(unsound.len() * 10 > CASES.len());
}

const DIGEST: &str = r#"
use toolgate::{Member, Scope, Set, ToolSet};

fn set<M: Member>(mask: i64) -> Set<M> {
    M::ALL.iter().copied().filter(|member| mask >> member.position() & 1 == 1).collect()
}

fn mask<S: Scope>(tools: ToolSet<S>) -> u64 {
    tools.iter().fold(0, |mask, tool| mask | bit(tool.name()))
}

fn bit(name: &str) -> u64 {
    1 << name["tool".len()..].parse::<u32>().unwrap()
}

fn sets<S: Scope>(state: S, tool: &str) -> (u64, u64, bool) {
    (mask(state.tools()), mask(state.listed_tools()), state.admit(tool, "{}").is_ok())
}

fn report(proof: &toolgate::Proof, tools: u64, ranges: &[(i64, i64)], sets: fn(&[i64], &str) -> (u64, u64, bool)) {
    let (mut state, mut digest): (Vec<_>, u64) = (ranges.iter().map(|range| range.0).collect(), 0);
    for visited in 0.. {
        let tool = format!("tool{}", visited % tools);
        let (live, listed, admitted) = sets(&state, &tool);
        assert_eq!(admitted, live & bit(&tool) != 0);
        digest = (digest.wrapping_mul(1_000_003) ^ live).wrapping_mul(1_000_003) ^ listed;
        let Some(field) = (0..state.len()).find(|&field| state[field] < ranges[field].1) else { break };
        state[field] += 1;
        (0..field).for_each(|field| state[field] = ranges[field].0);
    }
    println!("{digest} {:?} {:?}", proof.states, proof.rules.iter().map(|rule| rule.reached).collect::<Vec<_>>());
}
"#;

fn true_rules(case: &Case) -> impl Iterator<Item = (&str, Option<i64>)> {
    case.rules.iter().filter_map(|rule| {
        if let Truth::Holds(reached) = rule.truth { Some((rule.text.as_str(), reached)) } else { None }
    })
}

fn module(case: &Case) -> String {
    let (mut fields, mut ranges) = (String::new(), Vec::new());
    for (at, kind) in case.scope.fields.iter().enumerate() {
        let value = match kind {
            Kind::Bool => format!("s[{at}] == 1"),
            Kind::Range(..) => format!("s[{at}]"),
            Kind::Enum(_) => format!("toolgate::Member::ALL[s[{at}] as usize]"),
            Kind::Set(_) => format!("crate::set(s[{at}])"),
        };
        write!(
            fields,
            "f{at}: {},",
            value.replace("toolgate::Member::ALL", &format!("<E{at} as toolgate::Member>::ALL"))
        )
        .unwrap();
        ranges.push(kind.values().into_inner());
    }
    format!(
        "mod case{} {{\n{}pub fn run() {{ crate::report(State::PROOF, {}, &{ranges:?}, |s, tool| crate::sets(State {{ {fields} }}, tool)) }} }}\n",
        case.seed,
        case.scope.source(true_rules(case).map(|(text, _)| text)),
        case.scope.tools.len(),
    )
}

/// Compiling is slow, so by default a share of the scopes is. `RANDOM_SCOPES` compiles them all.
#[test]
fn the_generated_run_time_agrees_in_every_state() {
    let compiled = if std::env::var_os("RANDOM_SCOPES").is_some() { &CASES[..] } else { &CASES[..250] };
    let project = Project::new("random-scopes");
    for cases in compiled.chunks(250) {
        let calls: Vec<_> = cases.iter().map(|case| format!("case{}::run();", case.seed)).collect();
        let modules: String = cases.iter().map(module).collect();
        project.write("src/main.rs", &format!("{DIGEST}{modules}fn main() {{ {} }}", calls.concat()));
        let output = project.succeed(&["run", "--quiet"]);
        assert_eq!(output.lines().count(), cases.len());
        for (case, line) in cases.iter().zip(output.lines()) {
            let mix = |digest: u64, (live, listed): &(u64, u64)| {
                (digest.wrapping_mul(1_000_003) ^ live).wrapping_mul(1_000_003) ^ listed
            };
            let (digest, states) = (case.tool_sets.iter().fold(0, mix), case.tool_sets.len());
            let reached: Vec<_> = true_rules(case).map(|(_, reached)| reached).collect();
            assert_eq!(line, format!("{digest} Some({states}) {reached:?}"), "seed {}", case.seed);
        }
    }
}

#[test]
fn each_false_rule_is_one_error_on_its_own_line() {
    let (mut source, mut expected) = (String::from("fn main() {}\n"), Vec::new());
    for case in &CASES[..100] {
        writeln!(
            source,
            "mod case{} {{\n{}}}",
            case.seed,
            case.scope.source(case.rules.iter().map(|rule| rule.text.as_str()))
        )
        .unwrap();
        let lines = (source.lines().count() - 1 - case.rules.len()) as u64..;
        expected.extend(
            lines
                .zip(&case.rules)
                .map(|(line, rule)| (line, rule.truth))
                .filter(|(_, truth)| !matches!(truth, Truth::Holds(_))),
        );
    }
    let errors = Project::new("false-rules").write("src/main.rs", &source).errors();
    let mut found: Vec<_> = errors.iter().map(|error| (error.line, truth_in(&error.message))).collect();
    found.sort_by_key(|(line, _)| *line);
    assert_eq!(found, expected);
}
