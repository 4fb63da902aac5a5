--TEST--
An idle pool's workers sleep until there is work
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};

function wake_ups(array $workers): array {
    return array_map(function (string $worker): ?string {
        $status = file_get_contents("/proc/$worker/status");
        return str_contains($status, 'S (sleeping)') ? strstr($status, 'voluntary_ctxt_switches') : null;
    }, $workers);
}

$names = new ThreadChannel(4);
$pool = new ThreadPool(4, bootloader: fn() => $names->send(readlink('/proc/thread-self')));
$workers = array_map(fn() => $names->recv(), range(1, 4));
$pool->map(range(1, 1000), fn($n) => $n);

// Passes as soon as no worker has run for a quarter of a second.
for ($tries = 0, $before = null; $tries < 100; $tries++, $before = $now) {
    $now = wake_ups($workers);
    if ($now === $before && !in_array(null, $now, true)) exit("asleep\n");
    usleep(250000);
}
?>
--EXPECT--
asleep
