//! A small version of the `crowd` example.

#[test]
fn a_room_agrees_after_churn_kills_and_a_partition() {
    let evening = parlor_simulations::lan::evening(8, |stage| println!("{stage}"));
    assert!(evening.matches >= 16 && evening.restarts >= 4, "{evening:?}");
    assert!(evening.records >= 8 + evening.matches as u64, "{evening:?}");
}
