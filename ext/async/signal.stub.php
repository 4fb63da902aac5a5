<?php

/** @generate-class-entries */

namespace Async;

/** Signals by their Linux numbers. SIGKILL, SIGILL, SIGFPE, SIGSEGV and the Windows-only SIGBREAK and SIGABRT2 cannot be awaited. */
enum Signal: int
{
    case SIGHUP = 1;
    case SIGINT = 2;
    case SIGQUIT = 3;
    case SIGILL = 4;
    case SIGABRT = 6;
    case SIGFPE = 8;
    case SIGKILL = 9;
    case SIGUSR1 = 10;
    case SIGSEGV = 11;
    case SIGUSR2 = 12;
    case SIGTERM = 15;
    case SIGBREAK = 21;
    case SIGABRT2 = 22;
    case SIGWINCH = 28;
}

/**
 * A future that completes with `$signal` when the process next gets it, or fails with the exception of `$cancellation`.
 * While one is pending in any thread, the signal does not end the process. Handlers set with pcntl_signal() still run.
 */
function signal(Signal $signal, ?Completable $cancellation = null): Future {}
