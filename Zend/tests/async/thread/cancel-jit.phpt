--TEST--
Cancellation reaches loops that the JIT has compiled
--INI--
opcache.enable=1
opcache.enable_cli=1
opcache.jit=tracing
opcache.jit_buffer_size=16M
opcache.file_update_protection=0
--FILE--
<?php
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, spawn_thread};

function churn(ThreadChannel $hot): never {
    try {
        for ($i = $sum = 0; ; $i++) {
            for ($k = 0; $k < 1000; $k++) $sum = ($sum + $k) % 1009;
            if ($i === 1000) $hot->send(true);
        }
    } finally {
        $hot->send('finally ran');
    }
}

$hot = new ThreadChannel(2);
$pool = new ThreadPool(1);
foreach ([spawn_thread(...), $pool->submit(...)] as $start) {
    $work = $start(fn() => churn($hot));
    $hot->recv();
    $work->cancel();
    echo $hot->recv(), "\n";
}
echo await($pool->submit(fn() => "worker is free\n"));
?>
--EXPECT--
finally ran
finally ran
worker is free
