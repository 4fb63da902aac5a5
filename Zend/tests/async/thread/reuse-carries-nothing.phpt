--TEST--
A reused thread has nothing of its last request
--FILE--
<?php
use function Async\{await, spawn_thread};

final class Counter { public static int $calls = 0; }
function tick(): int { static $ticks = 0; return ++$ticks; }

$server = stream_socket_server('tcp://127.0.0.1:0');
$address = stream_socket_get_name($server, false);
$visit = function () use ($address): array {
    $found = [
        tick(), ++Counter::$calls, isset($GLOBALS['left']), defined('LEFT'), function_exists('left'), getenv('LEFT'),
        isset($_GET['left']), ini_get('precision'), date_default_timezone_get(), setlocale(LC_TIME, '0'), getcwd() === '/',
        set_error_handler(fn() => true), spl_autoload_functions(), ob_get_level(), gc_enabled(), error_get_last(),
        count(get_resources('persistent stream')),
    ];
    $GLOBALS['left'] = $_GET['left'] = true;
    define('LEFT', 1);
    eval('function left() {}');
    putenv('LEFT=1');
    ini_set('precision', '3');
    date_default_timezone_set('Asia/Tokyo');
    setlocale(LC_TIME, 'C.UTF-8');
    chdir('/');
    spl_autoload_register(fn() => null);
    ob_start();
    gc_disable();
    $socket = stream_socket_client("tcp://$address", flags: STREAM_CLIENT_CONNECT | STREAM_CLIENT_PERSISTENT);
    return [readlink('/proc/thread-self'), json_encode($found), stream_socket_get_name($socket, false)];
};

chdir(sys_get_temp_dir());
$visits = array_map(fn() => await(spawn_thread($visit)), range(1, 5));
echo implode("\n", array_unique(array_column($visits, 1))), "\n";
echo 'reused: ', json_encode(count(array_unique(array_column($visits, 0))) < 5), "\n";
echo 'connections: ', count(array_unique(array_column($visits, 2))), "\n";
?>
--EXPECT--
[1,1,false,false,false,false,false,"14","UTC","C",false,null,[],0,true,null,0]
reused: true
connections: 5
