--TEST--
Working directory, ini values, locale and time zone belong to one thread, during its life and after it
--SKIPIF--
<?php if (setlocale(LC_TIME, 'C.UTF-8') === false) die('skip needs the C.UTF-8 locale'); ?>
--FILE--
<?php
use Async\ThreadChannel;
use function Async\{await, spawn_thread, timeout};

function configure(string $dir, string $precision, string $locale, string $zone): void {
    chdir($dir);
    ini_set('precision', $precision);
    setlocale(LC_TIME, $locale);
    date_default_timezone_set($zone);
}

function settings(): string {
    $child = proc_open(['cat', 'name.txt'], [1 => ['pipe', 'w'], 2 => ['redirect', 1]], $pipes);
    $childSaw = stream_get_contents($pipes[1]);
    proc_close($child);
    return sprintf('file=%s shell=%s child=%s pi=%s locale=%s time=%s',
        file_get_contents('name.txt'), shell_exec('cat name.txt'), $childSaw,
        (string) M_PI, setlocale(LC_TIME, '0'), date('H:i', 0));
}

$root = sys_get_temp_dir() . '/settings-' . bin2hex(random_bytes(6));
foreach (['left', 'right'] as $side) {
    mkdir("$root/$side", recursive: true);
    file_put_contents("$root/$side/name.txt", $side);
}
configure("$root/left", '3', 'C.UTF-8', 'UTC');

$ready = new ThreadChannel(1);
$resume = new ThreadChannel(1);
$thread = spawn_thread(static function () use ($root, $ready, $resume) {
    configure("$root/right", '6', 'C', 'Asia/Tokyo');
    $ready->send(true);
    $resume->recv(timeout(600000));
    return settings();
});

$ready->recv(timeout(600000));
echo 'main during: ', settings(), "\n";
configure("$root/left", '4', 'C.UTF-8', 'Asia/Kolkata');
$resume->send(true);
echo 'thread: ', await($thread), "\n";
echo 'main after: ', settings(), "\n";

chdir(sys_get_temp_dir());
foreach (['left', 'right'] as $side) {
    unlink("$root/$side/name.txt");
    rmdir("$root/$side");
}
rmdir($root);
?>
--EXPECT--
main during: file=left shell=left child=left pi=3.14 locale=C.UTF-8 time=00:00
thread: file=right shell=right child=right pi=3.14159 locale=C time=09:00
main after: file=left shell=left child=left pi=3.142 locale=C.UTF-8 time=05:30
