//! Computing the live set allocates nothing.

use std::hint::black_box;

use allocation_counter::measure;
use cross_tests::github::{GitHub, Protocol};
use toolgate::Set;

#[test]
fn computing_the_live_set_allocates_nothing_even_the_first_time() {
    let open =
        GitHub { toolsets: Set::all(), protocol: Protocol::V20260728, form_elicitation: true, ..GitHub::default() };
    let mut size = 0;
    let counted = measure(|| {
        let state = black_box(&open);
        assert!(state.tools() == state.listed_tools() && state.tools().contains("get_me"));
        size = state.tools().names().map(black_box).count();
    });
    assert_eq!((counted.count_total, size), (0, 86));
    assert!(measure(|| drop(black_box(open.definitions()))).count_total > 0, "the counter is not on");
}
