--TEST--
A fatal compile error in a cached include reads as it does without the cache
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$folder = project([
    'main.php' => '<?php
        set_error_handler(function ($type, $message) { echo "handler: $message\n"; });
        register_shutdown_function(function () { echo require __DIR__ . "/fine.php"; });
        Async\await(Async\spawn_thread(fn() => 1));
        require __DIR__ . "/fatal.php";',
    'fatal.php' => "<?php function f(\$a = 1, \$b) {}\nfunction g(\$a, \$a) {}",
    'fine.php' => '<?php function f() { return "shutdown\n"; } return f();',
]);
echo run_php(["$folder/main.php"]);
?>
--EXPECTF--
handler: f(): Optional parameter $a declared before required parameter $b is implicitly treated as a required parameter

Fatal error: Redefinition of parameter $a in %sfatal.php on line 2
shutdown
status 255
