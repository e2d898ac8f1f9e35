/* Does what libobjc2's C++ constructor does to the symbol that both runtimes define. */
extern const void *__objc_id_type_info[2];

static const void *rival_vtable[12];

__attribute__((constructor)) static void construct(void) {
    __objc_id_type_info[0] = &rival_vtable[2];
    __objc_id_type_info[1] = "@id";
}
