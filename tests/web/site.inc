<?php
// The page that both servers run. The `do` parameter picks what it does.
use Async\{ThreadChannel, ThreadPool};
use function Async\{await, delay, spawn, spawn_thread};

final class Visits { public static int $count = 0; }

function greet(): string {
    $fresh = ++Visits::$count === 1 && !isset($GLOBALS['visited']) && getenv('VISITED') === false;
    $GLOBALS['visited'] = putenv('VISITED=1');
    return implode(' ', [$_SERVER['REQUEST_METHOD'], $_GET['id'], $_POST['name'], $_COOKIE['jar'], $_REQUEST['id'], $fresh ? 'fresh' : 'stale']);
}

switch ($_GET['do']) {
    case 'work':
        $pool = new ThreadPool(2);
        $inbox = new ThreadChannel(4);
        $inbox->send([$inbox, str_repeat('unread', 20000)]);
        // Left waiting, with the pool left open.
        $never = new ThreadChannel(1);
        spawn_thread(fn() => iterator_to_array($never));
        $sum = spawn(fn() => array_sum($pool->map(range(1, 50), fn($n) => $n * $_GET['id'])));
        echo await(spawn_thread(greet(...))), ' ', await($sum);
        break;

    case 'print':
        echo 'before ';
        await(spawn_thread(function () {
            header('X-From: thread');
            echo 'during ';
            try {
                getallheaders();
            } catch (Error $e) {
                echo $e->getMessage(), ' ';
            }
        }));
        echo 'after';
        spawn_thread(function () { delay(20); echo ' unawaited'; });
        break;

    case 'exit':
    case 'crash':
        $started = new ThreadChannel(1);
        spawn_thread(function () use ($started) { $started->send(true); while (true) {} });
        $started->recv();
        echo 'leaving';
        $_GET['do'] === 'exit' ? exit : eval('function strlen() {}');

    case 'settings':
        echo await(spawn_thread(fn() => json_encode([
            function_exists('shell_exec'), ini_get('precision'), ini_set('precision', '9'), getenv('STAGE'), defined('STDIN'),
        ])));
        break;

    case 'usage':
        preg_match('/VmRSS:\s+(\d+)/', file_get_contents('/proc/self/status'), $memory);
        echo json_encode([getmypid(), (int) $memory[1], count(scandir('/proc/self/fd'))]);
}
