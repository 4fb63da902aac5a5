--TEST--
FileSystemWatcher follows new directories and replaced files, merges, filters and debounces
--FILE--
<?php
use function Async\{await};

require __DIR__ . '/io.inc';

use Async\FileSystemWatcher;

function seen(FileSystemWatcher $watcher): string
{
    $watcher->close();
    $describe = fn($event) => json_encode($event->filename, JSON_UNESCAPED_SLASHES) . ($event->renamed ? 'R' : '') . ($event->changed ? 'C' : '');
    return implode(' ', array_map($describe, iterator_to_array($watcher))) . "\n";
}

chdir(scratch_directory());
touch('a.php');
$watchers = [
    'merged' => new FileSystemWatcher('.'),
    'recursive' => new FileSystemWatcher('.', recursive: true),
    'one file' => new FileSystemWatcher('a.php', coalesce: false),
    'filtered' => new FileSystemWatcher('.', true, extensions: ['PHP']),
    'debounced' => new FileSystemWatcher('.', debounceMs: 60_000),
];
file_put_contents('a.tmp', 'saved by an editor');
rename('a.tmp', 'a.php');
file_put_contents('a.php', 'more', FILE_APPEND);
mkdir('sub/deep', recursive: true);
touch('sub/deep/b.php');
foreach ($watchers as $name => $watcher) echo "$name: ", seen($watcher);

$watcher = new FileSystemWatcher('.', recursive: true, debounceMs: 60_000, maxHoldMs: 1);
$first = parked(function () use ($watcher) { foreach ($watcher as $event) return $event->path; });
unlink('sub/deep/b.php');
var_dump(await($first));

try {
    new FileSystemWatcher('missing');
} catch (Error $error) {
    echo $error->getMessage(), "\n";
}
chdir('/');
?>
--EXPECT--
merged: "a.tmp"RC "a.php"RC "sub"R
recursive: "a.tmp"RC "a.php"RC "sub"R "sub/deep"R "sub/deep/b.php"R
one file: "a.php"R "a.php"C
filtered: "a.php"RC "sub/deep/b.php"R
debounced: nullRC
string(1) "."
Cannot watch "missing": No such file or directory
