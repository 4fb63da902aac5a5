<?php
// Real work on two workers, against the same work done in other ways.

declare(strict_types=1);

namespace Bench;

use Async\ThreadPool;
use Closure;
use PhpParser;
use RecursiveDirectoryIterator;
use RecursiveIteratorIterator;

const DEBIAN_PHP = '/usr/share/php';

// Each task checks its own work, and returns its number.
$compute = static function (int $number): int {
    for ($sum = $i = 0; $i < 500_000; $i++) {
        $sum += $i;
    }
    check($sum, sum_below(500_000));
    return $number;
};

// Formatting floats and allocating would show any lock that all threads share.
$format = static function (int $number): int {
    for ($rows = [], $i = 0; $i < 3000; $i++) {
        $rows[] = ['name' => "row $i", 'share' => $number + $i / 7 + 0.01, 'price' => sprintf('%.2f', $i / 3)];
    }
    check(json_decode(json_encode($rows), true), $rows);
    return $number;
};

$inPool = fn(Closure $task): Closure => fn(int $count): float
    => time_per_item($count, fn(): int => array_sum(new ThreadPool(2)->map(range(0, $count - 1), $task)));

$inProcesses = fn(Closure $task): Closure => fn(int $count): float
    => time_per_item($count, fn(): int => sum_in_two_processes($count, $task));

function sum_in_two_processes(int $count, Closure $task): int
{
    [$parent, $child] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    $isChild = pcntl_fork() === 0;
    for ($sum = 0, $i = (int) $isChild; $i < $count; $i += 2) {
        $sum += $task($i);
    }
    if ($isChild) {
        fwrite($child, "$sum\n");
        exit;
    }
    fclose($child);
    return $sum + (int) fgets($parent);
}

$cpuBound = fn(string $title, Closure $task): Workload => new Workload("$title, 2 workers", 400, $inPool($task), [
    new Contender('2 processes', Runtime::Weft, $inProcesses($task), target: 0.95),
]);

$parse = fn(Closure $map): Closure => function (int $count) use ($map): float {
    // Debian 12 has a release from before PHP 8.4.
    ini_set('error_reporting', (string) (E_ALL & ~E_DEPRECATED));
    set_include_path(DEBIAN_PHP);
    require 'PhpParser/autoload.php';
    $all = array_keys(iterator_to_array(new RecursiveIteratorIterator(new RecursiveDirectoryIterator(DEBIAN_PHP))));
    $all = array_values(preg_grep('/\.php$/', $all));
    $files = array_map(fn(int $i): string => $all[$i % count($all)], range(0, $count - 1));
    $task = static fn(string $file): string => md5(new PhpParser\PrettyPrinter\Standard()->prettyPrint(
        new PhpParser\Parser\Php7(new PhpParser\Lexer())
            ->parse(file_get_contents($file), new PhpParser\ErrorHandler\Collecting()) ?? [],
    ));
    $start = hrtime(true);
    $digests = $map($files, $task);
    $elapsed = hrtime(true) - $start;
    foreach (range(0, $count - 1) as $i) {
        $i % 20 === 0 && check($digests[$i], $task($files[$i]));
    }
    return $elapsed / $count;
};
$parseInOneThread = $parse(fn(array $files, Closure $task): array => array_map($task, $files));

return [
    'compute' => $cpuBound('Arithmetic', $compute),
    'format' => $cpuBound('Formatting and JSON', $format),
    'php-parser' => new Workload(
        'PHP-Parser on 1,000 real files, 2 workers',
        1000,
        $parse(fn(array $files, Closure $task): array => new ThreadPool(2)->map($files, $task)),
        [new Contender('no threads', Runtime::Weft, $parseInOneThread, target: 1.7)],
        needs: [DEBIAN_PHP . '/PhpParser/autoload.php'],
    ),
];
