/* Running part of a test on a thread or in a process of its own. */
#ifndef ISOLATE_H
#define ISOLATE_H

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../expect.h"

static inline pthread_t start_thread(const pthread_attr_t *attributes, void *(*work)(void *)) {
    pthread_t thread;
    EXPECT(pthread_create(&thread, attributes, work, NULL) == 0);
    return thread;
}

static inline void join(pthread_t thread) { EXPECT(pthread_join(thread, NULL) == 0); }

/* Forks. The child is ended if it hangs, and leaves by _exit. */
static inline pid_t start_child(void) {
    pid_t child = fork();
    EXPECT(child >= 0);
    if (child == 0) alarm(600);
    return child;
}

static inline int succeeds(pid_t child) {
    int status;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

#endif
