<?php

require __DIR__ . '/support.inc';

$folder = project([
    'Loaded.php' => '<?php class Loaded {}',
    'Unloaded.php' => '<?php class Unloaded extends Loaded {}',
    'Prepared.php' => '<?php class Prepared { public static $table; } Prepared::$table = ["ready"];',
    'Registers.php' => '<?php class Registers {} spl_autoload_register(fn() => null);',
    'Broken.php' => '<?php throw new LogicException("broken file");',
]);

final class Loader
{
    private static ?Closure $include = null;
    private static $log;

    public function __construct(private string $folder)
    {
        self::$include = static fn(string $file) => require $file;
        self::$log = STDERR;
        spl_autoload_register([$this, 'load']);
    }

    private function load(string $class): void
    {
        is_file($file = "$this->folder/$class.php") && (self::$include)($file);
    }
}
class Declared {}

new Loader($folder);
new Loaded;
new Prepared;

show('classes', fn() => [new Loaded()::class, new Unloaded()::class, Prepared::$table, spl_autoload_functions()]);
show('probes', fn() => [class_exists('Loaded'), class_exists('Unloaded'), class_exists('Declared'), class_exists('Absent')]);
show('nested', fn() => Async\await(Async\spawn_thread(fn() => new Unloaded()::class)));
show('throwing', fn() => new Broken);
show('one more registered', fn() => [new Registers()::class, new Unloaded()::class]);
show('own autoloader', function () {
    spl_autoload_register(fn() => null);
    return [class_exists('Unloaded'), class_exists('Loaded'), new Loaded()::class];
});
show('in the bootloader', fn() => [$GLOBALS['found'], class_exists('Unloaded')], bootloader: function () {
    $GLOBALS['found'] = class_exists('Unloaded');
});
show('off', fn() => class_exists('Unloaded'), inherit: false);
echo 'spawner: ', json_encode(class_exists('Unloaded', false)), "\n";

final class Stuck
{
    public function __construct(private $handle) {}
    public function load(string $class): void { $class === 'Generated' && eval('class Generated {}'); }
}
spl_autoload_register([new Stuck(STDIN), 'load']);
new Generated;
show('beside one that cannot cross', fn() => [class_exists('Unloaded'), class_exists('Generated')]);
show('not found', fn() => new Absent);
