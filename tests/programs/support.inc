<?php

function scratch_folder(): string
{
    $folder = sys_get_temp_dir() . '/weft test [' . getmypid() . ']';
    mkdir($folder);
    register_shutdown_function(fn() => exec('rm -rf ' . escapeshellarg($folder)));
    return $folder;
}

function run_thumbnails(string ...$arguments): void
{
    run_script('examples/thumbnails.php', ...$arguments);
}

function run_script(string $script, string ...$arguments): void
{
    $command = [PHP_BINARY, '-n', __DIR__ . "/../../$script", ...$arguments];
    passthru(implode(' ', array_map('escapeshellarg', $command)) . ' 2>&1', $status);
    echo "status $status\n";
}

function files_in(string $folder): array
{
    return array_map(fn($name) => "$folder/$name", array_slice(scandir($folder), 2));
}
