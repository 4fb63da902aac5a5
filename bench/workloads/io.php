<?php
// Files, idle connections and round trips on PHP's ordinary stream functions.

declare(strict_types=1);

namespace Bench;

use Async;
use Closure;
use Swoole;

require_once __DIR__ . '/../lib/coroutines.php';

/** @param Closure(list<string>): int $readAll adds up the numbers that the files begin with */
$files = fn(Closure $readAll): Closure => function (int $count) use ($readAll): float {
    unlink($folder = tempnam(sys_get_temp_dir(), 'weft'));
    mkdir($folder);
    for ($paths = [], $i = 0; $i < $count; $i++) {
        file_put_contents($paths[] = "$folder/$i", str_pad("$i", 1000, 'x'));
    }
    try {
        $pass = fn(): float => time_per_item($count, fn(): int => $readAll($paths));
        return min($pass(), $pass(), $pass());
    } finally {
        array_map(unlink(...), $paths);
        rmdir($folder);
    }
};

/** @param list<string> $paths */
$readInTurn = static function (array $paths): int {
    $sum = 0;
    foreach ($paths as $path) {
        $sum += (int) file_get_contents($path);
    }
    return $sum;
};

/** @param list<string> $paths */
$readInCoroutines = fn(array $paths): int => array_sum(Async\await_all_or_fail(
    array_map(fn(string $path): Async\Coroutine => Async\spawn(static fn(): int => (int) file_get_contents($path)), $paths),
));

// The server's memory for each connection that has made one request and stays open.
$idle = function (int $count): float {
    $limit = posix_getrlimit(POSIX_RLIMIT_NOFILE)[1];
    posix_setrlimit(POSIX_RLIMIT_NOFILE, $limit, $limit);
    $command = ['setpriv', '--pdeathsig=KILL', ...Runtime::Weft->command(), __DIR__ . '/../http/server.php', 'weft'];
    $server = proc_open($command, [1 => ['pipe', 'w']], $pipes);
    $memory = function () use ($server): int {
        preg_match('/VmRSS:\s*(\d+)/', file_get_contents('/proc/' . proc_get_status($server)['pid'] . '/status'), $match);
        return (int) $match[1] * 1024;
    };
    try {
        $address = trim((string) fgets($pipes[1]));
        check(preg_replace('/:\d+$/', '', $address), '127.0.0.1');
        for ($clients = [], $before = 0; count($clients) <= $count; $before = $before ?: $memory()) {
            fwrite($clients[] = stream_socket_client("tcp://$address"), "GET / HTTP/1.1\r\n\r\n");
            check(substr(fread(end($clients), 99), -5), 'Hello');
        }
        return ($memory() - $before) / $count;
    } finally {
        proc_terminate($server, SIGKILL);
        proc_close($server);
    }
};

// One coroutine sends numbered lines over loopback, and waits for each to come back from another.
$echoLines = fn(Closure $spawn): Closure => fn(int $count): float => time_per_item($count, function () use ($spawn, $count): int {
    $listener = stream_socket_server('tcp://127.0.0.1:0');
    $client = stream_socket_client('tcp://' . stream_socket_get_name($listener, false));
    $spawn(static function (mixed $peer): void {
        while ($line = fgets($peer)) {
            fwrite($peer, $line);
        }
    }, stream_socket_accept($listener));
    for ($sum = $i = 0; $i < $count; $i++) {
        fwrite($client, "$i\n");
        $sum += (int) fgets($client);
    }
    fclose($client);
    return $sum;
});

return [
    'cached-files' => new Workload('Read a small cached file, one coroutine each', 10_000, $files($readInCoroutines), [
        new Contender('stock PHP', Runtime::Stock, $files($readInTurn), target: 1 / 1.2),
    ]),
    'idle-connections' => new Workload('Memory per idle connection', 10_000, $idle, unit: Unit::Bytes, limit: 12_000, repeatable: true),
    'echo' => new Workload('A line there and back over TCP', 50_000, in_coroutine($echoLines(fn(mixed ...$call): mixed => Async\spawn(...$call))), [
        swoole_coroutines(function (int $count) use ($echoLines): float {
            Swoole\Runtime::enableCoroutine(SWOOLE_HOOK_TCP);
            return $echoLines(Swoole\Coroutine::create(...))($count);
        }),
    ]),
];
