/*
 * One run of one call. Each of its buffers lies on pages of its own between two guard pages, so a
 * stray read or write is a crash, or shows in the bytes around it.
 */
#ifndef TRIAL_H
#define TRIAL_H

#include <string.h>
#include <sudoku.h>
#include <sys/mman.h>
#include <unistd.h>

#include "../expect.h"

typedef enum { ENDS_AT_GUARD, STARTS_AT_GUARD, AT_ODD_ADDRESS, PLACEMENTS } placement;

typedef struct {
    uint8_t *pages, *start;
    size_t mapped, size;
    bool is_input, is_result;
} buffer;

typedef struct {
    placement placement;
    size_t grids;    /* How many a batch has. */
    bool takes_long; /* Whether to give the call work that is long enough to stop. */
    sudoku_options options;
    buffer buffers[24];
    size_t buffer_count;
    uint64_t digest; /* Of all the results. */
} trial;

enum { FILLER = 0xA5 };

static inline trial new_trial(uint32_t threads) {
    trial t = {.grids = 20, .options = SUDOKU_OPTIONS_INIT};
    t.options.threads = threads;
    return t;
}

static inline size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

/* `size` bytes, a whole number of pages, with a guard page on each side. */
static inline uint8_t *map_guarded(size_t size) {
    uint8_t *all = mmap(NULL, size + 2 * page_size(), PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    EXPECT(all != MAP_FAILED && mprotect(all + page_size(), size, PROT_READ | PROT_WRITE) == 0);
    return all + page_size();
}

static inline void unmap_guarded(uint8_t *pages, size_t size) {
    EXPECT(munmap(pages - page_size(), size + 2 * page_size()) == 0);
}

static inline void note(trial *t, uint64_t result) {
    t->digest = (t->digest ^ result) * 0x100000001B3 + 1;
}

static inline void note_bytes(trial *t, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) note(t, ((const uint8_t *)bytes)[i]);
}

static inline buffer *new_buffer(trial *t, size_t count, size_t item_size) {
    EXPECT(t->buffer_count < sizeof t->buffers / sizeof *t->buffers);
    size_t size = count * item_size, mapped = ((size + item_size) / page_size() + 1) * page_size();
    size_t offsets[PLACEMENTS] = {mapped - size, 0, item_size};
    uint8_t *pages = memset(map_guarded(mapped), FILLER, mapped);
    t->buffers[t->buffer_count] = (buffer){pages, pages + offsets[t->placement], mapped, size, false, false};
    return &t->buffers[t->buffer_count++];
}

/* Room for results, all of whose bytes go into the digest. */
static inline void *output(trial *t, size_t count, size_t item_size) {
    buffer *made = new_buffer(t, count, item_size);
    made->is_result = true;
    return made->start;
}

/* Room for results with padding, or that may differ between runs. */
static inline void *unnoted_output(trial *t, size_t count, size_t item_size) {
    return new_buffer(t, count, item_size)->start;
}

/* Makes the newest buffer, which is `items`, read-only. */
static inline const void *sealed(trial *t, const void *items) {
    buffer *newest = &t->buffers[t->buffer_count - 1];
    EXPECT(newest->start == items && mprotect(newest->pages, newest->mapped, PROT_READ) == 0);
    newest->is_input = true;
    newest->is_result = false;
    return items;
}

static inline const void *input(trial *t, const void *items, size_t count, size_t item_size) {
    return sealed(t, memcpy(unnoted_output(t, count, item_size), items, count * item_size));
}

static inline bool is_filler(const uint8_t *start, const uint8_t *end) {
    return start == end || (*start == FILLER && memcmp(start, start + 1, (size_t)(end - start) - 1) == 0);
}

/* Notes the results, checks the bytes around each buffer, and frees them. */
static inline void end_trial(trial *t) {
    for (; t->buffer_count > 0; t->buffer_count--) {
        buffer b = t->buffers[t->buffer_count - 1];
        EXPECT(is_filler(b.pages, b.start) && is_filler(b.start + b.size, b.pages + b.mapped));
        if (b.is_result && !t->takes_long) note_bytes(t, b.start, b.size);
        unmap_guarded(b.pages, b.mapped);
    }
}

#endif
