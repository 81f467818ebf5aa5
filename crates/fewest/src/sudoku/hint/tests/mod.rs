use super::table::TECHNIQUES;

#[test]
fn the_table_never_gets_easier() {
    assert!(TECHNIQUES.is_sorted_by_key(|technique| technique.rating));
}
