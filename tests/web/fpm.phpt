--TEST--
Under php-fpm, threads see their request and the pool's settings, and a thousand requests leave memory level
--FILE--
<?php
require __DIR__ . '/visits.inc';
require __DIR__ . '/fastcgi.inc';

function fetch(string $address, string $query): string {
    return fastcgi_response(fastcgi_request($address, FORM, [
        'SCRIPT_FILENAME' => __DIR__ . '/site.inc', 'REQUEST_METHOD' => 'POST', 'QUERY_STRING' => $query,
        'CONTENT_TYPE' => 'application/x-www-form-urlencoded', 'CONTENT_LENGTH' => (string) strlen(FORM),
        'HTTP_COOKIE' => 'jar=cookie', 'STAGE' => 'live',
    ]));
}

$address = free_address();
$config = tempnam(sys_get_temp_dir(), 'fpm');
file_put_contents($config, <<<INI
    [global]
    error_log = /dev/null
    [site]
    listen = $address
    pm = static
    pm.max_children = 1
    security.limit_extensions = .inc
    php_admin_value[disable_functions] = shell_exec
    php_admin_value[precision] = 7
    php_admin_value[output_buffering] = 4096
    php_admin_flag[display_errors] = off
    INI);
$server = proc_open([dirname(PHP_BINARY, 2) . '/sbin/php-fpm', '-n', '-F', '-R', '-y', $config], [], $pipes);

try {
    echo fetch($address, 'do=settings'), "\n";
    visit_site(fn(string $query) => fetch($address, $query), 1000);
} finally {
    proc_terminate($server);
    proc_close($server);
    unlink($config);
}
?>
--EXPECT--
[false,"7",false,"live",false]
print: before during getallheaders() can only be called in the main thread after unawaited
exit: leaving
crash: leaving
1000 right answers
same process: true
memory: level
descriptors: level
