<?php
function scratch_folder(): string
{
    mkdir($folder = sys_get_temp_dir() . '/weft-xdebug-' . bin2hex(random_bytes(6)));
    register_shutdown_function(fn() => exec('rm -r ' . escapeshellarg($folder)));
    return $folder;
}

/** Starts PHP with Xdebug on. The closure that it returns waits, and gives the output and the exit status. */
function with_xdebug(string $mode, array $arguments, array $settings = []): Closure
{
    $settings += ['extension_dir' => ini_get('extension_dir'), 'zend_extension' => 'xdebug/modules/xdebug', 'display_errors' => 1];
    $options = array_map(fn($name) => "-d$name=$settings[$name]", array_keys($settings));
    $process = proc_open([PHP_BINARY, '-n', ...$options, ...$arguments], [1 => ['pipe', 'w'], 2 => ['redirect', 1]], $pipes,
        env_vars: ['XDEBUG_MODE' => $mode] + getenv());
    return fn() => [stream_get_contents($pipes[1]), proc_close($process)];
}
