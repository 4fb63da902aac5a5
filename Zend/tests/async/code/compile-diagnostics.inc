<?php

require __DIR__ . '/support.inc';

$folder = project([
    'old.php' => '<?php return function ($optional = 1, $required) { return $required; };',
    'syntax.php' => "<?php\n\nreturn 1 +;",
]);
$load = function (string $name) use ($folder) {
    set_error_handler(function (int $type, string $message, string $file, int $line) use (&$heard) {
        $heard[] = basename($file) . ":$line " . substr(strstr($message, 'Optional'), 0, 28);
    });
    try {
        require "$folder/$name";
    } catch (ParseError $e) {
        $heard[] = basename($e->getFile()) . ':' . $e->getLine() . ' ParseError';
    }
    restore_error_handler();
    return $heard;
};
show('first', fn() => $load('old.php'));
show('syntax', fn() => $load('syntax.php'));
show('again', fn() => $load('old.php'));
echo 'spawner: ', json_encode($load('old.php')), "\n";
$closure = @require "$folder/old.php";
show('silent on arrival', fn() => $closure(1, 2));
