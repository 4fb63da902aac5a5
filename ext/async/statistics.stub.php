<?php

/** @generate-class-entries */

namespace Async;

/**
 * CPU counters at one moment, in nanoseconds. Only the difference between two snapshots means something.
 *
 * @strict-properties
 * @not-serializable
 */
final class CpuSnapshot
{
    /** The monotonic clock. */
    public readonly int $wallNs;
    /** What all threads of this process have spent in their own code. */
    public readonly int $processUserNs;
    /** What they have spent in the kernel. */
    public readonly int $processSystemNs;
    /** What the host's CPUs together have spent idle. In a container, this is still the host. */
    public readonly int $systemIdleNs;
    /** What they have spent working. */
    public readonly int $systemBusyNs;
    /** The host's logical CPUs. */
    public readonly int $cpuCount;

    private function __construct() {}

    /** Reads the counters. */
    public static function now(): CpuSnapshot {}
}

/**
 * CPU use since the previous call in this thread's request. The first call gives zeros.
 *
 * @return array{process_cores: float, process_percent: float, system_percent: float, cpu_count: int, interval_sec: float, loadavg: ?list<float>}
 */
function cpu_usage(): array {}

/**
 * The host's load averages over 1, 5 and 15 minutes.
 *
 * @return list<float>|null
 */
function loadavg(): ?array {}

/**
 * Counters of this thread's scheduler: unfinished coroutines (`coroutines_total`), those that run or could
 * (`coroutines_active`), the run queue (`coroutine_queue`), and C stacks: idle (`fiber_pool_count`), in all
 * (`fiber_pool_capacity`), the size of one (`fiber_stack_size`) and of the idle ones (`fiber_pool_virtual_bytes`).
 * `microtasks_queue`, `resumed_queue` and `fiber_pool_min` have no counterpart in Weft, and are 0.
 *
 * @return array<string, int>
 */
function runtime_stats(): array {}

/**
 * A tree of this thread's scopes and coroutines, and of the threads and pools that it started: where each was made,
 * what it waits for and for how long. It blocks until those threads have answered, for at most 250 ms.
 * The text is for people, and its form may change.
 */
function describe(): string {}
