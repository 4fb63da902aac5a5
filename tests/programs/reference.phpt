--TEST--
The reference and the editors' stubs cover the whole extension, and a stale copy fails the check
--FILE--
<?php
require __DIR__ . '/support.inc';
$root = scratch_folder();
array_map(fn($folder) => mkdir("$root/$folder"), ['docs', 'stubs']);
symlink(dirname(__DIR__, 2) . '/ext', "$root/ext");
run_script('build/reference.php', $root);
run_script('build/reference.php', $root, '--check');

$reference = file_get_contents("$root/docs/reference.md");
$stubs = file_get_contents("$root/stubs/weft.php");
PhpToken::tokenize($stubs, TOKEN_PARSE);
$extension = new ReflectionExtension('true_async');
$missing = array_filter($extension->getFunctions(), fn($function)
    => !str_contains($reference, "- `{$function->getShortName()}(") || !str_contains($stubs, "function {$function->getShortName()}("));
foreach ($extension->getClasses() as $class) {
    preg_match("/^## {$class->getShortName()}\n.*?(?=^## |\z)/ms", $reference, $section) || $missing[$class->name] = true;
    foreach ($class->isEnum() ? [] : $class->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
        if ($method->class === $class->name && $method->name !== '__wakeup' && !str_contains($section[0], "$method->name(")) {
            $missing["$class->name::$method->name"] = true;
        }
    }
}
echo 'missing: ', json_encode(array_keys($missing)), "\n";
echo preg_match('/^- `acquire\(.*\n(  .*\n)+/m', $reference, $item) ? $item[0] : '';

file_put_contents("$root/stubs/weft.php", "\n", FILE_APPEND);
run_script('build/reference.php', $root, '--check');
?>
--EXPECTF--
status 0
status 0
missing: []
- `acquire(int $timeout = 0): mixed`<br>
  Borrows a resource, %A Throws `PoolException` if the pool is closed.%A
stubs/weft.php does not match the stubs; run ./weft reference
status 1
