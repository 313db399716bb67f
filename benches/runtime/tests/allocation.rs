//! Computing the live set allocates nothing.

use std::hint::black_box;

use allocation_counter::measure;
use runtime_bench::{Catalogue, Full};

#[test]
fn computing_the_live_set_allocates_nothing_even_the_first_time() {
    let mut sizes = [0; 2];
    let counted = measure(|| {
        sizes = [true, false].map(|writable| {
            let state = black_box(Full::state(writable));
            assert!(state.tools() == state.listed_tools() && state.tools().contains("get_me"));
            state.tools().names().map(black_box).count()
        });
    });
    assert_eq!(counted.count_total, 0);
    assert_eq!(sizes, [117, 58]);
    assert!(measure(|| drop(black_box(Full::state(true).definitions()))).count_total > 0, "the counter is not on");
}
