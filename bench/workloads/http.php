<?php
// The CPU that a server spends on each keep-alive request, while wrk loads it over loopback. The size is in seconds.

declare(strict_types=1);

namespace Bench;

use Closure;

const WRK = '/usr/bin/wrk';

function cpu_time_of(int $pid): float
{
    // Linux reports these in hundredths of a second.
    [$user, $system] = array_slice(explode(' ', strrchr(file_get_contents("/proc/$pid/stat"), ')')), 12, 2);
    return ((int) $user + (int) $system) * 1e7;
}

/** @param list<string> $command a server that prints its address */
function cpu_per_request(array $command, int $seconds): float
{
    $server = proc_open(['setpriv', '--pdeathsig=KILL', ...$command], [1 => ['pipe', 'w']], $pipes);
    $pid = proc_get_status($server)['pid'];
    try {
        $address = trim((string) fgets($pipes[1]));
        check(preg_replace('/:\d+$/', '', $address), '127.0.0.1');
        check(file_get_contents("http://$address/", length: 5), 'Hello');
        $before = cpu_time_of($pid);
        $report = output_of([WRK, '--threads', '1', '--connections', '64', '--duration', "$seconds", "http://$address/"]);
        check(preg_match('/errors|Non-2xx/', $report) ? $report : 'no errors', 'no errors');
        preg_match('/(\d+) requests in/', $report, $requests);
        return (cpu_time_of($pid) - $before) / (int) $requests[1];
    } finally {
        proc_terminate($server, SIGKILL);
        proc_close($server);
    }
}

$php = fn(Runtime $runtime, string $kind): Closure => fn(int $seconds): float
    => cpu_per_request([...$runtime->command(), __DIR__ . '/../http/server.php', $kind], $seconds);

$epoll = function (int $seconds): float {
    $binary = tempnam(sys_get_temp_dir(), 'weft');
    try {
        output_of(['gcc', '-O2', '-Wall', '-Wextra', '-Werror', __DIR__ . '/../http/epoll.c', '-o', $binary]);
        return cpu_per_request([$binary], $seconds);
    } finally {
        unlink($binary);
    }
};

return [
    'keep-alive' => new Workload('Keep-alive HTTP on streams, CPU per request', 2, $php(Runtime::Weft, 'weft'), [
        new Contender('epoll in C', Runtime::Weft, $epoll, target: 1 / 1.15),
        new Contender('Revolt', Runtime::Revolt, $php(Runtime::Revolt, 'revolt')),
        new Contender('Swoole', Runtime::Swoole, [
            $php(Runtime::Swoole, 'swoole'),
            $php(Runtime::Swoole, 'swoole-socket'),
        ]),
    ], needs: [WRK]),
];
