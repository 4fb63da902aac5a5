--TEST--
A pool parses 1,000 real files with PHP-Parser, as one thread does, with no bootloader
--FILE--
<?php
use PhpParser\{ErrorHandler, Lexer, Node, NodeFinder, Parser, PrettyPrinter};

// This release predates PHP 8.4's deprecations.
error_reporting(E_ALL & ~E_DEPRECATED);
require '/usr/share/php/PhpParser/autoload.php';

$all = new RecursiveIteratorIterator(new RecursiveDirectoryIterator('/usr/share/php'));
$files = array_filter(preg_grep('/\.php$/', array_keys(iterator_to_array($all))), fn($file) => filesize($file) < 30_000);
// Unoptimized builds are some thirty times slower.
$count = PHP_DEBUG ? 10 : 1000;
$few = min($count, 50);
$files = array_slice($files, 0, $count);
var_dump(count(array_unique($files)) === $count);

function parse(string $file): array
{
    static $parser = new Parser\Php7(new Lexer);
    return $parser->parse(file_get_contents($file), new ErrorHandler\Collecting) ?? [];
}
$summarise = fn(string $file): array => [
    md5(new PrettyPrinter\Standard()->prettyPrint($tree = parse($file))),
    count(new NodeFinder()->findInstanceOf($tree, Node\Stmt\ClassMethod::class)),
];

// The workers go first, so that the spawner has none of the library's classes yet.
$parallel = new Async\ThreadPool(2)->map($files, $summarise);
$trees = new Async\ThreadPool(2)->map(array_slice($files, 0, $few), parse(...));
$sequential = array_map($summarise, $files);
var_dump($parallel === $sequential, array_sum(array_column($parallel, 1)) > $count);
var_dump($trees == array_map(parse(...), array_slice($files, 0, $few)));
var_dump(new Async\ThreadPool(2)->map(array_slice($files, 0, $few), $summarise) === array_slice($sequential, 0, $few));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
