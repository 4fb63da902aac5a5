--TEST--
Debian's Composer runs on Weft, meets ext-true_async, and installs the editors' stubs from a path repository
--FILE--
<?php
require __DIR__ . '/../programs/support.inc';

function composer(string ...$arguments): void {
    // Debian 12's Composer predates PHP 8.4, and starts only if this class is compiled before its error handler is set.
    $command = [PHP_BINARY, '-n', '-dauto_prepend_file=Composer/Pcre/Preg.php', '/usr/bin/composer', '-n', ...$arguments];
    exec(implode(' ', array_map(escapeshellarg(...), $command)) . ' 2>&1', $lines, $status);
    echo $status === 0 ? "$arguments[0]: done" : implode("\n", $lines), "\n";
}

chdir(scratch_folder());
putenv('COMPOSER_HOME=' . getcwd() . '/home');
file_put_contents('composer.json', json_encode(['require' => ['ext-true_async' => '*'], 'repositories' => ['packagist.org' => false]]));

composer('config', 'repositories.weft', 'path', realpath(__DIR__ . '/../../stubs'));
composer('require', '--dev', 'weft/stubs:*@dev');

// The declarations are there for editors, and would clash with the real ones if the autoloader ran them.
var_dump(str_contains(file_get_contents('vendor/weft/stubs/weft.php'), 'final class ThreadPool'));
require 'vendor/autoload.php';
var_dump(Composer\InstalledVersions::isInstalled('weft/stubs'), Async\await(Async\spawn(fn() => 'runs')));
?>
--EXPECT--
config: done
require: done
bool(true)
bool(true)
string(4) "runs"
