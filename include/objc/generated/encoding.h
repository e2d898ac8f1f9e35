/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* The size of the first type in an encoding, rounded up to its alignment. */
OBJC_EXPORT robjc_type_size objc_aligned_size(const char *types);

/* The alignment of the first type in an encoding. */
OBJC_EXPORT robjc_type_size objc_alignof_type(const char *types);

/* The `_F_` flags of the qualifiers at the start of an encoding. */
OBJC_EXPORT unsigned int objc_get_type_qualifiers(const char *types);

/* Passes over the remaining members and gives the record's size and alignment. Either may be NULL. */
OBJC_EXPORT void objc_layout_finish_structure(struct objc_struct_layout *layout, unsigned int *size, unsigned int *align);

/* Starts a walk over the members of the struct or union that an encoding describes. */
OBJC_EXPORT void objc_layout_structure(const char *types, struct objc_struct_layout *layout);

/* Gives the current member's offset and type, and the record's alignment so far. Any of the three may be NULL. */
OBJC_EXPORT void objc_layout_structure_get_info(struct objc_struct_layout *layout, unsigned int *offset, unsigned int *align, const char **types);

/* Moves to the next member, or returns NO after the last. */
OBJC_EXPORT BOOL objc_layout_structure_next_member(struct objc_struct_layout *layout);

/* The size of the first type in an encoding, rounded up to whole words. */
OBJC_EXPORT robjc_type_size objc_promoted_size(const char *types);

/* The size of the first type in an encoding; 0 if the encoding does not tell. */
OBJC_EXPORT robjc_type_size objc_sizeof_type(const char *types);

/* What follows the first type in a method's encoding and its frame offset. */
OBJC_EXPORT const char *objc_skip_argspec(const char *types);

/* What follows the frame offset at the start of a string. */
OBJC_EXPORT const char *objc_skip_offset(const char *types);

/* What follows the qualifiers, `_Atomic` among them, at the start of an encoding. */
OBJC_EXPORT const char *objc_skip_type_qualifiers(const char *types);

/* What follows the first type in an encoding. */
OBJC_EXPORT const char *objc_skip_typespec(const char *types);
#endif
