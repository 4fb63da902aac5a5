--TEST--
Code from a stream wrapper or a phar crosses, each version as itself
--INI--
phar.readonly=0
--FILE--
<?php
require __DIR__ . '/support.inc';

final class Generated
{
    public static string $text;
    public $context;
    private string $left;

    function stream_open(): bool { $this->left = self::$text; return true; }
    function stream_read(): string { [$text, $this->left] = [$this->left, '']; return $text; }
    function stream_eof(): bool { return $this->left === ''; }
    function stream_stat(): array { return []; }
    function stream_set_option(): bool { return false; }
}
stream_wrapper_register('generated', Generated::class);
foreach ([1, 2] as $version) {
    Generated::$text = "<?php return fn() => $version;";
    $versions[] = require 'generated://task';
}
show('wrapper', fn() => [$versions[0](), $versions[1]()]);

$phar = new Phar($path = project([]) . '/app.phar');
$phar['Inside.php'] = '<?php class Inside { static function where() { return basename(__DIR__); } }';
$phar->setStub('<?php spl_autoload_register(fn($class) => require "phar://" . __FILE__ . "/$class.php");
    echo Async\await(Async\spawn_thread(fn() => Inside::where())), "\n"; __HALT_COMPILER();');
echo run_php([$path]);
?>
--EXPECT--
wrapper: [1,2]
app.phar
