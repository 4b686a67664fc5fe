/* Every call runs on a 128 KB stack, also from inside a callback of any other. */
#define _GNU_SOURCE
#include "stress/isolate.h"
#include "stress/calls.h"

enum { STACK_SIZE = 128 << 10 };

/* Of the callbacks so far, the one that had the least stack left. */
static const call *outer, *deepest_outer;
static uintptr_t deepest = UINTPTR_MAX;

static bool call_the_same(void *unused, uint64_t done, uint64_t total) {
    (void)unused, (void)done, (void)total;
    if ((uintptr_t)&done < deepest) deepest = (uintptr_t)&done, deepest_outer = outer;
    EXPECT_OF(outer, results(outer, new_trial(2)) == *usual_results(outer));
    return false;
}

static bool call_all(void *unused, uint64_t done, uint64_t total) {
    (void)unused, (void)done, (void)total;
    expect_usual_results(0, 2);
    return false;
}

static bool visit_and_call_all(void *visits, const uint8_t *solution) {
    uint8_t before[81];
    memcpy(before, solution, 81);
    expect_usual_results(SLOW, 1);
    EXPECT(memcmp(before, solution, 81) == 0);
    return ++*(int *)visits < 2;
}

static void call_back_from(const call *c, bool (*progress)(void *, uint64_t, uint64_t)) {
    trial t = new_trial(1);
    t.takes_long = true;
    t.options.progress = progress;
    outer = c;
    EXPECT_OF(c, run(c, &t) == SUDOKU_CANCELLED);
}

static void *make_calls(void *unused) {
    EACH_CALL(c, 0) {
        if (c->traits & STOPS) call_back_from(c, call_the_same);
    }
    call_back_from(deepest_outer, call_all);

    const uint8_t empty[81] = {0};
    int visits = 0;
    EXPECT(sudoku_enumerate(empty, visit_and_call_all, &visits, NULL) == SUDOKU_OK && visits == 2);
    return unused;
}

int main(void) {
    learn_results(0);
    uint8_t *stack = memset(map_guarded(STACK_SIZE), FILLER, STACK_SIZE);
    pthread_attr_t attributes;
    EXPECT(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, STACK_SIZE) == 0);
    join(start_thread(&attributes, make_calls));

    if (is_under_valgrind()) return 0;
    size_t spare = 0;
    while (stack[spare] == FILLER) spare++;
    printf("%zu bytes of stack were used, %zu of them by %s\n", STACK_SIZE - spare,
           (size_t)((uintptr_t)stack + STACK_SIZE - deepest), deepest_outer->name);
    return 0;
}
