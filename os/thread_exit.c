// This is C because glibc then runs a cleanup handler by longjmp. In C++ the handler would be a destructor,
// and glibc's unwinder cannot run one in a module that has a static libgcc: it aborts.
#include "os/thread_exit.h"

#include <pthread.h>
#include <unistd.h>

static void hang(void* unused) {
  (void)unused;
  for (;;) pause();
}

void foregone_call_or_hang(void (*function)(void*), void* argument) {
  pthread_cleanup_push(hang, NULL);
  function(argument);
  pthread_cleanup_pop(0);
}
