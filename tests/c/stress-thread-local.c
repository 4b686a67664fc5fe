/* Helper threads have room on their stacks, however much thread-local data the program has. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>

#include "stress/calls.h"

#ifdef __linux__
/* glibc takes this out of each thread's stack. It is more than the usual default size of one. */
static __thread volatile char thread_local_data[9 << 20];

static int started;
static void *(*helper_work)(void *);

static void *check_stack_and_work(void *data) {
    pthread_attr_t attributes;
    void *bottom;
    size_t size;
    EXPECT(pthread_getattr_np(pthread_self(), &attributes) == 0);
    EXPECT(pthread_attr_getstack(&attributes, &bottom, &size) == 0 && pthread_attr_destroy(&attributes) == 0);
    EXPECT((uintptr_t)&size - (uintptr_t)bottom >= 512 << 10);
    return helper_work(data);
}

/* This takes the place of the C library's, for libsudoku too. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*work)(void *), void *data) {
    int (*create)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    *(void **)&create = dlsym(RTLD_NEXT, "pthread_create");
    if (started++ == 0) helper_work = work;
    EXPECT(create(thread, attributes, check_stack_and_work, data) == 0);
    return 0;
}

int main(void) {
    thread_local_data[0] = 1;
    EACH_CALL(c, SLOW) EXPECT_OF(c, results(c, new_trial(3)) == results(c, new_trial(1)));
    EXPECT(started > 0);
    return 0;
}
#else
int main(void) { return skipped("it replaces pthread_create, which needs Linux"); }
#endif
