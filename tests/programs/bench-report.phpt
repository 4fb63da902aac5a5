--TEST--
The benchmark replaces its table in a page, draws a chart, and tells absent peers from failed ones
--FILE--
<?php
require __DIR__ . '/support.inc';
chdir(scratch_folder());
file_put_contents('page.md', "# Speed\n");
function bench(string $environment): void
{
    $script = escapeshellarg(__DIR__ . '/../../bench/run.php');
    exec("env $environment " . PHP_BINARY . " -n $script --quick --markdown=page.md --chart=chart.svg coroutine/spawn 2>&1");
    echo preg_replace('/([ -])\1+/', '$1', file_get_contents('page.md'));
    echo count(simplexml_load_file('chart.svg')->xpath('//*[@fill="#2f6fde" or @fill="#cf4b3a"]')), " bars\n\n";
}
bench('-u PEER_PHP');

file_put_contents('page.md', "\nThe method.\n", FILE_APPEND);
bench('PEER_PHP=/bin/false SWOOLE_SO=page.md');

file_put_contents('slow-peer', "#!/bin/sh\nprintf 2e9");
chmod('slow-peer', 0755);
bench('PEER_PHP=./slow-peer SWOOLE_SO=page.md');
?>
--EXPECTF--
# Speed

| Workload | Weft (spread) | Against | Its figure | Ratio | Target | Met |
| - | - | - | - | - | - | - |
| Spawn and join a coroutine | %f %ss | Swoole | absent | | ≥ 4× | |
| | | the calls alone | %f %ss | %f× | | |
0 bars

# Speed

| Workload | Weft (spread) | Against | Its figure | Ratio | Target | Met |
| - | - | - | - | - | - | - |
| Spawn and join a coroutine | %f %ss | Swoole | failed | | ≥ 4× | |
| | | the calls alone | %f %ss | %f× | | |

The method.
0 bars

# Speed

| Workload | Weft (spread) | Against | Its figure | Ratio | Target | Met |
| - | - | - | - | - | - | - |
| Spawn and join a coroutine | %f %ss | Swoole | 2 s | %s× | ≥ 4× | yes |
| | | the calls alone | %f %ss | %f× | | |

The method.
1 bars
