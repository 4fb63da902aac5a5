<?php

declare(strict_types=1);

namespace Bench;

foreach (['workload', 'measure', 'comparison', 'table', 'chart'] as $part) {
    require __DIR__ . "/lib/$part.php";
}

const USAGE = <<<TEXT
    usage: ./weft bench [OPTION...] [GROUP | GROUP/WORKLOAD | PATTERN...]
           ./weft bench core [GOOGLE_BENCHMARK_OPTION...]

      --list           name the workloads
      --runs=N         processes for each contender (5)
      --scale=FACTOR   multiply every size (1)
      --quick          one run at a hundredth of the size, to see that everything works
      --markdown=FILE  put the table into this page
      --chart=FILE     draw the headline workloads as SVG

    Peers come from PEER_PHP (stock PHP with threads), SWOOLE_SO, PARALLEL_SO and REVOLT_AUTOLOAD.
    TEXT;

function refuse(string $message): never
{
    fwrite(STDERR, "$message\n");
    exit(2);
}

/**
 * @param list<string> $patterns
 * @return array<string, Workload>
 */
function select_workloads(array $patterns): array
{
    $all = [];
    foreach (glob(__DIR__ . '/workloads/*.php') as $file) {
        $group = basename($file, '.php');
        foreach (workloads_of($group) as $key => $workload) {
            $all["$group/$key"] = $workload;
        }
    }
    $selected = [];
    foreach ($patterns ?: ['*'] as $pattern) {
        $matches = fn(string $name): bool => fnmatch($pattern, $name) || fnmatch("$pattern/*", $name);
        $selected += array_filter($all, $matches, ARRAY_FILTER_USE_KEY)
            ?: refuse("No workload matches '$pattern'; --list names them.");
    }
    return $selected;
}

$options = [];
$patterns = [];
foreach (array_slice($argv, 1) as $argument) {
    if (preg_match('/^--(?|(list|quick)()|(runs|scale|markdown|chart)=(.+))$/', $argument, $match)) {
        $options[$match[1]] = $match[2];
    } else {
        $patterns[] = $argument !== '' && $argument[0] !== '-' ? $argument : refuse(USAGE);
    }
}
$runs = (int) ($options['runs'] ?? (isset($options['quick']) ? 1 : 5));
$scale = (float) ($options['scale'] ?? (isset($options['quick']) ? 0.01 : 1));
if ($runs < 1 || $scale <= 0) {
    refuse(USAGE);
}
foreach (['PEER_PHP', 'SWOOLE_SO', 'PARALLEL_SO', 'REVOLT_AUTOLOAD'] as $variable) {
    if (getenv($variable) && !is_file(getenv($variable))) {
        refuse("$variable names no file: " . getenv($variable));
    }
}
foreach (array_intersect_key($options, ['markdown' => true, 'chart' => true]) as $path) {
    is_writable(dirname($path)) || refuse("Cannot write $path");
}
$workloads = select_workloads($patterns);

if (isset($options['list'])) {
    foreach ($workloads as $name => $workload) {
        printf("%-34s %s\n", $name, $workload->title);
    }
    exit;
}

$comparisons = [];
echo table_head();
foreach ($workloads as $name => $workload) {
    echo table_rows($comparisons[] = new Comparison($name, $workload, $runs, $scale));
}
if (isset($options['markdown'])) {
    write_table($options['markdown'], table_head() . implode(array_map(table_rows(...), $comparisons)));
}
if (isset($options['chart'])) {
    file_put_contents($options['chart'], chart($comparisons));
}
exit(array_any($comparisons, fn(Comparison $comparison): bool => $comparison->weft->excuse === 'failed') ? 1 : 0);
