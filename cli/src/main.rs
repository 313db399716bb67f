//! The `party-of-two` command.

fn main() -> std::process::ExitCode {
    party_of_two::run(party_of_two::ADVENTURES)
}
