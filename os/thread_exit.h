// Surviving pthread_exit() in a callee.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/// Calls function(argument). If that ends the thread with pthread_exit(), the thread sleeps here for ever
/// instead, and the caller's frames are not unwound. There may be only C frames between the two.
void foregone_call_or_hang(void (*function)(void*), void* argument);

#ifdef __cplusplus
}
#endif
