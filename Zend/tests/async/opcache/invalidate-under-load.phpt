--TEST--
Threads keep running the right code while others invalidate and reset the cache
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$script = project(['main.php' => '<?php
    $file = __DIR__ . "/sum.php";
    $work = function (int $round) use ($file) {
        $round % 7 === 0 && opcache_invalidate($file, true);
        $round === 150 && opcache_reset();
        $sum = require $file;
        return $round % 10 ? $sum(500) : Async\await(Async\spawn_thread(fn() => $sum(500) + (require $file)(0)));
    };
    echo json_encode(array_count_values(new Async\ThreadPool(4)->map(range(1, 300), $work))), "\n";',
    'sum.php' => '<?php return function (int $n) {
        $box = new class extends ArrayObject { public int $sum = 0; };
        for ($i = 1; $i <= $n; $i++) $box->sum += [1, 2][$i & 1] * $i;
        return $box->sum;
    };']) . '/main.php';
in_every_mode($script);
?>
--EXPECT--
{"187750":300}
