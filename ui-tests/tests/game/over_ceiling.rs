mod common;
use common::*;

mod over_ceiling {
    pub mod cyr;
    pub mod hall;
}
use over_ceiling::{cyr::Cyr, hall::Hall};

toolgate::room! {
    Landing "The Landing" "Dust."
    exit hall "the door"
}

toolgate::room! {
    Cistern "The Cistern" "Dust."
    exit hall "the steps"
}

toolgate::room! {
    Attic "The Attic" "Dust."
    exit hall "the ladder"
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms Hall, Landing, Cistern, Attic, Study
    cast Ash, Cyr
    skills force, lore, lockpicking
    acts StateFlatly, Insist, Dismiss, RefuseFlatly, Mock, Goad, Reassure
}

fn main() {}
