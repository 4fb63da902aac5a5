<?php

use Async\RemoteException;

use function Async\{await, spawn_thread};

/** Writes the files, given as name => text, into a folder that goes when the test ends. */
function project(array $files): string
{
    $folder = realpath(sys_get_temp_dir()) . '/weft-' . bin2hex(random_bytes(6));
    mkdir($folder);
    foreach ($files as $name => $text) {
        is_dir(dirname("$folder/$name")) || mkdir(dirname("$folder/$name"), recursive: true);
        file_put_contents("$folder/$name", $text);
    }
    register_shutdown_function(fn() => exec('rm -rf ' . escapeshellarg($folder)));
    return $folder;
}

/** Prints what the task returns in a thread, or the error that it ends with. */
function show(string $label, Closure $task, mixed ...$options): void
{
    try {
        $result = json_encode(await(spawn_thread($task, ...$options)), JSON_UNESCAPED_SLASHES);
    } catch (RemoteException $e) {
        $result = $e->getRemoteClass() . ': ' . $e->getMessage();
    }
    echo "$label: $result\n";
}

/** What a new php process prints. */
function run_php(array $arguments, string $input = ''): string
{
    $process = proc_open([PHP_BINARY, '-n', ...$arguments], [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1]], $pipes);
    fwrite($pipes[0], $input);
    fclose($pipes[0]);
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);
    return $status === 0 ? $output : "{$output}status $status\n";
}

/** Runs a script under every way of holding compiled code. Prints its output once, and again wherever it differs. */
function in_every_mode(string $script): void
{
    $on = ['-dopcache.enable_cli=1', '-dopcache.file_update_protection=0'];
    $jit = [...$on, '-dopcache.jit_buffer_size=16M'];
    $fileCache = [...$on, '-dopcache.file_cache_only=1', '-dopcache.file_cache=' . project([])];
    $helpers = project([
        'fill.php' => '<?php
            for ($i = 0; !opcache_get_status(false)["cache_full"]; $i++) {
                file_put_contents($file = __DIR__ . "/$i.php", "<?php return \'$i" . str_repeat(".", 1 << 20) . "\';");
                require $file;
            }',
    ]);
    $modes = [
        'default' => [],
        'off' => ['-dopcache.enable=0'],
        'full' => ['-dopcache.memory_consumption=8', '-dopcache.interned_strings_buffer=1', "-dauto_prepend_file=$helpers/fill.php"],
        'on' => $on,
        'tracing JIT' => [...$jit, '-dopcache.jit=tracing', '-dopcache.jit_hot_func=1', '-dopcache.jit_hot_loop=1'],
        'function JIT' => [...$jit, '-dopcache.jit=function'],
        'cold file cache' => $fileCache,
        'warm file cache' => $fileCache,
    ];
    foreach ($modes as $mode => $settings) {
        $output = run_php([...$settings, $script]);
        if ($output !== ($first ?? null)) {
            echo isset($first) ? "--- $mode\n" : '', $output;
        }
        $first ??= $output;
    }
}
