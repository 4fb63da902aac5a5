<?php
// Moving one value to another thread, from the send until the receiver holds it.

declare(strict_types=1);

namespace Bench;

use Async;
use Closure;

require_once __DIR__ . '/../lib/threads.php';
require_once __DIR__ . '/../lib/values.php';

// Each route sends the value once. It returns the time that took, and on request the digest of what arrived.
$routes = [
    'channel' => function (Worker $worker, mixed $value, bool $verify): array {
        [$values, $ready] = [$worker->channel(), $worker->channel(1)];
        $result = $worker->start(static function ($values, $ready, bool $verify): array {
            $ready->send(true);
            $value = $values->recv();
            return [hrtime(true), $verify ? digest($value) : null];
        }, $values, $ready, $verify);
        $ready->recv();
        $start = hrtime(true);
        $values->send($value);
        [$end, $digest] = $result();
        return [$end - $start, $digest];
    },
    'argument' => function (Worker $worker, mixed $value, bool $verify): array {
        $task = static fn(mixed $value, bool $verify): array => [hrtime(true), $verify ? digest($value) : null];
        $start = hrtime(true);
        [$end, $digest] = $worker->start($task, $value, $verify)();
        return [$end - $start, $digest];
    },
    'capture' => function (Worker $worker, mixed $value, bool $verify): array {
        $start = hrtime(true);
        [$end, $digest] = $worker->start(static function () use ($value, $verify): array {
            return [hrtime(true), $verify ? digest($value) : null];
        })();
        return [$end - $start, $digest];
    },
    'result' => function (Worker $worker, mixed $value, bool $verify): array {
        $worker->start(static fn(mixed $value): bool => (bool) $GLOBALS['kept'] = $value, $value)();
        [$start, $arrived] = $worker->start(static fn(): array => [hrtime(true), $GLOBALS['kept']])();
        return [hrtime(true) - $start, $verify ? digest($arrived) : null];
    },
];

$transfer = fn(Closure $make, string $route = 'channel'): Closure => function (
    Worker $worker,
    int $size,
) use ($make, $routes, $route): float {
    $value = $make($size);
    for ($times = []; count($times) < 9 || (count($times) < 299 && array_sum($times) < 5e6);) {
        [$times[]] = $routes[$route]($worker, $value, false);
    }
    check($routes[$route]($worker, $value, true)[1], digest($value));
    return median($times);
};

$workload = fn(string $what, int $size, Closure $work, float $target = 1): Workload
    => new Workload("Transfer $what", $size, on_weft($work), [on_parallel($work, $target)], headline: $target > 1);

$workloads = [
    'integers' => $workload('a million integers', 1_000_000, $transfer(integers(...)), target: 3),
    'rows' => $workload('10,000 rows of 8 fields', 10_000, $transfer(rows(...)), target: 2),
    'json-rows' => $workload('10,000 rows decoded from JSON', 10_000, $transfer(decoded_rows(...)), target: 2),
    'objects' => $workload('10,000 objects', 10_000, $transfer(objects(...)), target: 2),
    'string' => $workload('a 16 MB string', 16 << 20, $transfer(text(...)), target: 3),
    'string-8' => $workload('an 8-byte string', 8, $transfer(text(...))),
    'string-4k' => $workload('a 4 KB string', 4 << 10, $transfer(text(...))),
    'string-500k' => $workload('a 500 KB string', 500 << 10, $transfer(text(...))),
    'string-100m' => $workload('a 100 MB string', 100 << 20, $transfer(text(...))),
    'few-rows' => $workload('10 rows', 10, $transfer(rows(...))),
    'short-strings' => $workload('200,000 short strings', 200_000, $transfer(short_strings(...))),
    'paragraphs' => $workload('20,000 strings of 100 to 400 bytes', 20_000, $transfer(paragraphs(...))),
    'matrix' => $workload('a matrix of 500 by 500 numbers', 500, $transfer(matrix(...))),
    'chain' => $workload('a chain of 1,000 objects', 1_000, $transfer(chain(...))),
    'dictionary' => $workload('a map of 100,000 distinct keys', 100_000, $transfer(dictionary(...))),
    'documents' => $workload('5,000 nested JSON documents', 5_000, $transfer(decoded_documents(...))),
    'syntax-tree' => $workload('a syntax tree of 20,000 nodes', 20_000, $transfer(syntax_tree(...))),
    'large-tree' => $workload('a syntax tree of 200,000 nodes', 200_000, $transfer(syntax_tree(...))),
];
foreach (['argument' => 'an argument', 'capture' => 'a capture', 'result' => 'a result'] as $route => $words) {
    $workloads["rows-$route"] = $workload("10,000 rows as $words", 10_000, $transfer(rows(...), $route));
    $workloads["string-$route"] = $workload("a 16 MB string as $words", 16 << 20, $transfer(text(...), $route));
}
// An element of a list takes 16 bytes. A fifth is allowed for noise.
$workloads['frozen'] = new Workload(
    'Transfer a frozen 100 MB array',
    (100 << 20) / 16,
    on_weft($transfer(fn(int $count): array => Async\freeze(integers($count)))),
    [new Contender('an integer', Runtime::Weft, on_weft($transfer(fn(int $count): int => $count)), target: 0.8)],
);
return $workloads;
