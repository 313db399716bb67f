//! An adventure for Party of Two. Try `cargo run -- play`, `cargo run -- serve` and `cargo run -- report`.

mod rooms;
mod tam;

use party_of_two_kit::{acts, cast};

toolgate::world! {
    pub StoppedClock "The Stopped Clock"
    "In Nether Tolling, lunch is served when the town clock strikes noon. That is the law. On Tuesday the clock
     stopped at five to twelve, and it is now, by any other reckoning, Friday. The council would repeal the law, but
     it sits only in the afternoon."
    goal "Make the clock strike noon."

    rooms rooms::Square, rooms::Works, rooms::Belfry
    cast tam::Tam, cast::Ilke, cast::Wen
    companions 2

    // Everything that anyone in the cast has, and everything that a room asks for.
    skills clockwork, force, lockpicking, lore, medicine, perception, persuasion, stealth
    acts
        acts::StateFlatly, acts::Insist, acts::ChangeSubject, acts::Dismiss, acts::RefuseFlatly,
        acts::Mock, acts::Goad, acts::Reassure, acts::Encourage, acts::AdmitFear, acts::ShareMemory
}

party_of_two_kit::main!(StoppedClock);
