//! The files of the runtime's `object` that the models run.

#[path = "../../../../src/core/object/address_map.rs"]
pub mod address_map;
#[path = "../../../../src/core/object/count/header.rs"]
pub mod header;
#[path = "../../../../src/core/object/side.rs"]
pub mod side;
#[path = "../../../../src/core/object/weak/ticket.rs"]
pub mod ticket;
#[path = "../../../../src/core/object/count/trailer.rs"]
pub mod trailer;
#[path = "../../../../src/core/object/weak/table.rs"]
pub mod weak_table;

pub mod tagged {
    pub const TAG_MASK: usize = 7;
}

fn report(_: weak_table::Fault) {
    panic!("the weak table disagrees with a variable");
}
