#pragma once

/* What upstream's C calls to keep process-wide state apart between threads. */

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* For functions that act on the whole process or on the web request. True, with an Error thrown, in a thread. */
bool weft_refuse_in_thread(void);

/* Retires parked threads. False, with an Error thrown, while any thread is at work. */
bool weft_prepare_fork(void);

/* Sees every putenv(). True if it changed a thread's own environment, and the process's must be left alone. */
bool weft_putenv(const char* setting);

/* Whether the request is a thread's or has started one. Another thread's writes would then leave a cached stat stale.
 */
bool weft_has_threads(void);

/* For uniqid(): moves the time on, if need be, to a microsecond that no other thread has had. */
struct timeval;
void weft_claim_microsecond(struct timeval* time);

/* Reads it without changing it. */
mode_t weft_umask(void);

/* Before libxml2 loads a file. */
void weft_prepare_xml_catalog(void);

/* An allocation would pass the hard memory limit. In a thread this is a fatal error, and does not return. */
void weft_hard_memory_limit(size_t limit, size_t wanted);

/* How far the hard memory limit lies above memory_limit, at least. */
size_t weft_least_memory_margin(void);

/* The system has no more memory. Ends the process with status 1, as stock PHP does. */
__attribute__((noreturn)) void weft_out_of_memory(void);

#ifdef __cplusplus
}
#endif
