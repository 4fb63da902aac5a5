--TEST--
Under php-fpm, threads run the right code however opcache is set, while it restarts and files change
--FILE--
<?php
require __DIR__ . '/visits.inc';
require __DIR__ . '/fastcgi.inc';
require __DIR__ . '/../../Zend/tests/async/code/support.inc';

$folder = project([
    'preload.php' => '<?php require __DIR__ . "/library.php";',
    'library.php' => '<?php
        const WORDS = ["even", "odd"];
        class Labels extends ArrayObject {
            static function maker(): Closure {
                return static fn(int $n) => new class($n) { function __construct(public int $n) {} };
            }
        }',
    'index.php' => '<?php
        use function Async\{await, spawn_thread};
        set_error_handler(function (int $type) { echo $type === E_DEPRECATED ? "deprecated " : "other "; });
        class_exists("Labels") ? define("WORDS", ["even", "odd"]) : require __DIR__ . "/library.php";
        $version = require __DIR__ . "/version.php";
        $id = (int) $_GET["id"];
        $id % 20 === 5 && opcache_reset();
        $make = Labels::maker();
        [$box, $words, $sum] = await(spawn_thread(function () use ($id, $make) {
            $id % 20 === 15 && opcache_reset();
            return [$make($id), require __DIR__ . "/words.php", require __DIR__ . "/sum.php"];
        }));
        $later = await(spawn_thread(fn() => [$version(1, 2), $sum(300), WORDS[$id % 2], count(new Labels)]));
        echo $box->n, " ", $words[1], " ", implode(" ", $later);',
    'words.php' => '<?php return ["left", "right"];',
    'sum.php' => '<?php return function ($n) { for ($sum = 0; $n; $n--) $sum += $n; return $sum; };',
]);

$on = ['-dopcache.file_update_protection=0'];
foreach ([
    'off' => ['-dopcache.enable=0'],
    'default' => [],
    'on' => $on,
    'JIT' => [...$on, '-dopcache.jit=tracing', '-dopcache.jit_buffer_size=16M'],
    'preloading' => [...$on, "-dopcache.preload=$folder/preload.php", '-dopcache.preload_user=' . posix_getpwuid(posix_geteuid())['name']],
] as $mode => $settings) {
    $address = free_address();
    file_put_contents("$folder/fpm.conf", "[global]\nerror_log = /dev/null\n[site]\nlisten = $address\npm = static\npm.max_children = 3");
    $server = proc_open([dirname(PHP_BINARY, 2) . '/sbin/php-fpm', '-n', ...$settings, '-F', '-R', '-y', "$folder/fpm.conf"], [], $pipes);
    $right = 0;
    foreach (array_chunk(range(1, 90), 3) as $round => $ids) {
        $version = intdiv($round, 4);
        file_put_contents("$folder/version.php", "<?php return fn(\$a = 1, \$b) => 'v$version';");
        touch("$folder/version.php", 1_000_000_000 + $version);
        $ask = fn(int $id) => fastcgi_request($address, '', [
            'SCRIPT_FILENAME' => "$folder/index.php", 'REQUEST_METHOD' => 'GET', 'QUERY_STRING' => "id=$id",
        ]);
        foreach (array_combine($ids, array_map($ask, $ids)) as $id => $socket) {
            $body = fastcgi_response($socket);
            $body === "deprecated $id right v$version 45150 " . ['even', 'odd'][$id % 2] . ' 0' ? $right++ : print "$id: $body\n";
        }
    }
    echo "$mode: $right right\n";
    proc_terminate($server);
    proc_close($server);
}
?>
--EXPECT--
off: 90 right
default: 90 right
on: 90 right
JIT: 90 right
preloading: 90 right
