// GCC's hash table and sparse array work for programs that declare them, and read their insides, themselves.
//@ only: linux
#include <objc/runtime.h>

#include "check.h"

struct node { struct node *next; const void *key; void *value; };
struct table { struct node **chains; unsigned size, used, mask; };
struct table *objc_hash_new(unsigned, unsigned (*)(struct table *, const void *), int (*)(const void *, const void *));
void objc_hash_add(struct table **, const void *, void *);
void objc_hash_remove(struct table *, const void *);
void *objc_hash_value_for_key(struct table *, const void *);
BOOL objc_hash_is_key_in_hash(struct table *, const void *);
struct node *objc_hash_next(struct table *, struct node *);
void objc_hash_delete(struct table *);

struct array { void ***buckets; void **empty; size_t private[3], capacity; };
struct array *sarray_new(int, void *), *sarray_lazy_copy(struct array *);
void sarray_at_put_safe(struct array *, size_t, void *), sarray_free(struct array *), sarray_remove_garbage(void);
extern int narrays, nbuckets;

static char items[1000];

static unsigned hash(struct table *table, const void *key) { return ((const char *)key - items) / 3 & table->mask; }
static int equal(const void *a, const void *b) { return a == b; }

static void hash_table(void) {
    struct table *table = objc_hash_new(2, hash, equal);
    for (int i = 0; i < 1000; i++) objc_hash_add(&table, &items[i], &items[999 - i]);
    for (int i = 0; i < 1000; i += 2) objc_hash_remove(table, &items[i]);
    CHECK(table->size >= 1000 && table->used == 500);
    for (int i = 0; i < 1000; i++) {
        CHECK_EQ(objc_hash_is_key_in_hash(table, &items[i]), i % 2);
        CHECK(objc_hash_value_for_key(table, &items[i]) == (i % 2 ? &items[999 - i] : NULL));
    }
    long sum = 0;
    for (struct node *node = NULL; (node = objc_hash_next(table, node));) sum += (const char *)node->key - items;
    CHECK_EQ(sum, 500 * 500);
    objc_hash_delete(table);
}

static void put(struct array *array, size_t i, void *value) { sarray_at_put_safe(array, i / 32 | i % 32 << 32, value); }
static void *get(struct array *array, size_t i) { return array->buckets[i / 32][i % 32]; }

static void sparse_array(void) {
    struct array *array = sarray_new(10, items);
    put(array, 3, &items[3]);
    put(array, 900, &items[900]);
    struct array *copy = sarray_lazy_copy(array);
    put(copy, 3, &items[4]);
    CHECK(array->capacity > 900 && get(array, 3) == &items[3] && get(array, 500) == items);
    CHECK_EQ(narrays, 2);
    sarray_free(array);
    sarray_remove_garbage();
    CHECK(get(copy, 3) == &items[4] && get(copy, 900) == &items[900] && get(copy, 901) == items);
    sarray_free(copy);
    CHECK(narrays == 0 && nbuckets == 0);
}

int main(void) {
    hash_table();
    sparse_array();
    char *block = objc_realloc(objc_calloc(4, 2), 4000);
    CHECK(memcmp(block, "\0\0\0\0\0\0\0", 8) == 0);
    objc_free(block);
    return 0;
}
