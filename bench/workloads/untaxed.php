<?php
// Programs that use none of Weft's features, with default settings, against stock PHP.

declare(strict_types=1);

namespace Bench;

use Closure;

const VALGRIND = '/usr/bin/valgrind';
const PHPUNIT = '/usr/bin/phpunit';

$instructions = fn(string $shown, string ...$arguments): Closure => function () use ($shown, $arguments): float {
    $output = output_of([
        VALGRIND, '--tool=cachegrind', '--cache-sim=no', '--cachegrind-out-file=/dev/null',
        PHP_BINARY, '-n', ...$arguments,
    ]);
    check(str_contains($output, $shown), true);
    preg_match('/I\s+refs:\s+([\d,]+)/', $output, $match);
    return (float) str_replace(',', '', $match[1]);
};

$wallTime = fn(string $shown, string ...$arguments): Closure => function (int $runs) use ($shown, $arguments): float {
    for ($times = []; count($times) < $runs;) {
        $start = hrtime(true);
        $output = output_of([PHP_BINARY, '-n', ...$arguments]);
        $times[] = hrtime(true) - $start;
        check(str_contains($output, $shown), true);
    }
    // Whatever else the machine does only adds time, and by more than the allowance.
    return min($times);
};

$workload = fn(string $title, int $size, Closure $run, float $allowance, mixed ...$more): Workload
    => new Workload($title, $size, $run, [new Contender('stock PHP', Runtime::Stock, $run, 1 / $allowance)], ...$more);

$counted = fn(string $title, Closure $run, float $allowance, string ...$needs): Workload
    => $workload($title, 1, $run, $allowance, unit: Unit::Instructions, needs: [VALGRIND, ...$needs], repeatable: true);

$zendBench = __DIR__ . '/../../php-src/tree/Zend/bench.php';
$phpunit = [
    'OK (1 test', '-dinclude_path=/usr/share/php',
    PHPUNIT, '--no-configuration', '--do-not-cache-result', __DIR__ . '/../lib/OneShotTest.php',
];

return [
    'start' => $workload("php -r ''", 40, $wallTime('', '-r', ''), 1.05),
    'phpunit' => $workload('One PHPUnit test', 10, $wallTime(...$phpunit), 1.05, needs: [PHPUNIT]),
    'start-instructions' => $counted("php -r '', instructions", $instructions('', '-r', ''), 1.05),
    'phpunit-instructions' => $counted('One PHPUnit test, instructions', $instructions(...$phpunit), 1.05, PHPUNIT),
    'zend-instructions' => $counted('Zend/bench.php, instructions', $instructions('Total', $zendBench), 1.02),
];
