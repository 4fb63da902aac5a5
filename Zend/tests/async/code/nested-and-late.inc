<?php

use Async\{ThreadChannel, ThreadPool};

use function Async\{await, spawn_thread};

require __DIR__ . '/support.inc';

const TOP = 'top';
function top(): string { return TOP; }
class Root {}

show('nested', function () {
    eval('const MIDDLE = "middle"; function middle() { return MIDDLE; } class Branch extends Root {}');
    return await(spawn_thread(fn() => await(spawn_thread(fn() => [top(), middle(), get_parent_class(new Branch)]))));
});
show('cut off', fn() => await(spawn_thread(fn() => is_callable('top'))), inherit: false);
echo 'never the other way: ', json_encode([is_callable('middle'), class_exists('Branch')]), "\n";

$go = new ThreadChannel(1);
$waiting = spawn_thread(fn() => [$go->recv()::class !== '', later(), LATER, new Later()::class]);
$pool = new ThreadPool(1);
await($pool->submit(fn() => is_callable('later')));

$folder = project([
    'later.php' => '<?php function later() { return "later"; } class Later extends Root implements Countable { function count(): int { return 0; } }
        define("LATER", [1]); return new class {};',
    'Lazy.php' => '<?php class Lazy {}',
]);
$go->send(require "$folder/later.php");
echo 'running thread: ', json_encode(await($waiting)), "\n";
spl_autoload_register(static fn(string $class) => require "$folder/$class.php");
echo 'running pool: ', json_encode(await($pool->submit(fn() => [later(), LATER, new Lazy()::class]))), "\n";
