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
$files = array_slice($files, 0, 1000);
echo 'files: ', count(array_unique($files)), "\n";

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
$trees = new Async\ThreadPool(2)->map(array_slice($files, 0, 50), parse(...));
$sequential = array_map($summarise, $files);
var_dump($parallel === $sequential, array_sum(array_column($parallel, 1)) > 1000);
var_dump($trees == array_map(parse(...), array_slice($files, 0, 50)));
var_dump(new Async\ThreadPool(2)->map(array_slice($files, 0, 50), $summarise) === array_slice($sequential, 0, 50));
?>
--EXPECT--
files: 1000
bool(true)
bool(true)
bool(true)
bool(true)
