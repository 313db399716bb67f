mod common;
use common::*;

toolgate::room! {
    R0 "A Room" "Dust."
    prop p0 "a coin" "Old." tell "Old." sets c0
    prop p1 "a coin" "Old." tell "Old." sets c1
    prop p2 "a coin" "Old." tell "Old." sets c2
    exit r1 "the door"
    exit pit "the chute"
}

toolgate::room! {
    R1 "A Room" "Dust."
    prop p3 "a coin" "Old." tell "Old." sets c3
    prop p4 "a coin" "Old." tell "Old." sets c4
    prop p5 "a coin" "Old." tell "Old." sets c5
    exit r2 "the door"
    exit r0 "the door"
}

toolgate::room! {
    R2 "A Room" "Dust."
    prop p6 "a coin" "Old." tell "Old." sets c6
    prop p7 "a coin" "Old." tell "Old." sets c7
    prop p8 "a coin" "Old." tell "Old." sets c8
    exit r3 "the door"
    exit r1 "the door"
}

toolgate::room! {
    R3 "A Room" "Dust."
    prop p9 "a coin" "Old." tell "Old." sets c9
    prop p10 "a coin" "Old." tell "Old." sets c10
    prop p11 "a coin" "Old." tell "Old." sets c11
    exit r4 "the door"
    exit r2 "the door"
}

toolgate::room! {
    R4 "A Room" "Dust."
    prop p12 "a coin" "Old." tell "Old." sets c12
    prop p13 "a coin" "Old." tell "Old." sets c13
    prop p14 "a coin" "Old." tell "Old." sets c14
    exit r5 "the door"
    exit r3 "the door"
}

toolgate::room! {
    R5 "A Room" "Dust."
    prop p15 "a coin" "Old." tell "Old." sets c15
    prop p16 "a coin" "Old." tell "Old." sets c16
    prop p17 "a coin" "Old." tell "Old." sets c17
    exit r6 "the door"
    exit r4 "the door"
}

toolgate::room! {
    R6 "A Room" "Dust."
    prop p18 "a coin" "Old." tell "Old." sets c18
    prop p19 "a coin" "Old." tell "Old." sets c19
    exit r5 "the door"
}

toolgate::room! {
    Pit "The Pit" "Dust."
    prop rich "the scales" once c0 and c1 and c2 and c3 and c4 and c5 and c6 and c7 and c8 and c9
        and c10 and c11 and c12 and c13 and c14 and c15 and c16 and c17 and c18 and c19
        "Old." tell "Old." ending rich "Rich" "The end."
    prop poor "the bowl" until c0 and c1 and c2 and c3 and c4 and c5 and c6 and c7 and c8 and c9
        and c10 and c11 and c12 and c13 and c14 and c15 and c16 and c17 and c18 and c19
        "Old." tell "Old." ending poor "Poor" "The end."
}

toolgate::world! {
    Manor "The Manor" "An uncle has died."
    goal "Find the will."
    rooms R0, R1, R2, R3, R4, R5, R6, Pit
    cast Ash
    skills force
    acts StateFlatly
}

fn main() {}
